// All that the readers make of a GM's words for one pawn, and what they leave unread.
import { sentencesOf } from '../../../formats/table/plain';
import { isFormOf } from '../../../formats/table/plurals';
import { toldTo } from '../../../formats/told/addressee';
import {
  type Erratum,
  errataIn,
  type HouseRule,
  houseRulesIn,
  type RowChange,
  rowChangesIn,
  rulingsIn,
  withTakeBacks,
} from '../../../formats/told/errata';
import { guessesIn } from '../../../formats/told/guesses';
import { itemsToldIn } from '../../../formats/told/items';
import { lossesToldIn, withPackNames } from '../../../formats/told/losses';
import { countsToldIn } from '../../../formats/told/pools';
import { rewardsToldIn, routesToldIn, withSquares } from '../../../formats/told/rewards';
import { isPromised } from '../../../formats/told/stance';
import { tablesApart } from '../../../formats/told/tables';
import { amountsLeftIn, namesLeftIn, sentencesLeftIn } from '../../../formats/told/unread';
import { isSame } from '../../../rules/changes';
import type { Campaign } from '../../../rules/pawn/campaign';
import { totalOf } from '../../../rules/pawn/gear';
import type { Pawn } from '../../../rules/pawn/pawn';
import { questionsOf } from '../../../rules/pawn/question';
import type { Reward } from '../../../rules/pawn/reward';
import { squareNamed } from '../../../rules/pawn/square';
import { squareCalled, zoneHere } from '../../../rules/pawn/whereabouts';
import { mentions } from '../../../rules/words';
import { filledIn } from '../forms/rewards';
import { mendedAt, type Suggestion, type Word } from './word';

const isAlike = (a: Reward, b: Reward): boolean =>
  a.kind === b.kind &&
  ('name' in a && 'name' in b
    ? isFormOf(a.name, b.name)
    : 'stat' in a && 'stat' in b
      ? a.stat === b.stat
      : isSame(a, b));

const HEALS_FULLY = /(?<!\bcosts? [^.!\n]*)\b(?:heal(?:s|ed)? (?:you )?(?:to full|fully)|fully healed|back to full)\b/i;

const LEVELS_DOWN = /\b(?:mandatory|your) level.?down(?: for you)?: (?:-|lose )\d/i;

const CARRIES_OVER =
  /\b(?:points|DP)(?: will| can)? (?:carr(?:y|ies)|rolls?) over\b|\bcarry (?:it|them) over\b|\bkeep (?:your|the) (?:\d+ )?(?:points|DP)\b/i;

/** Answering a search spends its points, unless the GM lets them stand. */
function pointsKept(text: string, pawn: Pawn, campaign: Campaign): Suggestion[] {
  const zone = zoneHere(pawn, campaign)?.id;
  return pawn.questions.flatMap(({ about }): Suggestion[] =>
    about.kind === 'discovery' && about.zone === zone && CARRIES_OVER.test(text)
      ? [{ reward: { kind: 'stat', stat: 'dp', amount: about.points } }]
      : [],
  );
}

/** An item with stats is followed by `mendedAt` instead, so that one typed over is offered again. */
const plainlyTapped = ({ tapped = {} }: Word): Reward[] =>
  Object.values(tapped).flatMap(({ reward, item }) => (item ? [] : reward));

/** What the GM's words give that is not yet in the list. */
function suggestionsFor(word: Word, isLasting: boolean, pawn: Pawn, campaign: Campaign): Suggestion[] {
  const { pack, pools } = pawn;
  const here = pawn.at ?? squareNamed(squareCalled(pawn, campaign) ?? '');
  const missing = totalOf(pawn, 'maxHp') - pawn.hp;
  const { text, rewards } = word;
  const read = rewardsToldIn(text, isLasting);
  const told = itemsToldIn(text).filter(
    ({ item }) =>
      !isPromised(item.name, text) &&
      !read.some((one) => (one.kind === 'pool' || one.kind === 'move') && item.name.endsWith(one.name)),
  );
  const others = read.filter(
    (reward) => reward.kind !== 'item' || !told.some(({ item }) => item.name.includes(reward.name)),
  );
  const all: Suggestion[] = [
    ...told.map(({ item, count }): Suggestion => ({ reward: { kind: 'item', name: item.name, count }, item })),
    ...[...others, ...lossesToldIn(text, pack), ...routesToldIn(text, here ?? null), ...countsToldIn(text, pools)].map(
      (reward) => ({ reward }),
    ),
    // One that the sheet was waiting for has taken its level already.
    ...(!isLasting && !questionsOf(pawn, 'level-down')[0] && LEVELS_DOWN.test(text)
      ? [{ reward: { kind: 'stat', stat: 'level', amount: -1 } } as const]
      : []),
    ...pointsKept(text, pawn, campaign),
    ...(missing > 0 && HEALS_FULLY.test(text)
      ? [{ reward: { kind: 'stat', stat: 'hp', amount: missing } } as const]
      : []),
  ];
  return all.filter(
    ({ reward, item }, at) =>
      !(
        item && rewards.some((other, place) => 'name' in other && mendedAt(word, other.name, place)?.name === item.name)
      ) &&
      ![...rewards, ...plainlyTapped(word), ...all.slice(0, at).map((other) => other.reward)].some((other) =>
        isAlike(other, reward),
      ),
  );
}

