import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { importSource: 'preact' } },
  define: { APP_VERSION: '"test"' },
  test: {
    testTimeout: 60_000,
    // The default leaves a core idle, which on two cores doubles the run.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        // Loading the app afresh for each file would double the run.
        test: { name: 'logic', include: ['tests/**/*.test.ts'], isolate: false, setupFiles: ['tests/store/setup.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'screens',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['tests/ui/setup.ts'],
        },
      },
    ],
  },
});
