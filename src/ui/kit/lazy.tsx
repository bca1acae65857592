import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { Alert } from './trouble';

/** A component whose code is fetched (from the offline cache) the first time it is shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let started = false;
  return (props) => {
    if (!started) {
      started = true;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          loaded.value = 'failed';
        },
      );
    }
    const Loaded = loaded.value;
    if (Loaded !== 'failed') return Loaded && <Loaded {...props} />;
    return (
      <Alert>
        This part of the app could not be loaded. Your sheets are safe.{' '}
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Alert>
    );
  };
}
