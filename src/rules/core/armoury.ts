import * as v from 'valibot';
import type { Hand } from '../dice';
import type { SheetKind } from '../journal';
import { type Refusal, refuse } from '../refusal';
import { describeIssue, list, maybe, Name } from '../shapes';
import { named } from '../words';
import { Armor, OtherAction, Trait, Weapon } from './equipment';
import { ARMOURY_KIND } from './kinds';
import { playBy } from './play';
import { Settings } from './settings';
import { Terrain, Terrains } from './terrain';

/** What a skirmish copies from the armoury. Its figures bring their own equipment. */
export const TableRules = v.object({ settings: Settings, terrains: Terrains, actions: list(OtherAction) });
export type TableRules = v.InferOutput<typeof TableRules>;

export const Armoury = v.object({
  name: Name,
  ...TableRules.entries,
  weapons: list(Weapon),
  armors: list(Armor),
  traits: list(Trait),
});
export type Armoury = v.InferOutput<typeof Armoury>;

export const armouryKind: SheetKind<Armoury> = { id: ARMOURY_KIND, shape: Armoury, chapter: () => 'Armoury' };

export const SHELVES = ['weapons', 'armors', 'traits', 'actions', 'terrains'] as const;
export type Shelf = (typeof SHELVES)[number];

/** `replaces` is the name that the item had before it was edited; without it, the item is new. */
const saving = { do: v.literal('save'), replaces: maybe(Name) };

export const ArmouryAction = v.variant('do', [
  v.variant('shelf', [
    v.object({ ...saving, shelf: v.literal('weapons'), item: Weapon }),
    v.object({ ...saving, shelf: v.literal('armors'), item: Armor }),
    v.object({ ...saving, shelf: v.literal('traits'), item: Trait }),
    v.object({ ...saving, shelf: v.literal('actions'), item: OtherAction }),
    v.object({ ...saving, shelf: v.literal('terrains'), item: Terrain }),
  ]),
  v.object({ do: v.literal('remove'), shelf: v.picklist(SHELVES), name: Name }),
  v.object({ do: v.literal('set-settings'), settings: Settings }),
]);
export type ArmouryAction = v.InferInput<typeof ArmouryAction>;
type Action = v.InferOutput<typeof ArmouryAction>;
type Item = { name: string };

const missing = (name: string): Refusal => refuse('no-such-item', `The armoury has no ${name}.`);

function restock(armoury: Armoury, shelf: Shelf, items: readonly Item[]): Armoury | Refusal {
  const read = v.safeParse(Armoury, { ...armoury, [shelf]: items });
  return read.success ? read.output : refuse('bad-armoury', `The ${describeIssue(read.issues)}.`);
}

function change(armoury: Armoury, action: Action, hand: Hand): Armoury | Refusal {
  if (action.do === 'set-settings') {
    hand.say('Changed the settings.');
    return { ...armoury, settings: action.settings };
  }
  const items: readonly Item[] = armoury[action.shelf];
  const oldName = action.do === 'remove' ? action.name : action.replaces;
  const old = oldName === null ? undefined : named(items, oldName);
  if (oldName !== null && !old) return missing(oldName);
  const others = items.filter((item) => item !== old);
  if (action.do === 'remove') {
    hand.say(`Removed ${action.name}.`);
    return restock(armoury, action.shelf, others);
  }
  const { item } = action;
  if (named(others, item.name)) return refuse('name-taken', `The armoury already has ${item.name}. Pick another name.`);
  hand.say(`${old ? 'Changed' : 'Added'} ${item.name}.`);
  return restock(armoury, action.shelf, old ? items.with(items.indexOf(old), item) : [...items, item]);
}

export const playArmoury = playBy(ArmouryAction, change);

export const tableRulesOf = ({ settings, terrains, actions }: TableRules): TableRules => ({
  settings,
  terrains,
  actions,
});
