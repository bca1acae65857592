import type { ComponentChildren, JSX, Ref } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './icon';
import { href, route } from './route';

export interface Tab {
  readonly path: string;
  readonly label: string;
  readonly icon: IconName;
}

interface FrameProps {
  header: ComponentChildren;
  tabs: readonly Tab[];
  current: string;
  /** One `.pane`, or two on a wide screen. */
  children: ComponentChildren;
}

function useTopOn(screen: string): Ref<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => () => box.current?.scrollTo(0, 0), [screen]);
  return box;
}

/** The screen around an open sheet. */
export const Frame = ({ header, tabs, current, children }: FrameProps): JSX.Element => (
  <div class="frame" ref={useTopOn(route.value.join('/'))}>
    <header>{header}</header>
    <main class="panes">{children}</main>
    <nav class="tabs" aria-label="Screens">
      {tabs.map(({ path, label, icon }) => (
        <a key={path} href={href(path)} aria-current={path === current ? 'page' : undefined}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </nav>
  </div>
);

/** The scrolling part of a pane. It can take the keyboard's focus, so that it scrolls without a pointer. */
export const Stage = ({ label, children }: { label: string; children: ComponentChildren }): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard.
  <section class="stage" aria-label={label} tabIndex={0}>
    <div class="stack tight">{children}</div>
  </section>
);

/** Whether there is room for two panes. */
export function useWide(): boolean {
  const [query] = useState(() => matchMedia('(min-width: 47.5rem) and (min-height: 32rem)'));
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    const update = (): void => setWide(query.matches);
    query.addEventListener('change', update);
    return () => query.removeEventListener('change', update);
  }, [query]);
  return wide;
}
