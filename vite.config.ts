import { minify } from 'terser';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cuts } from './.ci/cuts.mjs';
import about from './package.json' with { type: 'json' };

const define = { APP_VERSION: JSON.stringify(about.version) };

const icon = (src, size, purpose) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose });

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

// In the page, since a static host may set no headers. The development server needs inline styles.
const securityPolicy = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
};

// Each takes with it all that it imports. Left alone, the code behind the first screen is split into a dozen files,
// which compress worse and are each a wait.
const FIRST_SCREEN = [
  {
    name: 'index',
    test: /index\.html|store.campaigns\.|machines.pure|node_modules.xstate|odds.(percent|enumerate)|content.blank|kit.(frame|meter|opener|result|sections|sheet-button|use-table)\./,
  },
  { name: 'pawn-play', test: /ui.pawn.(screens|fight.fighting)\.tsx/ },
];

// Dozens of files of a few hundred bytes each would cost more in the cache than they save.
const LATER = [
  // The styles that no first screen uses.
  {
    name: 'later-looks',
    test: /ui.*[\\/](campaigns|desk|receive|rules|notice|settings|share|printed|sheet|edit|held-up|moving|board|journal|odds)\.css/,
  },
  {
    name: 'forms',
    test: /ui.(kit.(dialog|fields|form|list-field|faces)|pawn.forms.stats|menu.menu|new.welcome)\.|table.plurals\./,
  },
  // What Core's first screens share with each other and with the store.
  {
    name: 'core',
    test: /ui.core.*\.css(?<!printed\.css)|ui.core.(screens|parts.(act|at-table|panes|switches))\.|rules.core.(character|play|rolls|turns|map-text)\.|odds.core\.|store.core-homecoming\./,
  },
  {
    name: 'keeping',
    test: /ui.safety.(back-up|backup-button|things|ways-on|unreadable-\w+|crash|care)\.|settings.when\./,
  },
  // With what Settings shares with the pawn's tabs, so that Repair opens when their file is spoilt.
  {
    name: 'sending',
    test: /ui.share.(routes|send-note|job|post|send-sheet|pawn-share)\.|(receive|settings|rules).(page|import-field)\.tsx|store.(editions|trades)\.|pawn.(tonight|editing.edits)\.|journal.journal\.tsx|ui.pawn.(forms.|labels|sheet.(edit|skills|corrections)\.)|kit.use-draft/,
  },
  // Play asks for these as soon as it is painted, so the next group must not take them.
  { name: 'explore-odds', test: /odds.pawn.(explore|chance|adviser)\./ },
  {
    name: 'pawn-tabs',
    test: /ui.pawn.*((here|day|sheet|journal|board)-screen|heal|handful|odds-explained|fight-hint|duelling|dead|moving|held-up|ways-to-move|asking|tell-move|questions|reminder)\.tsx/,
  },
  // Each of Core's first screens takes what it needs, before the rest of Core takes what is left.
  { name: 'core-character', test: /character.character-screens|core.parts.(facts|checks)\./ },
  { name: 'core-fight', test: /ui.core.fight.fight-screens\./ },
  // Heavy, and neither is needed until a code is shown or scanned.
  { name: 'codes', test: /ui.(share.codes|receive.scanner)\./ },
  { name: 'tools', test: /ui.(desk|campaigns).page\.tsx|ui.core.(later|share|page)\./ },
];

// On a file's first line, this has Chromium compile it whole, off the main thread, and not function by function.
const compileAhead = {
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const first = Object.values(bundle).filter(
        (file) => file.code && FIRST_SCREEN.some(({ name }) => name === file.name),
      );
      for (const file of first) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

// Vite's own minifier then shortens the names. The two together save 2 kB over either alone.
const compress = {
  name: 'compress',
  apply: 'build',
  renderChunk: async (code) =>
    (await minify(code, { module: true, ecma: 2022, mangle: false, compress: { passes: 2 } })).code,
};

/** A list of what every other screen imports would weigh on the first one, and those come from the cache. */
const preloadsFor = (file, imports) => (/pawn-play/.test(file) ? imports : []);

const app = {
  // Relative addresses and hash routes let the build run from any static host and sub-path.
  base: './',
  define,
  // Calls of `h` are shorter than the automatic runtime's, which spell out `children`.
  oxc: {
    jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' },
    jsxInject: "import { h as _h, Fragment as _Fragment } from 'preact'",
  },
  // The development server's scan for dependencies does not read tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  resolve: {
    alias: [
      // Dexie's usual entry is compiled down to ES5, and is larger and slower.
      { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' },
      // Papa's is minified, so nothing could be cut from it.
      { find: /^papaparse$/, replacement: 'papaparse/papaparse.js' },
    ],
  },
  build: {
    target: 'es2022',
    modulePreload: { polyfill: false, resolveDependencies: preloadsFor },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // Terser takes most of the build's time, by design.
      checks: { bundlerTimings: false },
      // Dexie's advice to developers.
      treeshake: { manualPureFunctions: ['console.warn'] },
      output: {
        codeSplitting: { groups: [...FIRST_SCREEN, ...LATER] },
        // A hash does not compress, and each file that imports another repeats it.
        chunkFileNames: 'assets/[name]-[hash:7].js',
        entryFileNames: 'assets/[name]-[hash:7].js',
        assetFileNames: 'assets/[name]-[hash:7][extname]',
      },
    },
  },
  // The odds worker validates nothing, so the schemas that lie beside its rules can go.
  worker: {
    format: 'es',
    // Vite would drop the worker's export, which the page uses where no worker can start.
    plugins: () => [
      { name: 'keep-exports', options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }) },
    ],
    rolldownOptions: {
      treeshake: {
        manualPureFunctions: ['v', 'whole', 'words', 'list', 'maybe'],
        propertyReadSideEffects: false,
        moduleSideEffects: [{ test: /preact/, sideEffects: false }],
      },
    },
  },
  plugins: [
    securityPolicy,
    cuts,
    compress,
    compileAhead,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'service-worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { globPatterns: ['**/*'], globIgnores: ['*.webmanifest'], rollupFormat: 'iife' },
      manifest: {
        name: 'Pawn Companion',
        short_name: 'Pawn',
        description: 'Sheets, dice and exact odds for Pawn and Core Reconstruct.',
        categories: ['games'],
        display: 'standalone',
        background_color: '#f4ecd8',
        theme_color: '#f4ecd8',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          icon('icon-192.png', 192, 'any'),
          icon('icon-maskable.png', 512, 'any'),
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
