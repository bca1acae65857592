import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { correctionOf, restatement, returnOf, zoneOfStep } from '../../desk/amending';
import { expectedParty } from '../../desk/checklist';
import { goneFrom } from '../../desk/debts';
import type { Issued, Ruling } from '../../desk/desk';
import { isOutlived } from '../../desk/outcome';
import { stepText } from '../../desk/step-text';
import type { Stats } from '../../rules/pawn/campaign';
import { countOf } from '../../rules/pawn/pack';
import { and, answersTo, named } from '../../rules/words';
import { type Office, outcomeOf, recentTrades, type Seat } from '../../store/desks';
import { FormDialog } from '../kit/form';
import { useLive } from '../kit/use-live';
import { StatsFields } from '../pawn/forms/stats';
import { RulingDialog } from './ruling-dialog';
import { namesText } from './words';

interface Props {
  office: Office;
  seat: Seat;
  update: Issued;
  place: number;
  onSave: (word: Ruling) => Promise<boolean>;
  onClose: () => void;
}

function NewLifeCorrection(props: Pick<Props, 'onSave' | 'onClose'> & { ruled: Stats; word: Ruling }): JSX.Element {
  const { ruled, word, onSave, onClose } = props;
  const [meant, setMeant] = useState(ruled);
  const rewards = restatement(ruled, meant);
  const text = `The new life was meant to have level ${meant.level}, ${meant.maxHp} Max HP, ${meant.attack} Attack and ${meant.maxAp} Max AP`;
  return (
    <FormDialog
      title="Correct the new life"
      submit="Save"
      onClose={onClose}
      onSubmit={async () => rewards.length === 0 || onSave({ ...word, text, rewards })}
    >
      <p>Enter what you meant. The difference is sent.</p>
      <StatsFields value={meant} onChange={setMeant} />
    </FormDialog>
  );
}

export function CorrectionDialog({ office, seat, update, place, ...ways }: Props): JSX.Element | null {
  const { campaign, desk, party } = office;
  const outcome = useLive(() => outcomeOf(office, seat, update, place));
  const trades = useLive(() => recentTrades(office));
  const step = update.steps[place];
  if (!step || outcome === undefined || !trades) return null;
  const word = correctionOf(desk, seat.pawn.name, update, place, outcome);
  if (step.action.do === 'new-life' && step.action.stats && outcome !== 'left-out' && !isOutlived(outcome, seat.pawn))
    return <NewLifeCorrection ruled={step.action.stats} word={word} {...ways} />;
  const rewards = word.rewards.filter(({ kind }) => kind !== 'stat' || !isOutlived(outcome, seat.pawn));
  const isApplied = seat.pawn.updates >= update.number;
  const gone = word.pawn === null ? [] : goneFrom(seat.pawn, rewards);
  const ahead = expectedParty(party, desk, campaign);
  const holders = ahead.filter(({ pawn }) => gone.some((name) => countOf(pawn, name) > 0));
  const emptyHanded = word.pawn === null ? ahead.filter(({ pawn }) => goneFrom(pawn, rewards)[0]) : [];
  const passedOn = trades.findLast(
    ({ by, partner = '', gives }) =>
      by === seat.pawn.name &&
      party.some(({ pawn }) => answersTo(pawn.name, partner)) &&
      gone.some((name) => named(gives, name)),
  );
  const left = rewards.filter((gift) => !(isApplied && gift.kind === 'loss' && gone.includes(gift.name)));
  // Carrying one is no proof, since it may be their own.
  const heir =
    isApplied &&
    left.length === 0 &&
    holders.find(({ pawn }) =>
      trades.some(
        ({ by, partner = '', gives }) =>
          by === seat.pawn.name && answersTo(pawn.name, partner) && gone.every((name) => named(gives, name)),
      ),
    );
  const { action } = step;
  const giver = action.do === 'trade' && party.find(({ pawn }) => pawn.name === action.partner);
  async function saveBoth(taking: Ruling): Promise<boolean> {
    const back = giver ? returnOf(action, taking, giver.id, seat.pawn.name) : null;
    return (await ways.onSave(taking)) && (!back || ways.onSave(back));
  }
  const notes = [
    `You ruled: ${stepText(step).replace(/[.!?]$/, '')}.`,
    outcome === 'left-out'
      ? 'Their report shows that it was left out, so there is nothing to take back.'
      : rewards.length < word.rewards.length
        ? 'They have begun a new life since, which set their stats afresh.'
        : step.faces.length > 0 && 'The level stays lost unless you add it.',
    word.pawn === null
      ? 'It went to everyone, and so does this.'
      : word.alsoTo.length > 0 &&
        `This also goes to ${namesText(party.filter(({ id }) => word.alsoTo.includes(id)))}, who shared in it.`,
    emptyHanded[0] &&
      `${namesText(emptyHanded)} no longer had it. If it was given away today, the day’s checklist will offer to take it back.`,
    heir && `${seat.pawn.name} gave ${and(gone)} to ${heir.pawn.name}, so this goes to them.`,
    isApplied &&
      !heir &&
      gone.length > 0 &&
      (passedOn
        ? `${seat.pawn.name} gave ${and(gone)} to ${passedOn.partner}. Save this, and the day’s checklist will offer to take that back.`
        : `${seat.pawn.name} no longer carries ${and(gone)}, so that is left out.${holders.length === 1 ? ` ${namesText(holders)} may have it now.` : ''}`),
    step.action.do === 'answer' &&
      step.action.saw?.kind === 'discovery' &&
      rewards[0] &&
      'A find that you take back can be found again once this has gone out.',
    giver && `What you take goes back to ${giver.pawn.name}.`,
    rewards.some(({ kind }) => kind === 'pool') && 'A pool’s units are what is left after today’s harvests.',
    !isApplied && `${seat.pawn.name} has not reported since, so check the amounts.`,
  ];
  return (
    <RulingDialog
      title="Send a correction"
      hint={notes.filter(Boolean).join(' ')}
      initial={
        heir
          ? {
              ...word,
              pawn: heir.id,
              rewards,
              text: `My mistake: I should not have given ${seat.pawn.name} the ${and(gone)}`,
            }
          : { ...word, rewards: passedOn ? rewards : left }
      }
      zone={zoneOfStep(step)}
      office={office}
      party={ahead}
      onSave={saveBoth}
      onClose={ways.onClose}
    />
  );
}
