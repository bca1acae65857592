// The items that a GM describes in a sentence, such as "an Iron Helm (Armour, +3 Max HP)".
import * as v from 'valibot';
import { Item, type ItemKind, isRemedy, type Stat, StatPoints } from '../../rules/pawn/item';
import type { Reward } from '../../rules/pawn/reward';
import { resistsIn } from '../table/about';
import { TYPE } from '../table/move';
import { countOf, NUMBER_WORD, titled, withoutMarkup } from '../table/plain';
import { isFormOf, singulars } from '../table/plurals';

const KINDS: readonly (readonly [ItemKind, RegExp])[] = [
  ['quest', /\bquest item\b/],
  ['weapon', /\b(?:weapon|wpn)\b/],
  ['armour', /\barmou?r\b|^(?:an? )?(?:hat|helm(?:et)?|shield|head|body|cloak|gloves|off-?hand)\b/],
  ['shoes', /\b(?:shoes?|footwear)\b/],
  ['tool', /\btool\b/],
  ['trinket', /\btrinkets?\b|^(?:accessory|ring|amulet|charm)\b/],
  ['material', /\bmaterial\b/],
  ['food', /\b(?:food|drink)\b/],
];

const TELLTALES: typeof KINDS = [
  ['weapon', /\b(?:attack|at[kt])\b|\b(?:slash|bash|pierce) damage/],
  ['shoes', /\bmoves? \d/],
  ['food', /\b(?:heals?|restores?)(?: you)?(?: for)? \+?\d/],
  ['armour', /\b(?:max)?hp\b|\bresists?\b|\bblocks \d|\+\d (?:to )?def/],
  ['trinket', /\b(?:max)?ap\b/],
];

export const BUILDING =
  /(?:\b(?:hut|shed|house|cottage|cabin|shack|inn|tavern|shop|forge|smithy|shrine|temple|chapel|castle|camp|farm|barn|market|library|well|ledge|lighthouse|lookout|bridge|dock|grove|lodge|office|stall)|mill|tower)$/i;

const NAME = String.raw`\p{Lu}[\p{L}'’-]*(?: (?:of (?:the )?|in an? )?\p{Lu}[\p{L}'’-]*){0,4}`;
const DESCRIBED = new RegExp(
  String.raw`(?:\b(?<count>\d{1,3}|${NUMBER_WORD})(?: ?[x×])? (?:more |extra )?)?(?<name>${NAME})(?: ?[x×] ?(?<times>\d{1,3}))?` +
    String.raw`(?:(?: \p{Ll}{2,10}){0,2}[!.]? ?\((?<aside>[^()]{1,200})\)(?:: (?<more>[^.;()\n]{1,200}))?|(?:[:,.!]| [–—-]) (?:It(?: gives| grants| has| is|['’]s) )?(?<rest>(?![^.;()\n]* \p{Lu}\p{Ll}+(?: ?x\d+)? \((?:\p{L}+[,:]|food|drink|weapon|armou?r|shoes|tool|[Tt]rinket|heals? \d|\+))(?:an? )?(?:[+\d]|(?!Oops|Sorry|Also|Oh|Well|Anyway|Btw|Edit)\p{L}+(?: item)?(?=[,.;\n]| with |$)(?![^.;]* (?:should|meant|instead)\b))[^.;!()\n]{0,200}))`,
  'gu',
);

const STAT_WORDS: readonly (readonly [Stat | 'defend', string])[] = [
  ['maxHp', '(?:max ?)?hp'],
  ['attack', '(?:attack|at[kt])(?: rolls?)?'],
  ['defend', '(?:basic )?(?:def|defen[cs]e|defend|block)(?: rolls?)?'],
  ['maxAp', '(?:max ?)?ap'],
];
const BETWEEN_CLAUSES =
  /(?<=weapon|armou?r|shoes?|tool|trinket|food|item)(?::|s? [–—-] )|\||[,;](?! (?:\w+|\d+ (?:uses?|times)) (?:a|per) day)| and | with /i;
