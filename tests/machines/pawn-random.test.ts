// Random play over every action, saved through the journal as the app saves it.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { play } from '../../machines/pawn';
import { sampleCampaign } from '../../src/content/sample';
import { applyChanges } from '../../src/rules/changes';
import { facesOf } from '../../src/rules/dice';
import { begin, Entry, record, takeBack } from '../../src/rules/journal';
import { Action, isFinal } from '../../src/rules/pawn/action';
import { dayIsOver } from '../../src/rules/pawn/clock';
import { totalOf } from '../../src/rules/pawn/gear';
import { newPawn } from '../../src/rules/pawn/new-life';
import { PAWN, Pawn } from '../../src/rules/pawn/pawn';
import { currentFoe } from '../../src/rules/pawn/queue';
import { randomAction } from '../rules/pawn/random-action';
import { campaignWith, correct, START, STATS, seat, seededDice } from '../rules/pawn/table';

const settings = { ...sampleCampaign.settings, pvpFromDay: 1 };
const switched = { clock: 'clock', lostCheck: 'worst', apGain: 'start', scars: 'die', tooMuchExp: 'ten' };
const CAMPAIGNS = [
  { ...sampleCampaign, settings, start: { ...sampleCampaign.start, items: [{ name: 'Castle Castors', count: 1 }] } },
  { ...sampleCampaign, run: 'gm', settings: { ...settings, ...switched } },
  campaignWith({ settings: { clock: 'post', pvpFromDay: 1 } }),
];

const json = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function expectSound(before, pawn) {
  expect(v.parse(Pawn, json(pawn))).toStrictEqual(pawn);
  const { fight } = pawn;
  const foe = fight && currentFoe(fight);
  const holds = {
    d20: pawn.d20 >= 0 && pawn.d20 <= 3,
    hp: pawn.hp >= 0 && pawn.hp <= totalOf(pawn, 'maxHp'),
    death: (pawn.hp === 0) === (pawn.causeOfDeath !== null),
    rest: pawn.hp > 0 || !(fight || pawn.duel || pawn.rolledMove || pawn.unread),
    ap: !fight || fight.stance.ap <= totalOf(pawn, 'maxAp'),
    enemy: !foe || (fight.enemyHp > 0 && fight.enemyHp <= foe.hp && fight.stance.enemyAp <= foe.maxAp),
    time: pawn.clock.now >= before.clock.now,
    questions: new Set(pawn.questions.map(({ id }) => id)).size === pawn.questions.length,
    worn:
      new Set(pawn.pack.filter((i) => i.equipped).map((i) => i.kind)).size ===
      pawn.pack.filter((i) => i.equipped).length,
  };
  expect(Object.keys(holds).filter((rule) => !holds[rule])).toEqual([]);
}

/** From any state, a few taps lead back to rolling a D20. */
function expectAWayOut({ pawn, campaign, time }) {
  const table = seat(campaign, { ...pawn, time, more: seededDice(0) });
  while (dayIsOver(table.pawn, campaign.settings, time)) table.do({ do: 'end-day', day: table.pawn.day, by: 'clock' });
  table.do({ do: 'end-day', day: table.pawn.day, by: 'gm' });
  const callOff = { do: 'call-off', reason: 'Stuck' };
  const ways = [callOff, callOff, 'stay', { do: 'new-life', stats: STATS }, { do: 'name-zone', name: 'Moor' }];
  for (const way of [...ways, correct('lostMinutes', 0)]) if (!table.refusal(way)) table.do(way);
  expect(table.refusal('roll-move')).toBeUndefined();
}

const withEnemiesEdited = (campaign) => ({
  ...campaign,
  enemies: campaign.enemies.map((enemy) => ({ ...enemy, hp: 1 + ((enemy.hp + 4) % 20), maxAp: (enemy.maxAp + 1) % 4 })),
});

function playAtRandom(first, seed, done) {
  let campaign = first;
  const roll = seededDice(seed);
  let time = START;
  let { sheet, entry } = begin(
    PAWN,
    'mira',
    freeze({ ...newPawn(campaign, { name: 'Mira' }, time), campaign: 'one to leave' }),
    time,
    'Born.',
  );
  const entries = [entry];
  const stacks = { undo: [], redo: [] };
  function save(page) {
    sheet = freeze(page.sheet);
    entries.push(v.parse(Entry, json(page.entry)));
  }
  function step(from, to) {
    expect(sheet[from] === null).toBe(stacks[from].length === 0);
    if (sheet[from] === null) return;
    stacks[to].push(sheet.state);
    save(takeBack(PAWN, sheet, entries[sheet[from] - 1], time));
    expect(sheet.state).toStrictEqual(stacks[from].pop());
    done.add(from);
  }

  for (let taps = 1; taps <= 200; taps++) {
    time += roll(20) === 1 ? (roll(40) - 10) * 3_600_000 : roll(60_000);
    if (roll(25) === 1) for (let left = roll(3); left > 0; left--) step('undo', 'redo');
    if (roll(3) === 1) step('redo', 'undo');
    if (taps % 10 === 0) campaign = withEnemiesEdited(campaign);
    // The sheet is frozen, so a refusal or a rule that changed it in place would throw.
    const moment = { pawn: sheet.state, campaign, time };
    if (taps % 25 === 0) expectAWayOut(moment);
    const action = randomAction(moment, roll);
    const outcome = play(moment, action, { faces: [], more: roll });
    if (outcome.kind !== 'done') {
      expect(outcome.kind).toBe('refused');
      expect(['bad-input', 'too-large'], outcome.reason).not.toContain(outcome.code);
      continue;
    }
    done.add(action.do);
    expectSound(moment.pawn, outcome.state);
    expect(outcome.lines.map(({ text }) => text).join('\n') || 'undefined').not.toMatch(
      /undefined|null|NaN|Infinity|\[object/,
    );
    // The GM's replay: the same faces, typed in, give the same sheet.
    if (outcome.dice.length > 0) expect(play(moment, action, { faces: facesOf(outcome.dice) })).toEqual(outcome);
    const final = isFinal(action);
    stacks.undo = final ? [] : [...stacks.undo, sheet.state];
    stacks.redo = [];
    save(record(PAWN, sheet, { action, done: outcome, time, typed: false, final }));
  }
  expect(
    applyChanges(
      null,
      entries.flatMap(({ changes }) => changes),
    ),
  ).toStrictEqual(sheet.state);
}

it('keeps a sound sheet, equal to its journal, whatever is tapped', () => {
  const done = new Set();
  const numRuns = Number(process.env.PAWN_RUNS ?? 18);
  fc.assert(
    fc.property(fc.constantFrom(...CAMPAIGNS.keys()), fc.noShrink(fc.nat()), (campaign, seed) =>
      playAtRandom(CAMPAIGNS[campaign], seed, done),
    ),
    { seed: 2011, numRuns },
  );
  const verbs = Action.options.map(({ entries }) => entries.do.literal);
  expect([...verbs, 'undo', 'redo'].filter((verb) => !done.has(verb))).toEqual([]);
});
