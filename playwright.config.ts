import { defineConfig } from '@playwright/test';
import { lightLaunchOptions } from './.ci/browser.mjs';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 90_000,
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: lightLaunchOptions(),
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    actionTimeout: 15_000,
  },
  expect: { timeout: 10_000 },
});
