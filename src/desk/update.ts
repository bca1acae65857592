import * as v from 'valibot';
import { play } from '../../machines/pawn';
import { type Done, MOST_DICE } from '../rules/dice';
import { Action, type Verb } from '../rules/pawn/action';
import type { Campaign } from '../rules/pawn/campaign';
import { dayIsOver } from '../rules/pawn/clock';
import type { Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { list, maybe, whole } from '../rules/shapes';
import { isRecorded, type Trade } from './trades';

const DAY_VERBS: readonly Verb[] = ['end-day', 'catch-up'];
const GM_VERBS: readonly Verb[] = [
  ...DAY_VERBS,
  'answer',
  'grant',
  'level-down',
  'new-life',
  'settle-pool',
  'correct',
  'put',
  'trade',
];
const MOST_STEPS = 2000;
/** A pawn further behind than this has its day corrected by hand instead. */
export const MOST_DAYS_AT_ONCE = 400;

/** An action with the GM's dice for it. One that `settles` a question is dropped if that is no longer open. */
export const Step = v.object({
  action: v.pipe(
    Action,
    v.check((action) => GM_VERBS.includes(action.do), 'must be something that a GM does'),
  ),
  faces: v.pipe(list(whole(1, 100)), v.maxLength(MOST_DICE, `must be at most ${MOST_DICE} dice`)),
  settles: maybe(v.string()),
});
export type Step = v.InferOutput<typeof Step>;

export const step = (action: Action, settles: string | null = null, faces: number[] = []): Step => ({
  action,
  faces,
  settles,
});

export const giftsIn = ({ action }: Step): readonly Reward[] =>
  action.do === 'trade'
    ? action.gets.map((stack) => ({ kind: 'item', ...stack }))
    : ('rewards' in action && action.rewards) || [];

/** A day that the player has already ended is no loss to anyone. */
export const isRuling = ({ action }: Step): boolean => !DAY_VERBS.includes(action.do);

export const isDelivery = ({ action }: Step): boolean => action.do === 'trade' && action.since !== undefined;

/** What the GM ruled for one pawn, on closing a day or during it. A pawn takes its updates in the order of their numbers. */
export const Update = v.object({
  number: whole(1),
  day: whole(1),
  steps: v.pipe(v.array(Step), v.maxLength(MOST_STEPS, `must be at most ${MOST_STEPS}`)),
});
export type Update = v.InferOutput<typeof Update>;

export interface Table {
  readonly campaign: Campaign;
  readonly time: number;
  /** For the dice that a solo campaign rolls for itself at day's end. */
  readonly roll: (sides: number) => number;
  /** The pawn's own recent trades, so that no gift arrives twice. */
  readonly trades?: readonly Trade[];
}

export interface Applied {
  readonly pawn: Pawn;
  readonly deeds: { readonly action: Action; readonly done: Done<Pawn> }[];
  /** The rulings that were left out because the player had overtaken them. */
  readonly skipped: readonly Step[];
}

function attempt(sofar: Applied, { action, faces, settles }: Step, table: Table): Applied | Refusal {
  const { campaign, time, roll, trades = [] } = table;
  const { pawn } = sofar;
  if (action.do === 'trade' && isRecorded(action, trades)) return refuse('recorded', '');
  if (settles !== null && !pawn.questions.some(({ id }) => id === settles)) return refuse('settled', '');
  const done = play({ pawn, campaign, time }, action, { faces, more: roll });
  if (done.kind !== 'done') return isRefusal(done) ? done : refuse('needs-die', 'A die is missing.');
  return { ...sofar, pawn: done.state, deeds: [...sofar.deeds, { action, done }] };
}

/** Nothing else can be done to a pawn until the days that its clock has ended are ended on its sheet. */
function caughtUp(start: Applied, table: Table): Applied {
  let sofar = start;
  for (let days = 0; days < MOST_DAYS_AT_ONCE && dayIsOver(sofar.pawn, table.campaign.settings, table.time); days++) {
    const next = attempt(sofar, step({ do: 'end-day', day: sofar.pawn.day, by: 'clock' }), table);
    if (isRefusal(next)) break;
    sofar = next;
  }
  return sofar;
}

function withSteps(start: Applied, steps: readonly Step[], table: Table): Applied {
  let sofar = start;
  for (const one of steps) {
    const next = attempt(sofar, one, table);
    if (!isRefusal(next)) sofar = next;
    else if (isRuling(one)) sofar = { ...sofar, skipped: [...sofar.skipped, one] };
  }
  return sofar;
}

/** Runs steps on top of whatever the pawn has done. */
export const applySteps = (pawn: Pawn, steps: readonly Step[], table: Table): Applied =>
  withSteps({ pawn, deeds: [], skipped: [] }, steps, table);

/** Applies those of `updates` that the pawn has not had. It is refused if one before them is missing. */
export function applyUpdates(pawn: Pawn, updates: readonly Update[], table: Table): Applied | Refusal {
  let sofar: Applied = { pawn, deeds: [], skipped: [] };
  for (const { number, day, steps } of updates.filter((update) => update.number > pawn.updates)) {
    const opened = attempt(caughtUp(sofar, table), step({ do: 'update', number, day }), table);
    if (isRefusal(opened)) return opened;
    sofar = withSteps(opened, steps, table);
  }
  return sofar;
}
