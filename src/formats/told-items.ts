// The items that a GM describes in a sentence, such as "an Iron Helm (Armour, +3 Max HP)".
import * as v from 'valibot';
import { Item, type ItemKind } from '../rules/pawn/item';
import { singulars } from './table/enemy-list';
import { TYPE } from './table/move';
import { countOf, NUMBER_WORD, withoutMarkup } from './table/plain';

const KINDS: readonly (readonly [ItemKind, RegExp])[] = [
  ['quest', /\bquest item\b/],
  ['weapon', /\bweapon\b/],
  ['armour', /\barmou?r\b/],
  ['shoes', /\b(?:shoes|footwear)\b/],
  ['tool', /\btool\b/],
  ['trinket', /\btrinket\b/],
  ['material', /\bmaterial\b/],
  ['food', /\b(?:food|drink)\b/],
];

const NAME = String.raw`\p{Lu}[\p{L}'’-]*(?: (?:of (?:the )?)?\p{Lu}[\p{L}'’-]*){0,4}`;
const DESCRIBED = new RegExp(
  String.raw`(?:\b(?<count>\d{1,3}|${NUMBER_WORD})(?: ?[x×])? )?(?<name>${NAME})(?: ?[x×] ?(?<times>\d{1,3}))?` +
    String.raw`(?: ?\((?<aside>[^()]{1,200})\)|(?::|,| [–—-]) (?<rest>(?:an? )?(?:[+\d]|\p{L}+(?: item)?(?=[,.;]| with |$))[^.;()\n]{0,200}))`,
  'gu',
);

function bonus(details: string, stat: string): number {
  const [, before, after] =
    new RegExp(String.raw`([+-]\d{1,4}) (?:to )?${stat}\b|\b${stat}:? ([+-]\d{1,4})`).exec(details) ?? [];
  return Number(before ?? after ?? 0);
}

function itemFrom(name: string, said: string): Item | null {
  const details = said.toLowerCase().replace(/[−–]/g, '-');
  const kind = KINDS.find(([, word]) => word.test(details))?.[0];
  const heals = Number(/\b(?:heals?|restores?) \+?(\d{1,4})\b(?! max| attack| ap)/.exec(details)?.[1] ?? 0);
  if (!kind) return null;
  const isFood = kind === 'food';
  const amount = heals || (isFood ? bonus(details, '(?<!max )hp') : 0);
  const stats = {
    maxHp: bonus(details, '(?:max )?hp'),
    attack: bonus(details, '(?:attack|atk)'),
    maxAp: bonus(details, '(?:max )?ap'),
    types: kind === 'weapon' ? (details.match(new RegExp(String.raw`\b${TYPE}\b`, 'g')) ?? []) : [],
  };
  const use = amount > 0 && isFood ? [{ kind: 'stat', stat: 'hp', amount }] : [];
  // The words are kept, since they may say more than was read.
  const read = v.safeParse(Item, { name, kind, text: said.trim(), use, ...(!isFood && stats) });
  return read.success ? read.output : null;
}

export interface ToldItem {
  readonly item: Item;
  readonly count: number;
}

/** Only those whose kind is named. */
export const itemsToldIn = (text: string): ToldItem[] =>
  [...withoutMarkup(text).matchAll(DESCRIBED)].flatMap(({ groups = {} }) => {
    const count = countOf(groups.count ?? groups.times ?? '1');
    const name = (groups.name ?? '').replace(/^(?:An?|The|One) /, '');
    const item = itemFrom((groups.count && count > 1 && singulars(name)[0]) || name, groups.aside ?? groups.rest ?? '');
    return item && count > 0 ? { item, count } : [];
  });
