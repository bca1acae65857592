import '../sheet/edit.css';
import type { JSX } from 'preact';
import { STATS, totalOf } from '../../../rules/pawn/gear';
import { rewardText } from '../../../rules/pawn/giving';
import { mandatoryFall, stillDrained } from '../../../rules/pawn/levelling';
import type { Reward } from '../../../rules/pawn/reward';
import { Section } from '../../kit/sections';
import { usePawn } from '../context';
import { pointsText } from '../labels';
import { ActButton } from '../parts';

/** The food in the pack that would win back, tonight, some of what levelling down took. */
export function Supper(): JSX.Element | null {
  const { pawn, campaign } = usePawn();
  const drained = stillDrained(pawn);
  const foods = pawn.pack.filter(
    ({ kind, restores }) => kind === 'food' && STATS.some((stat) => drained[stat] > 0 && restores?.[stat] !== 0),
  );
  const isWasted = (gift: Reward): boolean =>
    gift.kind === 'stat' && gift.stat === 'hp' && gift.amount > 0 && pawn.hp >= totalOf(pawn, 'maxHp');
  if (foods.length === 0 || mandatoryFall(pawn, campaign.settings).levels > 0) return null;
  return (
    <Section title="Eat to win back stats">
      <p>Levelling down has left you short of {pointsText(drained)}.</p>
      <div class="stack tight offers">
        {foods.map(({ name, count, restores, use }) => (
          <ActButton key={name} action={{ do: 'use', item: name }}>
            Eat {name}{' '}
            <small>
              {restores ? `restores ${pointsText(restores)}` : 'the GM says what it restores'}
              {use.map((gift) => !isWasted(gift) && `, ${rewardText(gift)} now`)}; {count} left
            </small>
          </ActButton>
        ))}
      </div>
    </Section>
  );
}
