import { sameName } from '../../rules/words';
import { type Figures, figuresIn, RANK, withoutRanks } from './figures';
import { CAPITALISED, countOf, isNothing, literally, NUMBER_WORD, shown, titled, withoutMarkup } from './plain';
import { isFormOf, singulars } from './plurals';
import { type Report, reportTo } from './problem';
import { holdQuotes, isHeld, quote, quoteIfNeeded } from './quotes';

const MOST_ENEMIES = 100;
const JOINER = /( ?(?:[,;+&](?! ?[x×] ?\d+\b)|\b(?:and|plus|then|followed by)(?= )) ?)/i;
const BEFORE = new RegExp(
  String.raw`^(?:\(?(?:(\d+) ?[×*]|(\d+) ?x(?![a-z])|[x×](\d+))\)? ?|(\d+)x(?=[a-z])|\(?(\d+)\)? |(a (?:pair|couple) of|${NUMBER_WORD}|an?) )(.+)$`,
  'i',
);
const AFTER =
  /(?:,? ?[([](?:[x×] ?)?(\d+) ?[x×]?[)\]]|(?:,? x| ?[×*]) ?(\d+)|(?<=[a-z])x(\d+)| (\d+) ?[x×]|:? (\d+))$/i;

const VAGUE =
  /^\P{L}+$|^\d|\bd\d|\dd\d|\b(?:or|if|some|several|few|you)\b|[%?/:]|[.!] \w+ \w|^(?:yes|y|x|true|false|hp|ap|e?xp|damage|dmg)$/iu;
const STORY_WORD = / (?!of |the |in )\p{Ll}/gu;

/** Dice, a choice or a sentence. */
const isNoName = (name: string): boolean =>
  VAGUE.test(name) || name.split(' ').length > 6 || (name.match(STORY_WORD)?.length ?? 0) > 2;

interface Counted {
  readonly name: string;
  readonly count: number;
}

function counted(part: string, report: Report): Counted {
  const [, ...before] = BEFORE.exec(part) ?? [];
  const first = before.slice(0, 6).find(Boolean);
  if (first) return { name: before[6] ?? '', count: countOf(first) };
  const after = AFTER.exec(part);
  const last = after?.slice(1).find(Boolean);
  if (!after || !last || /\b(?:level|lvl?|mk)\.?$/i.test(part.slice(0, after.index))) return { name: part, count: 1 };
  if (after[5])
    report.doubt(
      'enemy',
      `The number in ${shown(part)} was taken as a count. If it is part of the name, put the name in quotes.`,
    );
  return { name: part.slice(0, after.index).trim(), count: Number(last) };
}

/** "Sprite x2" means the Pine Sprite, if no other enemy is a Sprite. */
export const withFullNames = (text: string, known: readonly string[]): string =>
  text.replaceAll(' AND ', ' and ').replace(new RegExp(CAPITALISED, 'gu'), (words, at: number) => {
    // With a level of its own, it is another enemy.
    if (new RegExp(`^ ?${RANK}`).test(text.slice(at + words.length))) return words;
    const [, article = '', word = ''] = /^(An? |The )?(.*)$/.exec(words) ?? [];
    const [only, other] = known.filter((name) => isFormOf(word, name.split(' ').at(-1) ?? name));
    return only?.includes(' ') && !other ? `${article}${only}` : words;
  });

/** A name is told by its capitals, which a GM may leave off an enemy that has its own table. */
export const withKnownCapitals = (text: string, known: readonly string[]): string =>
  known
    .filter((name) => text.includes(name.toLowerCase()))
    .reduce((words, name) => {
      // One word is a name only after "fight", since "bat" may be any bat.
      const lead = name.includes(' ') ? String.raw`\b` : String.raw`(?<=fight (?:\w+ )?)`;
      return words.replace(new RegExp(String.raw`${lead}${literally(name.toLowerCase())}(?=s?\b)`, 'g'), titled);
    }, text);

