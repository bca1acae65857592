import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';

const SHOWN_FOR_MS = 700;

function Code({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="share-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}

/** QR codes, one after another and round again. */
export function Codes({ codes }: { codes: readonly string[] }): JSX.Element {
  const [step, setStep] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const next = (): void => setStep((old) => old + 1);
  useEffect(() => {
    if (isPaused || codes.length === 1) return undefined;
    const timer = setInterval(next, SHOWN_FOR_MS);
    return () => clearInterval(timer);
  }, [isPaused, codes.length]);

  const index = step % codes.length;
  const label = `Code ${index + 1} of ${codes.length}`;
  return (
    <>
      <Code text={codes[index] ?? ''} label={label} />
      {codes.length > 1 && (
        <div class="row">
          <b class="grow">{label}</b>
          <button type="button" aria-pressed={isPaused} onClick={() => setPaused(!isPaused)}>
            Pause
          </button>
          <button type="button" onClick={next}>
            Next
          </button>
        </div>
      )}
      <small>On the other phone, open Receive and tap “Scan codes”. Hold it still until it has them all.</small>
    </>
  );
}
