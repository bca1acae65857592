// One entry of a journal, played again by the GM's own rules and campaign.
import * as v from 'valibot';
import { play } from '../../machines/pawn';
import { changesBetween, isSame } from '../rules/changes';
import { facesOf } from '../rules/dice';
import type { Entry } from '../rules/journal';
import type { Action } from '../rules/pawn/action';
import type { Campaign } from '../rules/pawn/campaign';
import { playersEdition } from '../rules/pawn/editions';
import { STAT_NAMES } from '../rules/pawn/gear';
import type { Pawn } from '../rules/pawn/pawn';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { capital } from '../rules/words';

const NAMES = new Map(
  Object.entries({
    ...STAT_NAMES,
    hp: 'HP',
    exp: 'unbundled EXP',
    lifeExp: 'EXP this life',
    bankedExp: 'banked EXP',
    nextBundle: 'bundle size',
    d20: 'D20',
    number: 'Explore Number',
    at: 'square',
    enemyHp: 'enemy’s HP',
    enemyAp: 'enemy’s AP',
    ap: 'AP',
    rolledMove: 'move',
    searches: 'Discovery Points',
    offBoard: 'place',
    unread: 'unread throw',
    drained: 'stats lost to levelling',
    jottings: 'what the player entered',
    roster: 'enemies',
    stance: 'round',
  }),
);

const nameOf = (key: string): string =>
  NAMES.get(key) ?? key.replace(/[A-Z]/g, (initial) => ` ${initial.toLowerCase()}`);

const Named = v.array(v.object({ name: v.string() }));
const LONGEST_VALUE = 60;

function valueText(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (v.is(Named, value)) return value.map(({ name }) => name).join(', ') || 'nothing';
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** "HP is 99, and should be 12." */
export function differenceText(due: unknown, claimed: unknown): string {
  const changes = changesBetween(due, claimed);
  const change = changes.find(({ path }) => path[0] !== 'clock') ?? changes[0];
  const place = (change?.path ?? []).map((key) => (typeof key === 'number' ? key + 1 : nameOf(key)));
  const verb = change?.index === undefined ? ['is', 'be'] : ['has', 'have'];
  const [to, from] = [valueText(change?.to), valueText(change?.from)];
  return `${capital(place.join(' › ') || 'the sheet')} ${verb[0]} ${to}, and should ${verb[1]} ${from}.`;
}

function tryOn(campaign: Campaign, pawn: Pawn, entry: Entry, action: Action, claimed: unknown): Pawn | Refusal {
  const done = play({ pawn, campaign, time: entry.time }, action, { faces: facesOf(entry.dice) });
  if (done.kind === 'refused') return refuse('not-allowed', `The rules do not allow it: ${done.reason}`);
  if (done.kind === 'needs-die') return refuse('dice', `A die is missing: ${done.label} (d${done.sides}).`);
  if (!isSame(done.dice, entry.dice)) return refuse('dice', 'Its dice are not of the sizes that the rules call for.');
  return isSame(done.state, claimed) ? done.state : refuse('sums', differenceText(done.state, claimed));
}

export type Replay = (campaign: Campaign, pawn: Pawn, entry: Entry, action: Action, claimed: unknown) => Pawn | Refusal;

/**
 * A player's phone holds the campaign without its secrets, and may not have had a revealed zone yet; the GM's
 * holds it all. An entry is sound if it follows from any of those. The one that last fitted is tried first.
 */
export function replayer(): Replay {
  const lastFit = new Map<Campaign, Campaign>();
  return (campaign, pawn, ...entry) => {
    const views = [
      (): Campaign | undefined => lastFit.get(campaign),
      (): Campaign => campaign,
      (): Campaign => playersEdition(campaign, pawn),
      (): Campaign => playersEdition(campaign, { ...pawn, revealed: pawn.revealed.slice(0, -1) }),
      (): Campaign =>
        playersEdition(campaign, { ...pawn, revealed: pawn.revealed.filter((at) => !isSame(at, pawn.at)) }),
      (): Campaign => playersEdition(campaign),
    ];
    let complaint = refuse('sums', 'It does not follow from the campaign.');
    for (const make of campaign.run === 'solo' ? views.slice(1, 2) : views) {
      const view = make();
      if (!view) continue;
      const next = tryOn(view, pawn, ...entry);
      if (!isRefusal(next)) {
        lastFit.set(campaign, view);
        return next;
      }
      if (view === campaign) complaint = next;
    }
    return complaint;
  };
}
