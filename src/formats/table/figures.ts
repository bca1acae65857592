// An enemy's level, HP and Max AP, written beside its name: "Hag (Lv 4, 12 HP)".
import { DASHES } from './plain';

const WORDS = { level: 'level|lvl|lv|l', hp: '(?:max ?)?(?:hp|hit points)', maxAp: '(?:max ?)?ap' } as const;
type Figure = keyof typeof WORDS;
export type Figures = Partial<Record<Figure, number>>;

const NUMBER = String.raw`(\d{1,6})(?:/\d{1,6})?`;
export const FIGURE = new RegExp(
  String.raw`\b(?:(${Object.values(WORDS).join('|')})\b[.:=]? ?|(l|lv|lvl|hp|ap))${NUMBER}\b|\b${NUMBER} ?(${WORDS.hp}|${WORDS.maxAp})\b(?: max\b(?! ?[ha]p))?`,
  'gi',
);

export function figuresIn(text: string): Figures {
  const found = [...text.matchAll(FIGURE)];
  const figure = (key: Figure): Figures => {
    const own = new RegExp(`^(?:${WORDS[key]})$`, 'i');
    const match = found.find(([, before, joined, , , after]) => own.test(before ?? joined ?? after ?? ''));
    return match ? { [key]: Number(match[3] ?? match[4]) } : {};
  };
  return { ...figure('level'), ...figure('hp'), ...figure('maxAp') };
}

/** An enemy keeps no Attack of its own: it goes into the rows that add it. */
export const ATTACK_STAT =
  /\b(?:attack|atk)(?:[.:=] ?| )(\d{1,4})\b(?! (?:\w+ )?(?:damage|dmg))|(?<![:=] ?)\b(\d{1,4}) (?:attack|atk)\b(?![.:=]? ?\d)/i;
export const ADDS_ATTACK = /\b(?:(?:its|his|her) )?(?:attack|atk)(?: stat)? ?(?:\+|plus) ?(?=d?\d|(?:\w+ ){0,2}roll)/i;

const LEVEL = String.raw`\b(?:(?:[Ll](?:evel|vl?)|LEVEL|LVL?)[.:]? ?|L)\d{1,6}\b`;
const POINTS = '(?:[Mm]ax )?(?:[HA]P|[ha]p)';
const MORE = String.raw`(?:[,;/]? ?(?:${POINTS}:? ?\d{1,6}|\d{1,6} ?${POINTS})\b){0,2}`;
/** For patterns. It starts with a level, since in a row's story HP alone may be the pawn's. */
export const RANK = String.raw`(?:[([]${LEVEL}${MORE}[)\]]|${LEVEL}${MORE})`;

export const withoutRanks = (text: string): string =>
  text.replace(new RegExp(`(?::| [${DASHES}])? ?${RANK}`, 'g'), '').trim();
