// From the GM's rulings to a public post and an update for each pawn: on closing the day, or ahead of it.
import * as v from 'valibot';
import { isSame } from '../rules/changes';
import type { Campaign } from '../rules/pawn/campaign';
import type { KnownPool, Pawn } from '../rules/pawn/pawn';
import { type Refusal, refuse } from '../rules/refusal';
import { stillFound, withCorrections } from './amending';
import { countedOf, hasExplored, isLate } from './attendance';
import {
  type Checklist,
  dayToClose,
  type Evening,
  isAnswerTo,
  isHeld,
  lookahead,
  type Member,
  middayList,
} from './checklist';
import {
  type Desk,
  Draft,
  type Issued,
  issuedTo,
  lastClosed,
  overlaps,
  type PoolCount,
  type Ruling,
  seenOf,
  sentTo,
  unsettledOf,
  withoutSent,
  withSent,
} from './desk';
import { gainOf, isGiftOf, poolFinder, samePool, withCount } from './pools';
import { fallLines, poolLines, rulingLines, tradeLine } from './post-lines';
import { asItStands, knows } from './prepared';
import { anyReader, commonIn, forEveryone, poolsGiven, type Ruled, rulingsIn, stepsFor } from './rulings';
import { foundIn } from './suggestions';
import { applySteps, giftsIn, type Step, step } from './update';

/** A private pool found where one ran dry is a new secret, and those who knew the old one are not in on it. */
function isLeftOutOf(id: string, pool: KnownPool | undefined, { issued }: Desk): boolean {
  if (!pool?.private || pool.units !== 0) return false;
  const gave = issued.filter(({ steps }) => steps.flatMap(giftsIn).some((gift) => isGiftOf(pool, gift)));
  const day = Math.max(...gave.map((update) => update.day));
  return gave.length > 0 && !gave.some((update) => update.pawn === id && update.day === day);
}

function poolSteps(id: string, pawn: Pawn, { counts, list, desk, campaign }: Closing): Step[] {
  const find = poolFinder(pawn, campaign);
  return counts.flatMap((count) => {
    const known = find(count);
    const believed = known?.units ?? null;
    const draws = list.pools.find((pool) => samePool(pool, count))?.draws ?? [];
    const gain = gainOf(id, draws);
    const held = list.held.filter((harvest) => harvest.pawn === id && samePool(harvest, count));
    const units = Math.max(0, count.units - held.length);
    if (believed === null || (gain === 0 && (believed === units || isLeftOutOf(id, known, desk)))) return [];
    return [step({ do: 'settle-pool', zone: count.zone, name: count.name, shift: units - believed, gain })];
  });
}

interface Closing {
  readonly list: Checklist;
  readonly rulings: readonly Ruled[];
  readonly counts: readonly PoolCount[];
  readonly desk: Desk;
  readonly campaign: Campaign;
}

function updateFor({ id, pawn, endings }: Evening, closing: Closing): Issued {
  const { list, rulings, counts, desk, campaign } = closing;
  const table = lookahead(pawn, campaign);
  const last = issuedTo(desk, id).at(-1);
  const isLatecomer = !last && desk.common.length > 0;
  const common = forEveryone(desk.common).map((reward) => asItStands(reward, [...counts, ...desk.pools]));
  const welcome = isLatecomer ? [step({ do: 'grant', text: 'What everyone knows', rewards: common })] : [];
  const welcomed = applySteps(pawn, welcome, table).pawn;
  const ruled = [...poolSteps(id, welcomed, closing), ...rulings.flatMap((one) => stepsFor(id, one))];
  return {
    pawn: id,
    number: Math.max(last?.number ?? 0, pawn.updates) + 1,
    day: list.day,
    steps: [...endings, ...welcome, ...ruled],
    edition: campaign.edition,
    revealed: applySteps(welcomed, ruled, table).pawn.revealed,
  };
}

const isMereCount = ({ action }: Step): boolean => action.do === 'settle-pool' && action.gain === 0;

/**
 * Closing a day again troubles only those for whom there is something new. When it answers someone else, a pool's
 * count or a campaign edit can wait, since every closing works those out afresh.
 */
