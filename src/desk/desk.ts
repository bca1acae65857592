// The GM's own records for a campaign.
import * as v from 'valibot';
import { Stats } from '../rules/pawn/campaign';
import { Matter } from '../rules/pawn/question';
import { Reward } from '../rules/pawn/reward';
import { Square } from '../rules/pawn/square';
import { Count, Flag, Id, list, maybe, Name, Text, Time, whole } from '../rules/shapes';
import { sum } from '../rules/words';
import { Update } from './update';

/** The answer to a pawn's `question`, or with none a word of the GM's own: to one pawn, or with no `pawn` to all. */
export const Ruling = v.object({
  pawn: maybe(Id),
  question: maybe(v.string()),
  /** The question as it stood then. A later report may have added points or meals, and those stay open. */
  saw: v.optional(Matter),
  text: Text,
  rewards: list(Reward),
  isPublic: Flag,
  /** Other pawns who are let in on a private one. */
  alsoTo: list(Id),
  /** A word to one pawn can also end its being lost, and put it on a square. */
  frees: v.optional(v.boolean()),
  movesTo: v.optional(Square),
  /** The pawn whose gift its items are. They arrive as the receiver's side of that trade. */
  giver: v.optional(Name),
  /** The receiver's last entry that the GM had seen then. */
  since: v.optional(Count),
  /** The entry of the pawn's own gift, which was refused and which this gives back. */
  returns: v.optional(Count),
  /** The dice of a level-down, the stats of a new life, and the once-only discoveries that it uses up. */
  faces: list(whole(1, 6)),
  stats: maybe(Stats),
  finds: list(Name),
  /** The sent ruling that it puts right: its update's number, and its place among the steps. */
  corrects: v.optional(v.tuple([Count, Count])),
  /** Whose ruling that was, since the correction may go to another pawn. */
  ruledFor: v.optional(Id),
  /** The day on whose checklist it was made. */
  day: v.optional(whole(1)),
});
export type Ruling = v.InferOutput<typeof Ruling>;

export const PoolCount = v.object({ zone: Id, name: Name, units: Count });
export type PoolCount = v.InferOutput<typeof PoolCount>;

const Pools = v.optional(v.array(v.pick(PoolCount, ['zone', 'name'])));

/** A run of a journal's entries, with both its ends. */
const Span = v.object({ from: Count, to: Count });
export type Span = v.InferOutput<typeof Span>;

/** The checklist as far as it has got. It is saved at every step. */
export const Draft = v.object({
  day: maybe(whole(1)),
  rulings: list(Ruling),
  /** For harvests that their players did not know would need a die. */
  poolDice: list(v.object({ harvest: v.string(), face: whole(1, 100) })),
  /** Pools from which everyone keeps what they took, though there was not enough for it. */
  lenient: Pools,
  /** Pools whose attempts count one from each pawn in turn, and not in the order made. */
  inTurns: Pools,
});
export type Draft = v.InferOutput<typeof Draft>;

/** An update as it went out, with what was then known to its pawn. */
export const Issued = v.object({
  ...Update.entries,
  pawn: Id,
  edition: whole(1),
  revealed: v.array(Square),
  /** It has been copied, shown or sent, and so can no longer be changed. */
  hasGone: v.optional(v.boolean()),
  /** The places of the steps that a later update has put right. */
  corrected: v.optional(v.array(Count)),
});
export type Issued = v.InferOutput<typeof Issued>;

/** A gift that the GM refused, with or without giving it back, or a surplus that its receiver may keep. */
const Refused = v.object({
  /** Who recorded the trade, and in which entry. */
  by: Name,
  n: Count,
  name: Name,
  count: Count,
  fate: v.picklist(['returned', 'withheld', 'kept']),
  /** The day that was open. */
  day: whole(1),
});
export type Refused = v.InferOutput<typeof Refused>;

