import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { heading, item, journalLines } from '../../formats/post';
import { chapterStart, unsentIn } from '../../formats/report';
import type { Entry, Sheet, SheetKind } from '../../rules/journal';
import { Dialog } from '../kit/dialog';
import { SelectField, TextField } from '../kit/fields';
import { useAnswer } from './job';
import { Post } from './post';
import { markSent, recentOf } from './sent';

export interface Telling {
  /** What the GM is to rule on, with which a post begins. */
  asks?: readonly string[];
  /** The state in a few lines, with which a post ends. */
  summary: readonly string[];
  /** Fits the newest entries for a reader who cannot see the sheet. */
  retell?: (entries: readonly Entry[]) => readonly Entry[];
}

interface PostProps extends Telling {
  recent: readonly Entry[];
  name: string;
  onSent: () => unknown;
}

function SheetPost({ recent, name, asks = [], summary, retell, onSent }: PostProps): JSX.Element {
  const [covers, setCovers] = useState<'unsent' | 'chapter' | 'none'>('unsent');
  const from = { unsent: unsentIn(recent, 'post').from, chapter: chapterStart(recent), none: Infinity }[covers];
  const covered = recent.filter(({ n }) => n >= from);
  const hasPosted = unsentIn(recent, 'post').from > (recent[0]?.n ?? 1);
  const [words, setWords] = useState('');
  const lines = [
    ...(words.trim() ? [heading(`${name} says`), item(words.trim())] : []),
    ...(asks.length > 0
      ? [heading(`${name} asks the GM${hasPosted ? ' (all that is still open)' : ''}`), ...asks.map(item)]
      : []),
    ...journalLines(retell?.(covered) ?? covered),
    heading(`${name} now`),
    ...summary.map(item),
  ];
  return (
    <>
      <SelectField
        label="Covers"
        options={[
          ['unsent', 'All since the last post'],
          ['chapter', `All of ${recent.findLast(({ kind }) => kind !== 'mark')?.chapter ?? 'today'}`],
          ['none', 'Only how things stand'],
        ]}
        value={covers}
        onChange={setCovers}
      />
      <TextField label="Your own words, if any" long value={words} onChange={setWords} />
      {covers !== 'none' && <small>Check it before you copy it: these rolls can then no longer be undone.</small>}
      <Post lines={lines} onSent={covers === 'none' ? undefined : onSent} />
    </>
  );
}

interface Props<State> extends Telling {
  kind: SheetKind<State>;
  sheet: Sheet<State>;
  onClose: () => void;
}

export function PostDialog<State extends { name: string }>(props: Props<State>): JSX.Element | null {
  const { kind, sheet, onClose } = props;
  // As it stood on opening, so that the mark that a copy leaves does not change the text.
  const recent = useAnswer(() => recentOf(sheet), sheet.id);
  if (!recent) return null;
  const onSent = async (): Promise<void> => markSent(kind, sheet, await recentOf(sheet), 'post');
  return (
    <Dialog title="Post" onClose={onClose}>
      <SheetPost {...props} recent={recent} name={sheet.state.name} onSent={onSent} />
    </Dialog>
  );
}
