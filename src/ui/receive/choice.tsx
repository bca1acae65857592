import type { JSX } from 'preact';
import { replaces, type Standing } from '../../formats/standing';
import type { Refusal } from '../../rules/refusal';
import type { Incoming } from '../../store/importing';
import { Alert } from '../kit/trouble';

const VERDICTS: Record<Standing, string> = {
  new: '',
  same: 'This phone already has this copy. There is nothing to import.',
  fuller: 'This fills in journal entries that this phone lacks.',
  earlier: 'This is an earlier report, with entries that this phone lacks. Adding it keeps the newer sheet.',
  newer: 'This follows on from the copy on this phone.',
  ahead:
    'This is newer, but some entries between it and the copy on this phone did not come with it. The file has them all.',
  older: 'This is older than the copy on this phone, which has been played on since.',
  diverged: 'This and the copy on this phone have gone different ways: each has something that the other lacks.',
};

interface ChoiceProps {
  standing: Standing;
  barred?: Refusal | null;
  label: string;
  hint: string;
  isLikely: boolean;
  onTake: () => unknown;
}

/** One way to take a sheet in, with how it stands to the copy that is here. */
export function Choice({ standing, barred, label, hint, isLikely, onTake }: ChoiceProps): JSX.Element {
  const isRisky = replaces(standing);
  const verdict = VERDICTS[standing];
  return (
    <div class="stack tight">
      {isRisky ? <Alert>{verdict}</Alert> : verdict && <p>{verdict}</p>}
      {barred && <small>{barred.reason}</small>}
      {!barred && standing !== 'same' && (
        <>
          <button type="button" class={isLikely && !isRisky ? 'primary' : ''} onClick={onTake}>
            {isRisky ? 'Replace the copy on this phone' : label}
          </button>
          <small>{isRisky ? 'The copy that it replaces is kept in the bin.' : hint}</small>
        </>
      )}
    </div>
  );
}

/** What the choices for either game are given. */
export interface Offered {
  incoming: Incoming;
  own: Standing;
  barred: Refusal | null;
  /** Imports it to play, does whatever comes `after`, and opens a sheet. */
  take(thenOpen: string, after?: () => Promise<Refusal | null>): Promise<void>;
}
