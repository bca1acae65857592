// Installs the package outside the checkout. `npm run test:package` adds the ways that build from nothing.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { startPawn } from './table';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'pawn-package-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});

const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const commandIn = (folder) => join(folder, 'node_modules/.bin/pawn-companion');
const REPOSITORY = `git+${pathToFileURL(process.cwd())}`;

async function expectToServe(page, [command, ...args], cwd, whileUp = () => undefined) {
  const server = spawn(command, args, { cwd, env: { ...process.env, PORT: '0' }, detached: true });
  let said = '';
  server.stdout.on('data', (text) => {
    said += text;
  });
  try {
    await expect.poll(() => said, { timeout: 240_000 }).toContain('--host 0.0.0.0');
    const [url, port] = said.match(/http:\/\/localhost:(\d+)\//);
    expect((await page.goto(url)).headers()['cache-control']).toBe('no-cache');
    await startPawn(page, 'Mira');
    whileUp(port);
  } finally {
    if (server.exitCode === null) await Promise.all([once(server, 'exit'), process.kill(-server.pid)]);
  }
}

test('a tarball gives a command that serves the app', async ({ page, folder }) => {
  // `npm pack` builds, which must not happen to the files that other tests are serving.
  const copy = join(folder, 'copy');
  const { scripts: _, ...about } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const part of ['dist', 'build', 'src']) cpSync(part, join(copy, part), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(about));
  run(`npm install --offline --no-audit ./${run('npm pack --silent ./copy', folder)}`, folder);
  rmSync(copy, { recursive: true });

  expect(run(`${commandIn(folder)} --help`)).toContain('--port');
  await expectToServe(page, [commandIn(folder)], folder, (port) => {
    const second = spawnSync(commandIn(folder), ['--port', port], { encoding: 'utf8' });
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)]);
  });
});

if (process.env.FROM_NOTHING) {
  test.describe('from the last commit', () => {
    test.describe.configure({ timeout: 300_000 });

    test('npm start on a fresh clone serves the app', async ({ page, folder }) => {
      run(`git clone --quiet "${process.cwd()}" clone`, folder);
      await expectToServe(page, ['npm', 'start'], join(folder, 'clone'));
    });

    test('npm pack on a fresh clone gives the command', async ({ page, folder }) => {
      run(`git clone --quiet "${process.cwd()}" clone`, folder);
      run(`npm install --no-audit "./clone/${run('npm pack --silent', join(folder, 'clone'))}"`, folder);
      await expectToServe(page, [commandIn(folder)], folder);
    });

    test('npm install from git gives the command', async ({ page, folder }) => {
      run(`npm install --no-audit "${REPOSITORY}"`, folder);
      await expectToServe(page, [commandIn(folder)], folder);
    });

    test('so does a global install from git', async ({ page, folder }) => {
      run(`npm install --no-audit --global --prefix . --install-links "${REPOSITORY}"`, folder);
      await expectToServe(page, [join(folder, 'bin/pawn-companion')], folder);
    });
  });
}
