import type { JSX } from 'preact';
import { Journal } from '../journal/journal';
import { usePawn } from './context';
import { CorrectButton } from './sheet/corrections';

export const JournalScreen = (): JSX.Element => <Journal sheet={usePawn().table.sheet} actions={<CorrectButton />} />;
