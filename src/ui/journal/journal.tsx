import './journal.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Line } from '../../rules/dice';
import { type AnySheet, type Entry, undoneIn } from '../../rules/journal';
import { oldestEntryOf } from '../../store/exporting';
import { entriesOf } from '../../store/sheets';
import { Lines } from '../kit/die';
import { Stage } from '../kit/frame';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';

const PAGE = 60;
/** About a week of play. */
const FOLDED_PAGE = 400;
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

const stampOf = ({ time, dice, typed }: Entry): string[] => [
  timeOfDay.format(time),
  dice.length === 0 ? '' : typed ? 'real dice' : 'app dice',
];

/** An entry leaves out its time, and that the app rolled, if the entry `above` has said the same. */
export function EntryLines({ entry, undone, above }: { entry: Entry; undone: boolean; above?: Entry }): JSX.Element {
  const said = above ? stampOf(above).filter((part) => part !== 'real dice') : [];
  const stamp = stampOf(entry).filter((part) => part && !said.includes(part));
  return (
    <li class={undone ? 'entry struck' : 'entry'}>
      <Lines lines={entry.lines} />
      <small>
        {stamp.map((part) => (
          <span key={part}>{part} </span>
        ))}
        {undone && <b>undone</b>}
      </small>
    </li>
  );
}

/** Newest first, under their chapters. An undo or redo shows on the entry that it struck or restored. */
function chaptersOf(entries: readonly Entry[]): Entry[][] {
  const chapters: Entry[][] = [];
  for (const entry of entries.filter(({ target }) => target === null).reverse()) {
    const last = chapters.at(-1);
    if (last?.[0]?.chapter === entry.chapter) last.push(entry);
    else chapters.push([entry]);
  }
  return chapters;
}

interface ChapterProps {
  entries: readonly Entry[];
  undone: ReadonlySet<number>;
}

const Chapter = ({ entries, undone }: ChapterProps): JSX.Element => (
  <ol class="list">
    {entries.map((entry, at) => (
      <EntryLines key={entry.n} entry={entry} undone={undone.has(entry.n)} above={entries[at - 1]} />
    ))}
  </ol>
);

type Gist = (standing: readonly Entry[]) => Line[];

function Folded({ gistOf, ...chapter }: ChapterProps & { gistOf: Gist }): JSX.Element {
  const { entries, undone } = chapter;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Lines lines={gistOf(entries.filter(({ kind, n }) => kind === 'action' && !undone.has(n)).reverse())} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>All of {entries[0]?.chapter.toLowerCase()}</summary>
        {isOpen && <Chapter {...chapter} />}
      </details>
    </>
  );
}

interface Props {
  sheet: AnySheet;
  actions?: ComponentChildren;
  /** With it, every chapter but the newest is folded under its gist. */
  gistOf?: Gist;
}

/** Any game's journal. Only the newest entries are read, so it opens as fast after ten years as after a day. */
export function Journal({ sheet, actions, gistOf }: Props): JSX.Element {
  const [shown, setShown] = useState(gistOf ? FOLDED_PAGE : PAGE);
  const [entries, setEntries] = useState<Entry[]>([]);
  const { id, length } = sheet;
  useEffect(() => {
    void attempt(async () => setEntries(await entriesOf(id, Math.max(1, length - shown + 1), length)));
  }, [id, length, shown]);

  const oldest = useLive(() => oldestEntryOf(id), id) ?? 1;
  const undone = undoneIn(entries);
  const hasEarlier = length - shown >= oldest;
  const chapters = chaptersOf(entries);
  // The gist of half a chapter would be wrong.
  if (gistOf && hasEarlier && chapters.length > 1) chapters.pop();
  return (
    <Stage label="Journal">
      {chapters.map((chapter, index) => (
        <Section key={chapter.at(-1)?.n} title={chapter[0]?.chapter ?? ''} actions={index === 0 && actions}>
          {gistOf && index > 0 ? (
            <Folded entries={chapter} undone={undone} gistOf={gistOf} />
          ) : (
            <Chapter entries={chapter} undone={undone} />
          )}
        </Section>
      ))}
      {length === 1 && <p class="faint">Every roll and choice will be written here, with its dice and sums.</p>}
      {hasEarlier ? (
        <button type="button" onClick={() => setShown(shown * 2)}>
          Show earlier entries
        </button>
      ) : (
        oldest > 1 && <p class="faint">A link brings only the latest entries. The sheet’s file has the earlier ones.</p>
      )}
    </Stage>
  );
}
