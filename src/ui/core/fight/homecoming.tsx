import type { JSX } from 'preact';
import { openSheetId } from '../../../platform/preferences';
import { and } from '../../../rules/words';
import { awayFromHome, bringHome } from '../../../store/core-homecoming';
import { attempt } from '../../kit/trouble';
import { useLive } from '../../kit/use-live';
import { useFight } from './context';

/** Whether the characters' sheets have had this fight, which may have been ended on another phone. */
export function Homecoming(): JSX.Element | null {
  const { fight } = useFight();
  const id = openSheetId.value ?? '';
  const away = useLive(() => awayFromHome(id, fight), JSON.stringify([id, fight.figures]));
  if (!away || fight.figures.every(({ sheet }) => sheet === null)) return null;
  if (away.length === 0)
    return (
      <small>
        The damage is on the sheets of any characters on this phone. For one on another phone, send this fight from
        Share.
      </small>
    );
  return (
    <button type="button" class="primary" onClick={() => attempt(() => bringHome(id, fight, Date.now()))}>
      Put the damage on the sheet of {and(away.map(({ own }) => own.state.name))}
    </button>
  );
}
