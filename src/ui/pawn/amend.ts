// Changes to the campaign from within play.
import type { Campaign, Settings } from '../../rules/pawn/campaign';
import { changeEnemy, changeZone, type Edit } from '../../rules/pawn/editing/edits';
import type { Enemy } from '../../rules/pawn/enemy';
import type { ExploreRow } from '../../rules/pawn/zone';
import { isRefusal } from '../../rules/refusal';
import { attempt } from '../kit/trouble';

export const amend = ({ id }: Campaign, edit: Edit): Promise<boolean> =>
  attempt(async () => {
    const { editCampaign } = await import('../../store/campaign-edits');
    const edited = await editCampaign(id, edit);
    return isRefusal(edited) ? edited : null;
  });

export const amendEnemy = (campaign: Campaign, name: string, change: (old: Enemy) => Enemy): Promise<boolean> =>
  amend(campaign, changeEnemy(name, change));

export const amendRules = (campaign: Campaign, rules: Partial<Settings>): Promise<boolean> =>
  amend(campaign, (old) => ({ ...old, settings: { ...old.settings, ...rules } }));

export const amendRow = (campaign: Campaign, id: string, row: ExploreRow): Promise<boolean> =>
  amend(
    campaign,
    changeZone(id, (zone) => ({
      ...zone,
      table: zone.table?.map((one) => (one.from === row.from ? row : one)) ?? null,
    })),
  );
