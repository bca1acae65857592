import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { whyNot } from '../../../../machines/pawn';
import { countOf } from '../../../rules/pawn/pack';
import { usePawn } from '../context';

const RUN = 5;

/** Each attempt is an entry of its own, since the GM settles them one by one. The next waits for the last to be saved. */
export function HarvestAgain({ pool }: { pool: string }): JSX.Element {
  const { act, moment, pawn, table } = usePawn();
  const left = useRef(0);
  const action = { do: 'harvest', pool } as const;
  const refusal = whyNot(moment, action);
  const [saved, setSaved] = useState(0);
  const [held, setHeld] = useState(0);
  const isFresh = saved === table.sheet.length;

  async function attempt(): Promise<void> {
    const went = await act(action);
    left.current = went ? left.current - 1 : 0;
    if (went) setSaved(table.sheet.length + 1);
  }

  useEffect(() => {
    if (refusal) left.current = 0;
    if (left.current > 0 && isFresh) void attempt();
  }, [saved, table.sheet.length]);

  return (
    <>
      <button
        type="button"
        aria-label={`× ${RUN} attempts at ${pool}`}
        aria-disabled={refusal ? true : undefined}
        onClick={() => {
          left.current = RUN;
          setHeld(countOf(pawn, pool));
          return attempt();
        }}
      >
        × {RUN}
      </button>
      {isFresh && (
        <b class="whole harvest-tally">
          That run gave {countOf(pawn, pool) - held} {pool} in all.
        </b>
      )}
    </>
  );
}
