import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { whyNot } from '../../../../machines/pawn';
import type { Die } from '../../../rules/dice';
import { countOf } from '../../../rules/pawn/pack';
import { plural } from '../../../rules/words';
import { carryOn } from '../../kit/dice-pad';
import { summary } from '../../kit/result';
import { usePawn } from '../context';

const RUN = 5;

interface Run {
  /** What the pawn carried before it. */
  held: number;
  count: number;
  hits: Die[];
  misses: Die[];
}

/** Each attempt is an entry of its own, since the GM settles them one by one. The next waits for the last to be saved. */
export function HarvestAgain({ pool }: { pool: string }): JSX.Element {
  const { act, moment, pawn, table } = usePawn();
  const action = { do: 'harvest', pool } as const;
  const refusal = whyNot(moment, action);
  const [run, setRun] = useState<Run & { length: number }>();

  // A tap that is turned away, since another is being saved, must leave the run as it is.
  async function attempt(sofar: Run): Promise<void> {
    if (await act(action)) setRun({ ...sofar, count: sofar.count + 1, length: table.sheet.length + 1 });
  }

  useEffect(() => {
    const { latest, sheet } = table;
    if (!latest || run?.length !== sheet.length) return;
    const isHit = latest.lines[0]?.tone === 'good';
    const hits = [...run.hits, ...(isHit ? latest.dice : [])];
    const misses = [...run.misses, ...(isHit ? [] : latest.dice)];
    const gain = countOf(pawn, pool) - run.held;
    const text = `${plural(run.count, 'attempt')} gave ${gain || 'no'} ${pool}, and you now carry ${run.held + gain}.`;
    const missed = misses.length > 0 ? [{ text: 'Missed: over the units then left.', dice: misses }] : [];
    summary.value = { after: latest, lines: [{ text, dice: hits, tone: gain > 0 ? 'good' : 'bad' }, ...missed] };
    if (run.count >= RUN || refusal) return;
    carryOn();
    void attempt({ ...run, hits, misses });
  }, [run?.length === table.sheet.length && run]);

  return (
    <button
      type="button"
      aria-label={`× ${RUN} attempts at ${pool}`}
      aria-disabled={refusal ? true : undefined}
      onClick={() => attempt({ held: countOf(pawn, pool), count: 0, hits: [], misses: [] })}
    >
      × {RUN}
    </button>
  );
}
