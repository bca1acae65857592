/** Told how much of a long job is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const NO_PROGRESS: Progress = () => undefined;

/** The progress of a step that takes up `from` to `to` of a job. */
export const within =
  (progress: Progress, from: number, to: number): Progress =>
  (done) =>
    progress(from + done * (to - from));

const SLICE_MS = 12;

/** A message, unlike a timer, is not slowed down in a background tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** Runs a job that yields its progress, and lets the screen draw between slices of it. */
export async function inSlices<Result>(
  job: Generator<number, Result>,
  progress: Progress = NO_PROGRESS,
): Promise<Result> {
  let since = performance.now();
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    progress(step.value);
    await nextTask();
    since = performance.now();
  }
}
