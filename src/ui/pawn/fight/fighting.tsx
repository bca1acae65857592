import './fight.css';
import type { JSX } from 'preact';
import type { Prospects } from '../../../odds/pawn/position';
import { percent } from '../../../odds/percent';
import { apAtStart } from '../../../rules/pawn/clash';
import type { Foe } from '../../../rules/pawn/enemy';
import { fighterOf } from '../../../rules/pawn/gear';
import { lostMinutes } from '../../../rules/pawn/lost';
import { currentFoe, editedFoes } from '../../../rules/pawn/queue';
import { apInHand } from '../../../rules/pawn/round';
import { rollsText } from '../../../rules/pawn/zone';
import { isRefusal } from '../../../rules/refusal';
import { capital, countedText, duration, named } from '../../../rules/words';
import { Stage } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import { Meter, Pips } from '../../kit/meter';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { enemyMoveText, enemyRowNotes, resistText } from '../enemy-labels';
import { ActButton, Heading, useOddsShown } from '../parts';
import { Chips } from '../play/chips';
import { Arena, EnemyPieces } from './arena';
import { MoveLabel } from './move-label';
import { useFightOdds } from './use-fight-odds';

const OddsExplained = lazy(async () => (await import('./odds-explained')).OddsExplained);
const FightHint = lazy(async () => (await import('./fight-hint')).FightHint);

function RollTable({ foe }: { foe: Foe }): JSX.Element {
  if (foe.rows.length === 0) return <p class="faint">No rows yet. You will be asked for each as it comes up.</p>;
  return (
    <table class="roll-table" aria-label={`${foe.name}’s roll table, d${foe.die}`}>
      <tbody>
        {foe.rows
          .toSorted((a, b) => a.from - b.from)
          .map((row) => (
            <tr key={row.from}>
              <th class="figure" scope="row">
                {rollsText(row)}
              </th>
              <td>
                {enemyMoveText(row)} <div class="aside">{enemyRowNotes(row)}</div>
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** A smaller lead would not show in a percentage, and may be only rounding. */
const WORTH_SAYING = 0.005;

function praiseOf(move: string, { best, bolder, isStalling }: Prospects): string {
  if (move === best) return isStalling ? 'safest' : 'best';
  return move === bolder ? 'fast' : '';
}

export function Fighting(): JSX.Element | null {
  const { pawn, campaign, situation } = usePawn();
  const odds = useFightOdds();
  // The line is kept while the odds are being worked out, so that the buttons hold still.
  const showsOdds = useOddsShown() && !isRefusal(odds?.fight);
  const { fight } = pawn;
  const foe = fight && currentFoe(fight);
  if (!foe) return null;
  const { settings } = campaign;
  const { stance, queue } = fight;
  const fighter = fighterOf(pawn);
  const ap = apInHand(fighter, stance, settings);
  const prospects = odds && !isRefusal(odds.fight) ? odds.fight : null;
  // Running is nearly always safer, so it is only urged when the fight is more likely lost than won.
  const shouldRun = prospects?.moves.every(
    ({ win }) => typeof odds?.flee === 'number' && win + WORTH_SAYING < Math.min(0.5, odds.flee),
  );
  // All the buttons share one measure, so that they can be compared.
  const isSafe = prospects?.moves.every(({ isSure }) => isSure);
  const facts = [
    foe.resists.length > 0 && capital(foe.resists.map(resistText).join(', ')),
    stance.previous !== null && `Its last roll was ${stance.previous}`,
    queue.length > 1 && `Next foe: ${countedText(queue.slice(1))}`,
  ].filter(Boolean);

  return (
    <>
      <Stage label="Fight">
        <Heading
          part="fighting"
          beside={
            <Pips label="AP" of={foe.name} value={apAtStart(stance.enemyAp, foe.maxAp, settings)} max={foe.maxAp} />
          }
        >
          {foe.name} <small>level {foe.level}</small>
        </Heading>
        <Arena hp={pawn.hp} enemyHp={fight.enemyHp}>
          <EnemyPieces fight={fight} />
        </Arena>
        <Meter label="HP" of={foe.name} value={fight.enemyHp} max={foe.hp} />
        {facts.length > 0 && <p class="facts">{facts.join('. ')}.</p>}
        {stance.fixed && (
          <p class="telegraph">
            <b>This round, with no die:</b> {enemyMoveText(stance.fixed)}
          </p>
        )}
        {editedFoes(pawn, campaign).length > 0 && (
          <ActButton class="chip urgent" action={{ do: 'size-up-again' }}>
            Use the enemy’s edited stats
          </ActButton>
        )}
        <Chips />
        {odds && <FightHint odds={odds} shouldRun={shouldRun} />}
        <RollTable foe={foe} />
        {situation.lost.matches('lost') && <small>You are lost for {duration(lostMinutes(pawn))} more.</small>}
        {foe.text && <p class="story">{foe.text}</p>}
        {odds && <OddsExplained odds={odds} />}
        {campaign.run === 'gm' && named(campaign.enemies, foe.name) && (
          <a class="button quiet" href={href('campaigns', campaign.id, 'enemies', foe.name)}>
            Edit {foe.name}
          </a>
        )}
        {(campaign.run === 'gm' || settings.clock !== 'table') && (
          <a class="button quiet" href={href('day')}>
            End day
          </a>
        )}
      </Stage>
      <div class="dock">
        <div class="moves">
          {fighter.moves.map((move) => {
            const prospect = prospects && named(prospects.moves, move.name);
            const isBest = prospects?.best === move.name && !shouldRun;
            const praise = prospects && !shouldRun && praiseOf(move.name, prospects);
            return (
              <ActButton key={move.name} class={isBest ? 'best' : ''} action={{ do: 'round', move: move.name }}>
                <MoveLabel
                  fighter={fighter}
                  move={move}
                  ap={ap}
                  resists={foe.resists}
                  mean={prospect?.damage}
                  enemyHp={fight.enemyHp}
                />{' '}
                {prospect && !isSafe && <small class="harm">takes {prospect.harm.toFixed(1)} </small>}
                {showsOdds && (
                  <small class="chance">
                    {prospect && (isSafe ? `takes ${prospect.harm.toFixed(1)}` : `${percent(prospect.win)} win`)}
                  </small>
                )}{' '}
                {praise && <span class={isBest ? 'spell long' : 'spell'}>{praise}</span>}
              </ActButton>
            );
          })}
        </div>
        <div class="row spread">
          <Pips label="Your AP" value={ap} max={fighter.maxAp} />
          <ActButton class={shouldRun ? 'quiet safer' : 'quiet'} action={{ do: 'flee' }}>
            Run away{' '}
            {typeof odds?.flee === 'number' && (
              <small>
                {percent(odds.flee)} survive{shouldRun && <span class="unseen">, safer</span>}
              </small>
            )}
          </ActButton>
        </div>
      </div>
    </>
  );
}
