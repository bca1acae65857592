import type { JSX } from 'preact';
import { moveToBin } from '../../store/bin';
import { listUnreadable } from '../../store/unreadable';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { exportRecord } from './back-up';
import { THINGS } from './things';

export function UnreadableRecords(): JSX.Element | null {
  const records = useLive(listUnreadable);
  if (!records?.length) return null;
  return (
    <Section title="Set aside">
      <p class="faint">
        These cannot be read, and are kept exactly as they are. Restore a backup to mend one, or export it for someone
        to look at.
      </p>
      <ul class="list">
        {records.map((record) => {
          const { thing, key, name, fault } = record;
          return (
            <li key={`${thing} ${key}`} class="row">
              <span class="grow">
                {name}
                <small>
                  {THINGS[thing]}: {fault}.
                </small>
              </span>
              <button type="button" aria-label={`Export ${name}`} onClick={() => attempt(() => exportRecord(record))}>
                Export
              </button>
              <button
                type="button"
                class="quiet"
                aria-label={`Delete ${name}`}
                onClick={() => attempt(() => moveToBin(thing, key, Date.now(), 'unreadable'))}
              >
                Delete
              </button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
