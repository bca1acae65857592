// Installs the locked packages unless they are there already, so every npm script works on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesOf = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const installed = packagesOf('node_modules/.package-lock.json');
const stale = Object.entries(packagesOf('package-lock.json')).some(
  ([path, locked]) => path !== '' && !locked.optional && installed[path]?.version !== locked.version,
);

// npm's output goes to standard error: `cases` and `read-table` own standard output.
if (stale) execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit', { stdio: ['ignore', 2, 2] });
