import { refuse } from '../refusal';
import type { Rule } from './action';
import { isDead } from './life';
import { newPawn } from './new-life';
import { placeText } from './whereabouts';

/** Played against the new campaign. The body, pack and past lives come along; what it knew of the old world does not. */
export const joinCampaign: Rule<'join'> = (pawn, { campaign, hand, time }, { day }) => {
  if (pawn.campaign === campaign.id) return refuse('same-campaign', `${pawn.name} already plays ${campaign.name}.`);
  if (isDead(pawn)) return refuse('dead', `${pawn.name} has fallen. Begin a new life first.`);
  if (pawn.fight || pawn.duel) return refuse('enemy-waiting', `${pawn.name} must finish the fight first.`);
  const { hp, scars, drained, exp, nextBundle, lifeExp, bankedExp, lives, pack, moves, kills, duelsSettled } = pawn;
  const body = { hp, scars, drained, exp, nextBundle, lifeExp, bankedExp, lives, pack, moves, kills, duelsSettled };
  const owed = pawn.questions.filter(({ about }) => about.kind === 'level-down');
  const fresh = newPawn(campaign, { name: pawn.name, stats: pawn, day }, time);
  const joined = { ...fresh, ...body, questions: owed, clock: { ...pawn.clock, date: fresh.clock.date } };
  hand.say(`${pawn.name} joins ${campaign.name} on day ${day}, in ${placeText(joined, campaign)}.`);
  return joined;
};

/** A newcomer to a game under way starts on its day as a new pawn would, with no days ended in between. */
export const catchUp: Rule<'catch-up'> = (pawn, { campaign, hand }, { day }) => {
  if (day <= pawn.day) return refuse('other-day', `${pawn.name} already plays day ${pawn.day}.`);
  hand.say(`${pawn.name} joins ${campaign.name} on day ${day}, with 1 D20 like any new pawn.`);
  return { ...pawn, day, bornOn: isDead(pawn) ? pawn.bornOn : day, d20: 1 };
};
