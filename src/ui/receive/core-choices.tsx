import type { JSX } from 'preact';
import * as v from 'valibot';
import { replaces } from '../../formats/standing';
import { openSheetId } from '../../platform/preferences';
import { skirmishKind } from '../../rules/core/skirmish';
import { and } from '../../rules/words';
import { awayFromHome, bringHome } from '../../store/core-homecoming';
import { useLive } from '../kit/use-live';

import { Choice, type Offered } from './choice';

export function CoreChoices({ incoming: { sheet }, own, barred, take }: Offered): JSX.Element | null {
  const fight = sheet.kind === skirmishKind.id ? v.parse(skirmishKind.shape, sheet.state) : null;
  const away = useLive(async () => (fight?.over ? awayFromHome(sheet.id, fight) : []));
  if (!away) return null;
  const open = openSheetId.value;
  const [fighter] = away;
  const names = and(away.map((one) => one.own.state.name));

  function likeliest(): JSX.Element | null {
    if (barred || replaces(own)) return null;
    if (fight && fighter)
      return (
        <button
          type="button"
          class="primary"
          onClick={() => take(fighter.own.id, () => bringHome(sheet.id, fight, Date.now()))}
        >
          Import, and put the damage on the sheet of {names}
        </button>
      );
    if (!open || open === sheet.id || own === 'same') return null;
    // A GM in the middle of a fight wants the sheet for that fight.
    return (
      <button type="button" class="primary" onClick={() => take(open)}>
        Import, and go back to my game
      </button>
    );
  }

  const first = likeliest();
  return (
    <>
      {first}
      <Choice
        standing={own}
        barred={barred}
        label="Import and play"
        hint="Keeps a copy on this phone, to play or to run as the GM."
        isLikely={!first}
        onTake={() => take(sheet.id)}
      />
    </>
  );
}
