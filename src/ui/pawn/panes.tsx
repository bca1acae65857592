import type { JSX } from 'preact';
import * as v from 'valibot';
import { Frame, type Tab, useWide } from '../kit/frame';
import { lazy } from '../kit/lazy';
import { Result } from '../kit/result';
import { route } from '../kit/route';
import { Trouble } from '../kit/trouble';
import { usePawn } from './context';
import { Header } from './header';
import { Play } from './play/play';

const TABS: readonly Tab[] = [
  { path: 'play', label: 'Play', icon: 'die' },
  { path: 'board', label: 'Board', icon: 'board' },
  { path: 'sheet', label: 'Sheet', icon: 'pawn' },
  { path: 'journal', label: 'Journal', icon: 'journal' },
  { path: 'share', label: 'Share', icon: 'share' },
];

const Board = lazy(async () => (await import('./board/board-screen')).BoardScreen);
const Journal = lazy(async () => (await import('./journal-screen')).JournalScreen);

const SCREENS = new Map([
  ['board', { tab: 'board', Screen: Board }],
  ['sheet', { tab: 'sheet', Screen: lazy(async () => (await import('./sheet/sheet-screen')).SheetScreen) }],
  ['journal', { tab: 'journal', Screen: Journal }],
  ['share', { tab: 'share', Screen: lazy(async () => (await import('../share/pawn-share')).PawnShare) }],
  ['here', { tab: 'play', Screen: lazy(async () => (await import('./here/here-screen')).HereScreen) }],
  ['day', { tab: 'play', Screen: lazy(async () => (await import('./day/day-screen')).DayScreen) }],
  ['questions', { tab: 'play', Screen: lazy(async () => (await import('./day/questions')).QuestionsScreen) }],
]);

const EndedByTap = v.object({ do: v.literal('end-day'), by: v.literal('tap') });

/** A phone shows one screen. A wide window keeps Play on the left, with the chosen screen beside it. */
/** The GM's own answers say what they `saw`. */
const TYPED_WORDS = v.object({ do: v.picklist(['answer', 'grant']), saw: v.optional(v.null()) });

export function Panes(): JSX.Element {
  const { table, situation } = usePawn();
  const wide = useWide();
  const chosen = SCREENS.get(route.value[0] ?? '');
  // Day's end, Nearby and the GM's questions are part of Play, so they take its pane at any width.
  const Main = ((!wide || chosen?.tab === 'play') && chosen?.Screen) || Play;
  const wanted = chosen && chosen.tab !== 'play' ? chosen.Screen : Board;
  // While a move is being chosen, Play is the board.
  const Beside = wanted === Board && situation.d20Budget.matches('choosing') ? Journal : wanted;
  return (
    <Frame header={<Header />} tabs={TABS} current={chosen?.tab ?? 'play'}>
      <div class="pane">
        <Main />
        <Trouble />
        <Result
          endsInOutcome
          isEcho={v.is(TYPED_WORDS, table.latest?.action)}
          key={Main === Play ? '' : route.value[0]}
          table={table}
          onlyNew={Main !== Play}
          brief={v.is(EndedByTap, table.latest?.action)}
        />
      </div>
      {wide && (
        <div class="pane">
          <Beside />
        </div>
      )}
    </Frame>
  );
}
