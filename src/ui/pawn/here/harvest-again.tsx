import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { whyNot } from '../../../../machines/pawn';
import type { Die } from '../../../rules/dice';
import { countOf } from '../../../rules/pawn/pack';
import { plural } from '../../../rules/words';
import { carryOn } from '../../kit/dice-pad';
import { summary } from '../../kit/result';
import { usePawn } from '../context';

const RUN = 5;

/** Each attempt is an entry of its own, since the GM settles them one by one. The next waits for the last to be saved. */
export function HarvestAgain({ pool }: { pool: string }): JSX.Element {
  const { act, moment, pawn, table } = usePawn();
  const left = useRef(0);
  const action = { do: 'harvest', pool } as const;
  const refusal = whyNot(moment, action);
  const [saved, setSaved] = useState(0);
  const run = useRef<{ held: number; count: number; dice: Die[] }>({ held: 0, count: 0, dice: [] });

  async function attempt(): Promise<void> {
    const went = await act(action);
    left.current = went ? left.current - 1 : 0;
    if (went) setSaved(table.sheet.length + 1);
  }

  useEffect(() => {
    const { latest, sheet } = table;
    if (!latest || saved !== sheet.length) return;
    const { held, count, dice } = run.current;
    run.current = { held, count: count + 1, dice: [...dice, ...latest.dice] };
    const gain = countOf(pawn, pool) - held;
    const text = `${plural(count + 1, 'attempt')} gave ${gain || 'no'} ${pool}, and you now carry ${held + gain}.`;
    summary.value = { after: latest, lines: [{ text, dice: run.current.dice, tone: gain > 0 ? 'good' : 'bad' }] };
    if (left.current === 0 || refusal) return;
    carryOn();
    void attempt();
  }, [saved === table.sheet.length && saved]);

  return (
    <button
      type="button"
      aria-label={`× ${RUN} attempts at ${pool}`}
      aria-disabled={refusal ? true : undefined}
      onClick={() => {
        left.current = RUN;
        run.current = { held: countOf(pawn, pool), count: 0, dice: [] };
        return attempt();
      }}
    >
      × {RUN}
    </button>
  );
}
