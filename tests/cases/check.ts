// Runs worked examples (see docs/cases.md). A game's translator turns `given` into a session with
// `step(step)`, which returns `{ refused }` or `{ answers }`, `read()` for the checked values, and `state()`.
import { isDeepStrictEqual } from 'node:util';

const translators = {
  pawn: () => import('./pawn'),
  core: () => import('./core'),
};

function mismatch(expected, actual, path) {
  if (Array.isArray(expected)) {
    const fits = Array.isArray(actual) && actual.length === expected.length;
    if (fits && expected.every((item, index) => !mismatch(item, actual[index], path))) return null;
  } else if (typeof expected === 'object' && expected !== null) {
    const inner = Object.entries(expected).map(([key, value]) => mismatch(value, actual?.[key], [...path, key]));
    return inner.find(Boolean) ?? null;
  } else if (typeof expected === 'number' && typeof actual === 'number') {
    if (Math.abs(expected - actual) <= 1e-6) return null;
  } else if (expected === actual) return null;
  return `${path.join('.')}: expected ${JSON.stringify(expected)}, actual ${JSON.stringify(actual)}`;
}

function checkStep(session, step) {
  const { refused: shouldRefuse = false, ...expected } = step.expect ?? {};
  const before = structuredClone(session.state());
  const { refused, answers } = session.step(step);
  if (Boolean(refused) !== shouldRefuse) {
    return `refused: expected ${shouldRefuse}, actual ${Boolean(refused)}${refused ? ` (${refused})` : ''}`;
  }
  if (refused && !isDeepStrictEqual(before, session.state())) return 'a refused step changed the state';
  return mismatch(expected, answers ?? session.read(), []);
}

/** What went wrong in a case, or null when it passes. */
export async function checkCase(example) {
  let place = 'given';
  try {
    if (!Object.hasOwn(translators, example.game)) return `unknown game ${JSON.stringify(example.game)}`;
    const session = (await translators[example.game]()).start(example.given ?? {});
    for (const [index, step] of example.steps.entries()) {
      place = `step ${index + 1} (${step.do})`;
      const failure = checkStep(session, step);
      if (failure) return `${place}: ${failure}`;
    }
    return null;
  } catch (error) {
    return `${place}: ${error.message}`;
  }
}
