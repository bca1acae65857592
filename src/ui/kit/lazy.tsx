import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { Alert } from './trouble';

interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Fetches the code ahead of need. */
  preload(): void;
}

/** A component whose code is fetched (from the offline cache) the first time it is shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let started = false;

  function preload(): void {
    if (started) return;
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

  function Component(props: Props): JSX.Element | null {
    preload();
    const Loaded = loaded.value;
    if (Loaded !== 'failed') return Loaded && <Loaded {...props} />;
    return (
      <Alert>
        This part of the app could not be loaded. Your sheets are safe.{!navigator.onLine && ' Connect first.'}{' '}
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Alert>
    );
  }

  return Object.assign(Component, { preload });
}
