import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { reachOdds } from '../../../odds/pawn/errands';
import { percent } from '../../../odds/percent';
import type { Board } from '../../../rules/pawn/campaign';
import { knownZones } from '../../../rules/pawn/known-zones';
import { knownRoutes } from '../../../rules/pawn/paths';
import { hasSquare, type Square, sameSquare, squareName } from '../../../rules/pawn/square';
import { cellAt, zoneHere, zoneOn } from '../../../rules/pawn/whereabouts';
import { Stage, useWide } from '../../kit/frame';
import { Opener } from '../../kit/opener';
import { go, href } from '../../kit/route';
import { usePawn } from '../context';
import { isLedTo } from '../leads';
import { Heading, useOddsShown } from '../parts';
import { MoveButton } from '../play/errands';
import { MovingToward } from '../play/moving';
import { PutDialog } from '../sheet/corrections';
import { PawnBoard } from './pawn-board';
import { SecretRoutes } from './secret-routes';
import { ZoneFacts } from './zone-facts';

function SquareFacts({ board, square }: { board: Board; square: Square }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const cell = cellAt(pawn, campaign, square);
  const zone = zoneOn(pawn, campaign, cell);
  const isBesidePlay = useWide();
  const isHere = pawn.at !== null && sameSquare(pawn.at, square);
  const showsOdds = useOddsShown() && cell && pawn.at && !isHere;
  const routes = knownRoutes(pawn, board).filter(({ from, to }) => hasSquare([from, to], square));
  return (
    <div class="stack tight" aria-live="polite">
      <Heading part="moving" beside={!isBesidePlay && <MoveButton class="quiet" />}>
        {zone?.name ?? (cell ? 'Unexplored' : 'A hole')} <small>{squareName(square)}</small>
      </Heading>
      {isHere && <p class="faint">You are here. Tap any square to read about it.</p>}
      {showsOdds && (
        <p class="faint">
          {percent(reachOdds(pawn, campaign).find((reach) => sameSquare(reach.square, square))?.chance ?? 0)} to get
          here with your next D20, whose whole distance you must walk.
        </p>
      )}
      {zone && isLedTo(pawn, zone) && <p class="faint">Your quest names this zone.</p>}
      <SecretRoutes routes={routes} />
      {zone ? (
        <ZoneFacts zone={zone} />
      ) : (
        <p>{cell ? 'Land here and wait a day to learn what it holds.' : 'No pawn can step here.'}</p>
      )}
    </div>
  );
}

function NoBoard(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const here = zoneHere(pawn, campaign);
  return (
    <>
      <Heading part="nothing-prepared">No board</Heading>
      <p>
        A move says how far you may go, and asks where you landed. You can also{' '}
        <a href={href('campaigns', campaign.id)}>paint your GM’s board</a>.
      </p>
      <SecretRoutes routes={pawn.routes} />
      {knownZones(pawn, campaign).map((zone) => (
        <details key={zone.id} class="card" open={zone.id === here?.id}>
          <summary>
            {zone.name} {zone.id === here?.id && '(you are here)'}
          </summary>
          <ZoneFacts zone={zone} />
        </details>
      ))}
    </>
  );
}

const Walked = v.object({ do: v.literal('move') });

export function BoardScreen(): JSX.Element {
  const { pawn, campaign, situation, table } = usePawn();
  const [picked, setPicked] = useState<Square | null>(null);
  const { board } = campaign;
  const isChoosing = situation.d20Budget.matches('choosing');
  const from = useRef(pawn.at);
  const isBesidePlay = useWide();
  // Play is where a zone can be explored and its places visited.
  useEffect(() => {
    const hasMoved = !isChoosing && from.current && pawn.at && !sameSquare(from.current, pawn.at);
    from.current = pawn.at;
    if (hasMoved && !isBesidePlay && v.is(Walked, table.latest?.action)) go('play');
  }, [pawn.at]);
  if (isChoosing) return <MovingToward aim={picked} />;
  return (
    <>
      <Stage label="Board">
        {board ? (
          <>
            <PawnBoard board={board} picked={picked} onPick={setPicked} />
            <SquareFacts board={board} square={picked ?? pawn.at ?? [0, 0]} />
          </>
        ) : (
          <NoBoard />
        )}
      </Stage>
      {board && !pawn.at && (
        <div class="dock">
          <Opener class="primary" label="Put your pawn on the board">
            {(close) => <PutDialog square={picked} onClose={close} />}
          </Opener>
        </div>
      )}
    </>
  );
}