interface Heard {
  readonly table: ReturnType<typeof tablesApart>['table'];
  /** The words less any table. */
  readonly said: string;
  readonly others: readonly string[];
  readonly suggestions: readonly Suggestion[];
  /** Too unsure to be taken with the rest in one tap. */
  readonly guesses: readonly Reward[];
  readonly errata: readonly Erratum[];
  /** What an erratum says besides. */
  readonly unmended: readonly string[];
  readonly rowChanges: readonly RowChange[];
  readonly houseRules: readonly HouseRule[];
  readonly rulings: readonly string[];
  /** Clauses with an amount or a name that nothing accounts for. */
  readonly left: readonly string[];
  /** Every other sentence in which nothing was found, for the player to look over. */
  readonly chatter: readonly string[];
}

const nameOf = (thing: Reward | { name: string }): string[] => ('name' in thing ? [thing.name] : []);

const without = (words: string, read: readonly { sentence: string }[]): string =>
  read.reduce((text, { sentence }) => text.replace(sentence, ''), words);

export function heardIn(word: Word, isLasting: boolean, pawn: Pawn, campaign: Campaign): Heard {
  const things = [...campaign.enemies, ...campaign.zones, ...pawn.jottings.enemies];
  const { table, rest: said } = tablesApart(word.text);
  const { mine: toMe, others } = toldTo(
    pawn.name,
    withPackNames(withTakeBacks(said), pawn.pack),
    things.flatMap(nameOf),
  );
  const houseRules = houseRulesIn(toMe);
  const mine = withSquares(without(toMe, houseRules), campaign.zones);
  const isAnother = (reward: Reward): boolean =>
    reward.kind === 'item' &&
    things.some(({ name }) => [name, name.replace(/.* /, '')].some((form) => isFormOf(reward.name, form)));
  const errata = errataIn(mine, campaign.enemies);
  const rowChanges = rowChangesIn(mine, campaign.zones);
  // An enemy's or a row's new figures are no gift.
  const gifts = without(
    errata.rest,
    rowChanges.filter(({ row, sentence }) => row || !/\byour?\b/i.test(sentence)),
  );
  const suggestions = suggestionsFor({ ...word, text: gifts }, isLasting, pawn, campaign).filter(
    ({ reward }) => !isAnother(reward),
  );
  const read = [...filledIn(word.rewards), ...plainlyTapped(word), ...suggestions.map(({ reward }) => reward)];
  const known = [pawn, ...things, ...read, ...Object.values(word.tapped ?? {}).map(({ reward }) => reward)].flatMap(
    nameOf,
  );
  const guesses = guessesIn(gifts.replace(/[^.!\n]*\bis revealed\b[^.!\n]*/g, ''), known).filter(
    (guess) => !isAnother(guess),
  );
  const rest = without(errata.rest, rowChanges);
  const giftsOf = (text: string): Reward[] =>
    suggestionsFor({ text, rewards: [], items: {}, moves: {} }, isLasting, pawn, campaign).map(({ reward }) => reward);
  const unread = sentencesLeftIn(rest, giftsOf);
  const amounts = amountsLeftIn(rest, [...read, ...guesses]).filter((amount) => !(isLasting && /level/i.test(amount)));
  const clauses = rest.split(/[.!?;\n,()]/).map((clause) => clause.trim());
  const quotes = [...amounts, ...namesLeftIn(rest, [...known, ...guesses.flatMap(nameOf)])]
    .filter((words) => !unread.some((sentence) => sentence.includes(words)))
    .map((words) => clauses.findLast((clause) => clause.includes(words)) ?? words);
  const rulings = rulingsIn(rest).filter((ruling) => !(/\bto(?:day|night)\b/i.test(ruling) && giftsOf(ruling)[0]));
  const left = [...new Set([...unread, ...quotes])].filter((quote) => !rulings.some((one) => one.includes(quote)));
  const accounted = [...left, ...rulings, ...[...read, ...guesses].flatMap(nameOf)];
  const chatter = sentencesOf(rest).filter(
    (sentence) =>
      / \S+ \S/.test(sentence) &&
      !accounted.some((words) => mentions(sentence, words) || mentions(words, sentence)) &&
      giftsOf(sentence).length === 0,
  );
  return {
    table,
    said,
    others,
    suggestions,
    guesses,
    errata: errata.changes,
    unmended: errata.unread,
    rowChanges,
    houseRules,
    rulings,
    left,
    chatter,
  };
}
