import type { JSX } from 'preact';
import { statsText } from '../../../rules/core/creature';
import { isDead } from '../../../rules/core/health';
import { conditionWords } from '../../../rules/core/map-text';
import { FULL_AP } from '../../../rules/core/settings';
import { type Figure, presentFigure, sidesOf } from '../../../rules/core/skirmish';
import { isRefusal } from '../../../rules/refusal';
import { capital } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { NumberField, TextField } from '../../kit/fields';
import { keysOf } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { Checks } from '../parts/checks';
import { ChecksField } from '../parts/choices';
import { CorrectionFields, correctionOf, USUAL_REASON } from '../parts/correction';
import { Belongings, Health, Numbers } from '../parts/facts';
import { FormButton } from '../parts/form-button';
import { EFFECT_OPTIONS } from '../parts/modifiers-field';
import { ProfileDialog } from '../parts/profile-fields';
import { useFight } from './context';
import { Deed } from './deed';

function Overrule({ figure, onClose }: { figure: Figure; onClose: () => void }): JSX.Element {
  const { fight, act } = useFight();
  const { id: who, name } = figure;
  return (
    <>
      <FormButton
        label="Correct"
        title={`Correct ${name}`}
        submit="Save"
        start={{ ...correctionOf(figure), effects: figure.effects.map(({ effect }) => effect) }}
        onSubmit={(correction) => act({ do: 'correct', who, ...correction })}
      >
        {({ value, onChange }) => (
          <>
            <CorrectionFields who={figure} value={value} onChange={(next) => onChange({ ...value, ...next })} />
            <ChecksField label="Effects" options={EFFECT_OPTIONS} {...keysOf({ value, onChange })('effects')} />
          </>
        )}
      </FormButton>
      <Opener label="Edit">
        {(close) => (
          <ProfileDialog
            who={figure}
            settings={fight.settings}
            onSave={(profile) => act({ do: 'edit', who, profile })}
            onClose={close}
          />
        )}
      </Opener>
      <FormButton
        label="Change side"
        title={`${name}’s side`}
        submit="Save"
        start={figure.side}
        onSubmit={(side) => act({ do: 'edit', who, side })}
      >
        {(side) => <TextField label="Side" required suggestions={sidesOf(fight)} {...side} />}
      </FormButton>
      {fight.turn !== null && !isDead(figure) && (
        <FormButton
          label={fight.turn === who ? 'Set AP' : 'Give the turn'}
          title={`${name}’s turn`}
          submit="Save"
          start={{ ap: fight.turn === who ? fight.ap : FULL_AP, reason: USUAL_REASON }}
          onSubmit={(turn) => act({ do: 'correct-turn', who, ...turn })}
        >
          {(turn) => (
            <>
              <NumberField label="AP" max={FULL_AP} {...keysOf(turn)('ap')} />
              <TextField label="Reason" required {...keysOf(turn)('reason')} />
            </>
          )}
        </FormButton>
      )}
      <Deed label="Remove" actions={[{ do: 'remove', who }]} onDone={onClose} />
    </>
  );
}

/** A figure's sheet, with its checks and all that the GM can overrule. */
export function FigureDialog({ id, onClose }: { id: string; onClose: () => void }): JSX.Element | null {
  const { fight, act } = useFight();
  const figure = presentFigure(fight, id);
  if (isRefusal(figure)) return null;
  return (
    <Dialog title={figure.name} onClose={onClose}>
      <Health who={figure} />
      <p>{[figure.side, statsText(figure), ...conditionWords(figure).map(capital)].join('. ')}.</p>
      <div class="columns">
        <Opener label="Check">
          {(close) => (
            <Dialog title={`A check for ${figure.name}`} onClose={close}>
              <Checks
                who={figure}
                settings={fight.settings}
                onRoll={async (check) => (await act({ do: 'check', who: id, ...check })) && onClose()}
              />
            </Dialog>
          )}
        </Opener>
        <Overrule figure={figure} onClose={onClose} />
      </div>
      <Numbers who={figure} settings={fight.settings} />
      <Belongings who={figure} />
    </Dialog>
  );
}
