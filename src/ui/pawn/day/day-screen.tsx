import type { JSX } from 'preact';

export const DayScreen = (): JSX.Element => <div class="stage" />;
