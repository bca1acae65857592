import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../kit/icon';

interface Props {
  isGood: boolean;
  hint?: string;
  /** A button that sets it right. */
  remedy?: ComponentChildren;
  children: ComponentChildren;
}

/** A line of a `.settings-facts` list: something that is as it should be, or wants attention. */
export const Fact = ({ isGood, hint, remedy, children }: Props): JSX.Element => (
  <li>
    <span class={isGood ? 'good' : 'bad'}>
      <Icon name={isGood ? 'tick' : 'flag'} />
    </span>
    <span class="grow">
      {children}
      {hint && <small>{hint}</small>}
      {!isGood && remedy}
    </span>
  </li>
);
