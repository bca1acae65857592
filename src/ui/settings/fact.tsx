import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../kit/icon';

interface Props {
  isGood: boolean;
  hint?: string;
  children: ComponentChildren;
}

/** A line of a `.settings-facts` list: something that is as it should be, or wants attention. */
export const Fact = ({ isGood, hint, children }: Props): JSX.Element => (
  <li>
    <span class={isGood ? 'good' : 'bad'}>
      <Icon name={isGood ? 'tick' : 'flag'} />
    </span>
    <span class="grow">
      {children}
      {hint && <small>{hint}</small>}
    </span>
  </li>
);
