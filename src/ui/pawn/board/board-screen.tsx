import type { JSX } from 'preact';

export const BoardScreen = (): JSX.Element => <div class="stage" />;
