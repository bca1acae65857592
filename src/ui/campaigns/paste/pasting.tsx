// What pasting a zone's table and pasting an enemy's have in common.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { errorsOf, problemsOf, type ReadRow } from '../../../formats/table/check';
import { isTown, type Post } from '../../../formats/table/post';
import { problemText } from '../../../formats/table/problem';
import { MOST_BYTES } from '../../../formats/table/read';
import { enemyIn } from '../../../formats/table/title';
import { decodeText } from '../../../formats/text';
import { type Edit, inTurn } from '../../../rules/pawn/editing/edits';
import type { Rolls } from '../../../rules/pawn/zone';
import { refuse } from '../../../rules/refusal';
import { plural } from '../../../rules/words';
import { Field } from '../../kit/fields';
import { Form } from '../../kit/form';
import { goInstead } from '../../kit/route';
import { Section } from '../../kit/sections';
import { attempt, trouble } from '../../kit/trouble';
import { useEditor } from '../editor';
import type { TableKind } from '../table-kinds';
import { addFix, type Fix, type Fixes, fixKey, withFixes } from './fixes';
import { keep, kept } from './kept-text';
import type { OtherTables } from './other-tables';
import { Preview } from './preview';

export interface Pasted<Effect> extends Post<Effect> {
  readonly text: string;
  setText(text: string): void;
  /** Empties it, so that the other lines keep their numbers. */
  cutLine(line: number): void;
  fix(row: ReadRow<Effect>, fix: Fix<Effect>): void;
  /** Null when there are none. */
  readonly forgetFixes: (() => void) | null;
}

/** An enemy that the player confirms in one row is then known in the others. */
export function usePasted<Effect>(read: (text: string, confirmed: readonly string[]) => Post<Effect>): Pasted<Effect> {
  const [at] = useState(location.hash);
  const [text, setText] = useState(kept.peek()?.at === at ? (kept.peek()?.text ?? '') : '');
  const [fixes, setFixes] = useState<Fixes<Effect>>(new Map());
  const [confirmed, setConfirmed] = useState<readonly string[]>([]);
  const { reading: plain, others, rest } = useMemo(() => read(text, confirmed), [text, confirmed]);
  const reading = useMemo(() => withFixes(plain, fixes), [plain, fixes]);
  function rewrite(next: string): void {
    trouble.value = null;
    setText(next);
    keep(at, next);
  }
  function forget(): void {
    setFixes(new Map());
    setConfirmed([]);
  }
  return {
    text,
    reading,
    others,
    rest,
    setText: rewrite,
    cutLine: (line) =>
      rewrite(
        text
          .split('\n')
          .with(line - 1, '')
          .join('\n'),
      ),
    fix(row, fix): void {
      trouble.value = null;
      if (fix !== 'drop' && fix.settles === 'enemy')
        setConfirmed([...confirmed, ...(row.problems.findLast(({ enemies }) => enemies)?.enemies ?? [])]);
      setFixes(addFix(fixes, fixKey(plain, row), fix));
    },
    forgetFixes: plain.rows.some((row) => fixes.has(fixKey(plain, row))) ? forget : null,
  };
}

