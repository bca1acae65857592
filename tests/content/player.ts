// A plain, stubborn player of the sample campaign: it never runs away, and knows no odds.
import { sampleCampaign } from '../../src/content/sample';
import { totalOf, WEARABLE } from '../../src/rules/pawn/gear';
import { canFillBundle } from '../../src/rules/pawn/levelling';
import { isDead } from '../../src/rules/pawn/life';
import { isDusk, lostMinutes } from '../../src/rules/pawn/lost';
import { endOf, openPaths } from '../../src/rules/pawn/paths';
import { corpsesHere } from '../../src/rules/pawn/spoils';
import { cellAt, zoneHere } from '../../src/rules/pawn/whereabouts';
import { ambush, correct, explore, grant, item, round, seat, seededDice } from '../rules/pawn/table';

const THROWS_A_DAY = 8;
const NEAR_HOME = ['home', 'wood', 'meadow'];

export const newcomer = (seed, changes = {}) => seat(sampleCampaign, { more: seededDice(seed), ...changes });

function fight(table) {
  while (table.pawn.fight) {
    const { pause, stance } = table.pawn.fight;
    if (pause) table.do({ do: 'tell-move', move: { act: 'attack', amount: 3 } });
    else table.do(round(stance.fixed?.act === 'plunge' ? 'Defend' : stance.ap >= 2 ? 'Plunge' : 'Attack'));
  }
}

function recover(table) {
  for (const corpse of corpsesHere(table.pawn, sampleCampaign)) {
    const wanted = ({ name }) => table.pawn.quests.some(({ wants, done }) => !done && wants.name === name);
    table.do({ do: 'loot', corpse: corpse.id, drop: corpse.drops.find(wanted) });
  }
  const hurt = totalOf(table.pawn, 'maxHp') - table.pawn.hp;
  if (hurt > table.pawn.hp / 2) table.do({ do: 'heal', dice: hurt });
  if (lostMinutes(table.pawn) > 0) table.do({ do: 'skip', minutes: lostMinutes(table.pawn) });
}

/** One who `staysOn` sleeps at dusk, and makes the rest of the throws next day. */
export function exploreAllDay(table, sides, staysOn = false) {
  for (let throws = 0; throws < THROWS_A_DAY && !isDead(table.pawn); throws++) {
    if (isDusk(table.pawn, sampleCampaign)) {
      if (!staysOn) break;
      table.endDay();
    }
    fight(table.do(explore(sides)));
    if (!isDead(table.pawn)) recover(table);
  }
  return table;
}

/** A later life, with 80 EXP banked and gear that the southern zones can give. */
export function veteran(seed) {
  const gear = ['Hatpin', 'Thimble'];
  const table = newcomer(seed, { bankedExp: 80 }).do(grant(...gear.map((name) => item(name))));
  for (const name of gear) table.do({ do: 'equip', item: name, on: true });
  return table.do(correct('hp', 0)).do('new-life');
}

/** Whether a pawn, put down in a zone, lives through a full day’s throws there. */
export const survives = (table, zone, sides) =>
  !isDead(exploreAllDay(table.do({ do: 'put', zone: zone.name, reason: 'Simulation' }), sides, true).pawn);

export function beatsTheQueen(table) {
  fight(table.do(ambush('The Old Queen')));
  return !isDead(table.pawn);
}

function wander(table) {
  if (!table.do('roll-move').pawn.rolledMove) return;
  const ends = openPaths(table.pawn, sampleCampaign).map(endOf);
  const near = ends.filter((end) => {
    const cell = cellAt(table.pawn, sampleCampaign, end);
    return NEAR_HOME.includes(cell.zone) && !cell.unexplored;
  });
  table.do(near.length > 0 ? { do: 'move', to: near[table.pawn.day % near.length] } : 'stay');
}

function putInOrder(table) {
  for (const { name, kind } of table.pawn.pack) {
    const bare = !table.pawn.pack.some((other) => other.kind === kind && other.equipped);
    if (WEARABLE.includes(kind) && bare) table.do({ do: 'equip', item: name, on: true });
    if (kind === 'food' && table.pawn.level < 3) table.do({ do: 'use', item: name });
  }
  for (const { name } of table.pawn.quests) {
    if (!table.refusal({ do: 'finish-quest', name })) table.do({ do: 'finish-quest', name });
  }
  while (canFillBundle(table.pawn)) table.do('bundle');
}

/** Seven days in the three zones nearest home, on a d8. */
export function playWeek(seed) {
  const table = newcomer(seed);
  while (table.pawn.day <= 7) {
    if (table.pawn.day > 1) wander(table);
    if (zoneHere(table.pawn, sampleCampaign).table) exploreAllDay(table, 8);
    if (isDead(table.pawn)) table.do('new-life');
    putInOrder(table);
    table.endDay();
  }
  const has = (...kinds) => table.pawn.pack.some(({ kind }) => kinds.includes(kind));
  return {
    gear: has('weapon', 'armour'),
    shoes: has('shoes'),
    pool: table.pawn.pools.length > 0,
    quest: table.pawn.quests.some(({ done }) => done),
    death: table.pawn.lives.length > 0,
  };
}

/** The percentage of seeds, counted from 0, for which `happens` is true. */
export const percent = (runs, happens) =>
  Math.round((100 * Array.from({ length: runs }, (_, seed) => seed).filter(happens).length) / runs);
