import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refused } from '../../desk/desk';
import type { Balance } from '../../desk/trades';
import { CheckField, NumberField } from '../kit/fields';
import { FormDialog } from '../kit/form';

interface Props {
  balance: Balance;
  /** The giver was to lose it anyway. */
  isOwed: boolean;
  /** How many the giver cannot repay without it. */
  short: number;
  onRefuse: (count: number, fate: Refused['fate']) => Promise<boolean>;
  onClose: () => void;
}

export function RefusalDialog({ balance, isOwed, short, onRefuse, onClose }: Props): JSX.Element {
  const most = balance.given - balance.received;
  const [count, setCount] = useState(short > 0 ? Math.min(short, most) : most);
  const [goesBack, setGoesBack] = useState(!isOwed);
  return (
    <FormDialog
      title="Refuse the gift?"
      submit="Refuse it"
      onSubmit={() => onRefuse(count, goesBack ? 'returned' : 'withheld')}
      onClose={onClose}
    >
      {most > 1 && (
        <NumberField
          label="How many"
          hint="You can then deliver the rest."
          min={1}
          max={most}
          value={count}
          onChange={setCount}
        />
      )}
      <CheckField
        label={`Give it back to ${balance.giver}`}
        hint="Otherwise nobody has it, and nobody is told."
        value={goesBack}
        onChange={setGoesBack}
      />
    </FormDialog>
  );
}
