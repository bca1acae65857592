import type { JSX } from 'preact';

export const HereScreen = (): JSX.Element => <div class="stage" />;
