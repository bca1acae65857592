import { beforeEach, expect, test } from 'vitest';
import { playSkirmish } from '../../machines/skirmish';
import { STARTING_ARMOURY } from '../../src/content/core/armoury';
import { SAMPLE_CHARACTERS } from '../../src/content/core/samples';
import { characterKind, newCharacter, playCharacter } from '../../src/rules/core/character';
import { newSkirmish, skirmishKind } from '../../src/rules/core/skirmish';
import { record } from '../../src/rules/journal';
import { homecomingPages } from '../../src/store/core-homecoming';
import { createSheet, openSheet, STALE, savePages, undoOrRedo } from '../../src/store/sheets';
import { clearAll } from './stock';

const ash = { ...newCharacter(SAMPLE_CHARACTERS[0], STARTING_ARMOURY.settings), lostVitality: 2 };
const sheetOf = async (id) => (await openSheet(id)).sheet;
const lost = async () => (await sheetOf('ash')).state.lostVitality;

async function write(id, kind, play, action, faces = []) {
  const sheet = await sheetOf(id);
  const done = play(sheet.state, action, { faces });
  return { before: sheet.state, kind, page: record(kind, sheet, { action, done, time: 2, typed: false }) };
}

async function fightWrites(action, ...faces) {
  const own = await write('fight', skirmishKind, playSkirmish, action, faces);
  return [own, ...(await homecomingPages(own.before, own.page))];
}

const inFight = async (...tap) => expect(await savePages(await fightWrites(...tap))).toBeNull();
const atHome = async (action) => savePages([await write('ash', characterKind, playCharacter, action)]);
const loses = (amount) => inFight({ do: 'correct', who: '1', reason: 'A blow', vitality: 22 - amount });

async function back(which) {
  const sheet = await sheetOf('fight');
  const { entry } = await undoOrRedo(skirmishKind, sheet, which, 3, (page) => homecomingPages(sheet.state, page));
  expect(entry.kind).toBe(which);
}

beforeEach(async () => {
  await clearAll();
  await createSheet(characterKind, 'ash', ash, 1, 'Ready.');
  await createSheet(skirmishKind, 'fight', newSkirmish('The ford', STARTING_ARMOURY), 1, 'Ready.');
  await inFight({ do: 'add', creature: ash, side: 'Heroes', sheet: 'ash' });
  await inFight({ do: 'add', creature: SAMPLE_CHARACTERS[1], side: 'Heroes', sheet: 'on-another-phone' });
  await inFight({ do: 'initiative' }, 6, 6, 1, 1);
  await loses(9);
});

test('the sheet follows the end, a correction, and the undo and redo of each', async () => {
  const seen = [await lost()];
  const steps = [
    () => inFight({ do: 'end-fight' }),
    () => loses(5),
    ...['undo', 'undo', 'undo', 'redo', 'redo', 'redo'].map((which) => () => back(which)),
  ];
  for (const step of steps) {
    await step();
    seen.push(await lost());
  }
  expect(seen).toEqual([2, 9, 5, 9, 2, 2, 2, 9, 5]);
});

test('a rest taken after the fight outlasts a correction, a regrouping and its undo', async () => {
  await inFight({ do: 'end-fight' });
  await atHome({ do: 'restore', what: 'both' });
  await loses(10);
  expect(await lost()).toBe(1);
  await inFight({ do: 'regroup' });
  await back('undo');
  await inFight({ do: 'rename', name: 'The old ford' });
  expect(await lost()).toBe(1);
});

test('the fight does not end if the sheet cannot be saved with it', async () => {
  const writes = await fightWrites({ do: 'end-fight' });
  await atHome({ do: 'hurt', damage: 1 });
  expect(await savePages(writes)).toBe(STALE);
  expect((await sheetOf('fight')).state.over).toBe(false);
});
