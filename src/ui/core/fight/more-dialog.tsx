import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_PACES } from '../../../rules/core/actions';
import { stepOnto } from '../../../rules/core/movement';
import { pricesFor } from '../../../rules/core/prices';
import { isRefusal } from '../../../rules/refusal';
import { capital } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { Stepper } from '../../kit/fields';
import { Health } from '../parts/facts';
import { Compass } from './compass';
import { useFight } from './context';
import { Deed } from './deed';
import { OddsExplained } from './strike-dialogs';
import type { Plan } from './use-plan';

const MOST_BONUS = 20;
const BONUSES = [
  ['attack', 'to hit'],
  ['damage', 'to damage'],
] as const;

interface Props {
  plan: Plan;
  onOpen: () => void;
  onClose: () => void;
}

/** The less common things to do with a turn. */
export function MoreDialog({ plan, onOpen, onClose }: Props): JSX.Element {
  const { fight, act } = useFight();
  const { actor, aim } = plan;
  const bonus = aim?.bonus ?? { attack: 0, damage: 0 };
  return (
    <Dialog title={`${actor.name}’s turn`} onClose={onClose}>
      <Health who={actor} />
      <div class="columns wide">
        <div class="stack tight">
          {pricesFor(fight, actor).others.map(({ name, price }) => (
            <Deed key={name} label={name} detail={`${price} AP`} actions={[{ do: 'other', name }]} onDone={onClose} />
          ))}
          <button
            type="button"
            onClick={() => {
              onClose();
              onOpen();
            }}
          >
            Sheet and checks
          </button>
        </div>
        {fight.map && (
          <Compass figure={actor} onFace={async (facing) => (await act({ do: 'face', facing })) && onClose()} />
        )}
      </div>
      {aim && (
        <fieldset class="stack tight">
          <legend>Bonus from the GM, for the next blow</legend>
          {BONUSES.map(([roll, label]) => (
            <Stepper
              key={roll}
              label={label}
              min={-MOST_BONUS}
              max={MOST_BONUS}
              value={bonus[roll]}
              onChange={(amount) => plan.setBonus({ ...bonus, [roll]: amount })}
            />
          ))}
        </fieldset>
      )}
      <OddsExplained plan={plan} />
    </Dialog>
  );
}

/** Moving without a grid, where only the AP are counted. */
export function PaceDialog({ plan, onClose }: Omit<Props, 'onOpen'>): JSX.Element {
  const { fight } = useFight();
  const [steps, setSteps] = useState(1);
  return (
    <Dialog title="How many squares?" onClose={onClose}>
      <Stepper label="to go" min={1} max={MOST_PACES} value={steps} onChange={setSteps} />
      <div class="columns wide">
        {fight.terrains.map((terrain) => {
          const step = stepOnto(fight, plan.actor, terrain, null);
          return (
            !terrain.wall && (
              <Deed
                key={terrain.symbol}
                label={terrain.name}
                detail={isRefusal(step) ? undefined : `${capital(step.by)}, ${steps * step.cost} AP`}
                actions={[{ do: 'pace', steps, symbol: terrain.symbol }]}
                onDone={() => {
                  plan.forgetReach();
                  onClose();
                }}
              />
            )
          );
        })}
      </div>
    </Dialog>
  );
}
