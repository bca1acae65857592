// Words that the player keeps in sight, such as a GM's ruling that no setting covers.
import { refuse } from '../refusal';
import { mentions } from '../words';
import type { Rule } from './action';
import type { Campaign } from './campaign';
import type { Pawn } from './pawn';
import { zoneHere } from './whereabouts';

/** Adds, edits or (with no text) drops a pin. `was` is the one being edited. */
export const pin: Rule<'pin'> = (pawn, { hand }, action) => {
  const text = action.text.trim().replace(/\s+/g, ' ');
  const { pins = [] } = pawn;
  if (!text && !pins.includes(action.was)) return refuse('nothing-said', 'Write something first.');
  hand.say(text ? `Pinned: ${text}` : `Unpinned: ${action.was}`);
  return { ...pawn, pins: [...pins.filter((old) => old !== action.was && old !== text), text].filter(Boolean) };
};

const OF_FIGHTING = /\b(?:fight|combat|flee|run|attack|defend|plunge|enem|damage|AP\b)/i;
const OF_THE_ROAD = /\b(?:explor|heal|mov|enter|leav|lost|loot|harvest|day)/i;

/** A pin that names zones or enemies shows only there. One about fighting shows only in a fight. */
export function pinsHere(pawn: Pawn, campaign: Campaign): string[] {
  const { pins = [], fight, jottings } = pawn;
  const zones = [...campaign.zones, ...jottings.zones];
  return pins.filter((text) => {
    const isNamed = (name: string): boolean => mentions(text, name) || mentions(text, `${name}s`);
    const isAbout = (things: readonly { name: string }[]): boolean =>
      things.some(({ name }) => isNamed(name.replace(/^the /i, '')) || isNamed(`in the ${name.replace(/.* /, '')}`));
    const here = zoneHere(pawn, campaign);
    const isHere = !isAbout(zones) || isAbout(here ? [here] : []);
    if (!isHere) return false;
    // One that names both may be about what lurks in the zone.
    if (!isAbout([...campaign.enemies, ...jottings.enemies]))
      return fight ? OF_FIGHTING.test(text) : !OF_FIGHTING.test(text) || OF_THE_ROAD.test(text);
    return fight ? isAbout(fight.queue.map((name) => ({ name }))) : isAbout(zones);
  });
}
