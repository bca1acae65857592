import type { JSX } from 'preact';
import type { Opened } from '../../store/sheets';

export const CoreScreens = ({ opened }: { opened: Opened<{ name: string }> }): JSX.Element => (
  <h1>{opened.sheet.state.name}</h1>
);
