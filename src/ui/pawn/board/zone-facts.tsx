import type { JSX } from 'preact';
import { poolsIn, poolText } from '../../../rules/pawn/materials';
import { placesIn } from '../../../rules/pawn/places';
import type { Zone } from '../../../rules/pawn/zone';
import { usePawn } from '../context';
import { PLACE_TYPES } from '../labels';
import { ZoneEditLink } from '../parts';
import { ZoneTable } from '../play/zone-table';

/** All that the pawn knows of a zone, wherever it stands. */
export function ZoneFacts({ zone }: { zone: Zone }): JSX.Element {
  const { pawn } = usePawn();
  const facts = [
    ['Entering', zone.entering],
    ['Leaving', zone.leaving],
    ...placesIn(pawn, zone).map(({ name, type, note }) => [name, `${PLACE_TYPES[type]}. ${note}`]),
    ...poolsIn(pawn, zone).map((pool) => [pool.name, `${poolText(pool)}.`]),
  ];
  return (
    <div class="stack tight">
      {zone.text && <p class="story">{zone.text}</p>}
      {facts.map(
        ([name, text], index) =>
          text && (
            <p key={index}>
              <b>{name}:</b> {text}
            </p>
          ),
      )}
      {zone.table ? <ZoneTable rows={zone.table} /> : <p class="faint">It has no exploration table.</p>}
      <ZoneEditLink zone={zone} />
    </div>
  );
}
