import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from './icon';
import { href } from './route';
import { Trouble } from './trouble';

interface PageProps {
  title: string;
  /** The address that the back arrow leads to; null for none. */
  back?: string | null;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen of its own, outside any sheet. */
export function Page({ title, back = href('play'), actions, children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main class="page">
      <header>
        {back && (
          <a class="button quiet" href={back} aria-label="Back">
            <Icon name="back" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </header>
      <div class="stack">{children}</div>
      <Trouble />
    </main>
  );
}

export const Section = ({ title, actions, children }: Omit<PageProps, 'back'>): JSX.Element => (
  <section class="section stack tight">
    <header>
      <h2>{title}</h2>
      {actions}
    </header>
    {children}
  </section>
);
