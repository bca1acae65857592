import type { Settings } from '../../rules/core/settings';
import { plural, signed } from '../../rules/words';

type Rule = readonly [text: string, mark?: 'Ruling' | 'Setting' | 'G5'];

/** The rules page, by heading, with the table's settings written in. */
export const rulesText = (settings: Settings): Record<string, readonly Rule[]> => ({
  Characters: [
    ['A character has three stats: Power, Agility and Endurance.'],
    ['They start at 0, with 3 points to share out. The app warns about another total, and allows it.', 'G5'],
    [
      'Defense is 5 + Agility + Power. Vitality is 20 + 2×Endurance + 2×Agility. Wounds are 20 + 2×Power + 2×Endurance.',
    ],
    ['Light armor gives 5. Medium gives 6 and costs 1 Defense. Heavy gives 7 and costs 2.'],
    [`Armor is what is worn${settings.armorAddsEndurance ? ', plus Endurance' : ', and nothing else'}.`, 'Setting'],
    [
      'A static modifier always counts. A dynamic one counts in its situation, so you switch it on or off for the roll.',
    ],
    ['A trait is a named set of modifiers and ways to move.', 'Ruling'],
    ['A monster’s number can be set by hand, in place of its base and its static modifiers.', 'Ruling'],
  ],
  Checks: [
    ['Roll 2D6, add a stat and modifiers, and compare with a Challenge: Easy 6, Normal 8, Hard 10, or any number.'],
    ['Meeting the Challenge is enough.', 'Ruling'],
    ['Only 1+1 fails a trivial task, and only 6+6 manages a near-impossible one.'],
    ['Those two pairs mean nothing special on any other check.', 'Ruling'],
    ['What is sure to work, or sure to fail, needs no roll.'],
    ['Go easy on bonuses. The Challenges suit the curve of 2D6, where a stray +2 can decide the roll.'],
  ],
  Attacks: [
    ['To hit, roll 2D6 + Agility against Defense. A hit with doubles is a critical, and does what the weapon says.'],
    ['6+6 always hits, is a critical, and ignores Armor.'],
    [
      settings.doubleSixSkipsVitality
        ? 'A 6+6 ignores Vitality too, and comes straight off Wounds.'
        : 'The damage of a 6+6 comes off Vitality first.',
      'Setting',
    ],
    ['1+1 is a fumble: it always misses, and nothing worse.', 'G5'],
    ['Damage is a second roll, 2D6 + Power against Armor. It comes off Vitality, then Wounds.'],
    ['Armor is subtracted, down to 0. What Vitality cannot take spills into Wounds.', 'Ruling'],
    ['Whoever has lost a Wound is wounded, and at 0 Wounds is dead.', 'Ruling'],
    [
      settings.woundedPenalty === 0
        ? 'The wounded roll with no penalty.'
        : `The wounded take ${settings.woundedPenalty} off every 2D6 roll, damage and initiative included.`,
      'Setting',
    ],
    [
      settings.bleed === 0
        ? 'The wounded do not bleed.'
        : `The wounded lose ${plural(settings.bleed, 'Wound')} as their turn starts. One who dies of it is skipped.`,
      'Setting',
    ],
  ],
  'Rounds and turns': [
    [
      'Initiative is 2D6 + Agility, highest first, for the whole fight. Higher Agility wins a tie; then the GM decides.',
    ],
    ['A latecomer rolls and slots in. The dead, and those who leave, keep their slot and are skipped.', 'Ruling'],
    ['A turn starts with 10 AP, and what is left is lost. Anyone may pass.'],
    ['A turn ends only when you end it, since turning is free even at 0 AP. The GM ends the fight.', 'Ruling'],
    [
      `A step costs ${settings.stepCost} AP, a step onto rough ground ${settings.roughCost}, an attack ${settings.attackCost}, a special ${settings.specialCost} and standing up ${settings.standCost}. The usual prices of the first three are G5’s.`,
      'Setting',
    ],
    ['An effect of one round ends when the slot in which it began comes up again.'],
    ['It ends then even if that slot’s owner is dead. A second dose renews it, and does not stack.', 'Ruling'],
  ],
  'The grid': [
    [
      'A figure faces one of eight ways, and sees 180 degrees: five of the squares around it are in front, and three behind.',
    ],
    ['Walk, Climb, Jump, Dig, Swim and Fly each have a cost, which terrain and traits change.'],
    ['A terrain lists the ways into it and their costs. Dig, Swim and Fly need a trait.', 'Ruling'],
    [
      'A step may be diagonal, but never enters a wall or a living figure. You end up facing the way you went.',
      'Ruling',
    ],
    ['A target must be in front and in reach: 1 square, plus the weapon’s. Figures do not block it.', 'Ruling'],
    ['A strike of two steps can bend round a wall. A longer one needs a straight line with no wall on it.', 'Ruling'],
    ['Vision, and the three walking speeds outside a fight, have no rules yet. They are left to the GM.'],
    [`An attack from behind gets ${settings.rearBonus === 0 ? 'no bonus' : signed(settings.rearBonus)}.`, 'Setting'],
  ],
  Weapons: [
    [
      'The Maul adds 1D6 damage against the knocked down, and its critical stuns. Launch pushes 1D6 squares and knocks down.',
    ],
    ['The Spear reaches one square further, and its critical slows. Push moves the target one square.'],
    ['The Flail is unfinished. Your table can finish it in the armoury.'],
    ['For one round, Stun adds 1 AP to every action but movement, and Slow adds 1 AP to movement.'],
    ['A special is an action of its own. It rolls to hit and can be a critical, but does no damage.', 'Ruling'],
    [
      'A push goes directly away, and stops before a wall, the edge or a living figure. What a push into a chasm or deep water does is up to the GM.',
      'Ruling',
    ],
    ['Being knocked down bars only Walk. Standing up is movement, and Slow is paid on every step.', 'Ruling'],
  ],
});
