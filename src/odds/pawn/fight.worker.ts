import { FightSolver } from './fight';
import type { Position } from './position';

const solver = new FightSolver();

self.addEventListener('message', ({ data }: MessageEvent<Position>) => self.postMessage(solver.oddsAt(data)));
