// Changes to a campaign's zones, enemies, items, moves and quests.
import * as v from 'valibot';
import { isSame } from '../../changes';
import { isRefusal, type Refusal, refuse } from '../../refusal';
import { named, sameName, withoutNamed } from '../../words';
import { type Campaign, MOST_ENEMIES, MOST_ZONES } from '../campaign';
import type { Enemy } from '../enemy';
import { type Terrain, Zone } from '../zone';
import { inCampaign, ONE_OF, type Shelf } from './mentions';

export type Edit = (campaign: Campaign) => Campaign | Refusal;

export const inTurn =
  (edits: readonly Edit[]): Edit =>
  (campaign) =>
    edits.reduce<Campaign | Refusal>((so, edit) => (isRefusal(so) ? so : edit(so)), campaign);

const taken = (name: string): Refusal =>
  refuse('name-taken', `There is already one called ${name}. Choose another name.`);
const gone = (what: string): Refusal => refuse('gone', `That ${what} has been deleted or renamed meanwhile.`);
const full = (most: number, what: string): Refusal =>
  refuse('too-many', `A campaign holds at most ${most.toLocaleString('en')} ${what}.`);

/** Puts `thing` in place of `old`, or at the end. */
export function putNamed<Thing extends { name: string }>(
  things: readonly Thing[],
  old: string | null,
  thing: Thing,
): Thing[] | Refusal {
  const at = things.findIndex(({ name }) => old !== null && sameName(name, old));
  const tidy = { ...thing, name: thing.name.trim() };
  if (things.some(({ name }, index) => index !== at && sameName(name, thing.name))) return taken(tidy.name);
  return at < 0 ? [...things, tidy] : things.with(at, tidy);
}

/** A rename carries every mention along. */
export const putThing =
  <On extends Shelf>(shelf: On, old: string | null, thing: Campaign[On][number]): Edit =>
  (campaign) => {
    const isNewName = old !== null && !sameName(old, thing.name);
    const kept = isNewName && 'loot' in thing ? { ...thing, formerNames: [...(thing.formerNames ?? []), old] } : thing;
    const things = putNamed<{ name: string }>(campaign[shelf], old, kept);
    if (isRefusal(things)) return things;
    if (shelf === 'enemies' && things.length > MOST_ENEMIES) return full(MOST_ENEMIES, shelf);
    const next = { ...campaign, [shelf]: things };
    if (old === null || old === thing.name) return next;
    return inCampaign(next, (on, name) => (on === shelf && sameName(name, old) ? thing.name.trim() : name));
  };

/** Its mentions stay, and show among the campaign's problems. */
export const removeThing =
  (shelf: Shelf, name: string): Edit =>
  (campaign) => ({ ...campaign, [shelf]: withoutNamed<{ name: string }>(campaign[shelf], name) });

export const changeEnemy =
  (name: string, change: (enemy: Enemy) => Enemy | Refusal): Edit =>
  (campaign) => {
    const old = named(campaign.enemies, name);
    const enemy = old ? change(old) : gone(ONE_OF.enemies);
    return isRefusal(enemy) ? enemy : putThing('enemies', name, enemy)(campaign);
  };

const TERRAIN_WORDS: readonly (readonly [Terrain, RegExp])[] = [
  ['marsh', /marsh|swamp|\bbog|\bfens?\b|mire/i],
  ['forest', /forest|wood|grove|jungle/i],
  ['water', /lake|river|\bsea\b|\bford|coast|shore/i],
  ['mountain', /mount|peak|crag/i],
  ['hills', /hill|downs|moor/i],
  ['cave', /cave|mine|tunnel/i],
  ['ruin', /ruin|tomb|crypt/i],
  ['farm', /farm|garden|orchard/i],
  ['town', /town|city|village|castle/i],
  ['waste', /waste|desert|dune/i],
];

/** A zone with no rows yet, drawn as its name suggests. */
export const newZone = (id: string, name: string): Zone => ({
  ...v.parse(Zone, { id, name: '?', table: [], terrain: TERRAIN_WORDS.find(([, words]) => words.test(name))?.[0] }),
  name: name.trim(),
});

export const addZone =
  (zone: Zone): Edit =>
  (campaign) => {
    const zones = putNamed(campaign.zones, null, zone);
    return isRefusal(zones) ? zones : zones.length > MOST_ZONES ? full(MOST_ZONES, 'zones') : { ...campaign, zones };
  };

export const changeZone =
  (id: string, change: (zone: Zone) => Zone | Refusal): Edit =>
  (campaign) => {
    const old = campaign.zones.find((zone) => zone.id === id);
    const zone = old ? change(old) : gone(ONE_OF.zones);
    if (isRefusal(zone)) return zone;
    const others = campaign.zones.filter((other) => other !== old);
    if (zone.name !== old?.name && named(others, zone.name)) return taken(zone.name.trim());
    return { ...campaign, zones: campaign.zones.map((other) => (other === old ? zone : other)) };
  };

/** Its squares stay on the board, with no zone. */
export const removeZone =
  (id: string): Edit =>
  ({ board, zones, ...rest }) => ({
    ...rest,
    zones: zones.filter((zone) => zone.id !== id),
    board: board && {
      ...board,
      rows: board.rows.map((row) => row.map((cell) => (cell?.zone === id ? { ...cell, zone: null } : cell))),
    },
  });

/** With no start square, pawns set out from the first zone. */
export const startIn =
  (id: string): Edit =>
  (campaign) => ({ ...campaign, zones: campaign.zones.toSorted((a, b) => Number(b.id === id) - Number(a.id === id)) });

/** Goes back from `after` to `before`, unless something else has changed the campaign since. */
export const revert =
  (before: Campaign, after: Campaign): Edit =>
  (campaign) =>
    isSame(campaign, { ...after, edition: campaign.edition })
      ? before
      : refuse('changed', 'The campaign has been changed elsewhere since, so that cannot be undone.');
