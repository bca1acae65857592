import './fight.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { duelAp } from '../../../rules/pawn/duel';
import type { Corner, Duel } from '../../../rules/pawn/fight';
import { chooseMove } from '../../../rules/pawn/fighting';
import { isRefusal } from '../../../rules/refusal';
import { Stage } from '../../kit/frame';
import { Icon } from '../../kit/icon';
import { Meter, Pips } from '../../kit/meter';
import { usePawn } from '../context';
import { Heading } from '../parts';
import { Arena } from './arena';
import { MoveLabel } from './move-label';

/** A move's name, or null for running away. */
type Choice = string | null;

function CornerCard({ corner }: { corner: Corner }): JSX.Element {
  const { name, level, maxHp, maxAp } = corner.pawn;
  return (
    <div class="stack tight">
      <div class="row spread">
        <h3>
          {name} <small>level {level}</small>
        </h3>
        <Pips label="AP" of={name} value={duelAp(corner, usePawn().campaign.settings)} max={maxAp} />
      </div>
      <Meter label="HP" of={name} value={corner.hp} max={maxHp} />
    </div>
  );
}

function Choosing({ corner, onChoice }: { corner: Corner; onChoice: (choice: Choice) => void }): JSX.Element {
  const ap = duelAp(corner, usePawn().campaign.settings);
  return (
    <>
      <p aria-live="polite">
        <b>{corner.pawn.name}</b>, choose in secret.
      </p>
      <div class="moves">
        {corner.pawn.moves.map((move) => (
          <button
            key={move.name}
            type="button"
            disabled={isRefusal(chooseMove(corner.pawn, move.name, ap))}
            onClick={() => onChoice(move.name)}
          >
            <MoveLabel fighter={corner.pawn} move={move} ap={ap} />
          </button>
        ))}
      </div>
      <button type="button" class="quiet" onClick={() => onChoice(null)}>
        Run away
      </button>
    </>
  );
}

/** The first choice is never saved or shown, so the second player cannot learn it. */
function Round({ duel }: { duel: Duel }): JSX.Element {
  const { act } = usePawn();
  const [first, setFirst] = useState<{ mine: Choice; passed: boolean } | null>(null);
  if (!first) return <Choosing corner={duel.mine} onChoice={(mine) => setFirst({ mine, passed: false })} />;
  if (first.passed)
    return <Choosing corner={duel.theirs} onChoice={(theirs) => act({ do: 'duel-round', mine: first.mine, theirs })} />;
  return (
    <>
      <p aria-live="polite">{duel.mine.pawn.name} has chosen. Pass the phone.</p>
      <button
        type="button"
        class="primary"
        ref={(button) => button?.focus()}
        onClick={() => setFirst({ ...first, passed: true })}
      >
        I am {duel.theirs.pawn.name}
      </button>
    </>
  );
}

export function Duelling(): JSX.Element | null {
  const { pawn, table } = usePawn();
  const { duel } = pawn;
  if (!duel) return null;
  return (
    <>
      <Stage label="Duel">
        <Heading part="duels">{duel.friendly ? 'A friendly duel' : 'A duel to the death'}</Heading>
        <Arena hp={duel.mine.hp} enemyHp={duel.theirs.hp}>
          <Icon name="pawn" />
        </Arena>
        <div class="stack">
          <CornerCard corner={duel.mine} />
          <CornerCard corner={duel.theirs} />
        </div>
      </Stage>
      <div class="dock">
        <Round key={table.sheet.length} duel={duel} />
      </div>
    </>
  );
}
