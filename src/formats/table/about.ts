// What a GM's post says around its table, of the zone or the enemy that owns it.
import { isSame } from '../../rules/changes';
import type { Enemy } from '../../rules/pawn/enemy';
import type { Resistance } from '../../rules/pawn/item';
import type { Pool } from '../../rules/pawn/reward';
import type { Zone } from '../../rules/pawn/zone';
import { LONGEST_TEXT } from '../../rules/shapes';
import { capital, sameName } from '../../rules/words';
import type { Reading } from './check';
import { ADDS_ATTACK, ATTACK_STAT, FIGURE, type Figures, figuresIn } from './figures';
import { TYPE } from './move';
import { takePlaces } from './places';
import { oneLine, POOL_SIZE, shown, withoutMarkup } from './plain';
import type { Problem } from './problem';
import { nameIn, SENTENCE_END, splitTitle, squareIn } from './title';
import { NO_TABLE } from './towns';

const MOST_FLAGS = 20;
const HEADING =
  /^\W*(?:(?:its |explor\w+ |roll |move )?(?:table|moves|moveset|actions|attacks|explor\w+|rolls?(?: an?)?)(?: to explore| each round| for (?:him|her|it|them))?)?\W*$/i;
const ENTERING =
  /\b(?:entering|(?:up)?on entry|(?<!nothing |free )(?:to|you) enter)\b(?! (?:costs nothing|is free))|^ent(?:ry|er:)/i;
