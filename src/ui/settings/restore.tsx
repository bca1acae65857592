import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Backup, backupIn, readBackup } from '../../formats/backup';
import type { Envelope } from '../../formats/envelope';
import { countFrom, desksRestored, lastBackup } from '../../platform/keeping';
import { isRefusal, type Refusal, refuse } from '../../rules/refusal';
import { type Arrival, compareBackup, restoreBackup } from '../../store/backup-restore';
import { listSheets } from '../../store/sheets';
import { CheckField } from '../kit/fields';
import { Form } from '../kit/form';
import { href } from '../kit/route';
import { Alert, attempt, causeOf } from '../kit/trouble';
import { THINGS } from '../safety/things';
import { dateAndTime } from './when';

const STANDINGS: Record<Arrival['standing'], string> = {
  new: 'new to this phone',
  same: 'already here',
  newer: 'the backup’s is newer',
  older: 'this phone’s is newer',
  different: 'the backup’s is different',
  mends: 'this phone’s cannot be read',
  unreadable: 'the backup’s cannot be read, so this phone’s stays',
};

const isChoice = ({ standing }: Arrival): boolean => !['new', 'same', 'unreadable'].includes(standing);
const isBetter = ({ standing }: Arrival): boolean => standing === 'newer' || standing === 'mends';

interface Offer {
  readonly backup: Backup;
  readonly arrivals: readonly Arrival[];
}

const Working = ({ verb, done }: { verb: string; done: number }): JSX.Element => (
  <p role="status">
    {verb}… <span aria-hidden="true">{Math.round(done * 100)}%</span>
  </p>
);

function Choices({ backup, arrivals }: Offer): JSX.Element {
  const [replacing, setReplacing] = useState(arrivals.filter(isBetter));
  const [done, setDone] = useState<number | 'all' | null>(null);

  async function restore(): Promise<void> {
    const wasEmpty = (await listSheets()).length === 0;
    await restoreBackup(backup, replacing, Date.now(), setDone);
    const taken = [...arrivals.filter(({ standing }) => standing === 'new'), ...replacing];
    for (const { key } of taken.filter(({ thing }) => thing === 'desk'))
      desksRestored.value = { ...desksRestored.value, [key]: Date.now() };
    if (!wasEmpty) return;
    lastBackup.value = backup.savedAt;
    countFrom(await listSheets());
  }

  async function submit(): Promise<void> {
    setDone(0);
    setDone((await attempt(restore)) ? 'all' : null);
  }

  const has = (wanted: Arrival['thing']): boolean => arrivals.some(({ thing }) => thing === wanted);
  const isGms = has('desk') && !has('sheet');
  if (typeof done === 'number') return <Working verb="Restoring" done={done} />;
  if (done === 'all')
    return (
      <div class="stack">
        <p role="status">Restored. {replacing.length > 0 && 'What it replaced is in the bin.'}</p>
        <a class="button primary" href={href(isGms ? 'desk' : 'play')}>
          {isGms ? 'To the desk' : 'Play'}
        </a>
      </div>
    );
  return (
    <Form submit="Restore" onSubmit={submit}>
      <p>A backup made on {dateAndTime(backup.savedAt)}. Nothing on this phone is erased.</p>
      <ul class="list">
        {arrivals.map((arrival) => {
          const hint = `${THINGS[arrival.thing]}: ${STANDINGS[arrival.standing]}`;
          const choose = (on: boolean): void =>
            setReplacing(on ? [...replacing, arrival] : replacing.filter((other) => other !== arrival));
          return (
            <li key={`${arrival.thing} ${arrival.key}`}>
              {isChoice(arrival) ? (
                <CheckField
                  label={`Replace ${arrival.name}`}
                  hint={hint}
                  value={replacing.includes(arrival)}
                  onChange={choose}
                />
              ) : (
                <>
                  {arrival.name} <small>{hint}</small>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </Form>
  );
}

/** Shows what a backup holds beside what this phone has, and restores it. The file may have been opened already. */
export function Restore({ file }: { file: Blob | Envelope }): JSX.Element {
  const [read, setRead] = useState<Offer | Refusal | number>(0);
  useEffect(() => {
    async function open(): Promise<Offer | Refusal> {
      const backup = await ('body' in file ? backupIn(file) : readBackup(file, setRead));
      return isRefusal(backup) ? backup : { backup, arrivals: await compareBackup(backup) };
    }
    setRead(0);
    open().then(setRead, (error) => setRead(refuse('failed', `That file could not be opened: ${causeOf(error)}`)));
  }, [file]);
  if (typeof read === 'number') return <Working verb="Reading" done={read} />;
  return isRefusal(read) ? <Alert>{read.reason} Nothing was changed.</Alert> : <Choices {...read} />;
}
