import type { JSX } from 'preact';
import { Icon } from '../kit/icon';
import { attempt } from '../kit/trouble';
import { backingUp, backUp } from './back-up';

export const BackupButton = ({ look = 'primary' }: { look?: string }): JSX.Element => (
  <button type="button" class={`${look} grow`} onClick={() => attempt(backUp)}>
    <Icon name="inbox" />
    {backingUp.value === null ? 'Download a backup' : `Backing up… ${Math.round(backingUp.value * 100)}%`}
  </button>
);
