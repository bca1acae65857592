// The changes that a GM's words make to the pawn's own numbers.
import type { Reward } from '../../rules/pawn/reward';
import { countOf, DASHES, sentencesOf } from '../table/plain';
import { isOwed, stanceOfChange } from './stance';
import { COUNT } from './things';

const STAT = `max(?:imum)? ?(?:hp|health)|hp|health|damage|dmg|attack|atk|(?:max ?)?ap|e?xp|(?:move(?:ment)? )?d20s?|move(?:ment)? (?:die|dice|rolls?)`;
const SIGN = String.raw`\+|(?<![^\s(])[${DASHES}]`;
const CHANGE = new RegExp(
  String.raw`(?:(?<sign>${SIGN})|\b)(?<size>${COUNT}|an?(?= bonus| extra| free| stored|(?<=loses? a) d20)) ?(?:of your )?(?<extra>(?:(?:more|less|fewer|extra|bonus|free|stored),? ){1,3})?(?<stat>${STAT})\b|` +
    String.raw`\b(?<named>${STAT}):?(?: (?:goes|is|went))? (?:(?<way>\+|[${DASHES}](?=\d))|(?<verb>up|down|drops|falls|rises|\w+creases|reduced|(?<=(?:raise|increase|boost)s your [\w ]{2,8})by) (?:by )?)(?<by>${COUNT})\b`,
  'gi',
);
/** A rate, or a price. */
const NOT_NOW = /^ (?:per |each (?!on)|a day|once a|when |for (?:an?|\d+) (?!job|good|fine|nice|great))/i;
const WOUNDS = /(?:\btak(?:e|ing)|\b(?:you|every\w+)\b.* (?:takes|took|for)|deals you) $/i;
const GIVES =
  /^(?:You\W+|\W*)$|\b(?:get|gain|have|take|you|everyone|also|plus|so|permanent\w*|reward)\w*\W+(?:an? )?$/i;
/** What an item, a place or an NPC does. */
const OF_ANOTHER =
  /\b(?:it|s?he|they|which|that|who|to|each)(?: \w+)? (?:heal|restore|give|grant|deal|doe|ha|is|add)s?(?: you)?(?: now| for)? $|\b(?:it['’]s|is now|now (?:gives|has|does)) $/i;

function statOf(word: string, isLasting: boolean): Extract<Reward, { kind: 'stat' }>['stat'] {
  if (/d20|move/i.test(word)) return 'd20';
  if (/xp/i.test(word)) return 'exp';
  if (/ap/i.test(word)) return 'maxAp';
  return /at/i.test(word) ? 'attack' : isLasting || /max/i.test(word) ? 'maxHp' : 'hp';
}

/**
 * Of a level-down, or the food that undoes it, the change `isLasting`: HP there means Max HP. In a sentence that
 * `describes` an item or a move, a stat is the pawn's only if it is said to be.
 */
export const statsIn = (words: string, isLasting: boolean, describes: (sentence: string) => boolean): Reward[] =>
  sentencesOf(words.replace(/\([^()]*\)/g, '')).flatMap((sentence) =>
    [...sentence.matchAll(CHANGE)].flatMap(({ 0: told, index, groups = {} }): Reward[] => {
      const { way, verb, extra, named = '', by = '', sign = way ?? verb, size = by, stat: word = named } = groups;
      const before = sentence.slice(0, index);
      const stat = statOf(word, isLasting);
      const stance = stanceOfChange(sentence, index, told);
      const isWound = /^d[am]/i.test(word);
      if ((isWound && !WOUNDS.test(before)) || (!isOwed(before) && /less|fewer/.test(told))) return [];
      // It is the reason for a level-down, and on the sheet already.
      if (stat === 'exp' && !sign && /bundl|level.?down/i.test(sentence) && stance !== 'loss') return [];
      const falls = isWound || (sign ? !/\+|up|rises|inc|by/i.test(sign) : stance === 'loss');
      const isSaid = sign || isWound || stance === 'loss' || (stat === 'd20' ? extra : stance === 'gain');
      if (
        !isSaid ||
        / (?:at|you on) $/.test(before) ||
        (stance === 'void' && !sign && !isWound) ||
        NOT_NOW.test(sentence.slice(index + told.length))
      )
        return [];
      const isOwn =
        isLasting ||
        falls ||
        verb ||
        (sign && (stat === 'hp' ? /, $/ : /\byou (?:ate|drank)\b.*, $/i).test(before)) ||
        stat === 'exp' ||
        stat === 'd20' ||
        /\b(?:you|and|also|everyone) \w+ $/i.test(before);
      // Attack or a maximum is far more often an item's than the pawn's, so after other words it takes a verb.
      const isOfGear = stat !== 'hp' && sign && !GIVES.test(before);
      if (!isOwn && (isOfGear || describes(sentence) || OF_ANOTHER.test(before))) return [];
      return [{ kind: 'stat', stat, amount: countOf(size) * (falls ? -1 : 1) }];
    }),
  );
