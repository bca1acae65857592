import { afterEach, expect, it, vi } from 'vitest';
import { fightAdviser } from '../../src/odds/pawn/adviser';
import { FightSolver } from '../../src/odds/pawn/fight';
import { BUGBEAR, facing, positionAt } from './pawn-table';

const [strong, hurt, weak] = [20, 12, 3].map((hp) => positionAt(facing([BUGBEAR], { hp })));
const truth = (position) => new FightSolver().oddsAt(position);

/** Workers that reply only when the test says so. */
function slowWorkers() {
  const sent = [];
  class Worker {
    postMessage(position) {
      sent.push({ position, worker: this, reply: () => this.onmessage({ data: truth(position) }) });
    }
    terminate = vi.fn();
  }
  vi.stubGlobal('Worker', Worker);
  return { sent, message: (count) => vi.waitUntil(() => sent[count - 1], { interval: 1 }) };
}

afterEach(() => vi.unstubAllGlobals());

it('solves in the page where there is no Worker', async () => {
  const adviser = fightAdviser();
  expect(adviser.known(strong)).toBeNull();
  expect(await adviser.ask(strong)).toEqual(truth(strong));
  expect(adviser.known(structuredClone(strong))).toEqual(truth(strong));
  expect(adviser.known(hurt)).toBeNull();
});

it('never hands a late answer to a newer position, and skips those overtaken', async () => {
  const { sent, message } = slowWorkers();
  const adviser = fightAdviser();
  const first = adviser.ask(strong);
  await message(1);
  const [second, third] = [adviser.ask(hurt), adviser.ask(weak)];
  sent[0].reply();
  expect([await first, await second, adviser.known(weak)]).toEqual([null, null, null]);
  (await message(2)).reply();
  expect(await third).toEqual(truth(weak));
  expect(sent.map(({ position }) => position.hp)).toEqual([20, 3]);
});

it('falls back to the page when the worker fails', async () => {
  const { message } = slowWorkers();
  const answer = fightAdviser().ask(strong);
  (await message(1)).worker.onerror(new Error('could not load'));
  expect(await answer).toEqual(truth(strong));
});

it('can be closed in the middle of a solve, and used again', async () => {
  const { message } = slowWorkers();
  const adviser = fightAdviser();
  const dropped = adviser.ask(strong);
  const { worker } = await message(1);
  adviser.close();
  expect(await dropped).toBeNull();
  expect(worker.terminate).toHaveBeenCalled();
  const answer = adviser.ask(hurt);
  (await message(2)).reply();
  expect(await answer).toEqual(truth(hurt));
});
