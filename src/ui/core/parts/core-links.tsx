import type { JSX } from 'preact';
import { Icon } from '../../kit/icon';
import { href } from '../../kit/route';

export const CoreLinks = ({ home = true }: { home?: boolean }): JSX.Element => (
  <nav class="columns wide" aria-label="Core Reconstruct">
    {home && (
      <a class="button" href={href('core')}>
        <Icon name="plus" /> New sheet
      </a>
    )}
    <a class="button" href={href('core', 'armoury')}>
      <Icon name="bag" /> Armoury
    </a>
    <a class="button" href={href('core', 'rules')}>
      <Icon name="help" /> Core’s rules
    </a>
  </nav>
);
