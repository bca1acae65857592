import { useLayoutEffect, useState } from 'preact/hooks';
import { watch } from '../../store/db';

type Live<Answer> = { key: string; answer: Answer } | { key: string; error: unknown };

/**
 * A store query's answer, kept fresh across tabs; undefined until it arrives. The query starts again when
 * `key` changes. A failure is thrown to the app's crash screen.
 */
export function useLive<Answer>(query: () => Promise<Answer>, key: string = ''): Answer | undefined {
  const [live, setLive] = useState<Live<Answer>>();
  useLayoutEffect(
    () =>
      watch(
        query,
        (answer) => setLive({ key, answer }),
        (error) => setLive({ key, error }),
      ),
    [key],
  );
  if (live?.key !== key) return undefined;
  if ('error' in live) throw live.error;
  return live.answer;
}
