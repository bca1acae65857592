// The buildings and people that a zone's post lists under a heading.
import * as v from 'valibot';
import { Place } from '../../rules/pawn/zone';
import { LONGEST_TEXT } from '../../rules/shapes';
import { CAPITALISED, MONEY } from './plain';

const MOST_PLACES = 50;
const HEADING = /^(?:(?:known |notable )?(?:buildings?|places|shops)|(npcs?|people))(?: here)?(?::(.*))?$/i;
const ENTRY = /^(\p{Lu}[^.:()!?]{0,60}?)(?: \(([^()]*)\))?(?:(?::| [–—-]) (.*))?\.?$/u;
const DASHED = new RegExp(String.raw`^${CAPITALISED}(?: \([^()]*\))? [–—-] `, 'u');
const PRICED = new RegExp(
  String.raw`^${CAPITALISED}(?: \([^()]*\))?(?::| [–—-])? \(?\d{1,5} ?(?:${MONEY}|Gold)\b`,
  'u',
);

function placeIn(entry: string, type: Place['type']): Place[] {
  const [, name, aside, said] = ENTRY.exec(entry.trim()) ?? [];
  const isPerson = /^npc$/i.test(aside ?? '');
  const note = [!isPerson && aside, said].filter(Boolean).join(': ');
  const place = v.safeParse(Place, { name, type: isPerson ? 'npc' : type, note });
  return place.success ? [place.output] : [];
}

/** A list ends at an empty line, or at a line that `isOther` or names no place. In a town it needs no heading. */
export function takePlaces<Line extends { readonly line: number; readonly text: string }>(
  lines: readonly Line[],
  isTown: boolean,
  isOther: (text: string) => boolean,
): { places: Place[]; others: Line[] } {
  const places: Place[] = [];
  let type: Place['type'] | undefined;
  let shopEndsAt = 0;
  const others = lines.filter(({ line, text }, at) => {
    const [heading, people, inline = ''] = HEADING.exec(text) ?? [];
    if (heading) type = people ? 'npc' : 'building';
    else if (line > (lines[at - 1]?.line ?? 0) + 1 || isOther(text)) type = undefined;
    const shop = places.at(-1);
    // A price list goes on from the line that names its shop.
    if (shop && line === shopEndsAt + 1 && PRICED.test(text)) {
      shop.note = `${shop.note.replace(/[^:.]$/, '$&;')} ${text}`.trim().slice(0, LONGEST_TEXT);
      shopEndsAt = line;
      return false;
    }
    const listed = type ?? (isTown && at > 0 && DASHED.test(text) && !isOther(text) ? 'building' : undefined);
    if (!listed || places.length >= MOST_PLACES) return true;
    const entries = heading ? inline.split(/[,;](?![^(]*\))/).filter(Boolean) : [text];
    const found = entries.flatMap((entry) => placeIn(entry, listed));
    const isRead = found.length === entries.length;
    if (isRead) places.push(...found);
    if (isRead && found[0]) shopEndsAt = line;
    if (!isRead || inline) type = undefined;
    return !isRead;
  });
  return { places, others };
}
