import type { JSX } from 'preact';
import { changeText } from '../../../rules/pawn/change';
import { rewardText } from '../../../rules/pawn/giving';
import { enemiesText, topLevelOf } from '../../../rules/pawn/queue';
import type { Reward } from '../../../rules/pawn/reward';
import { type ExploreRow, rollsText, rowFor } from '../../../rules/pawn/zone';
import { Icon } from '../../kit/icon';
import { usePawn } from '../context';

const isLoss = (reward: Reward): boolean =>
  reward.kind === 'loss' ||
  reward.kind === 'fight' ||
  (reward.kind === 'stat' && (reward.amount || (reward.dice?.[0] ?? 0)) < 0);

export function ZoneTable({
  rows,
  rolled = [],
}: {
  rows: readonly ExploreRow[];
  rolled?: readonly number[];
}): JSX.Element {
  const { pawn, campaign } = usePawn();
  const levelOf = (row: ExploreRow): number => topLevelOf(pawn, campaign, row.enemies);
  if (rows.length === 0) return <p class="faint">No rows yet. Roll a die, and you will be asked what its row says.</p>;
  return (
    <table class="zone-table" aria-label="Exploration table">
      <thead>
        <tr>
          <th class="figure">Roll</th>
          <th>What happens</th>
          <th class="figure">
            <abbr title="Change to the Explore Number">+/−</abbr>
          </th>
          <th class="figure">
            <abbr title="Discovery Points">DP</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => a.from - b.from)
          .map((row) => (
            <tr key={row.from} class={rolled.some((face) => rowFor(rows, face) === row) ? 'lit' : ''}>
              <th class="figure" scope="row">
                {rollsText(row)}
              </th>
              <td>
                {row.enemies.length > 0 && (
                  <b class="bad foes">
                    <Icon name="sword" /> {enemiesText(row.enemies)}{' '}
                  </b>
                )}
                {levelOf(row) > 0 && (
                  <small class="foe-level">
                    {new Set(row.enemies).size > 1 && 'up to '}level {levelOf(row)}{' '}
                  </small>
                )}
                {row.rewards.length > 0 && (
                  <b class={row.rewards.some(isLoss) ? 'bad' : 'good'}>{row.rewards.map(rewardText).join(', ')} </b>
                )}
                {row.enemies.length + row.rewards.length === 0 && <span class="aside">{row.text}</span>}
              </td>
              <td class="figure">
                {row.lostFor ? 'lost' : row.resets ? `to ${row.change}` : changeText(row.change, row.changeDice)}
              </td>
              <td class="figure">{row.discovery || ''}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
