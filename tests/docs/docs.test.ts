import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { GENERATED } from './generated';

const pages = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);
const read = (file) => readFileSync(file, 'utf8');

it.each(Object.entries(GENERATED))('%s is what `npm run docs` writes', (file, write) => {
  expect(read(file)).toBe(write());
});

it.each(['README.md', ...pages])('%s links only to files and commands that exist', (page) => {
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)].map(([, link]) =>
    join(dirname(page), link),
  );
  const commands = [...read(page).matchAll(/npm run (?:-s )?([\w:-]+)/g)].map(([, command]) => command);
  const { scripts } = JSON.parse(read('package.json'));
  expect([...links.filter((link) => !existsSync(link)), ...commands.filter((command) => !scripts[command])]).toEqual(
    [],
  );
});

it('has every page in the README', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
