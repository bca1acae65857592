import { LONGEST_REPORT, SENT_TEXT, type Sent, unsentIn } from '../../formats/report';
import { type AnySheet, type Entry, mark, type Sheet, type SheetKind } from '../../rules/journal';
import { journalOf } from '../../store/exporting';
import { savePages } from '../../store/sheets';
import { attempt } from '../kit/trouble';

/** As far back as a report or post can reach. */
export const recentOf = (sheet: Pick<AnySheet, 'id' | 'length'>): Promise<Entry[]> =>
  journalOf(sheet, Math.max(1, sheet.length - LONGEST_REPORT + 1));

export async function markSent<State>(
  kind: SheetKind<State>,
  sheet: Sheet<State>,
  recent: readonly Entry[],
  sent: Sent['sent'],
): Promise<void> {
  const { from, isRepeat } = unsentIn(recent, sent);
  const page = mark(kind, sheet, Date.now(), SENT_TEXT[sent], { sent, from } satisfies Sent);
  if (!isRepeat) await attempt(() => savePages([{ kind, page }]));
}
