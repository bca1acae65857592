import * as v from 'valibot';
import { isRefusal, type Refusal, refuse } from './refusal';
import { whole } from './shapes';
import { plural, sum } from './words';

export const MOST_DICE = 200;

export const Sides = whole(2, 100);
export const Die = v.object({ sides: Sides, face: whole(1, 100) });
export type Die = v.InferOutput<typeof Die>;

/** One line of a result, as the screen, the journal and a post show it. */
export const Line = v.object({
  text: v.string(),
  dice: v.optional(v.array(Die)),
  /** Its outcome in a word or two, for a headline over a result that is mostly sums. */
  gist: v.optional(v.string()),
  /** Its roll in figures alone, to go under that headline. */
  sum: v.optional(v.string()),
  /** What it tells of, where a screen sets such lines apart. */
  topic: v.optional(v.picklist(['loot', 'price', 'toll'])),
  /** A `routine` line is bookkeeping, which a post can do without. */
  tone: v.optional(v.picklist(['good', 'bad', 'routine'])),
});
export type Line = v.InferOutput<typeof Line>;

/** Where faces come from: first those given, then the app's own dice if they are offered. */
export interface Dice {
  readonly faces: readonly number[];
  readonly more?: (sides: number) => number;
}

/** A rule's only contact with the table: it asks for dice, and says what came of them. */
export interface Hand {
  roll(sides: number, label: string, asked?: Asked): Die;
  say(text: string, details?: Omit<Line, 'text'>): void;
}

export interface Done<State> {
  readonly kind: 'done';
  readonly state: State;
  readonly dice: Die[];
  readonly lines: Line[];
}

interface Asked {
  /** How many dice of the same roll come after this one. */
  readonly toCome?: number;
  /** What the roll must reach. */
  readonly need?: string;
}

/** The action is allowed, but cannot finish without one more face. */
export interface NeedsDie extends Asked {
  readonly kind: 'needs-die';
  readonly sides: number;
  readonly label: string;
  /** What came of the roll before it, such as the hit that this damage is for. */
  readonly after?: string;
}

export type Outcome<State> = Done<State> | NeedsDie | Refusal;

export const ROUTINE = { tone: 'routine' } as const;

export const NO_DICE: Dice = { faces: [] };

export const facesOf = (dice: readonly Die[]): number[] => dice.map((die) => die.face);
export const total = (dice: readonly Die[]): number => sum(facesOf(dice));

export const rollEach = (hand: Hand, sizes: readonly number[], label: string, need?: string): Die[] =>
  sizes.map((sides, index) =>
    sizes.length > 1
      ? hand.roll(sides, `${label}, ${index + 1} of ${sizes.length}`, { toCome: sizes.length - index - 1, need })
      : hand.roll(sides, label),
  );

export const rollMany = (hand: Hand, count: number, sides: number, label: string): Die[] =>
  rollEach(hand, Array<number>(count).fill(sides), label);

/** "2d6+d4". */
export const diceText = (sizes: readonly number[]): string =>
  [...new Set(sizes)]
    .map((sides) => {
      const count = sizes.filter((other) => other === sides).length;
      return `${count > 1 ? count : ''}d${sides}`;
    })
    .join('+');

/**
 * Runs a rule on the given faces. Which dice a rule needs can depend on earlier faces, so it is found by
 * running it: past the first missing or impossible face the rule is fed 1s and its result is thrown away.
 */
export function withDice<State>(given: Dice, rule: (hand: Hand) => State | Refusal): Outcome<State> {
  const dice: Die[] = [];
  const lines: Line[] = [];
  const troubles: (NeedsDie | Refusal)[] = [];

  function nextFace(sides: number, label: string, asked?: Asked): number {
    const face = given.faces[dice.length] ?? given.more?.(sides);
    if (face !== undefined && Number.isInteger(face) && face >= 1 && face <= sides) return face;
    const after = lines.findLast((line) => line.dice)?.text;
    troubles.push(
      face === undefined
        ? { kind: 'needs-die', sides, label, ...asked, ...(after && { after }) }
        : refuse('no-such-face', `A d${sides} cannot show ${face}.`),
    );
    return 1;
  }

  const state = rule({
    roll(sides, label, asked) {
      const die = { sides, face: nextFace(sides, label, asked) };
      dice.push(die);
      return die;
    },
    say(text, { dice: shown, tone, ...brief } = {}) {
      lines.push({ text, ...(shown?.length ? { dice: shown } : {}), ...brief, ...(tone && { tone }) });
    },
  });

  if (troubles[0]) return troubles[0];
  if (isRefusal(state)) return state;
  if (given.faces.length > dice.length) {
    return refuse('too-many-dice', `That takes ${plural(dice.length, 'die', 'dice')}, not ${given.faces.length}.`);
  }
  return { kind: 'done', state, dice, lines };
}
