import type { JSX } from 'preact';

export const SheetScreen = (): JSX.Element => <div class="stage" />;
