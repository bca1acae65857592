import type { JSX } from 'preact';
import * as v from 'valibot';
import { asPawn } from '../../desk/report';
import { summaryOf } from '../../desk/summary';
import { isWhole } from '../../formats/sheet-file';
import { characterKind } from '../../rules/core/character';
import { skirmishKind } from '../../rules/core/skirmish';
import { characterSummary, fightSummary } from '../../rules/core/summary';
import { undoneIn } from '../../rules/journal';
import type { Campaign } from '../../rules/pawn/campaign';
import { plural } from '../../rules/words';
import type { Incoming } from '../../store/importing';
import { EntryLines } from '../journal/journal';

const LATEST = 12;

function coreSummary({ kind, state }: Incoming['sheet']): string[] {
  if (kind === skirmishKind.id) return fightSummary(v.parse(skirmishKind.shape, state));
  return kind === characterKind.id ? characterSummary(v.parse(characterKind.shape, state)) : [];
}

export function SheetContents({ incoming, campaign }: { incoming: Incoming; campaign: Campaign | null }): JSX.Element {
  const { sheet, journal } = incoming;
  const latest = journal.slice(-LATEST);
  const undone = undoneIn(latest);
  const saved = new Date(sheet.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const pawn = asPawn(sheet.state);
  const lines = pawn ? summaryOf(pawn, campaign) : coreSummary(sheet);
  return (
    <section class="card stack tight" aria-label="Preview">
      <h2>{sheet.state.name}</h2>
      <small>
        {incoming.campaign?.name ?? 'Core Reconstruct'}. Last played {saved}.
      </small>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <details>
        <summary>
          {isWhole(incoming)
            ? `Whole journal: ${plural(journal.length, 'entry', 'entries')}`
            : `${pawn ? 'Report' : 'Latest entries'}: up to entry ${sheet.length}`}
        </summary>
        {journal.length > LATEST && <small>The last {LATEST}:</small>}
        <ol class="list">
          {latest
            .filter(({ target }) => target === null)
            .map((entry) => (
              <EntryLines key={entry.n} entry={entry} undone={undone.has(entry.n)} />
            ))}
        </ol>
      </details>
    </section>
  );
}
