import './menu.css';
import type { JSX } from 'preact';
import { openSheetId, ownDiceBySheet, usesOwnDice } from '../../platform/preferences';
import type { AnySheet } from '../../rules/journal';
import { listSheets } from '../../store/sheets';
import { Dialog } from '../kit/dialog';
import { CheckField } from '../kit/fields';
import { Icon, type IconName } from '../kit/icon';
import { go, href } from '../kit/route';
import { useLive } from '../kit/use-live';

const KINDS: Record<string, { label: string; icon: IconName }> = {
  pawn: { label: 'Pawn', icon: 'pawn' },
  'core-character': { label: 'Core character', icon: 'shield' },
  'core-skirmish': { label: 'Core skirmish', icon: 'sword' },
};

const PAGES: readonly (readonly [path: string, label: string, icon: IconName])[] = [
  ['new', 'New character', 'plus'],
  ['receive', 'Receive', 'inbox'],
  ['campaigns', 'Campaigns', 'board'],
  ['desk', 'GM’s desk', 'crown'],
  ['rules', 'Rules', 'help'],
  ['settings', 'Settings', 'sliders'],
];

const CORE_PAGES: Record<string, string[]> = { new: ['core', 'character'], rules: ['core', 'rules'] };

export const isPlayable = (sheet: AnySheet): boolean => Object.hasOwn(KINDS, sheet.kind);

export function SheetList({ sheets, onPick }: { sheets: readonly AnySheet[]; onPick?: () => void }): JSX.Element {
  function pick(id: string): void {
    openSheetId.value = id;
    onPick?.();
    go('play');
  }
  return (
    <ul class="list">
      {sheets.filter(isPlayable).map(({ id, kind, state, savedAt }) => (
        <li key={id}>
          <button type="button" class="tile" aria-current={id === openSheetId.value} onClick={() => pick(id)}>
            <Icon name={KINDS[kind]?.icon ?? 'pawn'} />
            <span class="grow">
              {state.name}{' '}
              <small>
                {'monster' in state && state.monster ? 'Core monster' : KINDS[kind]?.label}, last played{' '}
                {new Date(savedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
              </small>
            </span>
            {id === openSheetId.value && <Icon name="tick" />}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function CarryOn({ sheets }: { sheets: readonly AnySheet[] }): JSX.Element | null {
  if (!sheets.some(isPlayable)) return null;
  return (
    <section class="card">
      <h2>Or carry on with</h2>
      <SheetList sheets={sheets} />
    </section>
  );
}

export const OwnDiceField = ({ sheet }: { sheet: string }): JSX.Element => (
  <CheckField
    label="My own dice"
    hint="Enter the faces of real dice, here only. Settings can do it everywhere."
    value={usesOwnDice(sheet)}
    onChange={(on) => {
      ownDiceBySheet.value = { ...ownDiceBySheet.value, [sheet]: on };
    }}
  />
);

export function Menu({ onClose }: { onClose: () => void }): JSX.Element | null {
  const sheets = useLive(listSheets);
  if (!sheets) return null;
  const isCore = sheets.some(({ id, kind }) => id === openSheetId.value && kind.startsWith('core-'));
  const linkTo = (path: string): string => href(...((isCore && CORE_PAGES[path]) || [path]));
  return (
    <Dialog title="Who is playing?" onClose={onClose}>
      <SheetList sheets={sheets} onPick={onClose} />
      {openSheetId.value && <OwnDiceField sheet={openSheetId.value} />}
      <nav class="columns wide menu-pages" aria-label="More">
        {PAGES.map(([path, label, icon]) => (
          <a key={path} class="button" href={linkTo(path)} onClick={onClose}>
            <Icon name={icon} /> {label}
          </a>
        ))}
      </nav>
    </Dialog>
  );
}
