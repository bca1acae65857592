// A GM's second thoughts: "Sock Rats have 10 HP now", "Fen 17-19 is only +4 Explore".
import * as v from 'valibot';
import { EnemyRow, type Foe } from '../../rules/pawn/enemy';
import { TO_FULL } from '../../rules/pawn/healing';
import type { ExploreRow, Zone } from '../../rules/pawn/zone';
import { mentions } from '../../rules/words';
import { resistsIn } from '../table/about';
import { type Figures, figuresIn } from '../table/figures';
import { readMove } from '../table/move';
import { countOf, NUMBER_WORD, sentencesOf, withoutMarkup } from '../table/plain';
import { isFormOf } from '../table/plurals';

export type Erratum = Pick<Foe, 'name'> & Partial<Pick<Foe, 'hp' | 'level' | 'resists'>> & { row?: EnemyRow };

const CHANGES =
  /\b(?:now|errat\w+|correction|from (?:now|to\w+)|buff\w*|nerf\w*|should (?:be|have)|actually|HP,? not \d+)\b/i;

const erratumOf = (name: string, { hp, level }: Figures): Erratum => ({
  name,
  ...(hp && { hp }),
  ...(level && { level }),
});

/** The only one of `things` that the sentence names, in full or by its last word. */
function theOneIn<Thing extends { name: string }>(sentence: string, things: readonly Thing[]): Thing | undefined {
  const inFull = things.filter(({ name }) => sentence.toLowerCase().includes(name.toLowerCase()));
  const [one, other] =
    inFull.length > 0
      ? inFull
      : things.filter(({ name }) =>
          sentence.split(/[^\p{L}'’]+/u).some((word) => isFormOf(word, name.replace(/.* /, ''))),
        );
  return other ? undefined : one;
}

const NEW_MOVE = /\p{L} (\d\d?)(?: ?[-–] ?(\d\d?))? (?:(?:is now|should be|becomes):? |(?=blocks|defends))(.+)/iu;

/** "Its 5 is now: Puffs up (Defends 3)", where the enemy has a row for just those rolls. */
function newRow(sentence: string, { rows }: Foe): EnemyRow | undefined {
  const [, from, to = from, words = ''] = NEW_MOVE.exec(sentence) ?? [];
  const old = words ? rows.find((row) => row.from === Number(from) && row.to === Number(to)) : undefined;
  const move = old && readMove(words);
  return move && v.parse(EnemyRow, { ...move, from: old.from, to: old.to });
}

const GUARD = /\b(?:resist|immun|weak to|vulnerab|takes (?:half|double|\d+ less)).*/i;
const NEW_DAMAGE =
  /^(?:its |his |her )?(.+?)(?: now)? (?:does|deals|hits for|is)(?: now)? (\d{1,4})(?: damage| dmg)?(?: now)?$/i;

/** "Sting does 4", of the rows that are called so and have no dice. */
function harderRows(clause: string, { rows }: Foe): EnemyRow[] {
  const [, move = '', amount] = NEW_DAMAGE.exec(clause) ?? [];
  return rows.flatMap((row) =>
    row.act === 'attack' && row.dice.length === 0 && mentions(row.text, move) ? { ...row, amount: Number(amount) } : [],
  );
}

interface Errata {
  readonly changes: Erratum[];
  /** The words less the sentences that were read. */
  readonly rest: string;
  /** The clauses of those sentences that seem to change more. */
  readonly unread: string[];
}

export function errataIn(words: string, enemies: readonly Foe[]): Errata {
  const changes: Erratum[] = [];
  const unread: string[] = [];
  const subject = theOneIn(words, enemies);
  const rest = withoutMarkup(words).replace(/[^.!?\n]+/g, (sentence) => {
    const enemy = theOneIn(sentence, enemies);
    const owner = enemy ?? subject;
    const row = owner && newRow(sentence, owner);
    if (row) {
      changes.push({ name: owner.name, row });
      return '';
    }
    if (!enemy || !CHANGES.test(sentence) || /\byour?\b/i.test(sentence)) return sentence;
    const plain = sentence
      .replace(/,? not (?:\d+(?: ?HP)?|immune)|\d+ ?-> ?/gi, '')
      .replace(/\b(HP|level) (?:should be|is(?: now| actually)?) /i, '$1: ');
    const [guard = ''] = GUARD.exec(plain) ?? [];
    const resists = resistsIn(guard.replace(/ now$/i, ''));
    const erratum = { ...erratumOf(enemy.name, figuresIn(plain)), ...(resists?.[0] && { resists }) };
    const others = plain
      .replace(guard, '')
      .split(/, (?:and )?| and /)
      .filter((clause) => /\d/.test(clause) && !figuresIn(clause).hp && !figuresIn(clause).level);
    const rows = others.flatMap((clause) => harderRows(clause.trim(), enemy));
    const isNew = Object.keys(erratum).length > 1;
    if (!isNew && rows.length === 0) return sentence;
    changes.push(...(isNew ? [erratum] : []), ...rows.map((one) => ({ name: enemy.name, row: one })));
    unread.push(...others.filter((clause) => !harderRows(clause.trim(), enemy)[0]), ...(resists ? [] : [guard]));
    return '';
  });
  return { changes, rest, unread };
}

const MISCOUNT =
  /\bI gave you (\d{1,4})x? (\p{Lu}[\p{L} ]*?)(?: (?:on|last|yester)[^,.]*)?,? (?:but )?(?:it |that )?should(?: be| have been|['’]ve been) (\d{1,4})\b(?:[.,] [Tt]ake \w+ off)?/gu;

const MISREAD_HP = /\b(?:puts you|you(?:['’]re| are| should be)) (?:at|on) (\d{1,4}) ?HP,? not (\d{1,4})\b/gi;

const difference = (was: string, is: string, gains: string): string =>
  `you ${Number(is) < Number(was) ? 'lose' : gains} ${Math.abs(Number(was) - Number(is))}`;

/** "I gave you 2 Oil, should be 1" becomes "you lose 1 Oil". */
export const withTakeBacks = (words: string): string =>
  words
    .replace(MISREAD_HP, (_, is: string, was: string) => `${difference(was, is, 'gain')} HP`)
    .replace(MISCOUNT, (_, was: string, name: string, is: string) => `${difference(was, is, 'get')} ${name}`);

/** The house rules that a sentence can set, each with no condition after it. */
const HOUSE_RULES = {
  healPerDie: /\bheal[^.!?\n]{0,40}? ([1-9]) ?HP (?:per|a|each) (?:die|dice|d6)(?: now)?(?=[,.!\n]|$)/i,
  safeDice: new RegExp(
    String.raw`\bheal[^.!?\n]{0,20} only scars[^.!?\n]{0,20} if you roll (?:more than|over) (\d|${NUMBER_WORD}) (?:dice|die|d6)(?: (?:in a|per) post| at once)?(?=[,.!\n]|$)`,
    'i',
  ),
  scars:
    /\bheal[^.!?\n]{0,20} only scars[^.!?\n]{0,12} once per (?:post|throw|roll)(?: from now on)?(?:,? no matter how many 1s(?: you roll)?)?(?=[.!\n]|$)/i,
  nightHeal:
    /(?=.*\b(?:from now on|rul(?:e|ing)|(?:every|each|per) night)\b)[^.!?\n]{0,50}\b(?:heal|regain|recover)s? (?:([1-9]\d?) ?HP|(?:back )?to full(?: HP)?|fully) (?:overnight|at night|(?:every|each|per) night)(?: from now on)?(?=[,.!\n]|$)/i,
  lostAbove: /\b(?:above|over) 20\b[^.!?\n\d]{0,30}([1-9]\d{0,2}) ?min\w* (?:per|a) point/i,
  lostBelow: /\b(?:below|under) (?:0|zero)\b[^.!?\n\d]{0,30}([1-9]\d{0,2}) ?min\w* (?:per|a) point/i,
} as const;

export interface HouseRule {
  readonly setting: keyof typeof HOUSE_RULES;
  readonly value: number | 'throw';
  /** Just the part that says so. */
  readonly sentence: string;
}

export const houseRulesIn = (words: string): HouseRule[] =>
  (['healPerDie', 'safeDice', 'scars', 'nightHeal', 'lostAbove', 'lostBelow'] as const).flatMap((setting) => {
    const [sentence, amount] = HOUSE_RULES[setting].exec(words) ?? [];
    return sentence
      ? { setting, value: setting === 'scars' ? 'throw' : amount ? countOf(amount) : TO_FULL, sentence }
      : [];
  });

export interface RowChange {
  readonly sentence: string;
  readonly zone?: Zone;
  /** The row as it would be, when the sentence says no more than its new amounts. */
  readonly row?: ExploreRow;
}

const EXPLORE = /(?<!\d)([+-]\d{1,3})(?: explore\b|$)|\bexplore ([+-]\d{1,3})/i;
const POINTS = /\+?(\d{1,3}) (?:DP|discovery points?)\b/i;
const ROLLS = /(?<![+\d-])(\d\d?)(?: ?- ?(\d\d?))?/;
const FILLER =
  /\b(?:also|and|edit|to|for|on|in|the|table|rows?|is|are|gives?|should|be|only|just|now|becomes|btw|errat\w+|I|messed|up|oops|sorry|typo|change|update|fix|patch|balance|correction)\b|\P{L}/giu;

function changedRow(sentence: string, zone: Zone): ExploreRow | undefined {
  const plain = sentence
    .replace(/[−–]/g, '-')
    .replace(/, (?!and|also|plus|but|no|with)(?!.*fight)\p{L}\D+$/u, '')
    .replace(/,? \(?(?:not|was) [+-]?\d+\)?$/, '');
  const [, before, after] = EXPLORE.exec(plain) ?? [];
  const [, points] = POINTS.exec(plain) ?? [];
  const rest = plain.replace(EXPLORE, '').replace(POINTS, '');
  const [, from, to = from] = ROLLS.exec(rest) ?? [];
  const row = zone.table?.find((one) => one.from === Number(from) && one.to === Number(to));
  const unread = rest.split(FILLER).filter((word) => word && !mentions(zone.name, word));
  const change = before ?? after;
  if (!row || row.changeDice || unread.length > 0 || /\d/.test(rest.replace(ROLLS, '')) || !(change ?? points))
    return undefined;
  return { ...row, change: Number(change ?? row.change), discovery: Number(points ?? row.discovery) };
}

/** Sentences that seem to change a row of a table. */
export const rowChangesIn = (words: string, zones: readonly Zone[]): RowChange[] =>
  withoutMarkup(words)
    .split(/[.!?\n]/)
    .map((part) => part.trim())
    .flatMap((sentence) => {
      const zone = theOneIn(sentence, zones);
      const isOfRow =
        /\b(?:table|row|explore)\b/i.test(sentence) ||
        (zone && /\d ?[-–] ?\d|errat|\d should be/i.test(sentence)) ||
        /\b(?:edit|correction)\b.*\d[-–]\d/i.test(sentence);
      if (!isOfRow || !/\d.*\b(?:is|are|should|now|becomes)\b/i.test(sentence)) return [];
      return { sentence, zone, row: zone && changedRow(sentence, zone) };
    });

const SOUNDS_LIKE_A_RULING =
  /\b(?:rul(?:e|ing)s?\b|from (?:now|today|here on)|going forward|henceforth|no longer|capped at|any ?more|now (?:cost|take|give|count|heal|need)|until |(?:each|every) (?:time|day|night)|whenever)/i;

export const rulingsIn = (words: string): string[] =>
  sentencesOf(words).filter((sentence) => sentence.includes(' ') && SOUNDS_LIKE_A_RULING.test(sentence));
