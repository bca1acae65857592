// What there is to rule on at the close of a day.

import type { Campaign } from '../rules/pawn/campaign';
import type { Pawn } from '../rules/pawn/pawn';
import type { Question } from '../rules/pawn/question';
import { sameSquare } from '../rules/pawn/square';
import { isRefusal } from '../rules/refusal';
import { sum } from '../rules/words';
import { daysOpen, isLate, isNewcomer, openDay } from './attendance';
import { type Desk, hpGivenBy, issuedTo, lastClosed, type Ruling, type Span } from './desk';
import { type Harvest, type SettledPool, samePool, settlePools } from './pools';
import type { Trade } from './trades';
import { applySteps, applyUpdates, MOST_DAYS_AT_ONCE, type Step, step, type Table } from './update';

/** A pawn of the party, as last reported or as it stands on this phone. */
export interface Member {
  readonly id: string;
  readonly pawn: Pawn;
  readonly length: number;
  readonly isOwn: boolean;
  /** The entries that never arrived. */
  readonly missing: readonly Span[];
}

/** The GM looks ahead at the time of the pawn's last tap. Any dice are the player's to roll, and raise no questions. */
export const lookahead = ({ clock }: Pawn, campaign: Campaign): Table => ({
  campaign,
  time: clock.now - clock.ahead,
  roll: () => 1,
});

/** The pawn as it will be once it has the updates that are already on their way. */
export function expected({ id, pawn }: Member, desk: Desk, campaign: Campaign): Pawn {
  const applied = applyUpdates(pawn, issuedTo(desk, id), lookahead(pawn, campaign));
  return isRefusal(applied) ? pawn : applied.pawn;
}

export const expectedParty = (members: readonly Member[], desk: Desk, campaign: Campaign): Member[] =>
  members.map((member) => ({ ...member, pawn: expected(member, desk, campaign) }));

export interface Evening extends Member {
  /** Ends each day that its player has not, or brings a newcomer past them. `pawn` is as it stands after them. */
  readonly endings: readonly Step[];
}

export interface Item {
  readonly member: Evening;
  readonly question: Question;
  readonly ruling: Ruling | undefined;
  readonly pointsBefore: number;
}

export interface Checklist {
  readonly day: number;
  /** The day has been closed before, and this closing is for what came late. */
  readonly isAgain: boolean;
  readonly party: readonly Evening[];
  /** The ids of those whose report came after its day was closed. */
  readonly late: readonly string[];
  readonly items: readonly Item[];
  readonly pools: readonly SettledPool[];
  /** The open day's harvests, which wait while an earlier day is closed again. */
  readonly held: readonly Harvest[];
  /** On closing again, a pool's new count is sent to those who were not late too. */
  readonly tellsAll?: boolean;
  /** The trades that the GM wants in the post. */
  readonly trades?: readonly Trade[];
}

export function dayToClose(party: readonly Member[], desk: Desk): number {
  const closed = lastClosed(desk);
  const unclosed = party.flatMap(({ pawn }) => daysOpen(pawn)).filter((day) => day > closed);
  return desk.draft.day ?? (unclosed.length > 0 ? Math.min(...unclosed) : closed + 1);
}

export const isAnswerTo = (ruling: Ruling, { member, question }: Pick<Item, 'member' | 'question'>): boolean =>
  ruling.pawn === member.id && ruling.question === question.id;

/** A new ruling, with the day and the question that the GM had before them. */
function madeOn({ day, items }: Checklist, ruling: Ruling): Ruling {
  const saw = items.find((item) => isAnswerTo(ruling, item))?.question.about;
  return { ...ruling, day, ...(saw && { saw }) };
}

export type RulingsChange = (rulings: Ruling[]) => Ruling[];

/** Null takes the answer back. */
export const answering =
  (item: Item, ruling: Ruling | null): RulingsChange =>
  (all) => [...all.filter((other) => !isAnswerTo(other, item)), ...(ruling ? [ruling] : [])];

export function withDraftRulings({ draft, ...desk }: Desk, list: Checklist, change: RulingsChange): Desk {
  const rulings = change(draft.rulings).map((one) => (draft.rulings.includes(one) ? one : madeOn(list, one)));
  return { ...desk, draft: { ...draft, rulings } };
}

/** The Discovery Points of this question that earlier updates answered, before the rest had been reported. */
const pointsAnswered = (desk: Desk, pawn: string, { id }: Question): number =>
  sum(
    issuedTo(desk, pawn)
      .flatMap(({ steps }) => steps.filter(({ settles }) => settles === id))
      .map(({ action }) => (action.do === 'answer' && action.saw?.kind === 'discovery' ? action.saw.points : 0)),
  );

