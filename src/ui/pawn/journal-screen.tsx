import type { JSX } from 'preact';

export const JournalScreen = (): JSX.Element => <div class="stage" />;
