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
  /** Opens a question in place of acting. */
  ask?: () => void;
  /** Shows what it would do in place of acting. */
  preview?: () => void;
  onDone?: () => void;
}

/** A button that is dimmed when the machine would refuse it. A tap then says why. */
export function Deed({ label, detail, actions, primary, ask, preview, onDone }: DeedProps): JSX.Element {
  const { fight, act } = useFight();
  const barred = whyNot(fight, ...actions);
  return (
    <button
      type="button"
      class={primary ? 'core-deed primary' : 'core-deed'}
      aria-haspopup={ask && 'dialog'}
      aria-disabled={barred ? true : undefined}
      onClick={(!barred && (ask ?? preview)) || (async () => (await act(...actions)) && onDone?.())}
    >
      <span>{label}</span> {detail && <small>{detail}</small>}
    </button>
  );
}