const LEAVING = /\b(?:leaving|exiting|(?:up)?on exit|(?<!fit |wants? |never )(?:to|you) leave)\b|^(?:exit|leave):/i;
const LABEL = /^(?:(?:up)?on |when )?(?:enter(?:ing)?|entry|leav(?:e|ing)|exit(?:ing)?|description): ?/i;
const RESOURCE =
  /^(?:(?:the|its) )?(?:primary (?:resource|material)|(?:resource|material|harvestable)(?=:))(?: here)?(?::| is| [–—-]) (\p{L}[\p{L} '’-]{0,40}?)(?: \((?:1(?: unit)?(?: per | a |\/))?[^\d()]*\))?\.?$/iu;
const HARVESTABLE =
  /^(?:you can harvest (?=.* here)|(?=.* can be harvested))(\p{L}+(?: \p{L}+)??) (?:here|can be harvested)\b\D*$/iu;
const POOL = new RegExp(`^(?:\\w+(?: pool)?(?: here)?: )?${POOL_SIZE}`, 'u');
const REVEALED =
  /\b[A-Z]\d\d?(?=,? revealed| is (?:revealed|(?:the )?[A-Z]))|(?<=zone at |This is |(?:Coordinates|Square): )[A-Z]\d\d?/;
const ZONE_RULE = /^(?=.*\b(?:here|this zone)\b).*\b(?:lost|heal|harvest|explor|d\d|die\b|dice)/i;
const ENEMY_RULE = /\b(?:resist|immun|weak(?:ness| to)|vulnerab|drops?\b|loot|damage|takes \d|avoids)/i;
const RESISTANCE = new RegExp(
  String.raw`^(?:it (?:is )?)?(?:(?<immune>immun(?:e|ity|ities)(?: to)?|avoids|takes no(?: damage from)?)|(?<resists>resist(?:s|ant|ances?)?(?: to)?|defends|blocks)|(?<halves>(?:takes )?half(?: damage)?(?: from)?)|takes (?<less>\d{1,4}) less(?: damage)?(?: from)?)?:? ?(?:(?<before>\d{1,4}) )?(?<type>${TYPE})(?: damage)?(?:(?: by|:)? \(?(?:takes )?[-−–]?(?<after>\d{1,4})(?: less)?(?: damage)?\)?)?$`,
);
/** "A level 8 menace with 20 HP" says no more than its figures. */
const INTRODUCTION = /^(?:(?:it|s?he)(?: is|['’]s) )?an? (level \d{1,6})(?: \p{L}{1,20}){1,3}?,? with (?=\d)/iu;
const MORE = String.raw`double|x2|2x|\+?[1-9]\d{0,3}`;
const WEAKNESS = new RegExp(
  String.raw`^(?:it )?(?:(?:takes )?(?<before>double|\+[1-9]\d{0,3}|[1-9]\d{0,3}(?= more| extra))(?: more| extra)?(?: damage)? from|(?:is )?(?:weak(?:ness)?|vulnerable)(?: to|:)) (?<types>${TYPE}(?:(?:, | and |/)${TYPE}){0,4})(?: damage)?(?:(?: \(|[,:] | )(?:takes )?(?<after>${MORE})(?: more| extra)?(?: damage)?\)?)?\.?$`,
);
const LESS_FROM = new RegExp(
  String.raw`reduces (?<by>${TYPE})(?: damage)? by (?<reduced>\d{1,4})|(?<type>${TYPE})(?: damage)? (?:does|deals) (?<less>\d{1,4}) less(?: damage)?`,
  'g',
);
/** The name of what resists: "Thick hide: takes 1 less from Bash". */
const TRAIT = /^\p{L}+(?: \p{L}+){0,2}(?::| [–—-]) (?=(?:it )?(?:takes|resists|immune|weak to|half))/iu;
/** An aside with no word of the rules in it: "(he's straw)". */
const REASON = new RegExp(
  String.raw` \((?![^)]*\b(?:${TYPE}|only|not?|if|unless|except|but|when|while|until|at|in|on|once|first|half|double|less|more|extra|damage|round\w*|\w+times)\b)[\p{L}'’ ]{1,40}\)(?=\.?$)`,
  'iu',
);
const ROUNDED = /,? \(?round(?:ed|ing|s)? (?:down|up)\)?/i;
const SHARED_AMOUNT = new RegExp(
  String.raw`^(?:it )?resists (${TYPE}(?:(?:, | and |/)${TYPE}){1,4})(?: damage)? (?:\([-−–]?|by )(\d{1,4})(?: each)?\)?(?=\.?$)`,
  'i',
);
const AT_LEAST =
  /\b(?:loot|roll|d100|on(?: an?)?):? (\d\d?|100)(?:\+| or (?:more|higher|better))|(?<=\(|, )(\d\d?)(?:\+| or (?:more|higher|better))(?: on (?:the |a |your )?loot(?: roll)?)?(?=\)|\.?$| on (?:an? |the )?d100)/i;
const QUEST_DROP =
  /^(?:quest (?:drop|item)s?|drops?|loot(?=.*quest))(?::| [–—-]|(?<=drops)(?: an?)?) ([^,;():]{1,80}?)[ ,(–—-]+(?:quest(?: item| drop)?(?:,|\),?) )?(?:beat|(?:(?:on a )?(?:loot )?roll )?over|fail(?:ure|s on)?(?: number| rate)?):? (?:an? )?(\d\d?|100)%?(?: or (?:less|under|lower)| on (?:an? |the |your )?(?:d100|loot(?: roll)?))?\)?(?: \(quest\))?\.?$/i;

interface Sentence {
  readonly line: number;
  readonly text: string;
  readonly isAbove: boolean;
}

export interface About<Owner> {
  readonly told: Partial<Owner>;
  readonly unread: readonly Sentence[];
}

function linesAround({ title, rows, skipped }: Reading<unknown>, kinds: readonly RegExp[]): Sentence[] {
  const lines: Sentence[] = [];
  for (const source of skipped) {
    const line = oneLine(withoutMarkup(source.text)).replace(/^#+ /, '');
    // Of a word to one player, only what holds for all is kept.
    const text = line.startsWith('@') ? line.split(SENTENCE_END).find((sentence) => RESOURCE.test(sentence)) : line;
    const isAbove = source.line <= (rows[0]?.line ?? source.line);
    if (text === undefined) continue;
    const last = lines.at(-1);
    const wraps = last?.isAbove === isAbove && /^\p{Ll}/u.test(text) && /^.{40}.*[\p{L}\d,]$/u.test(last.text);
    if (wraps) lines[lines.length - 1] = { ...last, text: `${last.text} ${text}` };
    else lines.push({ line: source.line, text, isAbove });
  }
  // What comes before the title is chatter, unless it states a rule.
  const start = Math.max(
    0,
    lines.findIndex(({ text }) => text === title),
  );
  const rules = lines.slice(0, start).filter(({ text }) => kinds.some((rule) => rule.test(text)));
  return lines.slice(start).toSpliced(1, 0, ...rules);
}

/** All but the title and the table's heading. A post may also open with story, and have no title. */
function sentencesIn(lines: readonly Sentence[], name: string): Sentence[] {
  const isTitle = (text: string): boolean =>
    ![ENTERING, LEAVING, ENEMY_RULE].some((rule) => rule.test(text)) &&
    (!text.endsWith('.') || splitTitle(text).name.toLowerCase() === name.toLowerCase());
  return lines
    .flatMap((line) => line.text.split(SENTENCE_END).map((text) => ({ ...line, text })))
    .filter(({ text, isAbove }, at) => !(at === 0 && isAbove && isTitle(text)) && !HEADING.test(oneLine(nameIn(text))));
}

/** What follows an enemy's name in its title is read as a line of its own. */
function withTitleApart([first, ...others]: readonly Sentence[], wanted: string): Sentence[] {
  if (!first) return [];
  const { name, rest } = splitTitle(first.text);
  const isName = sameName(name, wanted) || !/(?:^| )\p{Ll}+$/u.test(name);
  const texts = first.isAbove && rest && isName ? [name, capital(rest)] : [first.text];
  return [...texts.map((text) => ({ ...first, text })), ...others];
}

/** Undefined when the field is full. */
function longer(old: string | undefined, text: string): string | undefined {
  const both = `${old ?? ''} ${text.replace(LABEL, '').replace(/[\p{L}\d]$|(?<![.!?])\)$/u, '$&.')}`.trim();
  return both.length > LONGEST_TEXT ? undefined : both;
}

/** A rule that is not read joins the description, which shows in play, for the player to apply. */
function keepByHand(told: { text?: string }, unread: readonly Sentence[], isRule: (text: string) => boolean): void {
  for (const { text } of unread) if (isRule(text)) told.text = longer(told.text, `Apply by hand: ${text}`) ?? told.text;
}

type Field = 'text' | 'entering' | 'leaving';

function poolIn(text: string): Pool | undefined {
  const [, name, units] =
    RESOURCE.exec(text) ??
    HARVESTABLE.exec(text) ??
    POOL.exec(text.replace(/(?<=^[^:]+|pool:.+) [x×](\d+)(?=$| \()/i, ' $1 units')) ??
    [];
  const size = { units: units ? Number(units) : null, private: /\bprivate\b/i.test(text) };
  return name ? { name: capital(name), ...size } : undefined;
}

/** None unless the whole line is read: "Materials: Peat (140 units), Glowcap x35". */
function poolsIn(line: string): Pool[] {
  const pools = line.split(/(?:[,;]| and) (?=\p{Lu})(?![^(]*\))/u).map(poolIn);
  return /^(?:material|resource)|units|left|primary|harvest/i.test(line) && pools.every((pool) => pool !== undefined)
    ? pools
    : [];
}

export function aboutZone(reading: Reading<unknown>, name: string): About<Zone> {
  const told: Partial<Zone> = {};
  const unread: Sentence[] = [];
  let rules: Field[] = [];
  let last: Sentence | undefined;
  const { places, others } = takePlaces(
    linesAround(reading, [ENTERING, LEAVING, RESOURCE]),
    reading.rows.length === 0,
    (text) => [RESOURCE, POOL, ENTERING, LEAVING, NO_TABLE, HEADING].some((other) => other.test(text)),
  );
  if (places.length > 0) told.places = places;
  const square =
    squareIn(reading.title ?? '') ?? reading.skipped.map(({ text }) => REVEALED.exec(text)?.[0]).find(Boolean);
  if (square) told.square = square;
  for (const sentence of sentencesIn(others, name)) {
    const { line, isAbove } = sentence;
    const [lead = '', after = ''] = sentence.text.split(/ [–—-] (.*)/);
    const text = after && sameName(nameIn(lead), name) ? capital(after) : sentence.text;
    const pools = poolsIn(text);
    if (pools[0]) told.pools = [...(told.pools ?? []), ...pools];
    if (
      pools[0] ||
      [name, `the ${name}`].some((own) =>
        sameName(nameIn(text.replace(/^(?:it['’]?s|this is|welcome to) |[.!]$/gi, '')), own),
      ) ||
      /^(?:posted by|sorry|(?:\w\d+ is|new square) revealed)\b|^day \d+\W*$|^explor\w+ table \(/i.test(text)
    )
      continue;
    const named = (['entering', 'leaving'] as const).filter((_, at) => (at ? LEAVING : ENTERING).test(text));
    // "Roll a d6 on entering. On a 1, lose 2 HP." is one rule.
    const goesOn = last?.text.endsWith(':') || (last?.line === line && /\d/.test(text));
    if (named.length > 0 || !goesOn) rules = named;
    const fields: Field[] = rules.length === 0 && isAbove ? ['text'] : rules;
    if (fields.length === 0 || fields.some((field) => longer(told[field], text) === undefined)) unread.push(sentence);
    else for (const field of fields) told[field] = longer(told[field], text);
    last = sentence;
  }
  keepByHand(told, unread, (text) => ZONE_RULE.test(text));
  return { told, unread };
}

function weaknessesIn(sentence: string): Resistance[] | undefined {
  const parts = WEAKNESS.exec(sentence.trim().toLowerCase())?.groups;
  const size = parts?.before ?? parts?.after;
  if (!parts?.types || !size) return undefined;
  const amount = /double|x/.test(size) ? 'double' : -Math.abs(Number(size));
  return parts.types.split(/, | and |\//).map((type) => ({ type, amount }));
}

/** Undefined unless every clause is a figure, or gives a type with its amount. */
export function resistsIn(words: string): Resistance[] | undefined {
  const sentence = words
    .replace(/\bdmg\b/gi, 'damage')
    .replace(/!+$/, '')
    .replace(/ at all times/i, '')
    .replace(/(\w+)(?: damage)? (?:does nothing|can['’]t (?:hit|hurt))(?: to)?(?: it| him| her)?/i, 'immune to $1')
    .replace(
      /^(?:[^,\d]*, so )?(\w+) damage is reduced by (\d+)|^(\w+) [-−](\d+)(?=\.?$)/i,
      'takes $2$4 less from $1$3',
    )
    .replace(/ignores the first (\d+) of any (\w+) damage/i, 'takes $1 less from $2')
    .replace(/(?<=^takes .*, )(?=\d+ (?:less|extra|more) from)/gi, 'takes ')
    .replace(TRAIT, '')
    .replace(/, ((?:it['’]?s|(?:it|s?he) is|s?he['’]s) [^,.()]+)/i, ' ($1)')
    .replace(REASON, '')
    .replace(ROUNDED, '')
    .replace(SHARED_AMOUNT, 'takes $2 less from $1');
  const half = /down/i.test(ROUNDED.exec(words)?.[0] ?? '') ? 'half-down' : 'half';
  const whole = resistsAlike(sentence, half);
  if (whole) return whole;
  const apart = sentence.split(/[,;] (?=weak|vuln|resist|immun|takes)/i).map((part) => resistsAlike(part, half));
  return apart.includes(undefined) ? undefined : apart.flatMap((some) => some ?? []);
}

/** Weaknesses, or else resistances. */
function resistsAlike(sentence: string, half: Resistance['amount']): Resistance[] | undefined {
  const weaknesses = weaknessesIn(sentence);
  if (weaknesses) return weaknesses;
  const resists: Resistance[] = [];
  let lead: Record<string, string | undefined> = {};
  for (const clause of sentence
    .replace(INTRODUCTION, '$1, ')
    .replace(FIGURE, '')
    .toLowerCase()
    .replace(/^s?he /, '')
    .replace(
      /^(?:it )?resist(?:s|ant to) (.+?)(?: damage)?(?: \(|, )(?:it )?(?:takes )?half(?: damage)?\)?\.?$/,
      'half from $1',
    )
    .replace(
      /^(?:it )?(?:resists|defends|blocks|stops) (\d+)(?: damage)? (?:against|from|vs\.?) /,
      'takes $1 less from ',
    )
    .replace(/(?<!\S)[-−–](\d{1,4})(?: damage)? (?:from|vs\.?) /g, 'takes $1 less from ')
    .replace(/^\w+ (?=blocks \d)/, '')
    .replace(/^resists:? (\w+) \((?:all|immune)\)(,?)/, (_, type, more) => `immune to ${type}${more && ', resists'}`)
    .replace(/^(\w+)(?: damage)? (?:only )?(?:does|deals) (?:only )?half(?: damage)?/, 'half from $1')
    .replace(LESS_FROM, 'takes $<reduced>$<less> less from $<by>$<type>')
    .split(/[,;/&|•]| and /)) {
    if (!/[\p{L}\d]/u.test(clause)) continue;
    const parts = RESISTANCE.exec(clause.trim().replace(/[.!]$/, ''))?.groups ?? {};
    if (parts.immune || parts.resists || parts.less || parts.halves) lead = parts;
    const own = parts.before ?? parts.after;
    const amount = lead.resists ? own : own ? undefined : (lead.less ?? lead.immune ?? lead.halves);
    if (!parts.type || !amount) return undefined;
    resists.push({ type: parts.type, amount: lead.immune ? 'total' : lead.halves ? half : Number(amount) });
  }
  return resists;
}

/** "EDIT: crow has 9 hp, not 7", with nothing else to it. */
function isSecondThought(text: string, name: string): boolean {
  const [, subject] =
    /^(?:edit|correction|oops)\W+(?:the )?([\p{L} ]*?) ?(?:has|is|should (?:be|have))?(?: actually)? ?(?:\d+ ?hp|(?:level|lvl?) ?\d+)(?: now)?(?:,? not \d+(?: ?hp)?)?(?:,[^\d]*)?\W*$/iu.exec(
      text,
    ) ?? [];
  return (
    subject !== undefined && (/^(?:it|s?he|)$/i.test(subject) || name.toLowerCase().includes(subject.toLowerCase()))
  );
}

export function aboutEnemy(reading: Reading<unknown>, name: string): About<Enemy> & { figures: Figures } {
  const told: Partial<Enemy> = {};
  const unread: Sentence[] = [];
  let heading = '';
  let isAnothers = false;
  const lines = linesAround(reading, [ENEMY_RULE]);
  let figures = figuresIn(lines[0]?.isAbove ? lines[0].text : '');
  const sentences = sentencesIn(withTitleApart(lines, name), name);
  for (const [at, sentence] of sentences.entries()) {
    const { isAbove } = sentence;
    const text = sentence.text.replace(ATTACK_STAT, '').replace(/\bno AP\b/i, '0 AP');
    const attack = ATTACK_STAT.exec(sentence.text)?.[0];
    if (attack && !reading.rows.some((row) => ADDS_ATTACK.test(row.text))) unread.push({ ...sentence, text: attack });
    const stated = figuresIn(text);
    const hasOtherHp = stated.hp !== undefined && figures.hp !== undefined && stated.hp !== figures.hp;
    // Under another enemy's figures, the notes are that one's.
    isAnothers ||= !isAbove && hasOtherHp && !isSecondThought(text, name);
    const resists = isAnothers ? undefined : (resistsIn(text) ?? resistsIn(`${heading} ${text}`));
    const isHeading = /^(?:resist(?:s|ances?)|immunities):$/i.test(text);
    if (!resists) heading = isHeading ? text : '';
    if (isHeading && resistsIn(`${text} ${sentences[at + 1]?.text}`)) continue;
    const [, drop, failure] = QUEST_DROP.exec(text.replace(AT_LEAST, (_, a, b) => `beat ${Number(a ?? b) - 1}`)) ?? [];
    const story = isAbove && !/\d/.test(text) && !ENEMY_RULE.test(text) && longer(told.text, text);
    if (isSecondThought(text, name)) figures = { ...figures, ...figuresIn(text.replace(/,? not \d+.*/, '')) };
    else if (resists && isSame({ ...stated, ...figures }, { ...figures, ...stated })) {
      figures = { ...figures, ...stated };
      if (resists.length > 0) told.resists = [...(told.resists ?? []), ...resists];
    } else if (drop?.trim()) told.drops = [...(told.drops ?? []), { name: drop, failure: Number(failure) }];
    else if (story) told.text = story;
    else {
      // "18 hp, bash bounces off him" opens with figures, whatever follows.
      if (text.search(FIGURE) === 0 && isAbove) figures = { ...stated, ...figures };
      unread.push({ ...sentence, text });
    }
  }
  // Loot is the GM's secret.
  keepByHand(told, unread, (text) => ENEMY_RULE.test(text) && !/\b(?:drops?|loot)\b/i.test(text));
  return { told, unread, figures };
}

/** Flags only the notes that were not read. */
export function withUnread<Effect>(reading: Reading<Effect>, unread: readonly Sentence[]): Reading<Effect> {
  const flags = unread.slice(0, MOST_FLAGS).map(
    ({ line, text }): Problem => ({
      code: 'skipped',
      level: 'doubt',
      line,
      message: `Not read, so add it by hand if it matters: ${shown(text)}`,
    }),
  );
  return { ...reading, problems: [...reading.problems.filter(({ code }) => code !== 'skipped'), ...flags] };
}
