// Any action, with details that have a fair chance of being accepted.
import { barred } from '../../../machines/pawn';
import { sampleCampaign as sample } from '../../../src/content/sample';
import { Correctable } from '../../../src/rules/pawn/action';
import { dayIsOver } from '../../../src/rules/pawn/clock';
import { duellistOf } from '../../../src/rules/pawn/duel';
import { EXPLORE_DICE, faceToAsk } from '../../../src/rules/pawn/exploring';
import { fighterOf } from '../../../src/rules/pawn/gear';
import { poolsIn } from '../../../src/rules/pawn/materials';
import { endOf, openPaths } from '../../../src/rules/pawn/paths';
import { placesIn } from '../../../src/rules/pawn/places';
import { strangerIn } from '../../../src/rules/pawn/queue';
import { zoneHere } from '../../../src/rules/pawn/whereabouts';
import { item, STATS, stat } from './table';

/** The taps that make up most of real play come up more often. */
const COMMON = [
  'round',
  'round',
  'explore',
  'explore',
  'move',
  'land',
  'tell-move',
  'tell-row',
  'size-up',
  'size-up-again',
  'level-down',
  'new-life',
];

export function randomAction(moment, roll) {
  const { pawn, campaign, time } = moment;
  const pick = (things) => things[roll(things.length) - 1];
  const nameOf = (things) => pick(things)?.name ?? 'Nothing';
  const some = (make) => Array.from({ length: roll(3) }, make);
  const orNull = (value) => (roll(3) === 1 ? null : value);
  const square = () => [roll(8) - 1, roll(8) - 1];
  const here = zoneHere(pawn, campaign);
  const zone = () => pick(['Moor', 'Fen', 'Little Castling']);
  const enemy = () => pick(['Stranger', 'Dust Bunny', nameOf(sample.enemies)]);
  const move = () => (roll(2) === 1 ? 'Attack' : nameOf(fighterOf(pawn).moves));
  const reward = () =>
    pick([
      item(nameOf(sample.items), roll(3)),
      item(nameOf(sample.items.filter(({ stride }) => stride))),
      stat(pick(['hp', 'maxHp', 'attack', 'maxAp', 'exp', 'd20']), roll(20) - 8),
      stat('exp', 10),
      { kind: 'move', name: nameOf(sample.moves) },
      { kind: 'quest', name: nameOf(sample.quests) },
      { kind: 'fight', name: enemy() },
      { kind: 'pool', name: 'Tin', units: orNull(roll(120)) },
      { kind: 'place', name: 'Well', type: 'find' },
      { kind: 'route', from: square(), to: square() },
      { kind: 'reveal', at: square() },
    ]);
  const reason = 'Agreed';

  const details = {
    'end-day': () => ({ day: pawn.day, by: pick(['tap', 'tap', 'gm', 'clock']) }),
    skip: () => ({ minutes: roll(120) }),
    stride: () => ({ shoes: nameOf(pawn.pack.filter(({ stride, equipped }) => stride && equipped)) }),
    move: () => ({ to: pick(openPaths(pawn, campaign).map(endOf)) ?? square() }),
    land: () => ({ zone: orNull(zone()) }),
    'name-zone': () => ({ name: zone() }),
    explore: () => ({ sides: some(() => pick(EXPLORE_DICE)) }),
    'tell-row': () => {
      const from = faceToAsk(pawn, campaign) ?? 1;
      const effects = { change: roll(12) - 3, discovery: roll(3) - 1, enemies: roll(3) === 1 ? [enemy()] : [] };
      return { row: { from, to: Math.min(20, from + roll(3) - 1), ...effects, rewards: [reward()] } };
    },
    'look-for': () => ({ text: pick(['', 'Button']) }),
    ambush: () => ({ enemies: some(enemy) }),
    'size-up': () => ({
      enemy: { name: (pawn.fight && strangerIn(pawn.fight)) ?? 'Stranger', level: roll(9), hp: roll(9) },
    }),
    round: () => ({ move: move() }),
    'tell-move': () => ({
      move: {
        act: pick(['attack', 'plunge', 'defend', 'heal', 'idle', 'text']),
        amount: roll(4),
        dice: pick([[], [4]]),
      },
    }),
    challenge: () => ({ opponent: 'bo', pawn: { ...duellistOf(pawn), name: 'Bo', hp: 1 }, friendly: roll(2) === 1 }),
    'duel-round': () => ({ mine: orNull(move()), theirs: orNull(move()) }),
    'duel-result': () => ({
      result: { id: `${roll(4)}`, against: 'Bo', hp: -roll(9), exp: roll(4), died: roll(6) === 1 },
    }),
    heal: () => ({ dice: roll(8) }),
    loot: () => ({
      corpse: pawn.kills,
      target: pick(['', 'Button']),
      drop: pick([null, { name: 'Ear', failure: 50 }]),
    }),
    harvest: () => ({ pool: nameOf(here ? poolsIn(pawn, here) : []) }),
    visit: () => {
      const place = pick(here ? placesIn(pawn, here) : []);
      return { place: place?.name ?? 'Well', offer: pick(place?.offers ?? [])?.name };
    },
    'finish-quest': () => ({ name: nameOf(pawn.quests) }),
    equip: () => ({ item: nameOf(pawn.pack.filter(({ kind }) => kind !== 'food')), on: roll(5) > 1 }),
    use: () => ({ item: nameOf(pawn.pack) }),
    trade: () => ({ how: pick(['trade', 'craft']), gives: [{ name: nameOf(pawn.pack) }], gets: [{ name: 'Ear' }] }),
    'new-life': () => ({ stats: orNull(STATS) }),
    answer: () => ({ question: pick(pawn.questions)?.id ?? '', rewards: some(reward) }),
    grant: () => ({ rewards: some(reward) }),
    update: () => ({ number: pawn.updates + roll(2), day: pawn.day }),
    'settle-pool': () => ({
      zone: here?.id ?? 'far',
      name: nameOf(here ? poolsIn(pawn, here) : []),
      shift: roll(5) - 3,
      gain: roll(5) - 3,
    }),
    'note-item': () => ({ item: pick(sample.items), count: roll(3) - 1, was: orNull(nameOf(pawn.pack)) }),
    'note-move': () => ({ move: orNull(pick(sample.moves)), was: orNull(nameOf(pawn.moves)) }),
    'note-quest': () => ({
      quest: orNull({ name: 'Errand', wants: { name: nameOf(pawn.pack) }, rewards: some(reward) }),
      was: orNull(nameOf(pawn.quests)),
    }),
    'note-pool': () => ({
      pool: {
        zone: here?.id ?? 'far',
        name: 'Tin',
        units: roll(3) - 1,
        private: true,
        mayHarvest: roll(3) > 1,
        who: '',
      },
    }),
    'note-place': () => ({
      place: { zone: here?.id ?? 'far', name: 'Well', type: 'find', note: 'Dry' },
      forget: roll(3) === 1,
    }),
    correct: () => ({ what: pick(Correctable.options), value: roll(pick([4, 30])) - 1, reason }),
    put: () => ({ at: orNull(square()), zone: orNull(zone()), reason }),
    'call-off': () => ({ reason }),
    'catch-up': () => ({ day: pawn.day + 1 }),
    join: () => ({ day: pawn.day }),
    say: () => ({ text: 'A hut?', asks: pick([true, false]) }),
    pin: () => ({ text: pick(['Tolls are doubled.', '']), was: pick(pawn.pins ?? []) ?? '' }),
    rename: () => ({ name: pick(['Mira', 'Pip']) }),
  };

  if (dayIsOver(pawn, campaign.settings, time) && roll(4) > 1) return { do: 'end-day', day: pawn.day, by: 'clock' };
  const plain = ['wake', 'roll-move', 'stay', 'flee', 'bundle', 'level-down'];
  const verbs = [...Object.keys(details), ...plain, ...COMMON, ...COMMON];
  // A corpse is rare, and gone by the next day.
  if (pawn.corpses.length > 0) verbs.push('loot', 'loot', 'loot');
  const verb = pick(roll(10) === 1 ? verbs : verbs.filter((other) => !barred(moment, other)));
  return { do: verb, ...details[verb]?.() };
}
