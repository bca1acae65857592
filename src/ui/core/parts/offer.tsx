import type { ComponentChildren, JSX } from 'preact';
import type { Act } from './act';

interface Props<Action> {
  actions: readonly Action[];
  act: Act<Action>;
  label: string;
  /** Something is lost if it is passed over. */
  urgent?: boolean;
  children: ComponentChildren;
}

/** Changes made elsewhere never reach a sheet unasked. This offers them, when there are any. */
export function Offer<Action>({ actions, act, label, urgent, children }: Props<Action>): JSX.Element | null {
  if (actions.length === 0) return null;
  return (
    <div class="card row core-offer">
      <small class="grow">{children}</small>
      <button type="button" class={urgent ? 'primary' : undefined} onClick={() => act(...actions)}>
        {label}
      </button>
    </div>
  );
}
