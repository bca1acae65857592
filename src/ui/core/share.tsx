import type { JSX } from 'preact';
import { type Character, characterKind } from '../../rules/core/character';
import { type Skirmish, skirmishKind } from '../../rules/core/skirmish';
import { characterSummary, fightSummary } from '../../rules/core/summary';
import type { Entry, Sheet } from '../../rules/journal';
import { Stage } from '../kit/frame';
import { lazy } from '../kit/lazy';
import { SendSheet } from '../share/send-sheet';
import { MapPost } from './fight/map-post';
import { PrintedCharacter, PrintedFight } from './printed';

// It reads both games' files, so it stays out of Core's own bundle.
const ImportField = lazy(async () => (await import('../receive/import-field')).ImportField);

export function ShareCharacter({ sheet }: { sheet: Sheet<Character> }): JSX.Element {
  const who = sheet.state;
  return (
    <Stage label="Share">
      <SendSheet
        kind={characterKind}
        sheet={sheet}
        summary={characterSummary(who)}
        printed={<PrintedCharacter who={who} />}
      >
        <ImportField />
      </SendSheet>
    </Stage>
  );
}

/** A fight's first entry tells the GM what to tap next. */
const withoutOpening = (entries: readonly Entry[]): Entry[] => entries.filter(({ kind }) => kind !== 'start');

export function ShareFight({ sheet }: { sheet: Sheet<Skirmish> }): JSX.Element {
  const fight = sheet.state;
  return (
    <Stage label="Share">
      <MapPost fight={fight} />
      <SendSheet
        kind={skirmishKind}
        sheet={sheet}
        summary={fightSummary(fight)}
        retell={withoutOpening}
        printed={<PrintedFight fight={fight} />}
      >
        <ImportField />
      </SendSheet>
    </Stage>
  );
}
