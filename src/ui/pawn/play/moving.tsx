import './moving.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../rules/pawn/campaign';
import { distanceText } from '../../../rules/pawn/moving';
import { endOf, knownRoutes, openPaths } from '../../../rules/pawn/paths';
import { topLevelOf } from '../../../rules/pawn/queue';
import { corpsesHere } from '../../../rules/pawn/spoils';
import { hasSquare, type Square, sameSquare, squareName } from '../../../rules/pawn/square';
import { boardOf, cellAt, zoneHere, zoneOn } from '../../../rules/pawn/whereabouts';
import { plural } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { CheckField, TextField } from '../../kit/fields';
import { Form } from '../../kit/form';
import { Stage } from '../../kit/frame';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { PawnBoard } from '../board/pawn-board';
import { SecretRoutes } from '../board/secret-routes';
import { ZoneFacts } from '../board/zone-facts';
import { usePawn } from '../context';
import { ZoneNameField } from '../forms/zone-name';
import { isLedTo } from '../leads';
import { ActButton, Heading } from '../parts';

const onCrossing = (when: string, rule: string | undefined): string => (rule ? `${when}: ${rule} ` : '');

function Unlooted(): JSX.Element | null {
  const { pawn, campaign } = usePawn();
  const { length } = corpsesHere(pawn, campaign);
  return length > 0 ? <b class="bad">You leave {plural(length, 'corpse')} unlooted. </b> : null;
}

/** What the player should know before stepping there. */
function Ahead({ square }: { square: Square }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const [here, there] = [zoneHere(pawn, campaign), zoneOn(pawn, campaign, cellAt(pawn, campaign, square))];
  const isUnpainted = !there && campaign.board?.rows[square[1]]?.[square[0]]?.unexplored === false;
  const changes = here?.id !== there?.id;
  const level = topLevelOf(pawn, campaign, there?.table?.flatMap(({ enemies }) => enemies) ?? []);
  return (
    <>
      <b>{there?.name ?? 'Unexplored'}.</b> {!there && 'You would wait there until tomorrow. '}
      {isUnpainted && <a href={href('campaigns', campaign.id, 'board')}>Know its zone? Paint it first.</a>}
      {there && isLedTo(pawn, there) && 'Your quests lead here. '}
      {level > 0 && `Enemies up to level ${level}. `}
      {changes && <Unlooted />}
      {changes && onCrossing('Leaving', here?.leaving) + onCrossing('Entering', there?.entering)}
    </>
  );
}

function OnBoard({ board, aim }: { board: Board; aim: Square | null }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const paths = openPaths(pawn, campaign);
  const [picked, setPicked] = useState(aim && hasSquare(paths.map(endOf), aim) ? aim : null);
  const pathTo = (square: Square | null): (typeof paths)[number] | undefined =>
    paths.find((open) => square && sameSquare(endOf(open), square));
  const path = pathTo(picked);
  const zone = picked && zoneOn(pawn, campaign, cellAt(pawn, campaign, picked));
  const hint = picked
    ? `${zone ? `${zone.name}. ` : ''}No walk of ${pawn.rolledMove && distanceText(pawn.rolledMove)} ends on ${squareName(picked)}.`
    : `Walk ${pawn.rolledMove?.shortest === pawn.rolledMove?.longest ? 'exactly ' : ''}${pawn.rolledMove && distanceText(pawn.rolledMove)}: tap a lit square.${knownRoutes(pawn, board).length > 0 ? ' A dotted shortcut is one step.' : ''}`;
  return (
    <>
      <div class="stage board-stage">
        <h2 class="unseen">Choose where to move</h2>
        <PawnBoard board={board} lit={paths.map(endOf)} path={path} picked={path && picked} onPick={setPicked} />
      </div>
      <div class="dock">
        <p class={path ? 'ahead is-chosen' : 'ahead'} aria-live="polite">
          {path ? <Ahead square={endOf(path)} /> : hint}
        </p>
        <div class="row">
          <ActButton action={{ do: 'stay' }}>Stay put</ActButton>
          {zone && (
            <Opener label="About" name={`About ${zone.name}`}>
              {(close) => (
                <Dialog title={zone.name} onClose={close}>
                  <ZoneFacts zone={zone} />
                </Dialog>
              )}
            </Opener>
          )}
          {path ? (
            <ActButton class="primary grow" action={{ do: 'move', to: endOf(path) }}>
              Move to {squareName(endOf(path))}
            </ActButton>
          ) : (
            <button type="button" class="grow" disabled>
              Move to…
            </button>
          )}
        </div>
      </div>
    </>
  );
}

function OffBoard(): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const [zone, setZone] = useState('');
  const [unexplored, setUnexplored] = useState(false);
  const [called, setCalled] = useState('');
  const leaving = zoneHere(pawn, campaign)?.leaving;
  return (
    <Stage label="Moving">
      <Heading part="moving">Where did you land?</Heading>
      <p class="faint">
        Walk {pawn.rolledMove && distanceText(pawn.rolledMove)} on your GM’s map: no diagonals, and no square twice.{' '}
        <Unlooted />
        {onCrossing('Leaving', leaving)}
      </p>
      <SecretRoutes routes={pawn.routes} />
      <Form
        submit="Move there"
        also={<ActButton action={{ do: 'stay' }}>Stay put</ActButton>}
        onSubmit={() =>
          act({ do: 'land', zone: unexplored ? null : zone, ...(called.trim() && { called: called.trim() }) })
        }
      >
        {!unexplored && <ZoneNameField label="Zone" value={zone} onChange={setZone} />}
        <CheckField label="An unexplored square" value={unexplored} onChange={setUnexplored} />
        <TextField
          label="Square or way, for the GM"
          placeholder="C4, or north then east"
          value={called}
          onChange={setCalled}
        />
      </Form>
    </Stage>
  );
}

/** The board was painted after the pawn set out, so this move is what puts it there. */
function OntoBoard({ board }: { board: Board }): JSX.Element {
  const [picked, setPicked] = useState<Square | null>(null);
  const [isOff, setOff] = useState(false);
  if (isOff) return <OffBoard />;
  return (
    <>
      <div class="stage board-stage">
        <h2 class="unseen">Where did you land?</h2>
        <PawnBoard board={board} picked={picked} onPick={setPicked} />
      </div>
      <div class="dock">
        <p class="ahead" aria-live="polite">
          {picked ? (
            <Ahead square={picked} />
          ) : (
            'Your pawn is not on this board yet. Tap the square where this move ends.'
          )}
        </p>
        <div class="row">
          <ActButton action={{ do: 'stay' }}>Stay put</ActButton>
          {picked ? (
            <ActButton class="primary grow" action={{ do: 'land', zone: null, at: picked }}>
              Move to {squareName(picked)}
            </ActButton>
          ) : (
            <button type="button" class="grow" onClick={() => setOff(true)}>
              I land off this board
            </button>
          )}
        </div>
      </div>
    </>
  );
}

/** `aim` is the square that was being read about when the die was rolled. */
export function MovingToward({ aim }: { aim: Square | null }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const board = boardOf(pawn, campaign);
  if (board) return <OnBoard board={board} aim={aim} />;
  return campaign.board ? <OntoBoard board={campaign.board} /> : <OffBoard />;
}

export const Moving = (): JSX.Element => <MovingToward aim={null} />;
