import * as v from 'valibot';
import { Count, Id, Name } from '../shapes';
import { countedText, duration, plural } from '../words';
import type { Campaign } from './campaign';
import type { Pawn } from './pawn';
import { Square, squareName } from './square';

export const Matter = v.variant('kind', [
  v.object({ kind: v.literal('loot'), enemy: Name, face: Count, target: v.string() }),
  v.object({ kind: v.literal('discovery'), zone: Id, zoneName: Name, points: Count, lookingFor: v.string() }),
  v.object({ kind: v.literal('reveal'), at: v.nullable(Square), called: v.optional(Name) }),
  v.object({ kind: v.literal('level-down') }),
  v.object({ kind: v.literal('food'), meals: v.array(Name) }),
  v.object({ kind: v.literal('post-down'), levels: Count }),
  v.object({ kind: v.literal('long-lost'), minutes: v.number() }),
  v.object({ kind: v.literal('new-life'), exp: Count }),
  v.object({ kind: v.literal('asked'), text: v.string() }),
]);
export type Matter = v.InferOutput<typeof Matter>;

/** Something the rules leave to the GM. It waits on the sheet until an answer names its id. */
export const Question = v.object({ id: v.string(), day: Count, about: Matter });
export type Question = v.InferOutput<typeof Question>;

/**
 * An id is made of the day and the subject, never of a running count, so a GM who closes the day on a
 * report names the same questions that the player's phone raises, whatever the player has done since.
 */
export function ask(pawn: Pawn, about: Matter, subject: string = ''): Pawn {
  const stem = [about.kind, pawn.day, subject].filter((part) => part !== '').join(':');
  let id = stem;
  for (let copy = 2; pawn.questions.some((question) => question.id === id); copy++) id = `${stem}#${copy}`;
  return { ...pawn, questions: [...pawn.questions, { id, day: pawn.day, about }] };
}

export function squareToReveal({ at, offBoard: { called } }: Pawn, { board }: Campaign): Matter {
  return board && at ? { kind: 'reveal', at } : { kind: 'reveal', at: null, ...(called && { called }) };
}

export const questionsOf = (pawn: Pawn, kind: Matter['kind']): Question[] =>
  pawn.questions.filter((question) => question.about.kind === kind);

export const settle = (pawn: Pawn, settled: readonly Question[]): Pawn => ({
  ...pawn,
  questions: pawn.questions.filter((question) => !settled.includes(question)),
});

const wanting = (wish: string): string => (wish ? `, looking for ${wish}` : '');

export function matterText(about: Matter): string {
  switch (about.kind) {
    case 'loot':
      return `Loot from ${about.enemy}: rolled ${about.face}${wanting(about.target)}`;
    case 'discovery':
      return `${plural(about.points, 'Discovery Point')} in ${about.zoneName}${wanting(about.lookingFor)}`;
    case 'reveal':
      return `What lies on ${about.at ? squareName(about.at) : `the unexplored square${about.called ? ` (${about.called})` : ''}`}`;
    case 'level-down':
      return 'Three dice for a mandatory level-down';
    case 'food':
      return `Level-down losses won back by ${countedText(about.meals)}`;
    case 'post-down':
      return `Post-Down Penalty: ${plural(about.levels, 'level')} more due than were left`;
    case 'long-lost':
      return `Lost for ${duration(about.minutes)}: does something dangerous come?`;
    case 'new-life':
      return `Level and stats of the next life, after ${about.exp} EXP`;
    case 'asked':
      return `“${about.text}”`;
  }
}

export const questionText = ({ about, day }: Question, today: number): string =>
  matterText(about) + (day === today ? '' : ` (day ${day})`);
