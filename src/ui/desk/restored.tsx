import type { JSX } from 'preact';
import { issuedTo } from '../../desk/desk';
import { desksRestored } from '../../platform/keeping';
import type { Office, Seat } from '../../store/desks';
import { href } from '../kit/route';
import { namesText } from './words';

/** Those who have not reported since the desk came out of a backup. It may not know of their latest updates. */
export function unheardSinceRestore({ campaign, party }: Office): Seat[] {
  const restoredAt = desksRestored.value[campaign.id] ?? 0;
  return party.filter(({ received }) => received?.reports.every(({ receivedAt }) => receivedAt < restoredAt));
}

function Behind({ office: { desk, party } }: { office: Office }): JSX.Element | null {
  const ahead = party.filter(
    ({ id, pawn, isOwn }) => !isOwn && pawn.updates > (issuedTo(desk, id).at(-1)?.number ?? 0),
  );
  if (ahead.length === 0) return null;
  return (
    <p class="card">
      <b>This desk is behind.</b> It has no record of the last update for {namesText(ahead)}, as happens after restoring
      an old backup. Their sheets stand. Make again any edits to the campaign that you have lost, then close the day
      that they are on, which brings everyone into step.
    </p>
  );
}

export function Restored({ office }: { office: Office }): JSX.Element | null {
  const unheard = unheardSinceRestore(office);
  if (unheard.length === 0) return <Behind office={office} />;
  const goOn = (): void => {
    desksRestored.value = { ...desksRestored.value, [office.campaign.id]: 0 };
  };
  return (
    <section class="card stack tight" aria-label="Restored from a backup">
      <p>
        <b>This desk was restored from a backup.</b> If you sent updates after making it, first take in a new report
        from {namesText(unheard)}. Otherwise their phones will take your next update for one that they have had.
      </p>
      <div class="columns wide">
        <a class="button" href={href('receive')}>
          Receive a report
        </a>
        <button type="button" onClick={goOn}>
          I sent none since
        </button>
      </div>
    </section>
  );
}
