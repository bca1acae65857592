// Pawn's rules in our own words, for the app's Rules page and for docs/rules.md.

import type { Settings } from '../rules/pawn/campaign';
import { MOST_FINDS_A_DAY } from '../rules/pawn/discoveries';
import { nightHealText, safeDiceText } from '../rules/pawn/healing';
import { duration, plural } from '../rules/words';

/** A plain string is the chapter's rule. A ruling is ours, where it is silent; a setting is the campaign's. */
export type Point = string | { readonly mark: 'Ruling' | 'Setting' | 'GM'; readonly text: string };

export interface Part {
  readonly id: string;
  readonly title: string;
  readonly points: readonly Point[];
}

const ruling = (text: string): Point => ({ mark: 'Ruling', text });
const setting = (text: string): Point => ({ mark: 'Setting', text });
const gm = (text: string): Point => ({ mark: 'GM', text });

const clockText = ({ clock, dayEndsAt, timeZone }: Settings): string =>
  ({
    table:
      'The clock is at the table: real time, plus any that you skip. You end the day with a tap, and 24 hours pass.',
    post: 'The clock is by post: real time. The day ends when the GM says so, and ending it passes no time.',
    clock: `The day ends by the clock, at ${dayEndsAt}:00 in ${timeZone}. Days that you miss are caught up.`,
  })[clock];