function Source({
  example,
  text,
  setText,
}: { example: string } & Pick<Pasted<unknown>, 'text' | 'setText'>): JSX.Element {
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<boolean> =>
    attempt(async () => {
      const file = input.files?.[0];
      if (file && file.size > MOST_BYTES)
        return refuse('too-big', `${file.name} is over 1 MB, the most that can be read.`);
      if (file) setText(decodeText(new Uint8Array(await file.arrayBuffer())));
      return null;
    });
  return (
    <>
      <Field label="Table" hint="From a forum post, a spreadsheet or a chat.">
        {(wiring) => (
          <textarea
            {...wiring}
            class="campaign-source"
            rows={5}
            wrap={text ? 'off' : 'soft'}
            spellcheck={false}
            autocapitalize="off"
            placeholder={example}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <Field label="Or open a file">{(wiring) => <input {...wiring} type="file" onChange={open} />}</Field>
    </>
  );
}

interface Props<Effect> {
  kind: TableKind<Rolls & Effect>;
  pasted: Pasted<Effect>;
  others: OtherTables;
  example: string;
  /** Where the text goes if it is an enemy's table after all. */
  enemyAt?: string;
  mayBeTown?: boolean;
  /** The name that was read, whose field is far below. */
  owner?: string;
  /** What saving does, and the address to go on to. */
  finish: () => { edit: Edit; place: readonly string[] };
  /** The fields that say where the table goes. */
  children: ComponentChildren;
}

export function PasteForm<Effect>({
  kind,
  pasted,
  others,
  example,
  enemyAt,
  mayBeTown,
  owner,
  finish,
  children,
}: Props<Effect>): JSX.Element {
  const { save, to } = useEditor();
  const { text, reading, rest, forgetFixes } = pasted;
  const errors = errorsOf(reading);
  const faults = errors.filter(({ code }) => code !== 'gap');
  const doubts = problemsOf(reading).length - errors.length;
  const hasNoTable = isTown(reading);
  const hasGaps = errors.length > faults.length;

  async function submit(): Promise<void> {
    const [fault] = faults;
    if (fault) {
      trouble.value = `Not saved. ${problemText(fault)}`;
      document.querySelector(`.alert[data-code="${fault.code}"]`)?.scrollIntoView({ block: 'center' });
      return;
    }
    const { edit, place } = finish();
    const here = location.hash;
    if (!(await save(inTurn([edit, ...others.edits])))) return;
    if (rest) keep(to('paste'), rest.text, rest.zone);
    else kept.value = null;
    // A slow save must not pull back someone who has gone on.
    if (location.hash !== here) return;
    goInstead(...place);
    // The address stays the same when the box was on the zone's own page.
    scrollTo(0, 0);
  }

  const tally = [
    hasNoTable ? 'A zone with no table' : `${plural(reading.rows.length, 'row')} read${owner ? ` for “${owner}”` : ''}`,
    faults.length > 0 && `${faults.length} to fix`,
    doubts > 0 && `${doubts} to check`,
    hasGaps && 'some rolls missing',
    pasted.others.length > 0 &&
      `and ${plural(pasted.others.length, 'more table')}${pasted.others.some((other) => problemsOf(other)[0]) ? ' to check below' : ''}`,
  ];
  const forgetter = forgetFixes && (
    <button type="button" class="quiet" onClick={forgetFixes}>
      Forget my fixes
    </button>
  );
  return (
    <>
      <Source example={example} text={text} setText={pasted.setText} />
      {enemyAt && (
        <a
          class={enemyIn(reading.title).hp ? 'button urgent' : 'button quiet'}
          href={enemyAt}
          onClick={() => keep(enemyAt, text)}
        >
          It is an enemy’s table
        </a>
      )}
      <p role="status">{text.trim() && `${tally.filter(Boolean).join(', ')}.`}</p>
      {text.trim() && (!hasNoTable || doubts > 0) && (
        <Section title="As it was read" actions={forgetter}>
          <Preview kind={kind} reading={reading} onFix={pasted.fix} onCut={pasted.cutLine} />
        </Section>
      )}
      {mayBeTown && text.trim() && faults[0]?.code === 'no-table' && (
        <button type="button" onClick={() => pasted.setText(`${text.trimEnd()}\nNo exploration table.`)}>
          It is a zone with no table
        </button>
      )}
      {others.previews}
      {text.trim() && (reading.rows.length > 0 || hasNoTable) && (
        <Form
          submit={
            hasGaps && faults.length === 0
              ? 'Save, with gaps for play to ask'
              : `Save the ${hasNoTable ? 'zone' : 'table'}`
          }
          onSubmit={submit}
        >
          {children}
          {others.fields}
          {rest && <p>The post goes on with {rest.zone}, which is offered once this is saved.</p>}
        </Form>
      )}
    </>
  );
}