const isRevived = ({ id }: Member, { draft }: Desk): boolean =>
  draft.rulings.some((ruling) => (ruling.pawn ?? id) === id && hpGivenBy(ruling) > 0);

const itemsOf = (party: readonly Evening[], desk: Desk): Item[] =>
  party.flatMap((member) =>
    member.pawn.questions
      .filter(({ about }) => about.kind !== 'new-life' || !isRevived(member, desk))
      .map((question) => ({
        member,
        question,
        ruling: desk.draft.rulings.find((ruling) => isAnswerTo(ruling, { member, question })),
        pointsBefore: pointsAnswered(desk, member.id, question),
      })),
  );

const listNow =
  (isWanted: (item: Item, desk: Desk) => boolean) =>
  (members: readonly Member[], desk: Desk, campaign: Campaign): Checklist => {
    const party = expectedParty(members, desk, campaign).map((member) => ({ ...member, endings: [] }));
    const items = itemsOf(party, desk).filter((item) => isWanted(item, desk));
    return { day: openDay(members, desk), isAgain: false, party, late: [], items, pools: [], held: [] };
  };

/** What can go out with no day ending: the answers to questions that are on a sheet already. */
export const middayList = listNow(({ ruling }) => ruling !== undefined);

/** Those who stand on a square that a closing revealed without saying what is there. */
export const strandedList = listNow(
  ({ member: { pawn }, question: { about, day } }, desk) =>
    about.kind === 'reveal' &&
    day <= lastClosed(desk) &&
    about.at !== null &&
    pawn.at !== null &&
    sameSquare(about.at, pawn.at),
);

/** A ruling made for the open day waits while an earlier day is closed again. */
export const isHeld = (ruling: Ruling, { day, isAgain }: Pick<Checklist, 'day' | 'isAgain'>): boolean =>
  isAgain && (ruling.day ?? day) > day;

function endingsUpTo(day: number, pawn: Pawn): Step[] {
  const length = Math.min(MOST_DAYS_AT_ONCE, day - pawn.day + 1);
  return Array.from({ length }, (_, late) => step({ do: 'end-day', day: pawn.day + late, by: 'gm' }));
}

/** A newcomer's own day ends if they played it. Those that they missed never do. */
function arrivalOn(day: number, pawn: Pawn, entries: number): Step[] {
  // The first entry only makes the pawn.
  const hasPlayed = entries > 1;
  const endings = hasPlayed ? endingsUpTo(pawn.day, pawn) : [];
  return pawn.day + endings.length < day ? [...endings, step({ do: 'catch-up', day })] : endings;
}

export function checklistFor(
  members: readonly Member[],
  harvests: readonly Harvest[],
  desk: Desk,
  campaign: Campaign,
): Checklist {
  const ahead = expectedParty(members, desk, campaign);
  const day = dayToClose(ahead, desk);
  const newcomers = members.filter((member) => isNewcomer(member, desk));
  const party = ahead.map(({ pawn, ...member }) => {
    const endings = newcomers.some(({ id }) => id === member.id)
      ? arrivalOn(Math.max(day, lastClosed(desk)) + 1, pawn, member.length)
      : endingsUpTo(day, pawn);
    return { ...member, endings, pawn: applySteps(pawn, endings, lookahead(pawn, campaign)).pawn };
  });
  const isAgain = day <= lastClosed(desk);
  const late = members.filter((member) => isLate(member, desk)).map(({ id }) => id);
  // Closing a day again answers all that came late, and nothing else that belongs to a later day.
  const isDue = ({ member, question, ruling }: Item): boolean =>
    !isAgain || late.includes(member.id) || (question.day <= day && !(ruling && isHeld(ruling, { day, isAgain })));
  const items = itemsOf(party, desk).filter(isDue);
  // Whatever day a newcomer's sheet shows, they harvested on the open one. Only a dry pool's answer need not wait.
  const isNewcomers = (harvest: Harvest): boolean =>
    newcomers.some(({ id }) => id === harvest.pawn) &&
    !desk.pools.some((pool) => pool.units === 0 && samePool(pool, harvest));
  const waits = (harvest: Harvest): boolean => isAgain && (harvest.day > lastClosed(desk) || isNewcomers(harvest));
  const due = harvests.filter((harvest) => !waits(harvest));
  return { day, isAgain, party, late, items, pools: settlePools(due, desk, campaign), held: harvests.filter(waits) };
}
