// What the pawn's machines are built from. A state allows actions, each run by a rule, and bars others, with a reason.
import { type ActionFunction, assign, setup } from 'xstate';
import type { Action, ActionOf, Rule, Scene, Verb } from '../src/rules/pawn/action';
import type { Campaign } from '../src/rules/pawn/campaign';
import type { Pawn } from '../src/rules/pawn/pawn';
import { isRefusal, type Refusal } from '../src/rules/refusal';

export interface Context {
  readonly pawn: Pawn;
  readonly scene: Scene;
  readonly refusal: Refusal | null;
}

export interface Tap {
  readonly type: Verb;
  readonly action: Action;
}

export interface Meta {
  bars(verb: Verb, pawn: Pawn, campaign: Campaign): Refusal | null;
}

type Reason = Refusal | ((pawn: Pawn, campaign: Campaign) => Refusal);

/** Keeping the books is never barred: time passes and the GM speaks whatever the pawn is doing. */
const BOOKKEEPING: readonly Verb[] = [
  'end-day',
  'skip',
  'wake',
  'answer',
  'grant',
  'update',
  'settle-pool',
  'level-down',
  'duel-result',
  'look-for',
  'note-item',
  'note-move',
  'note-quest',
  'note-pool',
  'note-place',
  'correct',
  'put',
  'call-off',
  'rename',
  'say',
  'pin',
  'join',
  'catch-up',
];

export const MOVING: readonly Verb[] = ['roll-move', 'stride', 'move', 'land'];

const barsWhen = (isBarred: (verb: Verb) => boolean, reason: Reason): Meta => ({
  bars: (verb, pawn, campaign) => (isBarred(verb) ? (isRefusal(reason) ? reason : reason(pawn, campaign)) : null),
});

export const bars = (verbs: readonly Verb[], reason: Reason): Meta => barsWhen((verb) => verbs.includes(verb), reason);

export const barsAllBut = (verbs: readonly Verb[], reason: Reason): Meta =>
  barsWhen((verb) => !verbs.includes(verb) && !BOOKKEEPING.includes(verb), reason);

type Rules = { readonly [Of in Verb]?: Rule<Of> };
type Follow = ActionFunction<Context, Tap, Tap, undefined, never, never, never, never, never>;

function follow<Of extends Verb>(rules: Rules, verb: Of, action: ActionOf<Of>, context: Context): Context {
  const rule: Rule<Of> | undefined = rules[verb];
  const result = rule?.(context.pawn, context.scene, action) ?? context.pawn;
  return isRefusal(result) ? { ...context, refusal: result } : { ...context, pawn: result };
}

/** A state's `on`: for each action allowed there, the rule that it follows. */
export function allows(rules: Rules): Record<string, { actions: Follow }> {
  const actions: Follow = assign<Context, Tap, undefined, Tap, never>(({ context, event }) =>
    follow(rules, event.type, event.action, context),
  );
  return Object.fromEntries(Object.keys(rules).map((verb) => [verb, { actions }]));
}

/** A guard: a question about the pawn. */
export const asks =
  (question: (pawn: Pawn, campaign: Campaign) => unknown) =>
  ({ context }: { context: Context }): boolean =>
    Boolean(question(context.pawn, context.scene.campaign));

const types: { context?: Context; input?: Context; events?: Tap; meta?: Meta } = {};

export const pawnSetup = setup({ types });

export const fromInput = ({ input }: { input: Context }): Context => input;
