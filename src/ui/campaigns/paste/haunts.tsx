// A zone is often pasted before its enemies, when a bare name in a row could not be told from story.
import type { JSX } from 'preact';
import { reportTo } from '../../../formats/table/problem';
import { attackersIn } from '../../../formats/table/story';
import type { Edit } from '../../../rules/pawn/editing/edits';
import { type ExploreRow, rollsText } from '../../../rules/pawn/zone';
import { and } from '../../../rules/words';
import { useEditor } from '../editor';

function fightersOn({ text, enemies, rewards }: ExploreRow, name: string): string[] {
  // Less its last letter, for the sake of plurals.
  const isNamed = name.length > 1 && text.toLowerCase().includes(name.slice(0, -1).toLowerCase());
  if (enemies[0] || rewards.some(({ kind }) => kind === 'fight') || !isNamed) return [];
  const met = attackersIn(text, [name], reportTo([], null));
  return met.every((one) => one === name) ? met : [];
}

/** Makes a fight of each row that plainly tells of meeting a new enemy. */
export const haunting =
  (name: string): Edit =>
  (campaign) => ({
    ...campaign,
    zones: campaign.zones.map((zone) => ({
      ...zone,
      table: zone.table?.map((row) => ({ ...row, enemies: [...row.enemies, ...fightersOn(row, name)] })) ?? null,
    })),
  });

export function Haunts({ name }: { name: string }): JSX.Element | null {
  const rows = useEditor().campaign.zones.flatMap((zone) =>
    (zone.table ?? []).flatMap((row) => (fightersOn(row, name)[0] ? `${rollsText(row)} in ${zone.name}` : [])),
  );
  return rows[0] ? <p>It will be fought on {and(rows)}.</p> : null;
}
