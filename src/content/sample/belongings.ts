import type { CampaignInput } from '../../rules/pawn/campaign';
import { item, lesson, stat } from './shorthand';

type Items = NonNullable<CampaignInput['items']>;
type Details = Omit<Items[number], 'name' | 'kind' | 'text'>;

const ofKind = (kind: Items[number]['kind'], ...things: [name: string, text: string, details?: Details][]): Items =>
  things.map(([name, text, details]) => ({ name, kind, text, ...details }));

const resists = (amount: number, ...types: string[]): Details => ({ resists: types.map((type) => ({ type, amount })) });

export const items: Items = [
  ...ofKind(
    'weapon',
    ['Toothpick', 'One careful owner.', { attack: 1, types: ['pierce'] }],
    ['Letter Opener', 'For correspondence games.', { attack: 2, types: ['slash'] }],
    ['Teaspoon', 'Causes a stir.', { attack: 2, types: ['bash'] }],
    ['Boxwood Mallet', 'Possibly a relative.', { attack: 3, maxAp: -1, types: ['bash'] }],
    [
      'Hatpin',
      'The pin is mightier.',
      { attack: 3, types: ['pierce'], moves: [{ name: 'Skewer', kind: 'attack', dice: [6, 6], ap: 2 }] },
    ],
    ['Cat’s Whisker', 'She will want it back.', { attack: 5, types: ['slash'] }],
    ['Sceptre', 'Settles points of order.', { attack: 6, types: ['bash'] }],
  ),
  ...ofKind(
    'armour',
    ['Bottle Cap', 'Nearly a crown.', { maxHp: 2, ...resists(1, 'bash') }],
    ['Bark Jerkin', 'Worse than your bite.', { maxHp: 4 }],
    ['Thimble', 'Hard to see out of.', { maxHp: 3, ...resists(2, 'pierce') }],
    ['Tea Cosy', 'Dignity is overrated.', { maxHp: 3, ...resists(2, 'soft', 'fire') }],
    ['Portcullis', 'Worn as an apron.', { maxHp: 6, ...resists(2, 'slash', 'bash', 'pierce') }],
    ['Velvet Lining', 'Nothing bad happens in the Box.', { maxHp: 12, ...resists(3, 'poison') }],
  ),
  ...ofKind(
    'shoes',
    ['Felt Slippers', 'One quiet step.', { stride: { distance: 1, uses: 1 } }],
    ['Two-Step Boots', 'Every day is your first move.', { stride: { distance: 2, uses: 1 } }],
    ['Castle Castors', 'They squeak.', { stride: { distance: 1, uses: 3 } }],
    ['Knight’s Horseshoes', 'Three steps. A bend is customary.', { stride: { distance: 3, uses: 2 } }],
  ),
  ...ofKind('tool', ['Sugar Tongs', 'One lump, or two?', { yield: 1 }]),
  ...ofKind(
    'trinket',
    ['Lucky Halfpenny', 'It decided who played white.', { maxHp: 2 }],
    ['Egg Timer', 'Time to think.', { maxAp: 2 }],
    ['Lit Match', 'Hold it well away from yourself.', { attack: 1, types: ['fire'] }],
    ['Paper Crown', 'You have earned it.', { maxHp: 8, attack: 2, maxAp: 1 }],
  ),
  ...ofKind(
    'material',
    ['Button', 'Stands in for lost pieces, and for money.'],
    ['Sawdust', 'Best not to ask whose.'],
    ['Boxwood', 'Good family.'],
    ['Beeswax', 'Mind your own.'],
    ['Felt', 'Deeply.'],
    ['Lead', 'The secret of a steady character.'],
    ['Polish', 'Buffs out a bad day.', { use: [stat('hp', 10)] }],
    ['Opening Book', 'Only the first page is worn.', { use: [lesson('Gambit')] }],
  ),
  ...ofKind(
    'food',
    ['Giant Crumb', 'Digestive, by the look of it.', { use: [stat('hp', 4)], restores: { maxHp: 1 } }],
    ['Acorn Loaf', 'Builds grain.', { use: [stat('hp', 4)], restores: { maxHp: 3 } }],
    ['Strong Tea', 'The spoon stands up.', { use: [stat('hp', 2)], restores: { maxAp: 1 } }],
    ['Pawn Cocktail', 'Not what it sounds like.', { use: [stat('hp', 3)], restores: { attack: 1 } }],
    [
      'Coronation Cake',
      'Kept for years, just in case.',
      { use: [stat('hp', 12)], restores: { maxHp: 3, attack: 1, maxAp: 1 } },
    ],
  ),
  ...ofKind(
    'quest',
    ['Tuft of Fluff', 'Still twitching.'],
    ['Stolen Fork', 'Points at two things at once.'],
    ['Spare Minute', 'Small, brass and warm.'],
    ['Vacant Crown', 'About your size.'],
  ),
];

export const moves: NonNullable<CampaignInput['moves']> = [
  { name: 'Second Wind', kind: 'heal', dice: [4], bonus: 2, ap: 3, text: 'A deep breath, and a straight back.' },
  { name: 'Cheap Trick', kind: 'special', bonus: 8, ap: 2, text: 'It should not work, and it never misses.' },
  { name: 'Gambit', kind: 'attack', dice: [12], ap: 1, text: 'Give a little, hope a lot.' },
  { name: 'Stonewall', kind: 'defend', dice: [8], bonus: 2, ap: 1, text: 'Dull, and proud of it.' },
  { name: 'En Passant', kind: 'attack', dice: [8], bonus: 3, ap: 2, text: 'Yes, it is a real move.' },
  { name: 'Sacrifice', kind: 'plunge', dice: [10, 10], ap: 4, text: 'Brilliant, if it works.' },
];

export const quests: NonNullable<CampaignInput['quests']> = [
  {
    name: 'Spring Cleaning',
    text: 'A crown waits at the far end of the board. But first, your aunt wants the Dust Bunnies out of the Home Rank, and she wants proof.',
    ending: 'Your aunt writes that she is proud of you. The inn in Little Castling is where pawns look for work.',
    wants: { name: 'Tuft of Fluff', count: 2 },
    rewards: [item('Button', 4), lesson('Second Wind')],
  },
  {
    name: 'A Fork Too Far',
    text: 'A Knight Errant has ridden off with the inn’s only fork. Try Fianchetto Downs.',
    ending:
      'It goes back by post. The innkeeper replies that the Ferrywoman, who hails those who explore Passant Ford, has a story.',
    wants: { name: 'Stolen Fork' },
    rewards: [item('Two-Step Boots'), item('Button', 3)],
  },
  {
    name: 'Overtime',
    text: 'The Ferrywoman lost on time. The Clock Beetles of the Underboard have some of it.',
    ending: 'She thinks you should apply for promotion on the Eighth Rank.',
    wants: { name: 'Spare Minute', count: 2 },
    rewards: [item('Portcullis'), stat('d20', 2)],
  },
  {
    name: 'Promotion',
    text: 'Persuade the Old Queen to retire. She has been hoping that someone would.',
    ending: 'You have crossed the board, and won the Long Game. Play on as long as you like.',
    wants: { name: 'Vacant Crown' },
    rewards: [item('Paper Crown')],
  },
];
