// The moves that a GM's words teach.
import * as v from 'valibot';
import { Move } from '../../rules/pawn/item';
import { TYPE } from '../table/move';
import { readAmount } from '../table/move-cell';
import { CAPITALISED, withoutMarkup } from '../table/plain';

const LEARNS = new RegExp(
  String.raw`\b(?:[Ll]earn(?:s|ed|t)?|teach(?:es)? you|taught you|[Nn]ew (?:move|attack|plunge|skill)(?: \w+ed)?|the move)[:,!]? (?:(?:the|a new|a) move[:,!]? (?:called )?)?["“]?(${CAPITALISED})`,
  'gu',
);

export const movesIn = (text: string): { kind: 'move'; name: string }[] =>
  [...text.matchAll(LEARNS)].map(([, name = '']) => ({ kind: 'move', name }));

const MOVE_KINDS: readonly (readonly [Move['kind'], RegExp])[] = [
  ['plunge', /\bplunge\b/],
  ['attack', /\battack ?(?:\+|plus)|\+ ?(?:your )?attack\b/],
  ['heal', /\b(?:heals?|restores?)\b/],
  ['defend', /\b(?:blocks?|defends?|defen[cs]e)\b/],
  ['special', /\bd\d|\dd\d/],
];

/** A first guess at a move, from what follows its name: "costs 2 AP, deals Attack + 2d6 Bash". */
export function moveCalled(name: string, words: string): Move {
  const text = withoutMarkup(words).toLowerCase();
  const at = text.indexOf(name.trim().toLowerCase());
  const said = at < 0 ? '' : text.slice(at + name.trim().length);
  const amount = readAmount(/\b\d?d\d{1,3}(?: ?\+ ?\d{0,2}d?\d{1,3}\b)*/.exec(said)?.[0] ?? 'd6');
  const move = v.safeParse(Move, {
    name,
    kind: MOVE_KINDS.find(([, sign]) => sign.test(said))?.[0] ?? 'attack',
    dice: amount?.dice,
    bonus: amount?.amount,
    ap: Number(/(\d{1,4}) ?ap\b/.exec(said)?.[1] ?? 0),
    types: [...new Set(said.match(new RegExp(String.raw`\b${TYPE}\b`, 'g')))],
  });
  return move.success ? move.output : { name, kind: 'attack', dice: [6], bonus: 0, ap: 0, types: [], text: '' };
}