const HEALS =
  /^(?:(?:(?:eat|drink|use)(?:(?: it| one)? (?:to|for)|:) |each )?(?:heals?|restores?|regain|recover)(?: you)?(?: for)? \+?|(?:eat|drink) for |(?:hp ?)?\+|(?=\d+ ?hp))(\d{1,4})(?: ?hp)?(?: ea(?:ch)?| apiece| (?:when|if) (?:eaten|drunk|used))?$/;
const STRIDE =
  /^moves? (?:exactly |you )?(\d) (?:squares?|tiles?|spaces?)(?:(?: for)? free)?(?:,? (\w+)(?: uses?| times)? (?:a|per) day)?$/;
const TYPES = new RegExp(`^(?:deals )?${TYPE}(?:[/+]${TYPE})*(?: damage)?$`);
const TIMES: Readonly<Record<string, number>> = { once: 1, twice: 2 };

function bonusIn(clause: string): Partial<Item> | null {
  for (const [stat, word] of STAT_WORDS) {
    const [, before, after] =
      new RegExp(
        String.raw`^(?:gives )?(?:([+-]\d{1,4}) (?:to )?(?:your )?${word}|${word}:? ?([+-]\d{1,4}))(?: (?:while|when) (?:worn|equipped))?$`,
      ).exec(clause) ?? [];
    if (before ?? after) return { [stat]: Number(before ?? after) };
  }
  return null;
}

/** The item with what one clause says of it, or null if that is not understood. */
function withClause(item: Item, clause: string): Item | null {
  if (
    KINDS.some(
      ([, word]) =>
        clause
          .replace(word, '')
          .replace(/^an? | item$/g, '')
          .trim() === '',
    )
  )
    return item;
  if (item.kind === 'food') {
    const amount = Number(HEALS.exec(clause)?.[1]);
    return amount ? { ...item, use: [{ kind: 'stat', stat: 'hp', amount }] } : null;
  }
  const [, distance, uses = 'once'] = STRIDE.exec(clause) ?? [];
  if (distance) return { ...item, stride: { distance: Number(distance), uses: TIMES[uses] ?? countOf(uses) } };
  if (TYPES.test(clause)) return { ...item, types: [...item.types, ...(clause.match(new RegExp(TYPE, 'g')) ?? [])] };
  const flat = Number(/^blocks (\d+) (?:dmg|damage)$/.exec(clause)?.[1]);
  const resists = flat ? [{ type: 'all', amount: flat }] : (resistsIn(clause.replace(/^stops/, 'blocks')) ?? []);
  const more = bonusIn(clause) ?? (resists.length > 0 && { resists: [...item.resists, ...resists] });
  return more ? { ...item, ...more } : null;
}

/** What is not understood becomes its description. */
function itemFrom(name: string, said: string, kind: ItemKind | undefined): Item | null {
  const blank = v.safeParse(Item, { name, kind });
  if (!kind || !blank.success) return null;
  // A remedy or a potion is used up like food, but wins back no lost stats.
  let item =
    kind === 'food' && (isRemedy(name) || /potion$/i.test(name))
      ? { ...blank.output, restores: v.parse(StatPoints, {}) }
      : blank.output;
  const unread: string[] = [];
  for (const clause of said.split(BETWEEN_CLAUSES).map((part) => part.trim())) {
    const read = withClause(item, clause.toLowerCase().replace(/[−–]/g, '-'));
    if (read) item = read;
    else unread.push(clause);
  }
  const whole = v.safeParse(Item, { ...item, text: unread.join(', ') });
  return whole.success ? whole.output : null;
}

export interface ToldItem {
  readonly item: Item;
  readonly count: number;
}

