// Changes to the campaign from within play. What is only jotted on the sheet is left as it is.
import type { Campaign, Settings } from '../../rules/pawn/campaign';
import type { Enemy } from '../../rules/pawn/enemy';
import type { ExploreRow } from '../../rules/pawn/zone';
import { isRefusal } from '../../rules/refusal';
import { named, withNamed } from '../../rules/words';
import { attempt } from '../kit/trouble';

const amend = ({ id }: Campaign, edit: (old: Campaign) => Campaign): Promise<boolean> =>
  attempt(async () => {
    const { editCampaign } = await import('../../store/campaign-edits');
    const edited = await editCampaign(id, edit);
    return isRefusal(edited) ? edited : null;
  });

export const amendEnemy = (campaign: Campaign, name: string, change: (old: Enemy) => Enemy): Promise<boolean> =>
  amend(campaign, (old) => {
    const enemy = named(old.enemies, name);
    return enemy ? { ...old, enemies: withNamed(old.enemies, change(enemy)) } : old;
  });

export const amendRules = (campaign: Campaign, rules: Partial<Settings>): Promise<boolean> =>
  amend(campaign, (old) => ({ ...old, settings: { ...old.settings, ...rules } }));

export const amendRow = (campaign: Campaign, id: string, row: ExploreRow): Promise<boolean> =>
  amend(campaign, (old) => ({
    ...old,
    zones: old.zones.map((zone) =>
      zone.id === id && zone.table
        ? { ...zone, table: zone.table.map((one) => (one.from === row.from ? row : one)) }
        : zone,
    ),
  }));
