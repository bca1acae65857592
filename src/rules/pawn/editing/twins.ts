import { nameKey } from '../../words';
import type { Campaign } from '../campaign';
import { SHELVES } from './mentions';

export function repeated(names: readonly string[], key: (name: string) => string = nameKey): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(key(name)).size);
}

/** Two things that a reference could not tell apart, as in "two enemies called Imp". */
export function twinIn(campaign: Campaign): string | null {
  const id = repeated(
    campaign.zones.map((zone) => zone.id),
    String,
  );
  if (id) return `two zones with the id ${id}`;
  for (const shelf of SHELVES) {
    const name = repeated(campaign[shelf].map((thing) => thing.name));
    if (name) return `two ${shelf} called ${name}`;
  }
  return null;
}
