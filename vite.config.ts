import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { version } from './package.json' with { type: 'json' };

const define = { APP_VERSION: JSON.stringify(version) };

const icon = (src, size, purpose) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose });

const app = {
  // Relative addresses and hash routes let the build run from any static host and sub-path.
  base: './',
  define,
  build: { target: 'es2022', modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'service-worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { globPatterns: ['**/*.{html,js,css,svg,png,woff2}'], rollupFormat: 'iife' },
      manifest: {
        name: 'Pawn Companion',
        short_name: 'Pawn',
        description: 'Sheets, dice and exact odds for Pawn and Core Reconstruct.',
        display: 'standalone',
        background_color: '#f4ecd8',
        theme_color: '#f4ecd8',
        icons: [
          icon('icon-192.png', 192, 'any'),
          icon('icon-512.png', 512, 'any'),
          icon('icon-maskable.png', 512, 'maskable'),
        ],
      },
    }),
  ],
};

const command = {
  define,
  publicDir: false,
  ssr: { noExternal: true },
  build: { outDir: 'build', rolldownOptions: { input: { 'pawn-companion': 'src/cli/main.ts' } } },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
