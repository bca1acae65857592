import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { outdated } from '../../store/db';
import { lazy } from '../kit/lazy';
import { route } from '../kit/route';

const Crash = lazy(async () => (await import('./crash')).Crash);

/** Stands in for a screen that throws, until the player goes elsewhere. */
export function Guard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => {
    if (error) retry();
  }, [route.value]);
  return error || outdated.value ? <Crash error={error} retry={retry} /> : children;
}
