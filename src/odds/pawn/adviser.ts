// The screen's side of the fight solver. The solver itself belongs in the worker, so it is never imported here.
import { refuse } from '../../rules/refusal';
import type { FightSolver } from './fight';
import solverFile from './fight.worker.ts?worker&url';
import type { FightOdds, Position } from './position';

const FAILED = refuse('failed', 'No odds: they could not be worked out on this device.');

export interface Adviser {
  /** Works a position out. Resolves to null if a different one was asked for meanwhile, or the adviser was closed. */
  ask(position: Position): Promise<FightOdds | null>;
  /** The last answer, only if it is for exactly this position. A screen that draws from here is never stale. */
  known(position: Position): FightOdds | null;
  /** Frees the worker and its tables. A later `ask` starts another. */
  close(): void;
}

export function fightAdviser(): Adviser {
  let worker: Worker | null = null;
  let inline: FightSolver | null = null;
  let abandon = (): void => undefined;
  let wanted: string | null = null;
  let last: { key: string; odds: FightOdds } | null = null;
  let line: Promise<unknown> = Promise.resolve();

  const inWorker = (position: Position): Promise<FightOdds | null> =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(solverFile, { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<FightOdds>): void => resolve(data);
      worker.onerror = reject;
      abandon = (): void => resolve(null);
      worker.postMessage(position);
    });

  async function inPage(position: Position): Promise<FightOdds> {
    worker?.terminate();
    worker = null;
    // The worker's own file, so that the build holds one copy of the solver.
    const file: typeof import('./fight.worker') = await import(/* @vite-ignore */ solverFile);
    inline ??= new file.FightSolver();
    return inline.oddsAt(position);
  }

  async function answer(position: Position, key: string): Promise<FightOdds | null> {
    if (key !== wanted) return null;
    if (last?.key === key) return last.odds;
    const solving = inline ? inPage(position) : inWorker(position).catch(() => inPage(position));
    const odds = await solving.catch((): FightOdds => ({ fight: FAILED, flee: FAILED }));
    if (odds) last = { key, odds };
    return key === wanted ? odds : null;
  }

  return {
    ask(position): Promise<FightOdds | null> {
      const key = JSON.stringify(position);
      wanted = key;
      // One at a time, so that a reply can only belong to the position in hand.
      const reply = line.then(() => answer(position, key));
      line = reply;
      return reply;
    },
    known: (position) => (last?.key === JSON.stringify(position) ? last.odds : null),
    close(): void {
      worker?.terminate();
      worker = null;
      inline = null;
      wanted = null;
      abandon();
    },
  };
}
