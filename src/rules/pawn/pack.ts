import * as v from 'valibot';
import { isSame } from '../changes';
import type { Hand } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { named, sameName, timesText, withNamed, withoutNamed } from '../words';
import type { Campaign } from './campaign';
import { staysEquipped, withinMaxima } from './gear';
import { Item, type ItemKind } from './item';
import type { Pawn } from './pawn';
import type { Stack } from './reward';

export const stackText = ({ name, count }: Stack): string => timesText(name, count);

/** People write "2 Stingers" for two of the Stinger, so a name that is not carried may be one's plural. */
export const carriedAs = <Thing extends Item>(pack: readonly Thing[], name: string): Thing | undefined =>
  named(pack, name) ?? pack.find((item) => ['s', 'es'].some((ending) => sameName(item.name + ending, name)));

export const countOf = (pawn: Pawn, name: string): number => named(pawn.pack, name)?.count ?? 0;

/** How many the pawn could hand over when asked for `name`. */
export const countToward = (pawn: Pawn, name: string): number => carriedAs(pawn.pack, name)?.count ?? 0;

/** The pack keeps its own copy of an item. One the campaign does not know starts plain, as a `kind`. */
export function stow(pawn: Pawn, campaign: Campaign, { name, count }: Stack, kind: ItemKind = 'trinket'): Pawn {
  const carried = named(pawn.pack, name) ?? {
    ...(named(campaign.items, name) ?? v.parse(Item, { name: name.trim(), kind })),
    count: 0,
    equipped: false,
  };
  return { ...pawn, pack: withNamed(pawn.pack, { ...carried, count: carried.count + count }) };
}

export function takeOut(pawn: Pawn, stacks: readonly Stack[]): Pawn | Refusal {
  let { pack } = pawn;
  for (const stack of stacks) {
    const carried = carriedAs(pack, stack.name);
    if (!carried || carried.count < stack.count) {
      return refuse('not-carried', `That takes ${stackText(stack)}, and you have ${carried?.count ?? 'none'}.`);
    }
    const count = carried.count - stack.count;
    pack = count > 0 ? withNamed(pack, { ...carried, count }) : withoutNamed(pack, carried.name);
  }
  return withinMaxima({ ...pawn, pack });
}

/** Nobody can lose more than they carry. */
export function takeUpTo(pawn: Pawn, { name, count }: Stack): Pawn {
  const lighter = takeOut(pawn, [{ name, count: Math.min(count, countOf(pawn, name)) }]);
  return isRefusal(lighter) ? pawn : lighter;
}

/** An item that was given as a mere name becomes what the campaign has since made of it. */
export function withItemsDescribed(pawn: Pawn, campaign: Campaign, hand: Hand): Pawn {
  const pack = pawn.pack.map((carried) => {
    const { count, equipped, ...item } = carried;
    const described = named(campaign.items, item.name);
    const isBare = isSame(item, v.parse(Item, { name: item.name, kind: item.kind }));
    if (!described || !isBare || isSame(item, described)) return carried;
    const stays = staysEquipped(pawn, carried, described.kind);
    hand.say(`${item.name} is now as the GM describes it${equipped && !stays ? ', and no longer equipped' : ''}.`);
    return { ...described, count, equipped: stays };
  });
  return withinMaxima({ ...pawn, pack });
}
