import type { JSX } from 'preact';

export const QuestionsScreen = (): JSX.Element => <div class="stage" />;