/** What a closing rewrites. */
const Records = v.object({
  draft: v.optional(Draft, {}),
  /** The true count of each pool that has been drawn on or given out. */
  pools: list(PoolCount),
  /** What has become common knowledge, for pawns who join later. */
  common: list(Reward),
  found: list(v.object({ zone: Id, name: Name })),
  /**
   * How far into each pawn's journal harvests have been settled, but for those in `unsettled`. `counted` is how far
   * its reports have counted for a day, where that is less: closing an old day again does not use up a report for the
   * new one.
   */
  seen: list(v.object({ pawn: Id, n: Count, counted: v.optional(Count), unsettled: list(Span) })),
  /** The public lines of what was sent during the day. They wait for the next post. */
  unposted: list(v.string()),
});

export const Desk = v.object({
  /** The campaign's id and name. */
  id: Id,
  name: Name,
  savedAt: v.optional(Time, 0),
  ...Records.entries,
  issued: list(Issued),
  /** The last update that the GM has copied, shown or sent for each pawn, and how far it had `reported` by then. */
  sent: list(v.object({ pawn: Id, n: Count, reported: v.optional(Count) })),
  /** What the GM will neither deliver nor take back. */
  refused: v.optional(v.array(Refused)),
  /** Whom the GM says a trade was with, where its player typed another name. */
  meant: v.optional(v.array(v.object({ by: Name, n: Count, partner: Name }))),
  /** The public post of each closing, oldest first. */
  posts: list(v.object({ day: whole(1), lines: v.array(v.string()) })),
  /** The records before the newest updates were made, with how many updates and posts there were. Sending one ends it. */
  wayBack: maybe(v.object({ ...Records.entries, issued: Count, posts: Count })),
});
export type Desk = v.InferOutput<typeof Desk>;

export const blankRuling = (details: Partial<Ruling>): Ruling => ({ ...v.parse(Ruling, {}), ...details });

/** What the GM has to tell or give unasked, and has not sent. */
export const wordsIn = ({ draft }: Desk): Ruling[] => draft.rulings.filter(({ question }) => question === null);

export const hpIn = (rewards: readonly Reward[]): number =>
  sum(rewards.map((gift) => (gift.kind === 'stat' && gift.stat === 'hp' ? gift.amount : 0)));

/** The HP that a word of the GM's own gives to one pawn, or a correction to all. For the fallen, that undoes the fall. */
export const hpGivenBy = ({ pawn, question, rewards, corrects }: Ruling): number =>
  (pawn === null && !corrects) || question !== null ? 0 : hpIn(rewards);

export const refusedToday = (desk: Desk): Refused[] => desk.refused?.filter(({ day }) => day > lastClosed(desk)) ?? [];

export const issuedTo = (desk: Desk, pawn: string): Issued[] => desk.issued.filter((update) => update.pawn === pawn);

export const sentTo = (desk: Desk, pawn: string): number => desk.sent.find((sent) => sent.pawn === pawn)?.n ?? 0;

export const withSent = (desk: Desk, pawn: string, n: number, reported?: number): Desk => ({
  ...desk,
  sent: [...desk.sent.filter((sent) => sent.pawn !== pawn), { pawn, n, reported }],
  issued: desk.issued.map((one) => (one.pawn === pawn && one.number <= n ? { ...one, hasGone: true } : one)),
  wayBack: null,
});

/** Puts their updates back among those to send. */
export const withoutSent = (desk: Desk, pawns: readonly string[]): Desk => ({
  ...desk,
  sent: desk.sent.filter(({ pawn }) => !pawns.includes(pawn)),
});

export const seenOf = (desk: Desk, pawn: string): number => desk.seen.find((seen) => seen.pawn === pawn)?.n ?? 0;

/** The entries, of a journal of this length, whose harvests no closing has settled. */
export const unsettledOf = (desk: Desk, pawn: string, length: number): Span[] =>
  [
    ...(desk.seen.find((seen) => seen.pawn === pawn)?.unsettled ?? []),
    { from: seenOf(desk, pawn) + 1, to: length },
  ].filter(({ from, to }) => from <= to);

/** What lies both in one of `spans` and in `within`. */
export const overlaps = (spans: readonly Span[], within: Span): Span[] =>
  spans
    .map(({ from, to }) => ({ from: Math.max(from, within.from), to: Math.min(to, within.to) }))
    .filter(({ from, to }) => from <= to);

/** 0 before the first closing. */
export const lastClosed = ({ posts }: Desk): number => posts.reduce((latest, { day }) => Math.max(latest, day), 0);
