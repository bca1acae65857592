import type { Puzzle } from '../../rules/pawn/fight';
import { type Refusal, refuse } from '../../rules/refusal';

/** Positions over a whole queue: both sides' HP, times the stances. Each takes 8 bytes. */
export const MOST_POSITIONS = 6_000_000;
/** Rounds played through the rules to learn one enemy's stances. */
export const MOST_ROUNDS = 600_000;
/** Outcomes weighed over a whole queue. Healing has some weighed many times. */
export const MOST_STEPS = 3_000_000_000;

export const TOO_LARGE = refuse('too-large', 'No odds: this fight is too large to work out exactly.');
export const TOO_LONG = refuse('too-long', 'No odds: this fight could go on too long to work out exactly.');

export const unknownEnemy = (name: string): Refusal =>
  refuse('unknown-enemy', `No odds: nothing is known about ${name} yet.`);

export const puzzled = ({ enemy, face, text }: Puzzle): Refusal =>
  text === null
    ? refuse('missing-row', `No odds: ${enemy}’s row for ${face} is still to be entered.`)
    : refuse(
        'free-text',
        `No odds: ${face === null ? `a move of ${enemy}’s` : `${enemy}’s row for ${face}`} is settled by hand.`,
      );
