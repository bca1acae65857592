import { duration } from '../words';
import type { Scene } from './action';
import type { Campaign, Settings } from './campaign';
import { DAY, MINUTE, minutesUntil } from './clock';
import { HIGHEST_SAFE_NUMBER, type Pawn } from './pawn';
import { ask } from './question';
import type { ExploreRow } from './zone';

/** Minutes lost for an Explore Number. */
export const spellFor = (number: number, { lostAbove, lostBelow }: Settings): number =>
  number < 0 ? -number * lostBelow : Math.max(0, number - HIGHEST_SAFE_NUMBER) * lostAbove;

/** An Explore Number part-way through a throw, with the spell that no later die can undo. */
export interface Bearing {
  readonly number: number;
  readonly spell: number;
}

/** What a row does to the bearing, once any dice in its change are rolled. */
export type Step = Pick<ExploreRow, 'change' | 'resets' | 'lostFor'>;

export function afterRow(bearing: Bearing, step: Step, settings: Settings): Bearing {
  const number = (step.resets ? 0 : bearing.number) + step.change;
  return {
    number,
    spell: Math.max(bearing.spell, step.lostFor ?? 0, settings.lostCheck === 'worst' ? spellFor(number, settings) : 0),
  };
}

/** Minutes lost, if the throw ends here. */
export const spellAfter = ({ number, spell }: Bearing, settings: Settings): number =>
  Math.max(spell, spellFor(number, settings));

export const lostMinutes = (pawn: Pawn): number => (pawn.lost ? minutesUntil(pawn, pawn.lost.until) : 0);

export const isLost = (pawn: Pawn): boolean => lostMinutes(pawn) > 0;

export const lostFor = (pawn: Pawn, minutes: number, since: number = pawn.clock.now): Pawn => ({
  ...pawn,
  lost: minutes > 0 ? { since, until: since + minutes * MINUTE } : null,
});

/** The minutes that the pawn can still spend lost today, or null where there is no limit. */
export const daylightLeft = ({ today }: Pawn, { settings }: Campaign): number | null =>
  settings.daylight > 0 ? Math.max(0, settings.daylight * 60 - (today.strayed ?? 0)) : null;

export const isDusk = (pawn: Pawn, campaign: Campaign): boolean => daylightLeft(pawn, campaign) === 0;

export function getLost(pawn: Pawn, minutes: number, thrownAt: number, { campaign, hand }: Scene): Pawn {
  const lost = { ...lostFor(pawn, minutes, thrownAt), number: 0 };
  if (campaign.settings.daylight > 0) lost.today = { ...pawn.today, strayed: (pawn.today.strayed ?? 0) + minutes };
  hand.say(`Lost for ${duration(minutes)}!${isDusk(lost, campaign) ? ' Dusk falls.' : ''}`, { tone: 'bad' });
  return minutes * MINUTE >= DAY ? ask(lost, { kind: 'long-lost', minutes }) : lost;
}