function isWorthSending({ pawn, steps, edition, revealed }: Issued, { list, desk }: Closing): boolean {
  const last = issuedTo(desk, pawn).at(-1);
  if (!list.isAgain || !last || !isSame(revealed, last.revealed)) return true;
  const isBystander = !list.tellsAll && list.late.length > 0 && !list.late.includes(pawn);
  return isBystander ? !steps.every(isMereCount) : steps.length > 0 || edition !== last.edition;
}

const unusedRulings = ({ list, desk }: Closing): Ruling[] =>
  desk.draft.rulings.filter((ruling) =>
    ruling.question === null ? isHeld(ruling, list) : !list.items.some((item) => isAnswerTo(ruling, item)),
  );

/** Rulings and dice made ready for the open day outlast a step back to an earlier one. */
const draftAfter = (closing: Closing): Draft =>
  v.parse(Draft, closing.list.isAgain ? { ...closing.desk.draft, day: null, rulings: unusedRulings(closing) } : {});

function seenAfter(
  { id, pawn, length, missing }: Member,
  list: Pick<Checklist, 'held' | 'isAgain'>,
  desk: Desk,
): Desk['seen'][number] {
  const held = list.held.filter(({ pawn }) => pawn === id).map(({ n }) => ({ from: n, to: n }));
  return {
    pawn: id,
    n: length,
    unsettled: [...missing.flatMap((gap) => overlaps(unsettledOf(desk, id, length), gap)), ...held],
    // The closed day has ended on the sheet, so any exploring shows that its report already runs into the next.
    ...(list.isAgain ? { counted: countedOf(desk, id) } : hasExplored(pawn) && { counted: length - 1 }),
  };
}

/** The desk once it has taken in the reports of `members`. Those who are `late` must be sent their updates again. */
function withSeen(desk: Desk, members: readonly Member[], list: Pick<Checklist, 'held' | 'isAgain' | 'late'>): Desk {
  return {
    ...withoutSent(desk, list.late),
    seen: [
      ...desk.seen.filter(({ pawn }) => !members.some(({ id }) => id === pawn)),
      ...members.map((member) => seenAfter(member, list, desk)),
    ],
  };
}

/** Answers, with no closing, those who lack only an update that is already made. */
export const sendAgain = (behind: readonly Member[], desk: Desk): Desk =>
  withSeen(desk, behind, { held: [], isAgain: true, late: behind.map(({ id }) => id) });

/** For those whose report only crossed with their update. */
export const letBe = (behind: readonly Member[], desk: Desk): Desk =>
  behind.reduce(
    (sofar, { id, length }) => withSent(sofar, id, sentTo(desk, id), length),
    withSeen(desk, behind, { held: [], isAgain: true, late: [] }),
  );

/** The post must not announce an answer that the sheet is known to refuse, such as dice for a pawn who has fallen. */
function takingEffect({ list, rulings, campaign }: Closing): Ruled[] {
  const refused = list.party.flatMap(({ id, pawn }) => {
    const steps = rulings.flatMap((ruled) => stepsFor(id, ruled));
    const { skipped } = applySteps(pawn, steps, lookahead(pawn, campaign));
    return rulings.filter(
      ({ member, asked }) => member?.id === id && skipped.some(({ settles }) => settles === asked?.id),
    );
  });
  return rulings.filter((ruled) => !refused.includes(ruled));
}

/** What the desk keeps of rulings, however they go out. */
function withRulings(closing: Closing): Desk {
  const { list, rulings, counts, desk, campaign } = closing;
  const common = [...desk.common, ...rulings.flatMap(commonIn)];
  const reader = anyReader(campaign, common);
  return {
    ...desk,
    common,
    issued: desk.issued.map((update) => withCorrections(update, rulings, desk)),
    found: [...stillFound(desk, rulings, campaign), ...foundIn(list.items)],
    pools: poolsGiven(rulings).reduce(withCount, [...counts]),
    unposted: [...desk.unposted, ...rulingLines(takingEffect(closing), reader, campaign, list.day)],
  };
}

