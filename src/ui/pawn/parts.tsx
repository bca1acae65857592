// Small pieces that several of the pawn's screens share.
import type { ComponentChildren, JSX } from 'preact';
import { whyNot } from '../../../machines/pawn';
import { oddsShown } from '../../platform/preferences';
import type { ActionInput } from '../../rules/pawn/action';
import { Icon } from '../kit/icon';
import { href } from '../kit/route';
import { usePawn } from './context';

interface ActProps {
  action: ActionInput;
  class?: string;
  /** Its accessible name, when the label alone would not say enough. It starts with the label. */
  name?: string;
  onDone?: () => void;
  children: ComponentChildren;
}

/** A button for one action. When the machines would refuse it, it is dimmed, and a tap says why. */
export function ActButton({ action, class: look, name, onDone, children }: ActProps): JSX.Element {
  const { moment, act } = usePawn();
  return (
    <button
      type="button"
      class={look}
      aria-label={name}
      aria-disabled={whyNot(moment, action) ? true : undefined}
      onClick={async () => (await act(action)) && onDone?.()}
    >
      {children}
    </button>
  );
}

export const RulesLink = ({ part }: { part: string }): JSX.Element => (
  <a class="button quiet" href={href('rules', part)} aria-label={`Rules: ${part.replace('-', ' ')}`}>
    <Icon name="help" />
  </a>
);

export function ZoneEditLink({ zone }: { zone: { id: string } }): JSX.Element | null {
  const { id, run } = usePawn().campaign;
  return run === 'gm' ? (
    <a class="button quiet" href={href('campaigns', id, 'zones', zone.id)}>
      <Icon name="pen" /> Paste a table or edit this zone
    </a>
  ) : null;
}

/** A screen's title, with the way to its part of the rules. */
export const Heading = ({
  part,
  children,
  beside,
}: {
  part: string;
  children: ComponentChildren;
  beside?: ComponentChildren;
}): JSX.Element => (
  <div class="heading">
    <h2 tabIndex={-1}>{children}</h2>
    {beside}
    <RulesLink part={part} />
  </div>
);

/** A player can hide the odds, and a campaign can forbid them. */
export const useOddsShown = (): boolean => usePawn().campaign.settings.showOdds && oddsShown.value;

/** A mean, to one decimal place, that is never shown as 0 unless it is. */
export const meanText = (mean: number): string => (mean > 0 && mean < 0.05 ? '<0.1' : `${Math.round(mean * 10) / 10}`);
