// What the GM's words seem to give, offered a tap each.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isMoney } from '../../../formats/table/plain';
import { isFormOf } from '../../../formats/table/plurals';
import { errataIn, HEALING_RULE, rowChangesIn, rulingsIn } from '../../../formats/told-errata';
import { guessesIn, isListed } from '../../../formats/told-guesses';
import { countTold, itemsToldIn } from '../../../formats/told-items';
import {
  amountsLeftIn,
  countsToldIn,
  lossesToldIn,
  rewardsToldIn,
  routesToldIn,
  sentencesLeftIn,
} from '../../../formats/told-rewards';
import { tablesApart } from '../../../formats/told-tables';
import { toldTo } from '../../../formats/told-to';
import { isSame } from '../../../rules/changes';
import { totalOf } from '../../../rules/pawn/gear';
import { rewardText } from '../../../rules/pawn/giving';
import type { Item } from '../../../rules/pawn/item';
import type { Pawn } from '../../../rules/pawn/pawn';
import type { Reward } from '../../../rules/pawn/reward';
import { capital } from '../../../rules/words';
import { CheckField } from '../../kit/fields';
import type { Editing } from '../../kit/list-field';
import { usePawn } from '../context';
import { filledIn } from '../forms/rewards';
import { itemText } from '../labels';
import { ofEnemy, ofHealing, ofRow } from './amendments';
import { Pinning } from './pinning';
import { mendedAt, type Word } from './word';

const isAlike = (a: Reward, b: Reward): boolean =>
  a.kind === b.kind &&
  ('name' in a && 'name' in b
    ? isFormOf(a.name, b.name)
    : 'stat' in a && 'stat' in b
      ? a.stat === b.stat
      : isSame(a, b));

const HEALS_FULLY = /(?<!\bcosts? [^.!\n]*)\b(?:heal(?:s|ed)? (?:you )?(?:to full|fully)|fully healed|back to full)\b/i;
const SPENDS = /\b(?:los[et]|takes?|costs?|pay|steals?|took|paid|sold|harvest\w*|mined|for)\b/i;

/** A bare name does not say which it was taken for. */
const KIND_HINTS: Partial<Record<Reward['kind'], string>> = {
  item: 'An item, for your pack',
  place: 'A place, under Nearby',
};

interface Suggestion {
  reward: Reward;
  item?: Item;
}

/** What the GM's words give that is not yet in the list. */
function suggestionsFor(word: Word, isLasting: boolean, pawn: Pawn): Suggestion[] {
  const { pack, pools, at: here } = pawn;
  const missing = totalOf(pawn, 'maxHp') - pawn.hp;
  const { text, rewards } = word;
  const read = rewardsToldIn(text, isLasting);
  const told = itemsToldIn(text).filter(
    ({ item }) => !read.some((one) => (one.kind === 'pool' || one.kind === 'move') && one.name === item.name),
  );
  const others = read.filter(
    (reward) => reward.kind !== 'item' || !told.some(({ item }) => item.name.includes(reward.name)),
  );
  const all: Suggestion[] = [
    ...told.map(({ item, count }): Suggestion => ({ reward: { kind: 'item', name: item.name, count }, item })),
    ...[...others, ...lossesToldIn(text, pack), ...routesToldIn(text, here), ...countsToldIn(text, pools)].map(
      (reward) => ({ reward }),
    ),
    ...(missing > 0 && HEALS_FULLY.test(text)
      ? [{ reward: { kind: 'stat', stat: 'hp', amount: missing } } as const]
      : []),
    // What the pawn carries already needs no capital to be known: "12 gold".
    ...amountsLeftIn(text, others).flatMap((amount): Suggestion[] => {
      const item = pack.find(({ name }) => countTold(name, amount) > 1);
      return item && !SPENDS.test(text)
        ? [{ reward: { kind: 'item', name: item.name, count: countTold(item.name, amount) } }]
        : [];
    }),
  ];
  return all.filter(
    ({ reward, item }, at) =>
      !(
        item && rewards.some((other, place) => 'name' in other && mendedAt(word, other.name, place)?.name === item.name)
      ) && ![...rewards, ...all.slice(0, at).map((other) => other.reward)].some((other) => isAlike(other, reward)),
  );
}

function withSuggestion(word: Word, { reward, item }: Suggestion): Word {
  const blank = word.rewards.findIndex((other) => filledIn([other]).length === 0);
  const place = blank < 0 ? word.rewards.length : blank;
  const taken = item ? { ...word.taken, [place]: item } : word.taken;
  return { ...word, rewards: word.rewards.toSpliced(place, 1, reward), taken };
}

/** Holds the form back while anything that the words give or change is untapped, since it may be out of sight. */
function LeaveThem(): JSX.Element {
  const [isMeant, setMeant] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector('input')?.setCustomValidity(isMeant ? '' : 'tick this, or tap what is offered above.');
  }, [isMeant]);
  return (
    <div ref={box}>
      <CheckField label="None of these" value={isMeant} onChange={setMeant} />
    </div>
  );
}

