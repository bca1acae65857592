import './journal.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type AnySheet, type Entry, undoneIn } from '../../rules/journal';
import { oldestEntryOf } from '../../store/exporting';
import { entriesOf } from '../../store/sheets';
import { Lines } from '../kit/die';
import { Stage } from '../kit/frame';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';

const PAGE = 60;
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export function EntryLines({ entry, undone }: { entry: Entry; undone: boolean }): JSX.Element {
  const source = entry.dice.length === 0 ? '' : entry.typed ? 'real dice' : 'app dice';
  return (
    <li class={undone ? 'entry struck' : 'entry'}>
      <Lines lines={entry.lines} />
      <small>
        <span>{timeOfDay.format(entry.time)}</span> {source && <span>{source}</span>} {undone && <b>undone</b>}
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

/** Any game's journal. Only the newest entries are read, so it opens as fast after ten years as after a day. */
export function Journal({ sheet, actions }: { sheet: AnySheet; actions?: ComponentChildren }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const [entries, setEntries] = useState<Entry[]>([]);
  const { id, length } = sheet;
  useEffect(() => {
    void attempt(async () => setEntries(await entriesOf(id, Math.max(1, length - shown + 1), length)));
  }, [id, length, shown]);

  const oldest = useLive(() => oldestEntryOf(id), id) ?? 1;
  const undone = undoneIn(entries);
  return (
    <Stage label="Journal">
      {chaptersOf(entries).map((chapter, index) => (
        <Section key={chapter.at(-1)?.n} title={chapter[0]?.chapter ?? ''} actions={index === 0 && actions}>
          <ol class="list">
            {chapter.map((entry) => (
              <EntryLines key={entry.n} entry={entry} undone={undone.has(entry.n)} />
            ))}
          </ol>
        </Section>
      ))}
      {length === 1 && <p class="faint">Every roll and choice will be written here, with its dice and sums.</p>}
      {length - shown >= oldest ? (
        <button type="button" onClick={() => setShown(shown * 2)}>
          Show earlier entries
        </button>
      ) : (
        oldest > 1 && <p class="faint">A link brings only the latest entries. The sheet’s file has the earlier ones.</p>
      )}
    </Stage>
  );
}
