import type { JSX } from 'preact';

export const Play = (): JSX.Element => <div class="stage" />;
