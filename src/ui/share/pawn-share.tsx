import type { JSX } from 'preact';

export const PawnShare = (): JSX.Element => <div class="stage" />;
