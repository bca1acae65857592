import './kit/theme.css';
import './kit/controls.css';
import './kit/layout.css';
import { useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { openSheetId, theme } from '../platform/preferences';
import { PAWN } from '../rules/pawn/pawn';
import { openSheet } from '../store/sheets';
import { DicePad } from './kit/dice-pad';
import { lazy } from './kit/lazy';
import { route } from './kit/route';
import { useLive } from './kit/use-live';
import { Welcome } from './new/welcome';
import { PawnScreens } from './pawn/screens';

/** A folder with a `page.tsx` is a screen of its own, at `#/folder/…`, loaded on demand. */
const PAGES = new Map(
  Object.entries(import.meta.glob<ComponentType<{ path: string[] }>>('./*/page.tsx', { import: 'default' })).map(
    ([file, load]) => [file.split('/')[1], lazy(load)],
  ),
);

const CoreScreens = lazy(async () => (await import('./core/screens')).CoreScreens);

function OpenSheet({ id }: { id: string }): JSX.Element | null {
  const opened = useLive(() => openSheet(id), id);
  if (opened === undefined) return null;
  if (opened === null) return <Welcome />;
  return opened.sheet.kind === PAWN.id ? <PawnScreens opened={opened} /> : <CoreScreens opened={opened} />;
}

export function App(): JSX.Element {
  useSignalEffect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  const [first, ...path] = route.value;
  const Page = PAGES.get(first);
  const id = openSheetId.value;
  return (
    <>
      {Page ? <Page path={path} /> : id && first !== 'new' ? <OpenSheet key={id} id={id} /> : <Welcome />}
      <DicePad />
    </>
  );
}
