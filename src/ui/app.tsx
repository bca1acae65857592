import './kit/theme.css';
import './kit/controls.css';
import './kit/layout.css';
import { useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { openSheetId, preference, theme } from '../platform/preferences';
import { PAWN } from '../rules/pawn/pawn';
import { DicePad } from './kit/dice-pad';
import { lazy } from './kit/lazy';
import { route } from './kit/route';
import { useOpened } from './kit/use-live';
import { Guard } from './safety/guard';
import { NoSheet } from './safety/no-sheet';

/** A folder with a `page.tsx` is a screen of its own, at `#/folder/…`, loaded on demand. */
const PAGES = new Map(
  Object.entries(import.meta.glob<ComponentType<{ path: string[] }>>('./*/page.tsx', { import: 'default' })).map(
    ([file, load]) => [file.split('/')[1], lazy(load)],
  ),
);

const Welcome = lazy(async () => (await import('./new/welcome')).Welcome);
const PawnScreens = lazy(async () => (await import('./pawn/screens')).PawnScreens);
const CoreScreens = lazy(async () => (await import('./core/screens')).CoreScreens);
const Care = lazy(async () => (await import('./safety/care')).Care);

const lastWasPawn = preference('pawn', v.boolean(), true);

/** Fetches the likely first screen while the database opens, and a newcomer's second while they type a name. */
export function preloadScreens(): void {
  (openSheetId.value ? (lastWasPawn.value ? PawnScreens : CoreScreens) : Welcome).preload();
  if (!openSheetId.value) addEventListener('input', PawnScreens.preload, { once: true });
}

const SETTLING_MS = 1500;

/** Notices and the wake lock wait until the sheet is on the screen. */
function LaterCare(): JSX.Element | null {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSettled ? <Care /> : null;
}

const Beginning = ({ id }: { id: string | null }): JSX.Element => (
  <NoSheet id={id}>
    <Welcome />
  </NoSheet>
);

function OpenSheet({ id }: { id: string }): JSX.Element | null {
  const opened = useOpened(id);
  const isPawn = opened?.sheet.kind === PAWN.id;
  useEffect(() => {
    if (opened) lastWasPawn.value = isPawn;
  }, [opened?.sheet.kind]);
  if (opened === undefined) return null;
  if (opened === null) return <Beginning id={id} />;
  return (
    <>
      <LaterCare />
      {isPawn ? <PawnScreens opened={opened} /> : <CoreScreens opened={opened} />}
    </>
  );
}

function Screen(): JSX.Element {
  const [first, ...path] = route.value;
  const Page = PAGES.get(first);
  const id = openSheetId.value;
  if (Page) return <Page path={path} />;
  if (first === 'new') return <Welcome />;
  return id ? <OpenSheet key={id} id={id} /> : <Beginning id={null} />;
}

export function App(): JSX.Element {
  useSignalEffect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  return (
    <Guard>
      <Screen />
      <DicePad />
    </Guard>
  );
}
