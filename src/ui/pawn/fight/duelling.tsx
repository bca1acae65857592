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

type Side = 'mine' | 'theirs';

const OTHER: Record<Side, Side> = { mine: 'theirs', theirs: 'mine' };

/**
 * The first choice is never saved or shown, so the second player cannot learn it.
 * Whoever chose last still holds the phone, and opens the next round.
 */
function Choices({ duel }: { duel: Duel }): JSX.Element {
  const { act } = usePawn();
  const [opener, setOpener] = useState<Side>('mine');
  const [first, setFirst] = useState<{ choice: Choice; passed: boolean } | null>(null);
  const closer = OTHER[opener];

  async function playRound(opening: Choice, reply: Choice): Promise<void> {
    const [mine, theirs] = opener === 'mine' ? [opening, reply] : [reply, opening];
    if (!(await act({ do: 'duel-round', mine, theirs }))) return;
    setOpener(closer);
    setFirst(null);
  }

  if (!first) return <Choosing corner={duel[opener]} onChoice={(choice) => setFirst({ choice, passed: false })} />;
  if (first.passed) return <Choosing corner={duel[closer]} onChoice={(reply) => playRound(first.choice, reply)} />;
  return (
    <>
      <p aria-live="polite">{duel[opener].pawn.name} has chosen. Pass the phone.</p>
      <button
        type="button"
        class="primary"
        ref={(button) => button?.focus()}
        onClick={() => setFirst({ ...first, passed: true })}
      >
        I am {duel[closer].pawn.name}
      </button>
    </>
  );
}

export function Duelling(): JSX.Element | null {
  const { duel } = usePawn().pawn;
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
        <Choices duel={duel} />
      </div>
    </>
  );
}
