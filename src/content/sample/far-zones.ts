import type { CampaignInput } from '../../rules/pawn/campaign';
import { LOOSE_HINGE } from './board';
import { fight, item, lesson, offer, often, once, pool, quest, route, stat, table } from './shorthand';

/** The northern half, for pawns with gear and a life or two behind them. */
export const farZones: NonNullable<CampaignInput['zones']> = [
  {
    id: 'caves',
    name: 'The Underboard',
    terrain: 'cave',
    text: 'Green felt overhead, and a ticking further in. Whatever lives here lives near the door.',
    table: table(
      [2, 3, 1, 'The ticking stops.', 'Clock Beetle'],
      [4, 5, 0, 'The dark has wings.', 'Baize Moth'],
      [6, 6, 1, 'A maker’s label, too big to read.'],
      [8, -3, 2, 'Daylight, through a crack in the board.'],
      [12, 4, 3, 'All that ever rolled off the table.'],
      [16, 9, 2, 'Time trouble.', 'Clock Beetle', 'Baize Moth'],
      [20, -9, 3, 'You are no longer sure which way is up.'],
    ),
    pools: [{ name: 'Lead', units: 120 }],
    discoveries: [often('Polish', 30), once('Lit Match', 25), once('A pool of Felt', 20, pool('Felt', 200))],
  },
  {
    id: 'ruin',
    name: 'Rook’s Ruin',
    terrain: 'ruin',
    text: 'It waited in the corner all game for an open file. Parts of it are still waiting.',
    table: table(
      [2, 3, 2, 'Arrow slits, all in straight lines.'],
      [4, 5, 1, 'The chaplain never left.', 'Bad Bishop'],
      [6, 7, 0, 'A battlement drops in.', stat('hp', -3)],
      [8, 2, 4, 'That tower was further off just now.', 'Runaway Rook'],
      [12, -4, 2, 'A corridor that goes all the way.'],
      [17, 8, 3, 'The garrison turns out.', 'Knight Errant', 'Knight Errant'],
      [20, 12, 6, 'The treasury, and its landlord.', 'Runaway Rook'],
    ),
    discoveries: [
      often('Button', 30, item('Button', 4)),
      once('The Loose Hinge', 30, route(LOOSE_HINGE)),
      once('Castle Castors', 20),
    ],
  },
  {
    id: 'waste',
    name: 'Zugzwang Waste',
    terrain: 'waste',
    text: 'Every move makes things worse, and it is your move.',
    entering: 'Sigh, and say that you would rather have passed.',
    table: table(
      [2, -2, 1, 'You would rather have passed.'],
      [4, 7, 1, 'It offers you a free sweet.', 'Poisoned Pawn'],
      [6, 8, 2, 'The bones of a brilliant plan.'],
      [9, 3, 3, 'A rumble, along the whole rank.', 'Runaway Rook'],
      [12, 1, 4, 'A quiet move. Who would have thought?'],
      [20, 13, 3, 'Doubled pawns.', 'Poisoned Pawn', 'Poisoned Pawn'],
    ),
    discoveries: [often('Strong Tea', 30), once('A desperate idea', 25, lesson('Sacrifice')), once('Egg Timer', 20)],
  },
  {
    id: 'mountain',
    name: 'Mount Perpetual',
    terrain: 'mountain',
    text: 'Behind each summit is the same summit. The warm, purring ridge is not a ridge.',
    leaving: 'Say “check”. Someone must, or it follows you home.',
    table: table(
      [3, 6, 1, 'Check. Check. Check.', 'Clock Beetle'],
      [5, -3, 1, 'The summit again.'],
      [8, 4, 3, 'A hermit’s cairn of captured pieces.'],
      [10, 6, 2, 'An avalanche with battlements.', 'Runaway Rook'],
      [14, 5, 5, 'The ridge opens one eye.', 'The Cat'],
      [20, 14, 4, 'Thin air, and a view of the carpet.'],
    ),
    discoveries: [often('Polish', 30), once('Knight’s Horseshoes', 25), once('A pool of Lead', 20, pool('Lead', 90))],
  },
  {
    id: 'eighth',
    name: 'The Eighth Rank',
    terrain: 'ruin',
    text: 'Where pawns are promised a crown. The present holder has not been consulted.',
    entering: 'Announce your name and business. Be brief.',
    table: table(
      [2, 5, 2, 'The doorman has a list.', 'Runaway Rook'],
      [4, 4, 2, 'The court is in session.', 'Bad Bishop', 'Poisoned Pawn'],
      [7, -4, 3, 'A cloakroom full of spare crowns.'],
      [10, 6, 4, 'The royal cushion is occupied.', 'The Cat'],
      [16, 8, 5, 'Portraits of pawns who nearly made it.'],
      [20, 0, 8, 'She was across the board a moment ago.', 'The Old Queen'],
    ),
    places: [
      {
        name: 'The Promotions Desk',
        type: 'building',
        note: 'Take a number. There is one vacancy, and she is still in it.',
        offers: [offer('Apply', {}, quest('Promotion')), offer('Attend the interview', {}, fight('The Old Queen'))],
      },
    ],
    discoveries: [often('Coronation Cake', 35), once('Sceptre', 20)],
  },
  {
    id: 'box',
    name: 'The Box',
    terrain: 'cave',
    text: 'Where the taken go. Kings and pawns lie in one heap, and it turns out they get on.',
    table: table(
      [4, 3, 2, 'Old enemies, swapping stories.'],
      [6, 5, 1, 'Not everyone here is resting.', 'Baize Moth'],
      [10, 6, 3, 'The rules, still in their wrapper.'],
      [12, -6, 4, 'The lid shifts. Light pours in.'],
      [20, 9, 6, 'If it fits, it sits.', 'The Cat'],
    ),
    places: [
      {
        name: 'The Spare King',
        type: 'npc',
        note: 'From another set. He has never been played, and is very kind.',
        offers: [offer('Sit a while', {}, stat('hp', 20), item('Strong Tea'))],
      },
    ],
    discoveries: [often('Coronation Cake', 30), once('Velvet Lining', 30)],
  },
];
