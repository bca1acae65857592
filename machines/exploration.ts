import { not } from 'xstate';
import { endTheSearch } from '../src/rules/pawn/day';
import { explore, lookFor, tellRow } from '../src/rules/pawn/exploring';
import { isDusk } from '../src/rules/pawn/lost';
import { zoneHere } from '../src/rules/pawn/whereabouts';
import { refuse } from '../src/rules/refusal';
import { allows, asks, bars, barsAllBut, fromInput, pawnSetup } from './parts';

/** The exploration session: throws on a zone's table, and the day's Discovery Points. */
export const exploration = pawnSetup
  .extend({
    guards: {
      zoneHasTable: asks((pawn, campaign) => zoneHere(pawn, campaign)?.table),
      daylightIsSpent: asks(isDusk),
      throwIsUnread: asks((pawn) => pawn.unread),
    },
  })
  .createMachine({
    id: 'exploration',
    context: fromInput,
    on: allows({ 'end-day': endTheSearch, 'look-for': lookFor }),
    initial: 'searching',
    states: {
      searching: {
        on: allows({ explore }),
        always: [
          { guard: 'throwIsUnread', target: 'reading' },
          { guard: not('zoneHasTable'), target: 'barren' },
          { guard: 'daylightIsSpent', target: 'benighted' },
        ],
      },
      reading: {
        on: allows({ 'tell-row': tellRow }),
        meta: barsAllBut(['tell-row'], refuse('row-first', 'First enter what the table says for your throw.')),
        always: { guard: not('throwIsUnread'), target: 'searching' },
      },
      benighted: {
        meta: bars(['explore'], refuse('dusk', 'It is too dark to explore until tomorrow.')),
        always: { guard: not('daylightIsSpent'), target: 'searching' },
      },
      barren: {
        meta: bars(['explore'], refuse('no-table', 'This zone has no exploration table.')),
        always: { guard: 'zoneHasTable', target: 'searching' },
      },
    },
  });
