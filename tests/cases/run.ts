import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkCase } from './check';

// npm runs scripts from the project's root; paths are meant from where the command was typed.
const given = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '.', file));
const own = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.json'))
  .map((file) => join(import.meta.dirname, file));

let passed = 0;
let failed = 0;
const fail = (message) => {
  failed++;
  console.log(`FAIL ${message}`);
};

for (const file of given.length > 0 ? given : own) {
  try {
    const examples = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
    if (!Array.isArray(examples)) throw new Error('it is not a list of cases');
    for (const example of examples) {
      const failure = await checkCase(example);
      if (failure) fail(`${example.name}: ${failure}`);
      else passed++;
    }
  } catch (error) {
    fail(`${file} cannot be read: ${error.message}`);
  }
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
