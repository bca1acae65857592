import type { JSX } from 'preact';
import type { Creature } from '../../../rules/core/creature';
import { vitalityOf, woundsOf } from '../../../rules/core/health';
import { fullVitality, fullWounds } from '../../../rules/core/numbers';
import { NumberField, TextField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';

interface Correction {
  vitality: number;
  wounds: number;
  reason: string;
}

export const USUAL_REASON = 'the GM’s ruling';

export const correctionOf = (who: Creature): Correction => ({
  vitality: vitalityOf(who),
  wounds: woundsOf(who),
  reason: USUAL_REASON,
});

export function CorrectionFields({ who, ...editing }: Editing<Correction> & { who: Creature }): JSX.Element {
  const at = keysOf(editing);
  return (
    <>
      <div class="columns">
        <NumberField label="Vitality" max={fullVitality(who).total} {...at('vitality')} />
        <NumberField label="Wounds" max={fullWounds(who).total} {...at('wounds')} />
      </div>
      <TextField label="Reason" required {...at('reason')} />
    </>
  );
}
