// An enemy's move in a table's cells, as the app writes it and reads it back.
import { diceText } from '../../rules/dice';
import { besidesOf, hasAmount } from '../../rules/pawn/deeds';
import { EnemyMove } from '../../rules/pawn/enemy';
import { MOST_MOVE_DICE } from '../../rules/pawn/item';
import { capital } from '../../rules/words';
import { runs } from './enemy-list';
import { isNothing, simple, splitTypes } from './plain';
import { holdQuotes, quote, quoteIfNeeded } from './quotes';

export type Act = EnemyMove['act'];
type Amount = Pick<EnemyMove, 'amount' | 'dice'>;

const TERM = String.raw`(?:\d{0,2}d\d{1,3}|\d{1,7})`;
export const AMOUNT = String.raw`\b${TERM}(?: ?\+ ?${TERM}){0,11}\b`;
export const ACT_WORDS: readonly (readonly [Act, string])[] = [
  ['plunge', 'plung(?:es?|ing)(?: attack)?'],
  ['defend', 'defen[cs]e|(?:defend|block|guard|deflect|absorb|prevent)(?:s|ing)?|parr(?:y|ies|ying)|shield(?:s|ing)'],
  ['heal', '(?:heal|recover|regain)(?:s|ing)?|(?:regenerat|restor)(?:es?|ing)'],
  ['attack', '(?:attack|deal|inflict)(?:s|ing)?|hit(?:s|ting)?|strik(?:es?|ing)|does|doing'],
  ['idle', 'idles?|(?:does )?nothing(?: happens)?|miss(?:es)?|waits?|no (?:attack|action|effect|damage)'],
];

/** The act that a word is the name of. */
export function actNamed(word: string): Act | undefined {
  const text = simple(word);
  return (
    EnemyMove.entries.act.options.find((act) => act === text) ??
    ACT_WORDS.find(([, words]) => new RegExp(`^(?:${words})$`).test(text))?.[0]
  );
}

/** Reads "5", "1d4" or "2d6 + 3". */
export function readAmount(cell: string): Amount | undefined {
  if (isNothing(cell)) return { amount: 0, dice: [] };
  const text = simple(cell).replace(/^\+|\.0+$/, '');
  if (!new RegExp(`^${AMOUNT}$`).test(text)) return undefined;
  const read: Amount = { amount: 0, dice: [] };
  for (const term of text.split('+')) {
    const [count = '', sides] = term.trim().split('d');
    if (sides === undefined) read.amount += Number(count);
    else read.dice.push(...Array<number>(Number(count || 1)).fill(Number(sides)));
  }
  return read.dice.length > MOST_MOVE_DICE ? undefined : read;
}

export const amountText = ({ amount, dice }: Amount): string =>
  [amount, ...runs(dice).map(([sides, count]) => diceText(Array(count).fill(sides)))].filter(Boolean).join('+');

export function readTypes(cell: string): string[] {
  if (isNothing(cell)) return [];
  const { text, release } = holdQuotes(cell);
  return splitTypes(text).map(release);
}

export const typesText = (types: readonly string[]): string =>
  types.map((type) => (isNothing(type) || actNamed(type) ? quote(type) : quoteIfNeeded(type))).join('/');

type Besides = Pick<EnemyMove, 'heals' | 'gainsAp' | 'drainsAp'>;

/** Those that are 0 are left out. */
export const withBesides = <Move extends EnemyMove>(move: Move, besides: Besides): Move => ({
  ...move,
  ...Object.fromEntries(Object.entries(besides).filter(([, amount]) => amount)),
});

/** A whole move in one cell: `Attack 5+d6 (Bash) "Club"`. */
export function moveText(move: EnemyMove): string {
  const amount = amountText(move) || (hasAmount(move) ? '0' : '');
  const types = move.types.length > 0 && `(${typesText(move.types)})`;
  return [capital(move.act), amount, types, ...besidesOf(move), move.text && quote(move.text)]
    .filter(Boolean)
    .join(' ');
}

export function writtenMove(cell: string): EnemyMove | undefined {
  const { text, release } = holdQuotes(cell);
  const [, word = '', sum, types = '', heals, gains, drains, said = ''] =
    /^([\w-]+)(?: ([\dd+]+))?(?: \(([^()]+)\))?(?: heals (\d{1,7})(?: HP)?)?(?: gains (\d{1,7}) AP)?(?: drains (\d{1,7}) AP)?(?: (\ue000\d+\ue001))?$/.exec(
      text,
    ) ?? [];
  const act = EnemyMove.entries.act.options.find((option) => capital(option) === word);
  const amount = readAmount(sum ?? '');
  if (!act || !amount || (!sum && hasAmount({ act }))) return undefined;
  return withBesides(
    { act, text: release(said), ...amount, types: splitTypes(types).map(release) },
    { heals: Number(heals), gainsAp: Number(gains), drainsAp: Number(drains) },
  );
}
