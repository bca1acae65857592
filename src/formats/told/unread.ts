// No reader knows every wording, so what none of them accounts for is pointed out.
import type { Reward } from '../../rules/pawn/reward';
import { mentions } from '../../rules/words';
import { CAPITALISED, sentencesOf, withoutMarkup } from '../table/plain';
import { isFormOf } from '../table/plurals';
import { withoutItemStats } from './items';
import { NO_ITEM } from './things';

const AMOUNT =
  /(?<![\p{L}\d.:#]|\b(?:[Dd]ays?|DAY|NIGHT|[Nn]ight|[Ww]eek|[Ll]evel|[Ll]vl?|[Rr]ow|[Rr]oll(?:ed| of)?|[Ll]oots?|an?|[Yy]our) )(\d{1,6})(?: ?[x×])? (?!(?:and|or|to|is|was|on|in|for|so|but|you|I|at|off|with|under|gets?|gives?|no\w*|points?|pts|loot|unbundled|days?|minutes?|hours?|(?:more )?(?:DP|dp)|[Dd]20|[Dd]isc\w*)\b|\w+: \p{Lu})(?:max )?\p{L}+(?: \p{Lu}\p{L}+)*/gu;

const sizeOf = (reward: Reward): number | null =>
  'count' in reward
    ? reward.count
    : 'units' in reward
      ? reward.units
      : 'amount' in reward
        ? Math.abs(reward.amount)
        : null;

/** The amounts that none of `rewards` accounts for. */
export function amountsLeftIn(words: string, rewards: readonly Reward[]): string[] {
  // A move's numbers are read into its own form.
  if (rewards.some(({ kind }) => kind === 'move')) return [];
  const unused = [...rewards];
  // What a place offers is no gift.
  const text = rewards.reduce(
    (rest, gift) =>
      gift.kind === 'place' ? gift.note.split('; ').reduce((left, part) => left.replace(part, ''), rest) : rest,
    withoutMarkup(words),
  );
  const amounts = [...withoutItemStats(text).matchAll(AMOUNT)];
  // Those that name their reward take it first, so that it is the other amount that is pointed out.
  const isLeft =
    (byName: boolean): ((amount: RegExpExecArray) => boolean) =>
    ([told, size]: RegExpExecArray): boolean => {
      const isStat = /\b(?:(?:max)?[ha]p|e?xp|attack|atk|damage|dmg|levels?|extra|bonus|stored|move\w*)\b/i.test(told);
      const at = unused.findIndex(
        (reward) =>
          sizeOf(reward) === Number(size) &&
          (byName
            ? 'name' in reward && told.toLowerCase().includes(reward.name.toLowerCase())
            : isStat === (reward.kind === 'stat') &&
              // Any item may have come singly, so a 1 says nothing of which.
              !(reward.kind === 'item' && reward.count === 1) &&
              !('stat' in reward && reward.stat === 'd20' && !/extra|bonus|stored|move/i.test(told))),
      );
      if (at >= 0) unused.splice(at, 1);
      return at < 0;
    };
  return amounts
    .filter(isLeft(true))
    .filter(isLeft(false))
    .map(([told]) => told);
}

const SOUNDS_LIKE_A_GIFT =
  /^edit\b.*\d|\b(?:quest\b(?! item| complete| done|$|[.!])|routes?|shortcut|pool|units|(?:gets?|gains?|loses?|have) an? (?:\w+ ){0,3}(?:d20|[HA]P|attack)|(?:public|private)(?=[).!]|$)|vein|(?:down|up) to \d+|NPC|learns?|full (?:health|HP)|fully heal\w*|heal\w* (?:you )?fully|to full|cross it off|is now open|(?:drop|fall|go|rise)s? to level|no longer lost|are lost)\b/i;

const TELLS_OF = [
  ['route', /\b(?:routes?|shortcut)\b/i],
  ['pool', /\bpool\b/i],
] as const;

const isAccountedFor = (sentence: string, gifts: readonly Reward[]): boolean =>
  gifts.length > 0 &&
  TELLS_OF.every(([kind, word]) => !word.test(sentence) || gifts.some((gift) => gift.kind === kind));

/** Sentences that sound as if they give something that was not found in them. */
export const sentencesLeftIn = (words: string, giftsOf: (sentence: string) => readonly Reward[]): string[] =>
  sentencesOf(words)
    .filter((sentence) => SOUNDS_LIKE_A_GIFT.test(sentence) && !isAccountedFor(sentence, giftsOf(sentence)))
    .map((sentence) => sentence.replace(/[.!]$/, ''));

const MID_SENTENCE = new RegExp(
  String.raw`(?<=[\p{Ll}\d=,:] )(?<!\b(?:in|at|to|from|on|by|for|like)(?: the)? )(?:(?<=\b(?:an?|your|some|\d+) )|(?=\p{Lu}\p{Ll}+ \p{Lu}))(?=\p{Lu}\p{Ll})${CAPITALISED}`,
  'gu',
);
const WITHHELD = /\b(?:not?|never|if|unless)\b|n['’]t\b/i;

/** Names that are neither `known` nor said to be withheld, whatever verb they came with. */
export const namesLeftIn = (words: string, known: readonly string[]): string[] =>
  withoutItemStats(withoutMarkup(words))
    .replace(/\([^()]*\)/g, '')
    .split(/[.!?;\n]| but /)
    .flatMap((clause) => clause.split(WITHHELD, 1)[0]?.match(MID_SENTENCE) ?? [])
    .filter(
      (name) =>
        !NO_ITEM.test(name) &&
        !known.some((other) => isFormOf(name, other) || mentions(other, name) || mentions(name, other)),
    );