export function Suggested({ value: word, onChange, isLasting }: Editing<Word> & { isLasting: boolean }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const { table, rest: said } = tablesApart(word.text);
  const { mine, others } = toldTo(pawn.name, said);
  const sure = suggestionsFor({ ...word, text: mine }, isLasting, pawn);
  const read = [...filledIn(word.rewards), ...sure.map(({ reward }) => reward)];
  const known = [
    pawn,
    ...campaign.enemies,
    ...campaign.zones,
    ...pawn.jottings.enemies,
    ...read,
    ...Object.values(word.taken ?? {}),
  ];
  const guesses = guessesIn(
    mine,
    known.flatMap((thing) => ('name' in thing ? thing.name : [])),
  );
  const isSafeGuess = (reward: Reward): boolean =>
    reward.kind === 'item' && (reward.count > 1 || isMoney(reward.name) || isListed(reward.name, mine));
  const suggestions: Suggestion[] = [...sure, ...guesses.filter(isSafeGuess).map((reward) => ({ reward }))];
  const unread = sentencesLeftIn(mine, (text) =>
    suggestionsFor({ ...word, text, rewards: [] }, isLasting, pawn).map(({ reward }) => reward),
  );
  const healing = HEALING_RULE.exec(mine)?.[1];
  const errata = errataIn(mine, campaign.enemies);
  const rowChanges = rowChangesIn(mine, campaign.zones);
  const rest = rowChanges.reduce(
    (text, { sentence }) => text.replace(sentence, ''),
    errata.rest.replace(HEALING_RULE, ''),
  );
  const amounts = amountsLeftIn(rest, [...read, ...guesses]).filter((amount) => !(isLasting && /level/i.test(amount)));
  const clauses = rest.split(/[.!?;\n,()]/).map((clause) => clause.trim());
  const quotes = amounts
    .filter((amount) => !unread.some((sentence) => sentence.includes(amount)))
    .map((amount) => clauses.findLast((clause) => clause.includes(amount)) ?? amount);
  const rulings = rulingsIn(rest);
  const left = [...new Set([...unread, ...quotes])].filter((quote) => !rulings.some((one) => one.includes(quote)));

  const amendments = [
    ...errata.changes.map((erratum) => ofEnemy(campaign, erratum)),
    ...rowChanges.flatMap((change) => ofRow(campaign, change)),
    ...(healing ? [ofHealing(campaign, Number(healing))] : []),
  ];
  const unmade = amendments.filter(({ isMade }) => !isMade);
  const untaken = suggestions.length + unmade.length;

  const add = (...chosen: Suggestion[]): void => onChange(chosen.reduce(withSuggestion, word));

  async function takeAll(): Promise<void> {
    add(...suggestions);
    for (const { make } of unmade) await make();
  }

  return (
    <div class="stack tight suggested">
      {table && (
        <b>
          It has rows of {table === 'zone' ? 'a zone' : 'an enemy'}’s table, which open in its paste box when you save.
        </b>
      )}
      {untaken > 1 && (
        <button type="button" class="urgent" onClick={takeAll}>
          Take {untaken === 2 ? 'both' : `all ${untaken}`} of these
        </button>
      )}
      {suggestions.map(({ reward, item }) => (
        <button key={rewardText(reward)} type="button" onClick={() => add({ reward, item })}>
          {reward.kind === 'loss'
            ? capital(rewardText(reward))
            : reward.kind === 'pool' && reward.zone
              ? `Set the pool of ${reward.name} to ${reward.units}`
              : `Add ${rewardText(reward)}`}{' '}
          {!item && KIND_HINTS[reward.kind] && <small>{KIND_HINTS[reward.kind]}</small>}
          {item && (
            <small>
              {itemText(item)}
              {item.text && `; not read: “${item.text}”`}
            </small>
          )}
        </button>
      ))}
      {guesses
        .filter((reward) => !isSafeGuess(reward))
        .map((reward) => (
          <button key={rewardText(reward)} type="button" onClick={() => add({ reward })}>
            Add {rewardText(reward)} <small>A guess: an item, for your pack</small>
          </button>
        ))}
      {amendments.map(({ offer, scope, outcome, isMade, make }) =>
        isMade ? (
          <small key={offer} class="good" role="status">
            {outcome}
          </small>
        ) : (
          <button key={offer} type="button" onClick={make}>
            {offer} <small>Changes {scope}</small>
          </button>
        ),
      )}
      {untaken > 0 && <LeaveThem key={untaken} />}
      {rowChanges.map(
        ({ sentence, zone, row }) =>
          !(zone && row) && (
            <small key={sentence} class="bad">
              Not applied: “{sentence}”. Afterwards, use “Paste a table or edit this zone”, on Play.
            </small>
          ),
      )}
      {left.length > 0 && <small class="bad">Not read: “{left.join('”, “')}”. Add any gain or loss below.</small>}
      <Pinning words={said} rulings={rulings} />
      {others.length > 0 && <small>Passed over, as another’s or not yet earned: “{others.join(' ')}”</small>}
      {word.text.trim() && <small>The app can miss things, so check the list against the GM’s words.</small>}
    </div>
  );
}