const kindBy = (signs: typeof KINDS, said: string): ItemKind | undefined =>
  signs.find(([, word]) => word.test(said.toLowerCase()))?.[0];

const KIND_FIRST = new RegExp(
  String.raw`\b(?:an?|1|one)(?: new)? ([Tt]rinket|[Ww]eapon|tool|armou?r|[Bb]uilding|NPC)(?: \((${NAME})\)|(?:(?<=building|NPC|trinket),|:| called| named) (?:the )?(${NAME}))`,
  'gu',
);

const TRINKETS = new RegExp(
  String.raw`\b(?:\d|${NUMBER_WORD}|some) [Tt]rinkets \((?:an? )?(${NAME}(?:(?:,? and|,) (?:an? )?${NAME}){1,8})\)`,
  'gu',
);

/** What has stats or units is named, whatever its letters: "a rusty dagger (+1 attack)". */
const SMALL_NAME =
  /(?<=\b(?:an?|\d+x?|some|his|her|the) (?:private |public )?|\w(?:[:,.]|!+| -+>?) )(?:(?!(?:an?|and|for|to|in|on|from|with|you|the|found|private|public|first|second|third|other)\b)\p{Ll}{3,} ){1,3}(?=\((?:wpn|\+\d|heals? \d|weapon|armou?r|shoes|tool|food|drink|trinket|npc)|(?:deposit|vein|pool)\b.{0,9}\d)/gu;

const SMALL_AND_SIZED =
  /(?<=(?:[:!]| -+>?|\ban?) )(?!you|and)\p{Ll}{3,}(?: \p{Ll}{3,}){0,2}?(?=(?: pool)?, (?:\d+ units|\+\d (?:atk|max)|trinket)| x\d+, p)/gu;

/** "A Peat Bank (150 Peat, public)": the name outside the brackets only decorates. */
const NICKNAMED = new RegExp(
  String.raw`(?<=\b(?:an?|the) )${NAME} \((\d{1,6}) (?:units of (${NAME})|(${NAME})(?=,? (?:public|private))),? ?([^()]*)\)`,
  'gu',
);

/** A name in capitals, after the roll or the points that won it. */
const SHOUTED =
  /(?<=\d(?: points| pts| DP)?, |(?:discover|find)s? (?:the|an?) )(?!NOTHING|NONE|EXP|ATK|NPC)\p{Lu}[\p{Lu}'’]{2,}(?: \p{Lu}{3,}){0,3}(?=[,.]| \(| in )/gu;

/** "1 trinket (Glass Eye)" becomes "a Glass Eye (trinket)", and "an NPC, Old Gus" likewise. */
export const withKindsLast = (text: string): string =>
  text
    .replace(/\[([^[\]()]{1,200})\]/g, '($1)')
    .replace(/\((?:material|pool|resource), (?=\d+ units)/gi, '(')
    .replace(/[,.]? \(?(?:both|all) trinkets\b\)?/gi, '')
    .replace(/(?<=\p{Lu}\p{Ll}+)[.!]+ (?:It['’]s|They['’]re) an? (?=(?:shoe|weapon|tool)s?,)/giu, ', ')
    .replace(/\b(?:PUBLIC|PRIVATE)\b|\b(?:Public|Private)(?= \p{Lu}.* pool)/gu, (word) => word.toLowerCase())
    .replace(/(?<=\ban? )(?:NEW|RARE|HUGE) /g, '')
    .replace(/\b[Ss]uccess[!.] (?=\p{Lu}\p{Ll}+(?: (?:of )?\p{Lu}\p{Ll}+)+(?:[.!]|$))/gmu, 'you get ')
    .replace(SHOUTED, (name) => titled(name.toLowerCase()))
    .replace(/\b(?:Also|Plus|And|Then)(?= \p{Lu})/gu, (word) => word.toLowerCase())
    .replace(/\b(?:another|one more)\b/g, 'a')
    .replace(/(?<=\p{Lu}\p{Ll}+),? the((?: \p{Ll}+){1,3}) \((?:an? )?NPC\)/gu, ' (NPC, the$1)')
    .replace(
      /(?<=\p{Lu}\p{Ll}+)(?:, (?:it['’]?s|which is) an? |, an? (?=trinket\.)| \(it['’]?s an? (?=\w+\)))(trinket|weapon|tool)\b\)?/gu,
      ' ($1)',
    )
    .replace(NICKNAMED, 'pool of $1 $2$3 ($4)')
    .replace(/ [x×](\d+) \((?:pool\b,? ?|(?=public|private))/gi, ' pool $1 (')
    .replace(SMALL_NAME, titled)
    .replace(SMALL_AND_SIZED, titled)
    .replace(/(?<=(?:find|found|discover)s? an? )\p{Ll}+(?: \p{Ll}+)?(?=[,.]| \(|$)/gu, (name) =>
      BUILDING.test(name) ? titled(name) : name,
    )
    .replace(KIND_FIRST, 'a $2$3 ($1)')
    .replace(
      TRINKETS,
      (_, names: string) => `a ${names.split(/(?:,? and|,) (?:an? )?/).join(' (trinket), a ')} (trinket)`,
    )
    .replace(/!(?= \((?:an? )?(?:NPC|building))/gi, '')
    .replace(/(?<=\p{Lu}\p{L}+), an? (NPC|building)\b([^.!,;()\n]*)/gu, ' ($1,$2)');

/** "Robe [Armor] +3 Max HP" becomes "Robe (Armor, +3 Max HP)", and a loot roll goes: "Imp (55): Robe", "Bo: 55 gets you". */
const inUsualForm = (text: string): string =>
  withKindsLast(text)
    .replace(/ \(\d{1,3}(?:, [^()]*)?\)(?=:)|(?<=\b(?:loot|drop|roll|discover)\w*) \([^()]*\)(?=:| [–—-] )/gi, '')
    .replace(/(?<=\p{L}[:,.!] )\d{1,3} (?=(?:gets|gives|wins|earns|finds|is|means)\b)/gu, 'that ')
    .replace(/(?<=\p{L}: )\d{1,3} ?(?:[-=]?>|[=→–—-]) (?=(?:an? )?\p{Lu})/gu, '')
    .replace(/\b((?:once|twice) (?:a|per) day),? (moves? \d \w+)/gi, '$2 $1')
    .replace(/(?<=weapon|armou?r) (?=\+\d)|(?<=\+\d (?:atk|attack)) (?=slash|bash|pierce)/gi, ', ')
    .replace(/(?<=\p{Lu}\p{Ll}+)[.!]+(?= \+\d \w+, (?:slash|bash|pierce))/giu, ',')
    .replace(/(?<=\p{Lu}\p{Ll}+, )(Slash|Bash|Pierce), (\+\d \w+)/gu, '$2, $1')
    .replace(/\b(slash|bash|pierce) weapon\b/gi, 'weapon, $1')
    .replace(
      /(?<=\p{Lu}[\p{Ll}'’]+ \p{Lu}\p{Ll}+),? (\+\d+ (?:[Aa]t[kt]|ATK|[Aa]ttack|[Mm]ax)[^.;!()\n]{0,200})/gu,
      ' ($1)',
    )
    .replace(/(?<=\ban? \p{Lu}[\p{L} ]+), (?:heals|eat for) (\d+(?: ?HP)?)(?=\.|$)/gmu, ' (heals $1)')
    .replace(/ (?:without|w\/o) (?:(?:using |spending )?a d20|rolling)/gi, '')
    .replace(
      /\((\p{L}+(?: item)?)\)(?!,? \+\d+ E?XP|(?<!armou?r\)), \+\d+ HP),? ((?:(?:Atk|ATK|Attack|(?:Max ?)?[HA]P) )?[+−-]\d[^.;()\n]{0,200})/gu,
      '($1, $2)',
    );

function itemsIn(text: string, signs: typeof KINDS): ToldItem[] {
  return [...inUsualForm(withoutMarkup(text)).matchAll(DESCRIBED)].flatMap(({ groups = {} }) => {
    const count = countOf(groups.count ?? groups.times ?? '1');
    const name = (groups.name ?? '').replace(/^(?:An?|The|One|Find|Gain|Get|Sells) /, '');
    const said = [groups.aside, groups.more, groups.rest].filter(Boolean).join(', ');
    const item = itemFrom((groups.count && count > 1 && singulars(name)[0]) || name, said, kindBy(signs, said));
    return item && count > 0 && !/^(?:You|Update|Results?)$/.test(name) && !/^(?:an? )?(?:building|npc)\b/i.test(said)
      ? { item, count }
      : [];
  });
}

/** "Bram: +1 Attack" may be no item at all, so it takes a kind, or an article as in "a Hook (+2 Attack)". */
export function itemsToldIn(text: string): ToldItem[] {
  const kinded = itemsIn(text, KINDS);
  const isSure = ({ name }: Item): boolean =>
    kinded.some(({ item }) => item.name === name) ||
    (!BUILDING.test(name) &&
      new RegExp(
        String.raw`(?:\b(?:an?|(?:get|find|gain|receive)s?)|[\d–-][x×]?|\b(?:[Ll]oot\w*|[Dd]rops?|[Ff]ound):?|,| and|(?= \S+ \p{Lu})) ${name}(?:e?s)? \(`,
        'u',
      ).test(inUsualForm(withoutMarkup(text))));
  return itemsIn(text, [...KINDS, ...TELLTALES]).filter(({ item }) => isSure(item));
}

/** Those of a table row's rewards that its story describes. */
export const itemsGiven = (story: string, rewards: readonly Reward[]): Item[] =>
  rewards.flatMap((reward) => {
    const item = reward.kind === 'item' && itemCalled(reward.name, story);
    return item ? { ...item, name: reward.name } : [];
  });

/** The text less what it says of its items. */
export function withoutItemStats(text: string): string {
  const stems = itemsToldIn(text).map(({ item }) => item.name.slice(0, -1));
  return inUsualForm(text).replace(DESCRIBED, (told) =>
    stems.some((stem) => told.includes(stem)) ? told.replace(/ ?(?:[(:,.!]| [–—-] ).*/, '') : told,
  );
}

/** How many of it the words give: "2 Worm Jerky", "Bun x3". */
export function countTold(name: string, text: string): number {
  const words = name
    .trim()
    .replace(/[^\p{L}\d ]/gu, '.')
    .replace(/y$/, '(?:y|ie)');
  const counted = String.raw`\b(\d{1,3}|${NUMBER_WORD})(?: ?[x×])? ${words}(?:e?s)?\b|\b${words}(?:e?s)? ?[x×] ?(\d{1,3})\b`;
  const [, before, after] = (words && new RegExp(counted, 'iu').exec(withoutMarkup(text))) || [];
  return countOf(before ?? after ?? '1') || 1;
}

/** Once the player has said that it is an item, its stats are enough to tell its kind. */
export const itemCalled = (name: string, text: string): Item | undefined =>
  itemsIn(text, [...KINDS, ...TELLTALES]).find(({ item }) => isFormOf(name, item.name))?.item;

/** An item whose brackets give no clue to its kind still keeps them, as its description. */
export function itemWithAside(name: string, text: string): Item | undefined {
  const told = [...inUsualForm(withoutMarkup(text)).matchAll(DESCRIBED)].find(
    ({ groups }) => groups?.aside && groups.name?.toLowerCase().endsWith(name.trim().toLowerCase()),
  );
  return (told?.groups?.aside && itemFrom(name, told.groups.aside, 'trinket')) || undefined;
}
