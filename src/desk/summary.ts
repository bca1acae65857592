import type { Campaign } from '../rules/pawn/campaign';
import { faceToAsk } from '../rules/pawn/exploring';
import type { Fight } from '../rules/pawn/fight';
import { totalOf } from '../rules/pawn/gear';
import { mandatoryFall } from '../rules/pawn/levelling';
import { lostMinutes } from '../rules/pawn/lost';
import { stackText } from '../rules/pawn/pack';
import type { Pawn } from '../rules/pawn/pawn';
import { currentFoe, foeNamed, strangerIn } from '../rules/pawn/queue';
import { squareName } from '../rules/pawn/square';
import { forTheGm } from '../rules/pawn/tonight';
import { placeText } from '../rules/pawn/whereabouts';
import { countedText, duration, plural } from '../rules/words';

/** Without its campaign, only the square can be named. */
export const whereText = (pawn: Pawn, campaign: Campaign | null): string =>
  campaign ? placeText(pawn, campaign) : pawn.at ? squareName(pawn.at) : 'no board';

function fightText(fight: Fight): string {
  const { queue, stance, enemyHp } = fight;
  if (!currentFoe(fight)) return `About to fight ${countedText(queue)}`;
  return `Fighting ${countedText(queue)} with ${stance.ap} AP; ${queue[0]} has ${enemyHp} HP and ${stance.enemyAp} AP`;
}

/** What play has stopped to ask, with nothing prepared. */
export function heldUpBy(pawn: Pawn, campaign: Campaign): string[] {
  const stranger = pawn.fight && strangerIn(pawn.fight);
  const puzzle = pawn.fight?.pause?.puzzle;
  const face = faceToAsk(pawn, campaign);
  return [
    face !== undefined && `What does row ${face} of this zone’s table say?`,
    stranger && !foeNamed(pawn, campaign, stranger) && `What are the level, HP and roll table of ${stranger}?`,
    puzzle && puzzle.text === null && `What does ${puzzle.enemy} do on a ${puzzle.face}?`,
  ].filter((line) => typeof line === 'string');
}

export function howItStands(pawn: Pawn, campaign: Campaign | null): string[] {
  const lost = lostMinutes(pawn);
  const falls = campaign ? mandatoryFall(pawn, campaign.settings).levels : 0;
  return [
    `Day ${pawn.day}, at ${whereText(pawn, campaign)}, with ${pawn.d20} D20`,
    `Level ${pawn.level}, HP ${pawn.hp}/${totalOf(pawn, 'maxHp')}, Attack ${totalOf(pawn, 'attack')}, Max AP ${totalOf(pawn, 'maxAp')}`,
    `Unbundled EXP ${pawn.exp} (a bundle is ${pawn.nextBundle}), Explore Number ${pawn.number}`,
    falls > 0 && `Unless bundled, that EXP costs ${plural(falls, 'level')} at day’s end`,
    pawn.causeOfDeath !== null && `Fallen to ${pawn.causeOfDeath}`,
    lost > 0 && pawn.causeOfDeath === null && `Lost for ${duration(lost)} more`,
    pawn.fight && fightText(pawn.fight),
    pawn.pack.length > 0 &&
      `Carries ${pawn.pack.map((item) => `${stackText(item)}${item.equipped ? ' (equipped)' : ''}`).join(', ')}`,
  ].filter((line) => typeof line === 'string');
}

export const summaryOf = (pawn: Pawn, campaign: Campaign | null): string[] => [
  ...howItStands(pawn, campaign),
  ...forTheGm(pawn, campaign).map((matter) => `For the GM: ${matter}`),
];
