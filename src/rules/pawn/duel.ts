import type { Hand } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import type { Rule, Scene } from './action';
import type { Settings } from './campaign';
import { apAtEnd, apAtStart, clash, hpAfter, NO_DEED, strike } from './clash';
import { pawnDeed } from './deeds';
import type { Corner, Duel, Duellist, DuelResult } from './fight';
import { chooseMove } from './fighting';
import { BASIC_ATTACK, fighterOf } from './gear';
import { gainExp, isDead, setHp } from './life';
import type { Pawn } from './pawn';

export const duellistOf = (pawn: Pawn): Duellist => ({ ...fighterOf(pawn), level: pawn.level, hp: pawn.hp });

export const duelAp = (corner: Corner, settings: Settings): number => apAtStart(corner.ap, corner.pawn.maxAp, settings);

export const NO_DUEL = refuse('no-duel', 'No duel is under way.');

export const mayDuel = (pawn: Pawn, { pvpFromDay }: Settings): boolean => pawn.day >= pvpFromDay;

export const challenge: Rule<'challenge'> = (pawn, { campaign, hand }, { opponent, pawn: other, friendly }) => {
  if (!mayDuel(pawn, campaign.settings)) return refuse('no-pvp', `Duels begin on day ${campaign.settings.pvpFromDay}.`);
  hand.say(`${friendly ? 'A friendly duel' : 'A duel to the death'} with ${other.name}.`);
  const corner = (duellist: Duellist): Corner => ({ pawn: duellist, hp: duellist.hp, ap: 0 });
  return { ...pawn, duel: { opponent, friendly, mine: corner(duellistOf(pawn)), theirs: corner(other) } };
};

function suffer(pawn: Pawn, result: DuelResult, hand: Hand): Pawn {
  const hp = result.died ? 0 : Math.max(1, pawn.hp + result.hp);
  const settled = { ...gainExp(pawn, result.exp), duelsSettled: [...pawn.duelsSettled, result.id] };
  return isDead(pawn) ? settled : setHp(settled, hp, `${result.against}, in a duel`, hand);
}

function finish(pawn: Pawn, duel: Duel, hand: Hand): Pawn {
  const id = `${pawn.name} ${pawn.clock.now} ${pawn.duelsSettled.length}`;
  const resultFor = (own: Corner, other: Corner): DuelResult => {
    const exp = other.hp === 0 && !duel.friendly ? other.pawn.level : 0;
    if (other.hp === 0)
      hand.say(`${own.pawn.name} beats ${other.pawn.name}${duel.friendly ? '' : `: +${exp} EXP`}.`, { tone: 'good' });
    return { id, against: other.pawn.name, hp: own.hp - own.pawn.hp, exp, died: own.hp === 0 };
  };
  const [mine, theirs] = [resultFor(duel.mine, duel.theirs), resultFor(duel.theirs, duel.mine)];
  if (duel.friendly) {
    hand.say('It was friendly: both sheets stay as they were.');
    return { ...pawn, duel: null };
  }
  const lastDuel = { opponent: duel.opponent, name: duel.theirs.pawn.name, result: theirs };
  return suffer({ ...pawn, duel: null, lastDuel }, mine, hand);
}

/** One who runs takes a basic Attack from the other, whatever the other chose. */
function chase(chaser: Corner, runner: Corner, hand: Hand): Corner {
  hand.say(`${runner.pawn.name} runs away.`);
  const deed = pawnDeed(chaser.pawn, BASIC_ATTACK, chaser.ap, hand);
  const { dealt } = strike({ ...chaser.pawn, deed }, { ...runner.pawn, deed: NO_DEED }, hand);
  return { ...runner, hp: Math.max(0, runner.hp - dealt) };
}

function spar(duel: Duel, myChoice: string, theirChoice: string, { campaign, hand }: Scene): Duel | Refusal {
  const { settings } = campaign;
  const { mine, theirs } = duel;
  const myMove = chooseMove(mine.pawn, myChoice, duelAp(mine, settings));
  const theirMove = chooseMove(theirs.pawn, theirChoice, duelAp(theirs, settings));
  if (isRefusal(myMove)) return myMove;
  if (isRefusal(theirMove)) return theirMove;
  const a = { ...mine.pawn, deed: pawnDeed(mine.pawn, myMove, duelAp(mine, settings), hand) };
  const b = { ...theirs.pawn, deed: pawnDeed(theirs.pawn, theirMove, duelAp(theirs, settings), hand) };
  const [myToll, theirToll] = clash(a, b, hand);
  return {
    ...duel,
    mine: { ...mine, hp: hpAfter(mine.hp, a.maxHp, myToll), ap: apAtEnd(a.deed.apLeft, a.maxAp, settings) },
    theirs: { ...theirs, hp: hpAfter(theirs.hp, b.maxHp, theirToll), ap: apAtEnd(b.deed.apLeft, b.maxAp, settings) },
  };
}

/** A choice of null is running away. */
export const duelRound: Rule<'duel-round'> = (pawn, scene, choices) => {
  const { duel } = pawn;
  const { hand } = scene;
  if (!duel) return NO_DUEL;
  if (choices.mine === null || choices.theirs === null) {
    const theirs = choices.theirs === null ? chase(duel.mine, duel.theirs, hand) : duel.theirs;
    const mine = choices.mine === null ? chase(duel.theirs, duel.mine, hand) : duel.mine;
    return finish(pawn, { ...duel, mine, theirs }, hand);
  }
  const next = spar(duel, choices.mine, choices.theirs, scene);
  if (isRefusal(next)) return next;
  return next.mine.hp === 0 || next.theirs.hp === 0 ? finish(pawn, next, hand) : { ...pawn, duel: next };
};

export const takeDuelResult: Rule<'duel-result'> = (pawn, { hand }, { result }) => {
  if (pawn.duelsSettled.includes(result.id)) return refuse('duel-settled', 'That duel is already on the sheet.');
  const hurt = result.hp < 0 ? `lost ${-result.hp} HP` : 'unhurt';
  hand.say(`Duel with ${result.against}: ${hurt}${result.exp > 0 ? `, +${result.exp} EXP` : ''}.`);
  return suffer(pawn, result, hand);
};
