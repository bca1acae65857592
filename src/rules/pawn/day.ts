// Day's end, in the rulebook's order: the body, then the search, then the dawn. One machine runs each.
import { ROUTINE } from '../dice';
import { refuse } from '../refusal';
import type { Rule } from './action';
import { stillOfUse } from './belongings';
import { DAY, dayIsOver, later } from './clock';
import { settleDiscoveries } from './discoveries';
import { giveAndTell } from './giving';
import { digest, fallLevels, mandatoryFall } from './levelling';
import { EMPTY_DAY } from './new-life';
import { MOST_D20 } from './pawn';
import { ask, squareToReveal } from './question';
import { freshCorpses, settleLoot } from './spoils';
import { isOnUnexplored, reveal, zoneHere } from './whereabouts';
import { sayRule } from './zone';

export const closeTheDay: Rule<'end-day'> = (pawn, scene, { day, by }) => {
  const { settings } = scene.campaign;
  if (day !== pawn.day)
    return refuse('other-day', day < pawn.day ? `Day ${day} has already ended.` : `It is only day ${pawn.day}.`);
  if (by === 'tap' && settings.clock === 'clock')
    return refuse('by-the-clock', 'This campaign’s days end by the clock.');
  if (by === 'clock' && !dayIsOver(pawn, settings, scene.time)) return refuse('too-early', 'The day is not over yet.');
  scene.hand.say(`Day ${day} ends${{ tap: '', clock: ' by the clock', gm: ' at the GM’s word' }[by]}.`, ROUTINE);
  const fell = mandatoryFall(pawn, settings).levels > 0;
  return digest(fallLevels(settleLoot(pawn, scene), scene.campaign, scene.hand), scene.hand, fell);
};

export const endTheSearch: Rule<'end-day'> = (pawn, scene) => ({ ...settleDiscoveries(pawn, scene), number: 0 });

export const dawn: Rule<'end-day'> = (evening, scene, { by }) => {
  const { campaign, hand } = scene;
  let pawn = evening;
  if (isOnUnexplored(pawn, campaign)) {
    const at = campaign.board && pawn.at;
    pawn = at ? reveal(pawn, at) : { ...pawn, offBoard: { ...pawn.offBoard, unexplored: false } };
    const zone = zoneHere(pawn, campaign);
    if (zone) hand.say(`The square is revealed: ${zone.name}.`);
    else hand.say('The square is revealed. The GM says what is there.', ROUTINE);
    sayRule(hand, 'entering', zone);
    if (!zone || campaign.run === 'gm') pawn = ask(pawn, squareToReveal(evening, campaign));
  }
  if (campaign.settings.clock === 'table') pawn = later(pawn, DAY);

  const amount = campaign.settings.nightHeal;
  const rest = stillOfUse(pawn, [{ kind: 'stat', stat: 'hp', amount }]);
  if (amount > 0 && rest[0]) pawn = giveAndTell(pawn, scene, 'Overnight', rest);

  const d20 = Math.min(MOST_D20, pawn.d20 + 1);
  hand.say(
    `Day ${pawn.day + 1} begins. ${d20 > pawn.d20 ? `A new D20: you hold ${d20}.` : `You already hold ${d20} D20, so the new one is lost.`}`,
    ROUTINE,
  );
  const { date } = pawn.clock;
  const clock = { ...pawn.clock, date: date === null ? null : date + 1 };
  // Several days may be entered within one real hour.
  const corpses = by === 'tap' ? [] : freshCorpses(pawn);
  return { ...pawn, day: pawn.day + 1, d20, clock, today: EMPTY_DAY, corpses };
};
