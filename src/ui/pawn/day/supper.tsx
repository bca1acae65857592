import '../sheet/edit.css';
import type { JSX } from 'preact';
import { stillOfUse } from '../../../rules/pawn/belongings';
import { STATS } from '../../../rules/pawn/gear';
import { rewardText } from '../../../rules/pawn/giving';
import { mandatoryFall, stillDrained } from '../../../rules/pawn/levelling';
import { Section } from '../../kit/sections';
import { usePawn } from '../context';
import { pointsText, verbFor } from '../labels';
import { ActButton } from '../parts';

/** The food in the pack that would win back, tonight, some of what levelling down took. */
export function Supper(): JSX.Element | null {
  const { pawn, campaign } = usePawn();
  const drained = stillDrained(pawn);
  const foods = pawn.pack.filter(
    ({ kind, restores }) => kind === 'food' && STATS.some((stat) => drained[stat] > 0 && restores?.[stat] !== 0),
  );
  if (foods.length === 0 || mandatoryFall(pawn, campaign.settings).levels > 0) return null;
  return (
    <Section title="Eat to win back stats">
      <p>Levelling down has left you short of {pointsText(drained)}.</p>
      <div class="stack tight offers">
        {foods.map(({ name, count, restores, use }) => (
          <ActButton key={name} action={{ do: 'use', item: name }}>
            {verbFor({ kind: 'food', name })} {name}{' '}
            <small>
              {restores ? `restores ${pointsText(restores)}` : 'the GM says what it restores'}
              {stillOfUse(pawn, use).map((gift) => `, ${rewardText(gift)} now`)}; {count} left
            </small>
          </ActButton>
        ))}
      </div>
    </Section>
  );
}
