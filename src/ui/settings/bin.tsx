import type { JSX } from 'preact';
import { plural } from '../../rules/words';
import { type Binned, deleteForGood, listBin, moveToBin, restoreFromBin } from '../../store/bin';
import { listSheets } from '../../store/sheets';
import { FormDialog } from '../kit/form';
import { Icon } from '../kit/icon';
import { Opener } from '../kit/opener';
import { href } from '../kit/route';
import { Page, Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { isPlayable } from '../menu/menu';
import { THINGS } from '../safety/things';
import { dateAndTime, daysAgo } from './when';

const WHY: Record<Binned['why'], string> = {
  deleted: 'deleted',
  replaced: 'as it was before it was replaced',
  unreadable: 'unreadable, deleted',
};

const BinRow = ({ id, name, thing, why, time }: Omit<Binned, 'key'>): JSX.Element => (
  <li class="row">
    <span class="grow">
      {name}
      <small>
        {THINGS[thing]}, {WHY[why]}, {dateAndTime(time)}
      </small>
    </span>
    <button type="button" aria-label={`Put back ${name}`} onClick={() => attempt(() => restoreFromBin(id, Date.now()))}>
      Put back
    </button>
    <Opener class="quiet" label={<Icon name="bin" />} name={`Erase ${name}`}>
      {(close) => (
        <FormDialog
          title="Erase it for good?"
          submit="Erase for good"
          onClose={close}
          onSubmit={() => attempt(() => deleteForGood(id))}
        >
          <p>Only a backup could bring this copy of {name} back.</p>
        </FormDialog>
      )}
    </Opener>
  </li>
);

export function BinPage(): JSX.Element {
  const sheets = useLive(listSheets)?.filter(isPlayable);
  const binned = useLive(listBin);
  return (
    <Page title="Delete, and the bin" back={href('settings')}>
      <Section title="On this phone">
        {sheets?.length === 0 && <p class="faint">No sheets to delete.</p>}
        <ul class="list">
          {sheets?.map(({ id, state: { name }, length, savedAt }) => (
            <li key={id} class="row">
              <span class="grow">
                {name}
                <small>
                  {plural(length, 'journal entry', 'journal entries')}, last played {daysAgo(savedAt)}
                </small>
              </span>
              <button
                type="button"
                aria-label={`Delete ${name}`}
                onClick={() => attempt(() => moveToBin('sheet', id, Date.now()))}
              >
                Delete
              </button>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="In the bin">
        <p class="faint">
          {binned?.length === 0 && 'The bin is empty. '}
          Whatever you delete, or an import replaces, waits here until you erase it.
        </p>
        <ul class="list">
          {binned?.map(({ key: _, ...label }) => (
            <BinRow key={label.id} {...label} />
          ))}
        </ul>
      </Section>
    </Page>
  );
}
