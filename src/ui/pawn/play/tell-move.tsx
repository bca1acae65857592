import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { guessMove, halvesOf } from '../../../formats/table/move';
import { apAtStart } from '../../../rules/pawn/clash';
import { Conditions, type EnemyMove, type Foe } from '../../../rules/pawn/enemy';
import type { Puzzle } from '../../../rules/pawn/fight';
import { foeWithRow, settled } from '../../../rules/pawn/fighting';
import { totalOf } from '../../../rules/pawn/gear';
import { rowFor } from '../../../rules/pawn/zone';
import { capital, named } from '../../../rules/words';
import { CheckField } from '../../kit/fields';
import { drafts } from '../../kit/use-draft';
import { amendEnemy } from '../amend';
import { usePawn } from '../context';
import { enemyMoveText } from '../enemy-labels';
import { BLANK_ENEMY_MOVE, ConditionsFields, EnemyMoveFields, RollsFields } from '../forms/rows';
import { ActButton } from '../parts';
import { Asking, useAsked } from './asking';

const useMove = drafts<EnemyMove>();

function PuzzleForm({ puzzle, foe }: { puzzle: Puzzle; foe: Foe }): JSX.Element {
  const sides = foe.die;
  const isText = puzzle.text !== null;
  const asked = useAsked();
  const { pawn, campaign } = usePawn();
  const { fight } = pawn;
  const { previous, enemyAp = 0 } = fight?.stance ?? {};
  const halves = halvesOf(puzzle.text ?? '');
  const isEitherOr = halves !== null;
  const before = previous ? rowFor(foe.rows, previous) : undefined;
  // A free-text row opens on the answer that it had last time.
  const [move, setMove] = useMove((!isEitherOr && puzzle.text) || asked, {
    ...BLANK_ENEMY_MOVE,
    amount: Number.NaN,
    ...(!isEitherOr && guessMove(puzzle.text ?? '')),
    // Only a name: a condition or a figure would contradict the answer in a post.
    text: /^(?!if\b)[^\d:.]+?(?=[:.!]| [–—-] | (?:twice )?for \d|, \d|$)/i.exec(puzzle.text ?? '')?.[0] ?? '',
  });
  // An earlier answer in this round may be to the same row, and would then be one too many.
  const mayKeep =
    !isEitherOr &&
    campaign.run === 'gm' &&
    fight?.pause?.told.length === 0 &&
    foe.rows.some((row) => row.act === 'text' && row.text === puzzle.text);
  const [always, setAlways] = useState(false);
  const told = { ...move, amount: move.amount || 0 };
  const remember = (): Promise<boolean> =>
    amendEnemy(campaign, foe.name, (enemy) => settled(enemy, puzzle.text ?? '', told));
  const [conditions, setConditions] = useState(v.parse(Conditions, {}));
  const [rolls, setRolls] = useState({ from: puzzle.face ?? 1, to: puzzle.face ?? 1 });
  return (
    <Asking
      title={isText ? `Settle ${puzzle.enemy}’s move` : `What does ${puzzle.enemy} do on a ${puzzle.face}?`}
      hint={
        isText
          ? 'Say what it comes to this round. Once it is finished, anything else, even its HP, can be corrected on the Sheet.'
          : 'Copy it from its roll table. It is remembered for this enemy.'
      }
      submit="Finish the round"
      action={{ do: 'tell-move', move: told, rolls, conditions, ...(always && { always }) }}
      // An enemy that is only jotted keeps the answer on the sheet.
      onDone={always && named(campaign.enemies, foe.name) ? remember : undefined}
      pasteAt={isText ? undefined : ['enemies', puzzle.enemy]}
    >
      {isText && <p class="card story">{puzzle.text}</p>}
      {isText && (
        <p>
          It has {apAtStart(enemyAp, foe.maxAp, campaign.settings)} AP, and you have{' '}
          {apAtStart(fight?.stance.ap ?? 0, totalOf(pawn, 'maxAp'), campaign.settings)}.
          {previous && ` Its roll last round was ${previous}${before ? `: ${enemyMoveText(before)}` : ''}.`}
        </p>
      )}
      {halves?.map((half, at) => (
        <ActButton key={at} action={{ do: 'tell-move', move: half }}>
          {capital(enemyMoveText(half))}
        </ActButton>
      ))}
      <EnemyMoveFields value={move} onChange={setMove} settling={isText} />
      {mayKeep && (
        <CheckField
          label="Always do this"
          hint="It replaces the row, so you are not asked again."
          value={always}
          onChange={setAlways}
        />
      )}
      {!isText && <RollsFields value={rolls} onChange={setRolls} sides={sides} />}
      {!isText && (
        <details>
          <summary>AP, previous roll or next round</summary>
          <div class="stack tight">
            <ConditionsFields value={conditions} onChange={setConditions} sides={sides} />
          </div>
        </details>
      )}
    </Asking>
  );
}

export function TellMove(): JSX.Element | null {
  const { pawn, campaign, table } = usePawn();
  if (foeWithRow(pawn, campaign)) {
    return (
      <Asking
        title="The table is ready"
        hint="It now has the row that this round needs."
        submit="Finish the round"
        action={{ do: 'tell-move' }}
      />
    );
  }
  const puzzle = pawn.fight?.pause?.puzzle;
  const foe = puzzle && named(pawn.fight?.roster ?? [], puzzle.enemy);
  return foe ? <PuzzleForm key={table.sheet.length} puzzle={puzzle} foe={foe} /> : null;
}
