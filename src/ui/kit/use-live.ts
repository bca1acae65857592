import { useLayoutEffect, useState } from 'preact/hooks';
import { watch } from '../../store/db';
import { type Opened, watchSheet } from '../../store/sheets';

type Live<Answer> = { key: string; answer: Answer } | { key: string; error: unknown };

type Watcher<Answer> = (next: (answer: Answer) => void, error: (cause: unknown) => void) => () => void;

/**
 * A store query's answer, kept fresh across tabs; undefined until it arrives. The query starts again when
 * `key` changes. A failure is thrown to the app's crash screen.
 */
export const useLive = <Answer>(query: () => Promise<Answer>, key: string = ''): Answer | undefined =>
  useWatched((next, error) => watch(query, next, error), key);

/** A sheet to hand to `useTable`: what it saves shows at once. Null if there is no readable one. */
export const useOpened = (id: string): Opened<{ name: string }> | null | undefined =>
  useWatched<Opened<{ name: string }> | null>((next, error) => watchSheet(id, next, error), id);

function useWatched<Answer>(start: Watcher<Answer>, key: string): Answer | undefined {
  const [live, setLive] = useState<Live<Answer>>();
  useLayoutEffect(
    () =>
      start(
        (answer) => setLive({ key, answer }),
        (error) => setLive({ key, error }),
      ),
    [key],
  );
  if (live?.key !== key) return undefined;
  if ('error' in live) throw live.error;
  return live.answer;
}
