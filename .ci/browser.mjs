// Finds a Chromium for the browser tests. Run as a script, it installs one when there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

const findChromium = () =>
  process.env.CHROMIUM ?? [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
});

/** The same engine with no window around it is a quarter faster, but cannot install an app. */
export const lightLaunchOptions = () => ({
  ...launchOptions(),
  executablePath: process.env.CHROMIUM ?? onPath(SHELL).find(existsSync) ?? findChromium(),
});

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) {
  const fromDebian = process.getuid?.() === 0 && run('apt-get update -qq && apt-get install -y -qq chromium');
  if (fromDebian) run(`apt-get install -y -qq ${SHELL}`);
  else run('npx playwright install chromium');
  if (!findChromium()) {
    console.error('No Chromium could be installed. Install one, or set CHROMIUM to the path of Chrome.');
    process.exit(1);
  }
}
