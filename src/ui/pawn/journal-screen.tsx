import type { JSX } from 'preact';
import { Journal } from '../journal/journal';
import { usePawn } from './context';
import { gistOfDay } from './day/tally';
import { OwnWords } from './own-words';
import { CorrectButton } from './sheet/corrections';

export const JournalScreen = (): JSX.Element => (
  <Journal
    sheet={usePawn().table.sheet}
    gistOf={gistOfDay}
    actions={
      <div class="row">
        <OwnWords />
        <CorrectButton />
      </div>
    }
  />
);
