import './share.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Progress } from '../../formats/slices';
import type { Refusal } from '../../rules/refusal';
import { attempt } from '../kit/trouble';

export interface Job {
  /** The progress bar, while it runs. */
  readonly bar: JSX.Element | null;
  /** One at a time. Answers whether it went through; if not, the screen says why. */
  run(label: string, work: (progress: Progress) => Promise<Refusal | null>): Promise<boolean>;
}

export const ProgressBar = ({ label, done }: { label: string; done: number }): JSX.Element => (
  <label class="share-progress">
    <small>{label}…</small>
    <progress value={done} />
  </label>
);

export function useJob(): Job {
  const [running, setRunning] = useState<{ label: string; done: number } | null>(null);
  const busy = useRef(false);
  return {
    bar: running && <ProgressBar {...running} />,
    async run(label, work): Promise<boolean> {
      if (busy.current) return false;
      busy.current = true;
      const went = await attempt(() => work((done) => setRunning({ label, done })));
      busy.current = false;
      setRunning(null);
      return went;
    },
  };
}

/** The answer to work that starts again when `key` changes; undefined until it is there. */
export function useAnswer<Answer>(work: () => Promise<Answer>, key: unknown): Answer | undefined {
  const [known, setKnown] = useState<{ key: unknown; answer: Answer }>();
  useEffect(() => {
    let isWanted = true;
    work().then(
      (answer) => isWanted && setKnown({ key, answer }),
      (error: unknown) => attempt(() => Promise.reject<null>(error)),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return known && known.key === key ? known.answer : undefined;
}