/** Reads "2x Bog Rat and Bugbear" as a name for each enemy. A quoted or `known` name is never split. */
export function readEnemies(cell: string, known: readonly string[], report: Report): string[] {
  if (isNothing(cell)) return [];
  const { text, release } = holdQuotes(cell.replace(/^“([^”]*)”$/, '"$1"'));
  const spelling = (name: string): string | undefined => known.find((other) => sameName(other, name));
  const list = withoutMarkup(text).replace(/^(?:fight|encounter|battle|enem(?:y|ies)): ?|[.!]$/gi, '');
  const keepsRank = known.some(
    (name) => withoutRanks(name) !== name && list.toLowerCase().includes(name.toLowerCase()),
  );
  const pieces = (keepsRank ? list : withoutRanks(list)).split(JOINER, MOST_ENEMIES * 4);
  const enemies: string[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const joined = (more: number): string =>
      pieces
        .slice(at, at + more + 1)
        .join('')
        .trim();
    const more =
      [4, 2].find((size) => at + size < pieces.length && spelling(counted(joined(size), reportTo([], null)).name)) ?? 0;
    const part = joined(more);
    at += more;
    if (isNothing(part)) continue;
    const { name, count } = spelling(part) ? { name: part, count: 1 } : counted(part, report);
    const forms = count > 1 ? singulars(name) : [];
    const sure = isHeld(name) ? release(name) : [name, ...forms].map(spelling).find(Boolean);
    if (sure === undefined && isNoName(name)) {
      const example = 'Write it like “2x Bog Rat, Bugbear”, with quotes around an unusual name.';
      report.error('enemy', `${shown(release(part))} does not say which enemies appear, and how many. ${example}`);
    } else if (enemies.length + count > MOST_ENEMIES) {
      report.error('limit', `A row can have at most ${MOST_ENEMIES} enemies.`);
      break;
    } else {
      if (sure === undefined && /[([]/.test(name))
        report.doubt('enemy', `All of ${shown(release(name))} was taken as the enemy’s name.`);
      if (sure === undefined && forms[0])
        report.doubt('enemy', `${shown(name)} was taken as the plural of ${shown(forms[0])}.`);
      enemies.push(...Array<string>(count).fill(sure ?? release((forms[0] ?? name).replace(/^the /, ''))));
    }
  }
  return enemies;
}

/** What a text says of an enemy, just before its name or just after. */
export function figuresOf(name: string, text: string): Figures {
  const size = name.split(' ').length;
  const isIt = (words: string[]): boolean => isFormOf(words.join(' '), name);
  const wordsIn = (part: string): string[] => part.match(/(?![x×]\d)\p{L}[\p{L}'’-]*/gu) ?? [];
  const plain = withoutMarkup(text);
  for (const { 0: rank, index } of plain.matchAll(new RegExp(RANK, 'g'))) {
    const before = plain.slice(Math.max(0, index - 100), index);
    const after = plain.slice(index + rank.length, index + rank.length + 100);
    const leads = /^\w.*\w$/.test(rank) && /^ \p{Lu}/u.test(after);
    if (leads && isIt(wordsIn(after).slice(0, size))) return figuresIn(rank);
    // In "Imp, level 4 Hag" it is not the Imp's.
    if ((!leads || /\p{L} $/u.test(before)) && isIt(wordsIn(before).slice(-size))) return figuresIn(rank);
  }
  return {};
}

/** Neighbours that are the same, each with how many there are. */
export function runs<Item>(items: readonly Item[]): [Item, number][] {
  const found: [Item, number][] = [];
  for (const item of items) {
    const last = found.at(-1);
    if (last?.[0] === item) last[1] += 1;
    else found.push([item, 1]);
  }
  return found;
}

/** `all` are the table's enemies, one of which the reader might take this name for. */
export function enemiesText(enemies: readonly string[], all: readonly string[]): string {
  const written = runs(enemies).map(([name, count]) => {
    const plain = quoteIfNeeded(name) === name && readEnemies(name, [], reportTo([], null)).join() === name;
    const alike = all.some((other) => other !== name && isFormOf(name, other));
    return `${count > 1 ? `${count}x ` : ''}${plain && !alike && !(count > 1 && singulars(name).length > 0) ? name : quote(name)}`;
  });
  return written.join(', ');
}
