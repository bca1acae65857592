import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../../desk/checklist';
import type { Ruling } from '../../desk/desk';
import { isKnowledge } from '../../desk/rulings';
import type { Campaign } from '../../rules/pawn/campaign';
import { CheckField, SelectField, TextField } from '../kit/fields';
import { FormDialog } from '../kit/form';
import { type Editing, keysOf } from '../kit/list-field';
import { trouble } from '../kit/trouble';
import { RewardsField } from '../pawn/forms/rewards';
import { StatsFields } from '../pawn/forms/stats';

function Audience({ party, ...ruling }: Editing<Ruling> & { party: readonly Member[] }): JSX.Element {
  const at = keysOf(ruling);
  const { pawn, alsoTo, rewards } = ruling.value;
  const others = rewards.some(isKnowledge) ? party.filter(({ id }) => id !== pawn) : [];
  return (
    <>
      <CheckField
        label="Public"
        hint="It goes in the post, and everyone learns its places, routes, squares and public pools."
        {...at('isPublic')}
      />
      {others.map(({ id, pawn: { name } }) => (
        <CheckField
          key={id}
          label={`Let ${name} in on all of it`}
          value={alsoTo.includes(id)}
          onChange={(on) => at('alsoTo').onChange(on ? [...alsoTo, id] : alsoTo.filter((other) => other !== id))}
        />
      ))}
    </>
  );
}

interface Props {
  title: string;
  hint?: string;
  initial: Ruling;
  campaign: Campaign;
  party: readonly Member[];
  onSave: (ruling: Ruling) => Promise<boolean>;
  onClose: () => void;
}

export function RulingDialog({ title, hint, initial, campaign, party, onSave, onClose }: Props): JSX.Element {
  const [ruling, setRuling] = useState(initial);
  const at = keysOf({ value: ruling, onChange: setRuling });
  const isWord = ruling.question === null;

  function save(): Promise<boolean> | boolean {
    const isEmpty = isWord && !ruling.text.trim() && ruling.rewards.length === 0;
    if (isEmpty) trouble.value = 'Say or give something first.';
    return !isEmpty && onSave(ruling);
  }

  return (
    <FormDialog title={title} submit="Save" onClose={onClose} onSubmit={save}>
      {hint && <p>{hint}</p>}
      {isWord && (
        <SelectField
          label="To"
          options={[['', 'Everyone'], ...party.map(({ id, pawn }) => [id, pawn.name] as const)]}
          value={ruling.pawn ?? ''}
          onChange={(id) => at('pawn').onChange(id || null)}
        />
      )}
      {ruling.stats ? (
        <StatsFields value={ruling.stats} onChange={at('stats').onChange} />
      ) : (
        ruling.faces.length === 0 && (
          <>
            <TextField label="What you say" long {...at('text')} />
            <RewardsField label="What it gives or takes" campaign={campaign} {...at('rewards')} />
          </>
        )
      )}
      {ruling.pawn !== null && <Audience value={ruling} onChange={setRuling} party={party} />}
    </FormDialog>
  );
}
