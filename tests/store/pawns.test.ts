import { beforeEach, expect, test } from 'vitest';
import { play } from '../../machines/pawn';
import { record } from '../../src/rules/journal';
import { duellistOf } from '../../src/rules/pawn/duel';
import { PAWN } from '../../src/rules/pawn/pawn';
import { createPawn, opponentsPage } from '../../src/store/pawns';
import { openSheet, savePage } from '../../src/store/sheets';
import { campaignWith } from '../rules/pawn/table';
import { clearAll, NOON } from './stock';

const TOMORROW = NOON + 86_400_000;
const campaign = campaignWith({ settings: { clock: 'clock', pvpFromDay: 1 } });
const pawnOf = async (id) => (await openSheet(id)).sheet.state;

async function tap(id, action, time) {
  const { sheet } = await openSheet(id);
  const done = play({ pawn: sheet.state, campaign, time }, action, { faces: [], more: () => 4 });
  const page = record(PAWN, sheet, { action, done, time, typed: false });
  return savePage(PAWN, page, (turned) => opponentsPage(sheet.state, turned));
}

const wakes = (id) => tap(id, { do: 'end-day', day: 1, by: 'clock' }, TOMORROW);
const tamRuns = (time) => tap('mira', { do: 'duel-round', mine: 'Attack', theirs: null }, time);

beforeEach(async () => {
  await clearAll();
  await createPawn('mira', campaign, { name: 'Mira' }, NOON);
  await createPawn('tam', campaign, { name: 'Tam' }, NOON);
  await tap('mira', { do: 'challenge', opponent: 'tam', pawn: duellistOf(await pawnOf('tam')) }, NOON);
});

test('the end of a duel is written on both sheets', async () => {
  expect(await tamRuns(NOON)).toBeNull();
  expect([(await pawnOf('mira')).duel, (await pawnOf('tam')).hp]).toEqual([null, 13]);
});

test('a duel waits for an opponent whose day has not been turned, and names them', async () => {
  await wakes('mira');
  expect((await tamRuns(TOMORROW)).reason).toMatch(/^Open Tam’s sheet, then finish the duel\. Day 1 has ended/);
  expect([(await pawnOf('mira')).duel.opponent, (await pawnOf('tam')).hp]).toEqual(['tam', 20]);
  await wakes('tam');
  expect(await tamRuns(TOMORROW)).toBeNull();
  expect((await pawnOf('tam')).hp).toBe(13);
});
