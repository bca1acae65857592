import { named, withNamed } from '../../words';
import type { Campaign } from '../campaign';
import type { Jottings } from '../pawn';
import { sameSquare } from '../square';
import { newZone } from './edits';
import { fillGaps } from './rows';

/** Takes in what a player entered during play. As in play, the campaign wins wherever it has an answer. */
export function withJottings(campaign: Campaign, jottings: Jottings): Campaign {
  const zones = [...campaign.zones];
  const ids = new Map<string, string>();
  for (const { id, name, rows } of jottings.zones) {
    const old = zones.find((zone) => zone.id === id) ?? named(zones, name);
    const zone = old ?? newZone(id, name);
    zones[old ? zones.indexOf(old) : zones.length] = { ...zone, table: zone.table && fillGaps(zone.table, rows) };
    ids.set(id, zone.id);
  }

  let { enemies, board } = campaign;
  for (const foe of jottings.enemies) {
    const old = named(enemies, foe.name) ?? { ...foe, loot: [] };
    enemies = withNamed(enemies, { ...old, rows: old.die === foe.die ? fillGaps(old.rows, foe.rows) : old.rows });
  }

  const known = new Set(campaign.zones.map(({ id }) => id));
  board &&= {
    ...board,
    rows: board.rows.map((cells, row) =>
      cells.map((cell, column) => {
        if (!cell || (cell.zone && known.has(cell.zone))) return cell;
        const zone = jottings.squares.find(({ at }) => sameSquare(at, [column, row]))?.zone;
        return zone && (ids.has(zone) || known.has(zone)) ? { ...cell, zone: ids.get(zone) ?? zone } : cell;
      }),
    ),
  };
  return { ...campaign, zones, enemies, board };
}
