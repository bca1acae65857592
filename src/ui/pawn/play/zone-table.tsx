import type { JSX } from 'preact';
import * as v from 'valibot';
import { preference } from '../../../platform/preferences';
import { changeText } from '../../../rules/pawn/change';
import { isLoss, rewardText } from '../../../rules/pawn/giving';
import { topLevelOf } from '../../../rules/pawn/queue';
import type { Reward } from '../../../rules/pawn/reward';
import { isNeededForQuest } from '../../../rules/pawn/spoils';
import { type ExploreRow, rollsText, rowFor, scalesTheNumber } from '../../../rules/pawn/zone';
import { countedText, named } from '../../../rules/words';
import { Icon } from '../../kit/icon';
import { usePawn } from '../context';
import { isLedTo } from '../leads';

const FEW_ROWS = 5;
const inFull = preference('full-table', v.boolean(), false);

const isHarm = (reward: Reward): boolean => reward.kind === 'fight' || isLoss(reward);

const isPerson = (reward: Reward): boolean => reward.kind === 'place' && reward.type === 'npc';

/** What stands for a row's rewards where there is room for one word. A lone stat is that short already. */
function briefly(rewards: readonly Reward[]): string | undefined {
  if (rewards.length === 1 && rewards[0]?.kind === 'stat') return undefined;
  if (rewards.some(({ kind }) => kind === 'fight')) return 'Fight';
  if (rewards.some(isLoss)) return 'Harm';
  return rewards.some(isPerson) ? 'Meet' : 'A find';
}

function changeOf({ lostFor, resets, change, changeDice, text }: ExploreRow): string {
  if (scalesTheNumber(text)) return '?';
  return lostFor ? 'lost' : resets ? `to ${change}` : changeText(change, changeDice);
}

const Headings = (props: { 'aria-hidden'?: boolean }): JSX.Element => (
  <tr {...props}>
    <th class="figure">Roll</th>
    <th>
      What <span>happens</span>
    </th>
    <th class="figure">
      <abbr title="Change to the Explore Number">+/−</abbr>
    </th>
    <th class="figure">
      <abbr title="Discovery Points">DP</abbr>
    </th>
  </tr>
);

/** On a short screen it is set in two columns with no stories or names, so that every row is in sight. */
export function ZoneTable({
  rows,
  rolled = [],
}: {
  rows: readonly ExploreRow[];
  rolled?: readonly number[];
}): JSX.Element {
  const { pawn, campaign } = usePawn();
  const isLong = rows.length > FEW_ROWS;
  const isBrief = isLong && !inFull.value;
  const isQuarry = (name: string): boolean =>
    !!named(campaign.enemies, name)?.drops.some((drop) => isNeededForQuest(pawn, drop));
  const levelOf = (row: ExploreRow): number => topLevelOf(pawn, campaign, row.enemies);
  if (rows.length === 0) return <p class="faint">No rows yet. Roll a die, and you will be asked what its row says.</p>;
  return (
    <>
      <table class={`zone-table ${isBrief ? 'brief' : ''}`} aria-label="Exploration table">
        <thead>
          <Headings />
          <Headings aria-hidden />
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
                      {row.enemies.slice(0, 3).map((_, at) => (
                        <Icon key={at} name="sword" />
                      ))}
                      {row.enemies.some(isQuarry) && <Icon name="flag" />} <span>{countedText(row.enemies)}</span>{' '}
                    </b>
                  )}
                  {(levelOf(row) > 0 || (isBrief && row.enemies.length > 0)) && (
                    <small class="foe-level">
                      {new Set(row.enemies).size > 1 && <span>up to </span>}Lv {levelOf(row) || '?'}{' '}
                    </small>
                  )}
                  {row.rewards.some(
                    (reward) => reward.kind === 'place' && isLedTo(pawn, reward) && !named(pawn.places, reward.name),
                  ) && (
                    <b class="good foes">
                      <Icon name="flag" />{' '}
                    </b>
                  )}
                  {row.rewards.length > 0 && (
                    <b class={row.rewards.some(isHarm) ? 'bad' : 'good'} data-brief={briefly(row.rewards)}>
                      <span>{row.rewards.map(rewardText).join(', ')}</span>{' '}
                    </b>
                  )}
                  {row.enemies.length + row.rewards.length === 0 && <span class="aside">{row.text}</span>}
                </td>
                <td class="figure">{changeOf(row)}</td>
                <td class="figure">{row.discovery || ''}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {isLong && (
        <button
          type="button"
          class="quiet if-short"
          onClick={() => {
            inFull.value = isBrief;
          }}
        >
          {isBrief ? 'Show' : 'Hide'} names and stories
        </button>
      )}
    </>
  );
}
