import '../odds.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exploreOdds } from '../../../odds/pawn/explore';
import { percent } from '../../../odds/percent';
import { diceText, MOST_DICE } from '../../../rules/dice';
import { findsFor, MOST_FINDS_A_DAY, ownDiscoveries, stillToFind } from '../../../rules/pawn/discoveries';
import { EXPLORE_DICE } from '../../../rules/pawn/exploring';
import { searchIn } from '../../../rules/pawn/searches';
import type { Zone } from '../../../rules/pawn/zone';
import { isRefusal } from '../../../rules/refusal';
import { plural } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { DieShape } from '../../kit/die';
import { TextField } from '../../kit/fields';
import { FormDialog } from '../../kit/form';
import { usePawn } from '../context';
import { Picks } from '../forms/picks';
import { meanText, useOddsShown } from '../parts';
import { Gauge } from './gauge';
import { Spread } from './spread';

function OddsTable({ throws }: { throws: readonly (readonly number[])[] }): JSX.Element {
  const { pawn, campaign } = usePawn();
  return (
    <table aria-label="Odds" class="odds-table">
      <thead>
        <tr>
          <th>Throw</th>
          <th>Lost</th>
          <th>Avg. minutes lost</th>
          <th>Fight</th>
          <th>Avg. DP</th>
        </tr>
      </thead>
      <tbody>
        {throws.map((sizes) => {
          const odds = exploreOdds(pawn, campaign, sizes);
          return (
            <tr key={`${sizes}`}>
              <th scope="row">{diceText(sizes)}</th>
              {isRefusal(odds) ? (
                <td colSpan={4}>{odds.reason}</td>
              ) : (
                [percent(odds.lost), meanText(odds.lostMinutes), percent(odds.fight), meanText(odds.discovery)].map(
                  (cell, index) => <td key={index}>{cell}</td>,
                )
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function HandfulOdds({ sides }: { sides: readonly number[] }): JSX.Element {
  const { pawn, campaign } = usePawn();
  if (sides.length === 0) return <OddsTable throws={EXPLORE_DICE.map((size) => [size])} />;
  const odds = exploreOdds(pawn, campaign, sides);
  return (
    <>
      {!isRefusal(odds) && <Gauge number={pawn.number} spread={<Spread spread={odds.spread} />} />}
      <OddsTable throws={[sides]} />
      <small>
        Exact, from this zone’s table. The bars show where your Explore Number can end. A safe throw counts as 0
        minutes.
      </small>
    </>
  );
}

export function HandfulDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { act } = usePawn();
  const [sides, setSides] = useState<number[]>([]);
  return (
    <Dialog title="A handful of dice" onClose={onClose}>
      {useOddsShown() && <HandfulOdds sides={sides} />}
      <p class="faint" aria-live="polite">
        {sides.length === 0 ? 'Tap dice to pick them up. Every one counts.' : `In your hand: ${diceText(sides)}`}
      </p>
      <div class="explore-dice">
        {EXPLORE_DICE.map((size) => (
          <button
            key={size}
            type="button"
            aria-label={`d${size}: add one`}
            disabled={sides.length >= MOST_DICE}
            onClick={() => setSides([...sides, size])}
          >
            <DieShape sides={size} />
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" disabled={sides.length === 0} onClick={() => setSides(sides.slice(0, -1))}>
          Put one back
        </button>
        <button
          type="button"
          class="primary grow"
          disabled={sides.length === 0}
          onClick={async () => (await act({ do: 'explore', sides })) && onClose()}
        >
          Throw {plural(sides.length, 'die', 'dice')}
        </button>
      </div>
    </Dialog>
  );
}

export function LookForDialog({ zone, onClose }: { zone: Zone; onClose: () => void }): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const { points, lookingFor } = searchIn(pawn, zone);
  const [text, setText] = useState(lookingFor);
  const table = ownDiscoveries(campaign, zone.id);
  const rumours = stillToFind(pawn, zone.id, table).map(({ name }) => name);
  return (
    <FormDialog
      title="Discovery Points"
      submit="Save"
      onClose={onClose}
      onSubmit={() => text === lookingFor || act({ do: 'look-for', text })}
    >
      <p>
        You have {plural(points, 'Discovery Point')} in {zone.name} today. At day’s end they become finds.{' '}
        {table.length > 0 &&
          `That is ${plural(findsFor(points, campaign), 'discovery roll')} tonight: one for every ${campaign.settings.pointsPerFind} points, rounded up, and at most ${MOST_FINDS_A_DAY} in a zone.`}
      </p>
      <TextField
        label="Looking for"
        placeholder="anything"
        hint="Naming a thing raises its odds and lowers the others’."
        suggestions={rumours}
        value={text}
        onChange={setText}
      />
      <Picks label="Rumoured here" names={rumours} onPick={setText} />
    </FormDialog>
  );
}
