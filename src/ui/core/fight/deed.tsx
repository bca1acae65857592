import type { ComponentChildren, JSX } from 'preact';
import { whyNot } from '../../../../machines/skirmish';
import type { SkirmishAction } from '../../../rules/core/actions';
import { useFight } from './context';

export interface DeedProps {
  label: ComponentChildren;
  /** The small print: its price and odds. */
  detail?: string;
  actions: SkirmishAction[];
  primary?: boolean;
  onDone?: () => void;
}

/** A button that is dimmed when the machine would refuse it. A tap then says why. */
export function Deed({ label, detail, actions, primary, onDone }: DeedProps): JSX.Element {
  const { fight, act } = useFight();
  return (
    <button
      type="button"
      class={primary ? 'core-deed primary' : 'core-deed'}
      aria-disabled={whyNot(fight, ...actions) ? true : undefined}
      onClick={async () => (await act(...actions)) && onDone?.()}
    >
      <span>{label}</span> {detail && <small>{detail}</small>}
    </button>
  );
}
