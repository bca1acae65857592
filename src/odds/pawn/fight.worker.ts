import { FightSolver } from './fight';
import type { Position } from './position';

// For a page that can start no worker.
export { FightSolver };

if ('WorkerGlobalScope' in globalThis) {
  const solver = new FightSolver();
  addEventListener('message', ({ data }: MessageEvent<Position>) => postMessage(solver.oddsAt(data)));
}
