import type { JSX } from 'preact';
import { href } from '../kit/route';

/** Where to go from a screen that cannot be shown. */
export const WaysOn = (): JSX.Element => (
  <nav class="columns wide" aria-label="Ways on">
    <a class="button" href={href('new')}>
      Choose another sheet
    </a>
    <a class="button" href={href('settings')}>
      Restore or repair
    </a>
  </nav>
);
