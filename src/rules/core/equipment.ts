import * as v from 'valibot';
import { Flag, list, maybe, Name, Text, whole } from '../shapes';
import { and, plural, signed } from '../words';
import { Cost } from './settings';
import { Movement } from './terrain';

export const Amount = whole(-999, 999);

export const ROLLS = ['attack', 'damage', 'check', 'initiative'] as const;
export const DERIVED = ['defense', 'armor', 'vitality', 'wounds'] as const;
export type RollKind = (typeof ROLLS)[number];
export type Derived = (typeof DERIVED)[number];

/** Static when `when` is null. Otherwise dynamic: it counts in a roll for which that situation is switched on. */
export const Modifier = v.pipe(
  v.object({ to: v.picklist([...ROLLS, ...DERIVED]), amount: Amount, when: maybe(Name) }),
  v.check(
    ({ to, when }) => when === null || (to !== 'vitality' && to !== 'wounds'),
    'must always apply, as Vitality and Wounds are not rolled',
  ),
);
export type Modifier = v.InferOutput<typeof Modifier>;

export const EFFECTS = ['down', 'slowed', 'stunned'] as const;
export const Effect = v.picklist(EFFECTS);
export type Effect = v.InferOutput<typeof Effect>;
export const EFFECT_WORDS: Record<Effect, string> = { down: 'knocked down', slowed: 'slowed', stunned: 'stunned' };

/** Pushes `squares` plus `dice` D6, then leaves its effects. */
export const Special = v.object({
  name: Name,
  squares: v.optional(whole(0, 40), 0),
  dice: v.optional(whole(0, 3), 0),
  effects: list(Effect),
});
export type Special = v.InferOutput<typeof Special>;

export const Weapon = v.object({
  name: Name,
  note: Text,
  /** Added to the reach of 1 that everyone has. */
  reach: v.optional(whole(0, 40), 0),
  /** D6 of extra damage against a knocked-down target. */
  wrecker: v.optional(whole(0, 2), 0),
  modifiers: list(Modifier),
  critical: list(Effect),
  special: maybe(Special),
});
export type Weapon = v.InferOutput<typeof Weapon>;

export const Armor = v.object({ name: Name, note: Text, armor: Amount, defense: v.optional(Amount, 0) });
export type Armor = v.InferOutput<typeof Armor>;

export const Trait = v.object({
  name: Name,
  note: Text,
  modifiers: list(Modifier),
  movements: list(Movement),
  /** What a step onto a terrain costs this character, in place of the terrain's own cost. */
  terrainCosts: list(v.object({ terrain: Name, cost: Cost })),
});
export type Trait = v.InferOutput<typeof Trait>;

/** An action of the table's own. The app takes its AP; the GM says what comes of it. */
export const OtherAction = v.object({ name: Name, note: Text, cost: Cost, movement: Flag });
export type OtherAction = v.InferOutput<typeof OtherAction>;

export const effectsText = (effects: readonly Effect[]): string => and(effects.map((effect) => EFFECT_WORDS[effect]));

export const modifierText = ({ to, amount, when }: Modifier): string =>
  `${signed(amount)} ${to}${when === null ? '' : ` (${when})`}`;

function specialText({ name, squares, dice, effects }: Special): string {
  const push = dice > 0 ? `${dice}D6${squares > 0 ? signed(squares) : ''} squares` : plural(squares, 'square');
  const parts = [dice + squares > 0 ? `pushed ${push}` : '', effectsText(effects)].filter(Boolean);
  return `${name}: ${parts.length > 0 ? `the target is ${parts.join(', then ')}` : 'the GM says what happens'}`;
}

/** What a weapon does, a line for each property. */
export function weaponLines(weapon: Weapon): string[] {
  const lines = [
    weapon.reach > 0 ? `Reach ${signed(weapon.reach)}` : '',
    weapon.wrecker > 0 ? `Wrecker: +${weapon.wrecker}D6 damage against a knocked-down target` : '',
    ...weapon.modifiers.map(modifierText),
    weapon.critical.length > 0 ? `Critical: the target is ${effectsText(weapon.critical)}` : '',
    weapon.special ? specialText(weapon.special) : '',
  ].filter(Boolean);
  return lines.length > 0 ? lines : ['No passive, critical or special yet'];
}
