import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { errorsOf, problemsOf, type Reading, rowsOf } from '../../src/formats/table/check';
import { problemText } from '../../src/formats/table/problem';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function bytesOf(file: string) {
  try {
    return readFileSync(resolve(process.env.INIT_CWD ?? '.', file));
  } catch (error) {
    return fail(`Cannot open ${file}: ${error instanceof Error ? error.message : error}`);
  }
}

const words = process.argv.slice(2);
const [file, ...extra] = words.filter((word) => word !== '--enemy');
if (!file || extra.length > 0) fail('Usage: npm run -s read-table -- [--enemy] FILE');

const reading: Reading<object> = (words.includes('--enemy') ? readEnemyTable : readExploreTable)(bytesOf(file));
const errors = errorsOf(reading);
if (errors.length > 0) fail(errors.map(problemText).join('\n'));

for (const doubt of problemsOf(reading)) console.error(problemText(doubt));
const rolls = rowsOf(reading).flatMap(({ from, to, ...effect }) =>
  Array.from({ length: to - from + 1 }, (_, index) => JSON.stringify({ roll: from + index, ...effect })),
);
console.log(`[\n  ${rolls.join(',\n  ')}\n]`);