export const pawnRules = (settings: Settings): Part[] => [
  {
    id: 'time',
    title: 'Days',
    points: [
      setting(clockText(settings)),
      'A day ends in this order: loot attempts are settled, too much EXP takes levels, food works, Discovery Points are spent, a square with a pawn waiting on it is revealed, the Explore Number returns to 0, and a D20 arrives.',
      ruling('Being lost, an open fight and a rolled move all outlast the day.'),
      setting(`${nightHealText(settings.nightHeal)}.`),
      ruling('Game time never runs backwards, even if the phone’s clock does.'),
    ],
  },
  {
    id: 'moving',
    title: 'Moving',
    points: [
      'You get one D20 a day and can hold three. Rolling one spends it: 1 is no move, 2–7 one square, 8–13 two, 14–19 three, and 20 your choice of one to three.',
      'Steps go up, down, left or right, or along a secret route. Walk the whole distance, on no square twice, and never off the board or into a hole. The path may bend.',
      'You may stay put after seeing the roll, but the die is gone.',
      'Shoes and other movement abilities move you without a D20.',
      'Land on an unexplored square and you wait there, unable to move, explore or harvest, until it is revealed next day.',
      'Some zones have rules for entering and leaving. The app shows them; you follow them.',
      ruling('A new pawn holds one D20, and several can be spent in a day. A roll with no legal path is wasted.'),
      ruling('Take or decline a rolled move before anything else. Nobody moves while an enemy waits.'),
      ruling(
        'Your starting square counts as walked. A secret route is one step, either way. Unexplored squares can be crossed, and a zone can cover several squares.',
      ),
      ruling('Shoes go their exact distance, and a use is spent only if you move.'),
    ],
  },
  {
    id: 'exploring',
    title: 'Exploring',
    points: [
      'In a zone with an exploration table, throw any of d4, d6, d8, d10, d12 and d20, as often as you dare. Each face picks a row, so a small die never reaches the high rows.',
      'The row changes your Explore Number, and may bring Discovery Points, enemies or other rewards. Keep the number from 0 to 20.',
      'You can throw several dice at once. Every one counts, and every enemy must be dealt with before you explore again.',
      'The number returns to 0 on a new day, on getting lost and on changing zone.',
      ruling('Sizes can be mixed in a throw. Enemies queue in the order thrown.'),
      gm(
        'Next day, Discovery Points become trinkets, material pools or unique finds, which are usually common knowledge. Saying what you look for raises its odds and lowers the others’.',
      ),
      setting(
        `A solo campaign with its own discovery tables rolls a D100 for every ${settings.pointsPerFind} points or part of that, up to ${MOST_FINDS_A_DAY} rolls a zone.`,
      ),
      ruling('On a campaign’s own tables, the thing you name has twice its chance and everything else half.'),
    ],
  },
  {
    id: 'lost',
    title: 'Getting lost',
    points: [
      `Above 20 you are lost for ${duration(settings.lostAbove)} a point. Below 0 you are lost for ${duration(settings.lostBelow)} a point.`,
      setting(
        settings.lostCheck === 'throw'
          ? 'Only the total after a throw’s last die counts, so a later die can rescue an earlier one.'
          : 'The number is checked after every die of a throw, and the longest spell reached is the one you get.',
      ),
      'While lost you cannot move by any means, explore, or use buildings or NPCs.',
      ruling(
        'You can still fight, heal, loot, harvest and bundle. The throw that lost you still gives its points and its enemies, and the timer starts at that throw.',
      ),
      setting(
        settings.daylight > 0
          ? `A house rule: once a pawn has spent ${plural(settings.daylight, 'hour')} lost in one day, dusk falls, and it cannot explore until the next.`
          : 'Being lost costs only time. As a house rule, a campaign can end a pawn’s exploring for the day after so many hours lost.',
      ),
      gm('A very long spell may bring something dangerous. The app raises the question for a day or more.'),
    ],
  },
  {
    id: 'fighting',
    title: 'Fighting',
    points: [
      'Choose an action, then roll: your dice first, the enemy’s last. Its die picks a row of its roll table, which says all that it does.',
      'Attack deals your Attack plus a d6, and misses on a 1.',
      'Plunge deals your Attack plus a d6 plus all your AP, which it spends. It cannot miss.',
      'Defend lowers the round’s damage by a d6, but by nothing on a 1. Any defence reverses a plunge, whatever its die: the plunger takes the damage instead.',
      'Both sides start at 0 AP and gain 1 a round, up to their maximum.',
      setting(`AP is gained at the ${settings.apGain} of each round.`),
      'Bare hands deal Soft damage, which many enemies shrug off. Weapons mostly deal Slash, Bash or Pierce, and rarer types exist. A typed defence or resistance works only if it covers every type of the hit.',
      'Run away, and every enemy, waiting ones too, gets one last attack. Then the fight is over.',
      'Beating an enemy gives EXP equal to its level, and leaves a corpse.',
      ruling(
        'Both sides act at once, so a dying enemy still strikes. 0 HP is dead. If both fall, you gain the EXP and die. Healing comes after the round’s damage, for those still standing.',
      ),
      ruling('Enemies are fought one at a time. Your HP carries over; your AP does not.'),
      ruling('An enemy whose row flees takes your blow first. If it lives, it leaves no EXP and no corpse.'),
      ruling(
        'You may plunge at 0 AP. A reversed plunge comes back whole, and its AP is still spent. An enemy’s plunge deals its amount plus its AP, unless its row is set to flat.',
      ),
      ruling(
        'Basic Defend covers every type. The smallest resistance among a hit’s types applies, and adds to a defence. Resistances to one type add up, and one to “all” counts for each. One of half leaves half of the hit, rounded up unless it says otherwise. A weakness is a resistance below 0, so it counts if any of the hit’s types has one.',
      ),
      ruling(
        'An enemy misses only if its row says so. A row that needs AP spends it. A blow that also heals does so whatever damage it deals. AP that a row gains or drains changes once the round is over, within 0 and Max AP. A row can fix the next round’s move, which then takes no die.',
      ),
      ruling(
        'As you run, each enemy rolls once with the AP it has, or makes its fixed move. Only a damaging row does anything, and it can kill.',
      ),
    ],
  },
  {
    id: 'healing',
    title: 'Field Heal',
    points: [
      `Outside fights, and not between them, roll any number of d6. Each restores ${settings.healPerDie} HP whatever it shows. A 1 scars you: Max HP drops by 1.`,
      ...(settings.safeDice ? [setting(`But ${safeDiceText(settings.safeDice)}.`)] : []),
      setting(
        settings.scars === 'throw'
          ? 'A throw gives at most one scar, however many 1s it shows.'
          : 'Every 1 in a throw gives a scar.',
      ),
      ruling(
        'The scar comes first, then you heal up to the new maximum. Max HP stays at least 1, and you cannot heal at full HP.',
      ),
    ],
  },
  {
    id: 'spoils',
    title: 'Spoils',
    points: [
      'Nothing can be taken straight from an enemy: loot its corpse with a D100, within the hour, for at most one item. Naming a target raises its odds.',
      gm('The result of a loot attempt comes at day’s end. A solo campaign reads its own loot tables instead.'),
      'A quest drop has a failure number, and is settled at once.',
      ruling(
        'The roll must be above the failure number. A corpse allows one attempt of either kind, in its zone, and not while you are trading blows. It is gone once you end the day.',
      ),
    ],
  },
  {
    id: 'materials',
    title: 'Materials',
    points: [
      'A large pool is public unless marked private. One found with under 100 units is private, and its finder says who may harvest.',
      'With 100 units or more left, a harvest gives 1 unit. With fewer, roll a D100 at or under what is left. Every attempt shrinks the pool by 1, and at 0 it is dry. Gear can raise the yield.',
      'Primary resources are harvested just by saying so, and never run out.',
      ruling(
        'Exactly 100 is public, and a pool keeps the status that it was found with. You must be in its zone, with no enemy waiting.',
      ),
    ],
  },
  {
    id: 'gear',
    title: 'Gear, skills and places',
    points: [
      'Gear and skills give better attacks, plunges and defences, and special actions. Trinkets and materials are good for trading and crafting.',
      ruling(
        'You can equip one each of weapon, armour, shoes, tool and trinket. A bonus to Defend adds to every defence, but a 1 still blocks nothing. Gear can be changed, and items used, between fights but not while trading blows.',
      ),
      ruling(
        'A learned attack misses, and a learned defence blocks nothing, when its first die shows a 1. A special action deals or heals just its dice and bonus.',
      ),
      ruling('Each thing that a place offers can be had once a day.'),
    ],
  },
  {
    id: 'levelling-down',
    title: 'Levelling down',
    points: [
      'EXP lowers a living pawn’s level. At level 0 none of this applies, and EXP just gathers.',
      'Bundle: store a full bundle, lose a level and roll 3d6. Each 1–2 takes 3 Max HP, each 3–4 takes 1 Attack, and each 5–6 takes 1 Max AP. A die does nothing if it would leave you under 10 Max HP, 1 Attack or 3 Max AP.',
      'The first bundle is 10 EXP and each is 10 more than the last. It is 10 again in a new life, or at level 0.',
      'End the day with too much unbundled EXP, and you lose a level for every full 10 of it.',
      setting(
        settings.tooMuchExp === 'bundle'
          ? 'Too much is enough to fill your next bundle.'
          : 'Too much is 10 or more, whatever your bundle’s size.',
      ),
      gm(
        'The GM’s dice take the stats for those levels, with no cushions. A heavy overshoot can also cost EXP: the Post-Down Penalty.',
      ),
      gm(
        'Food and drink restore some lost stats at day’s end, but not on a day with a mandatory level-down. A campaign can give food set values.',
      ),
      'Under level 5 you can leave all this to the GM. Above it, bundle.',
      ruling(
        'No bundling while an enemy waits. Dice apply in order, to stats without gear, and HP falls with its maximum.',
      ),
      ruling(
        'A mandatory fall stops at level 0, leaves the rest of the EXP unbundled and does not grow the bundle. The GM owes three dice a level, and play goes on meanwhile; in a solo campaign they are rolled at once. The penalty is raised when more levels were due than were left.',
      ),
    ],
  },
  {
    id: 'death',
    title: 'Death',
    points: [
      'When you die, all of that life’s EXP counts toward your total level.',
      gm('The GM sets the next life’s level and stats, unless a solo campaign has a rule for it.'),
      ruling('A new life starts on the starting square, unscarred, and keeps its pack, moves and knowledge.'),
    ],
  },
  {
    id: 'duels',
    title: 'Duels',
    points: [
      setting(`Pawns can fight each other from day ${settings.pvpFromDay}.`),
      ruling(
        'A duel is a fight in which both choose in secret. The loser dies, and the winner gains EXP equal to the loser’s level. One who runs takes a basic Attack.',
      ),
      ruling('A friendly duel leaves both sheets as they were.'),
    ],
  },
  {
    id: 'the-gm',
    title: 'The GM’s word',
    points: [
      gm(
        'Where the rules leave something to the GM, the app makes nothing up. The question waits until an update answers it, or you enter what the GM said.',
      ),
      gm(
        'The GM can overrule anything. Any number can be corrected on the Sheet, with a reason that goes in the journal.',
      ),
    ],
  },
  {
    id: 'nothing-prepared',
    title: 'With nothing prepared',
    points: [
      gm(
        'The board, zones, enemies and gear are the GM’s. When the app lacks one, it keeps your dice, asks you for just that row, zone or enemy, and remembers it.',
      ),
    ],
  },
];

export const PAWN_CREDIT =
  'Pawn: Age of Ascent is a forum game of 2011. These rules retell its chapter on exploration and combat in our own words.';