/** The desk once the rulings that need no day's end have gone to those they concern. No pool is settled. */
export function sendEarly(members: readonly Member[], desk: Desk, campaign: Campaign): Desk | Refusal {
  const list = middayList(members, desk, campaign);
  const rulings = rulingsIn(list, desk, campaign);
  const told = list.party.filter(({ id }) => rulings.some((ruled) => stepsFor(id, ruled).length > 0));
  if (told.length === 0) return refuse('nothing-to-send', 'There is nothing to send to anyone in the party.');
  const closing = { list, rulings, counts: [], desk, campaign };
  // The questions now answered may have been all that kept their day on the checklist.
  const day = list.items.length > 0 ? dayToClose(list.party, desk) : desk.draft.day;
  const isDoneWith = day !== null && day <= lastClosed(desk) && !members.some((member) => isLate(member, desk));
  // Once the new life has begun, no closing would see the fall.
  const unposted = [...desk.unposted, ...fallLines(list, desk)];
  const ruled = withRulings({ ...closing, counts: desk.pools, desk: { ...desk, unposted } });
  return {
    ...ruled,
    draft: { ...desk.draft, day: isDoneWith ? null : day, rulings: unusedRulings(closing) },
    issued: [...ruled.issued, ...told.map((member) => updateFor(member, closing))],
  };
}

/** A pool passed on at a count that it had today lets a pawn in on it, and must not undo today's harvests. */
function afterHarvests(ruled: Ruled, { pools }: Checklist): Ruled {
  const rewards = ruled.rewards.map((gift) => {
    const pool = pools.find((drawn) => isGiftOf(drawn, gift));
    if (!pool || !ruled.member || knows(ruled.member.pawn, gift) || gift.kind !== 'pool' || gift.units === null)
      return gift;
    return gift.units > pool.units && gift.units <= pool.atFirst ? { ...gift, units: pool.units } : gift;
  });
  return { ...ruled, rewards };
}

export const unrolledPool = ({ pools }: Checklist): Checklist['pools'][number] | undefined =>
  pools.find(({ draws }) => draws.some(({ due }) => due === null));

/** The desk once the day is closed. A question with no ruling stays open, and comes up again next time. */
export function closeDay(list: Checklist, desk: Desk, campaign: Campaign): Desk | Refusal {
  if (list.party.length === 0) return refuse('no-party', 'There is nobody to close the day for.');
  const unrolled = unrolledPool(list);
  if (unrolled) return refuse('dice-owed', `Roll the missing dice for the pool of ${unrolled.name} first.`);

  const rulings = rulingsIn(list, desk, campaign).map((ruled) => afterHarvests(ruled, list));
  const counts = list.pools.reduce(withCount, desk.pools);
  const closing = { list, rulings, counts, desk, campaign };
  const ruled = withRulings(closing);
  const joined = list.party.filter(({ id }) => desk.posts.length > 0 && seenOf(desk, id) === 0);
  const lines = [
    ...joined.map(({ pawn }) => `${pawn.name} joins the party.`),
    ...(list.trades ?? []).flatMap((trade) =>
      tradeLine(
        trade,
        list.party.map(({ pawn }) => pawn),
      ),
    ),
    // What was sent early came before any fall.
    ...ruled.unposted.toSpliced(desk.unposted.length, 0, ...fallLines(list, desk)),
    ...poolLines(list, rulings, ruled.common, campaign),
  ];
  if (!list.isAgain)
    lines.push(
      `Day ${list.day + 1} begins.${list.day + 1 === campaign.settings.pvpFromDay ? ' Duels are now allowed.' : ''}`,
    );
  // Send lists updates in this order.
  const isFirst = ({ id }: Member): number => Number(list.isAgain && list.late.includes(id));
  const updates = list.party.toSorted((a, b) => isFirst(b) - isFirst(a)).map((member) => updateFor(member, closing));
  return {
    ...withSeen(ruled, list.party, list),
    draft: draftAfter(closing),
    unposted: [],
    issued: [...ruled.issued, ...updates.filter((update) => isWorthSending(update, closing))],
    posts: lines.length > 0 ? [...desk.posts, { day: list.day, lines }] : desk.posts,
  };
}
