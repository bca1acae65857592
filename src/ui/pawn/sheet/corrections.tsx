import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Correctable } from '../../../rules/pawn/action';
import { dialsOf } from '../../../rules/pawn/corrections';
import type { Square } from '../../../rules/pawn/square';
import { NumberField, SelectField, TextField } from '../../kit/fields';
import { FormDialog } from '../../kit/form';
import { Icon } from '../../kit/icon';
import type { Editing } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { usePawn } from '../context';
import { SquareField } from '../forms/typed';
import { ZoneNameField } from '../forms/zone-name';

interface Closing {
  onClose: () => void;
}

const ReasonField = (reason: Editing<string>): JSX.Element => (
  <TextField label="Reason" required long hint="It goes in the journal, for the GM." {...reason} />
);

export function CorrectDialog({
  first = 'hp',
  why = '',
  onClose,
}: Closing & { first?: Correctable; why?: string }): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const dials = dialsOf(pawn, campaign);
  const [{ what, value }, setCorrection] = useState<{ what: Correctable; value: number }>({
    what: first,
    value: dials[first]?.value ?? 0,
  });
  const [reason, setReason] = useState(why);
  const options = Correctable.options.flatMap((key) =>
    dials[key] ? [[key, `${dials[key].name}: ${dials[key].value}`] as const] : [],
  );
  return (
    <FormDialog
      title="Correct a number"
      submit="Correct it"
      onClose={onClose}
      onSubmit={() => act({ do: 'correct', what, value, reason })}
    >
      <SelectField
        label="Which number"
        options={options}
        value={what}
        onChange={(key) => setCorrection({ what: key, value: dials[key]?.value ?? 0 })}
      />
      <NumberField
        label="Right value"
        min={dials[what]?.min}
        max={dials[what]?.max}
        value={value}
        onChange={(next) => setCorrection({ what, value: next })}
      />
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export const CorrectButton = (): JSX.Element => (
  <Opener
    class="quiet"
    name="Correct a number"
    label={
      <>
        <Icon name="pen" /> Correct
      </>
    }
  >
    {(close) => <CorrectDialog onClose={close} />}
  </Opener>
);

export function PutDialog({ square, onClose }: Closing & { square?: Square | null }): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const [at, setAt] = useState<Square>(square ?? pawn.at ?? campaign.start.at ?? [0, 0]);
  const [zone, setZone] = useState('');
  const [reason, setReason] = useState(campaign.board && !pawn.at ? 'Joining the board' : '');
  return (
    <FormDialog
      title="Correct your place"
      submit="Put the pawn there"
      onClose={onClose}
      onSubmit={() => act({ do: 'put', reason, ...(campaign.board ? { at } : { zone }) })}
    >
      {campaign.board ? (
        <SquareField label="Square" value={at} onChange={setAt} />
      ) : (
        <ZoneNameField label="Zone" value={zone} onChange={setZone} />
      )}
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function CallOffDialog({ onClose }: Closing): JSX.Element {
  const { act } = usePawn();
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      title="Call it off"
      submit="Call it off"
      onClose={onClose}
      onSubmit={() => act({ do: 'call-off', reason })}
    >
      <p>Ends the fight, duel or unread throw where it stands, with no EXP and no parting blow.</p>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function RenameDialog({ onClose }: Closing): JSX.Element {
  const { pawn, act } = usePawn();
  const [name, setName] = useState(pawn.name);
  return (
    <FormDialog title="Rename" submit="Rename" onClose={onClose} onSubmit={() => act({ do: 'rename', name })}>
      <TextField label="Name" required value={name} onChange={setName} />
    </FormDialog>
  );
}
