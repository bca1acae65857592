// What a place's note seems to offer: "heals 5 HP for 1 Obsidian". The player sees it in a form before it counts.
import type { Reward, Stack } from '../../rules/pawn/reward';
import { capital } from '../../rules/words';
import { CAPITALISED, isMoney, MONEY, moneyName } from '../table/plain';

export function dealIn(note: string): Reward[] {
  const [, amount, count, name] =
    /\b(?:[Hh]eal|[Rr]estore)s? (?:you )?(\d{1,4}) ?(?:HP|hp)\b(?: for (\d{1,4}) (\p{L}+(?: \p{Lu}\p{L}+){0,3}))?/u.exec(
      note,
    ) ?? [];
  if (!amount) return [];
  const price: Reward[] = name ? [{ kind: 'loss', name, count: Number(count) }] : [];
  return [{ kind: 'stat', stat: 'hp', amount: Number(amount) }, ...price];
}

const WARE = new RegExp(
  String.raw`(?!(?:Sells|Buy|Heals|Rest)\b)(?<!\p{L})(${CAPITALISED})(?: \([^()]*\))?(?: for| at|:| [–—-]|,)? \(?(\d{1,5}) ?(${MONEY}|Gold)\b`,
  'gu',
);

export interface Ware {
  readonly name: string;
  readonly price: Stack;
}

/** A price list: "Sells Rope for 5 gold, Iron Sword (+2 Attack) 20g". What follows "buys" is not for sale. */
export const waresIn = (note: string): Ware[] =>
  [...note.replace(/\bbuys\b[^.]*/gi, '').matchAll(WARE)].flatMap(([, name = '', count, money = '']) =>
    /\b(?:HP|AP)$/.test(name) || Number(count) === 0
      ? []
      : { name, price: { name: moneyName(money), count: Number(count) } },
  );

/** What a rule for entering or leaving seems to take: "Entering costs 1 HP", "Pay 2 Gold to leave". */
export const tollIn = (rule: string): Reward[] =>
  [
    ...rule.matchAll(
      /\b(?:(?:[Cc]ost|[Ll]ose|[Pp]ay|[Tt]ake|[Dd]eal)s?|[Tt]oll(?: of|:)?) (?:you )?(\d{1,4}) ?(\p{L}+(?: \p{Lu}\p{L}+){0,3})/gu,
    ),
  ].flatMap(([, size, name = '']): Reward[] => {
    if (/^(?:hp|dmg)$|damage$/i.test(name)) return [{ kind: 'stat', stat: 'hp', amount: -Number(size) }];
    return (/^\p{Lu}\p{Ll}/u.test(name) && !/^(?:Max|Explore|Attack)\b/.test(name)) || isMoney(name)
      ? [{ kind: 'loss', name: capital(name), count: Number(size) }]
      : [];
  });
