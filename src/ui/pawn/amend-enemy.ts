import type { Campaign } from '../../rules/pawn/campaign';
import type { Enemy } from '../../rules/pawn/enemy';
import { isRefusal } from '../../rules/refusal';
import { named, withNamed } from '../../rules/words';
import { attempt } from '../kit/trouble';

/** Changes the campaign's enemy from within play. One that is only jotted on the sheet is left as it is. */
export const amendEnemy = ({ id }: Campaign, name: string, change: (old: Enemy) => Enemy): Promise<boolean> =>
  attempt(async () => {
    const { editCampaign } = await import('../../store/campaign-edits');
    const edited = await editCampaign(id, (old) => {
      const enemy = named(old.enemies, name);
      return enemy ? { ...old, enemies: withNamed(old.enemies, change(enemy)) } : old;
    });
    return isRefusal(edited) ? edited : null;
  });
