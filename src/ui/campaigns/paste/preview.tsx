import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reading, ReadRow } from '../../../formats/table/check';
import { type Problem, problemText } from '../../../formats/table/problem';
import { type Rolls, rollsText } from '../../../rules/pawn/zone';
import { countedText } from '../../../rules/words';
import { FormDialog } from '../../kit/form';
import { Opener } from '../../kit/opener';
import { useEditor } from '../editor';
import { Labelled, Titled } from '../parts';
import type { TableKind } from '../table-kinds';
import type { Fix } from './fixes';

const MOST_OFFERS = 4;
const LONGEST_QUOTE = 600;

interface RowProps<Effect> {
  kind: TableKind<Rolls & Effect>;
  row: ReadRow<Effect>;
  sides: number;
  onFix: (fix: Fix<Effect>) => void;
  onCut: (line: number) => void;
}

const Note = ({ problem, text }: { problem: Problem; text: string }): JSX.Element => (
  <p class={problem.level === 'error' ? 'alert' : 'campaign-doubt'} data-code={problem.code}>
    <b>{problem.level === 'doubt' ? 'Check:' : problem.code === 'gap' ? 'Missing:' : 'Fix:'}</b> {text}
  </p>
);

function FixDialog<Effect>({
  kind,
  row,
  sides,
  onFix,
  onClose,
}: RowProps<Effect> & { onClose: () => void }): JSX.Element {
  const { campaign } = useEditor();
  const first = row.rolls[0] ?? { from: Number.NaN, to: Number.NaN };
  const read = { ...row.effect, ...first };
  const [value, setValue] = useState<Rolls & Effect>(kind.guessed?.(read) ?? read);
  function submit(): boolean {
    const { from, to } = value;
    onFix({
      effect: value,
      settles: undefined,
      rolls: from === first.from && to === first.to ? row.rolls : [{ from, to }],
    });
    return true;
  }
  function drop(): void {
    onFix('drop');
    onClose();
  }
  const dropper = (
    <button type="button" onClick={drop}>
      Leave it out
    </button>
  );
  return (
    <FormDialog title={`Line ${row.line}`} submit="Use this" also={dropper} onSubmit={submit} onClose={onClose}>
      <p class="campaign-source">{row.text.slice(0, LONGEST_QUOTE)}</p>
      <kind.Fields value={value} onChange={setValue} campaign={campaign} sides={sides} />
    </FormDialog>
  );
}

function PreviewRow<Effect>(props: RowProps<Effect>): JSX.Element {
  const { kind, row, onFix, onCut } = props;
  const offers = row.problems.flatMap(({ ranges = [] }) => ranges).slice(0, MOST_OFFERS);
  const enemies = row.problems.findLast((problem) => problem.enemies)?.enemies ?? [];
  const fight = enemies.length > 0 && kind.withEnemies?.({ ...row.effect, from: 1, to: 1 }, enemies);
  const label = (
    <>
      <span class="numeral campaign-rolls">{row.rolls.map(rollsText).join(', ') || '?'}</span>{' '}
      <Titled {...kind.describe({ ...row.effect, from: 1, to: 1 })} />
      <span class="campaign-fix">
        <Labelled icon="pen">
          <span class="unseen">Fix line {row.line}</span>
        </Labelled>
      </span>
    </>
  );
  return (
    <li class="stack tight">
      <div class="campaign-beside">
        <p class="campaign-source">
          <b>Line {row.line}:</b> {row.text.slice(0, LONGEST_QUOTE)}
        </p>
        <Opener class="tile" label={label}>
          {(close) => <FixDialog {...props} onClose={close} />}
        </Opener>
      </div>
      {row.problems.map((problem, index) => (
        <Note key={index} problem={problem} text={problem.message} />
      ))}
      {row.problems.map(
        ({ isStray, line }) =>
          isStray &&
          line && (
            <button key={line} type="button" onClick={() => onCut(line)}>
              Leave out line {line}
            </button>
          ),
      )}
      {fight && (
        <button type="button" onClick={() => onFix({ effect: fight, settles: 'enemy' })}>
          It is a fight with {countedText(enemies)}
        </button>
      )}
      {offers.length > 0 && (
        <div class="row">
          {offers.map((rolls) => (
            <button key={rollsText(rolls)} type="button" onClick={() => onFix({ rolls: [rolls] })}>
              It was {rollsText(rolls)}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

/** Each line as it was written, with what was understood of it. */
export function Preview<Effect>(props: {
  kind: TableKind<Rolls & Effect>;
  reading: Reading<Effect>;
  onFix: (row: ReadRow<Effect>, fix: Fix<Effect>) => void;
  onCut: (line: number) => void;
}): JSX.Element {
  const { reading, onFix } = props;
  return (
    <>
      {reading.problems.map((problem, index) => (
        <Note key={index} problem={problem} text={problemText(problem)} />
      ))}
      <ul class="list" aria-label="Rows">
        {reading.rows.map((row, index) => (
          <PreviewRow key={index} {...props} row={row} sides={reading.sides} onFix={(fix) => onFix(row, fix)} />
        ))}
      </ul>
    </>
  );
}
