import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isMoney } from '../../../formats/table/plain';
import { isFormOf } from '../../../formats/table/plurals';
import { errataIn, rowChangesIn } from '../../../formats/told-errata';
import { guessesIn } from '../../../formats/told-guesses';
import { countTold, itemCalled, itemsToldIn, itemWithAside } from '../../../formats/told-items';
import {
  amountsLeftIn,
  lossesToldIn,
  moveCalled,
  rewardsToldIn,
  routesToldIn,
  sentencesLeftIn,
} from '../../../formats/told-rewards';
import { toldTo } from '../../../formats/told-to';
import { isSame } from '../../../rules/changes';
import type { ActionOf } from '../../../rules/pawn/action';
import { rewardText } from '../../../rules/pawn/giving';
import type { Item, Move } from '../../../rules/pawn/item';
import type { Pawn } from '../../../rules/pawn/pawn';
import type { Reward } from '../../../rules/pawn/reward';
import { capital, named } from '../../../rules/words';
import { CheckField, WordsField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';
import { usePawn } from '../context';
import { BLANK_ITEM, ItemFields, MoveFields } from '../forms/items';
import { filledIn, RewardsField } from '../forms/rewards';
import { itemText } from '../labels';
import { ErratumButton, RowChangeButton } from './erratum';

/** What the GM said, as the player enters it. */
export interface Word {
  text: string;
  rewards: Reward[];
  /** New items, by their reward's place in the list, so that mending a name keeps the stats. */
  items: Record<number, Item>;
  /** The suggestions that were tapped, by the same places. */
  taken?: Record<number, Item>;
  /** New moves, by name. */
  moves: Record<string, Move>;
}

/** The suggested item whose name is being mended here, and not typed over with another's. */
function mendedAt({ taken }: Word, name: string, place: number): Item | undefined {
  const words = taken?.[place]?.name.split(' ') ?? [];
  return words.some((old) => name.toLowerCase().includes(old.slice(0, 3).toLowerCase()) && old.length > 2)
    ? taken?.[place]
    : undefined;
}

/** As the player has set it, or else as the GM's words describe it. */
const describedAt = (word: Word, name: string, place: number): Item | undefined =>
  word.items[place] ??
  itemCalled(name, word.text) ??
  mendedAt(word, name, place) ??
  itemWithAside(name, word.text) ??
  (isMoney(name) ? { ...BLANK_ITEM, name, kind: 'material' } : undefined);

const moveIn = ({ text, moves }: Word, name: string): Move =>
  named(Object.values(moves), name) ?? moveCalled(name, text);

export const asSaid = (word: Word): Omit<ActionOf<'grant'>, 'do'> => ({
  // It becomes one line of the journal.
  text: word.text.replace(/\n+/g, ' '),
  rewards: filledIn(word.rewards),
  items: word.rewards.flatMap((reward, place) => {
    const item = reward.kind === 'item' && reward.name.trim() && describedAt(word, reward.name, place);
    return item ? { ...item, name: reward.name } : [];
  }),
  moves: filledIn(word.rewards).flatMap((reward) => (reward.kind === 'move' ? moveIn(word, reward.name) : [])),
});

const isAlike = (a: Reward, b: Reward): boolean =>
  a.kind === b.kind &&
  ('name' in a && 'name' in b
    ? isFormOf(a.name, b.name)
    : 'stat' in a && 'stat' in b
      ? a.stat === b.stat
      : isSame(a, b));

const SPENDS = /\b(?:los[et]|takes?|costs?|pay|steals?|for)\b/i;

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
function suggestionsFor(word: Word, isLasting: boolean, { pack, at: here }: Pawn): Suggestion[] {
  const { text, rewards } = word;
  const told = itemsToldIn(text);
  const others = rewardsToldIn(text, isLasting).filter(
    (reward) => reward.kind !== 'item' || !told.some(({ item }) => item.name.includes(reward.name)),
  );
  const all: Suggestion[] = [
    ...told.map(({ item, count }): Suggestion => ({ reward: { kind: 'item', name: item.name, count }, item })),
    ...[...others, ...lossesToldIn(text, pack), ...routesToldIn(text, here)].map((reward) => ({ reward })),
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

/** Holds the form back while all that the words give is still untapped. */
function WordsOnly(): JSX.Element {
  const [isMeant, setMeant] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector('input')?.setCustomValidity(isMeant ? '' : 'tick this, or tap what you gain above.');
  }, [isMeant]);
  return (
    <div ref={box}>
      <CheckField label="None of these" value={isMeant} onChange={setMeant} />
    </div>
  );
}

function Suggested({ value: word, onChange, isLasting }: Editing<Word> & { isLasting: boolean }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const { mine, others } = toldTo(pawn.name, word.text);
  const suggestions = suggestionsFor({ ...word, text: mine }, isLasting, pawn);
  const read = [...filledIn(word.rewards), ...suggestions.map(({ reward }) => reward)];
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
  const unread = sentencesLeftIn(mine, (text) =>
    suggestionsFor({ ...word, text, rewards: [] }, isLasting, pawn).map(({ reward }) => reward),
  );
  const errata = errataIn(mine, campaign.enemies);
  const rowChanges = rowChangesIn(mine, campaign.zones);
  const rest = rowChanges.reduce((text, { sentence }) => text.replace(sentence, ''), errata.rest);
  const amounts = amountsLeftIn(rest, [...read, ...guesses]).filter((amount) => !(isLasting && /level/i.test(amount)));
  const left = [...unread, ...amounts.filter((amount) => !unread.some((sentence) => sentence.includes(amount)))];

  function add({ reward, item }: Suggestion): void {
    const blank = word.rewards.findIndex((other) => filledIn([other]).length === 0);
    const place = blank < 0 ? word.rewards.length : blank;
    const taken = item ? { ...word.taken, [place]: item } : word.taken;
    onChange({ ...word, rewards: word.rewards.toSpliced(place, 1, reward), taken });
  }

  return (
    <div class="stack tight suggested">
      {suggestions.map(({ reward, item }) => (
        <button key={rewardText(reward)} type="button" onClick={() => add({ reward, item })}>
          {reward.kind === 'loss' ? capital(rewardText(reward)) : `Add ${rewardText(reward)}`}{' '}
          {!item && KIND_HINTS[reward.kind] && <small>{KIND_HINTS[reward.kind]}</small>}
          {item && (
            <small>
              {itemText(item)}
              {item.text && `; not read: “${item.text}”`}
            </small>
          )}
        </button>
      ))}
      {guesses.map((reward) => (
        <button key={rewardText(reward)} type="button" onClick={() => add({ reward })}>
          Add {rewardText(reward)} <small>A guess: an item, for your pack</small>
        </button>
      ))}
      {errata.changes.map((erratum) => (
        <ErratumButton key={erratum.name} erratum={erratum} />
      ))}
      {rowChanges.map((change) => (
        <RowChangeButton key={change.sentence} {...change} />
      ))}
      {suggestions.length > 0 && filledIn(word.rewards).length === 0 && <WordsOnly />}
      {others.length > 0 && <small>Passed over, as another’s or not yet earned: “{others.join(' ')}”</small>}
      {word.text.trim() && <small>The app can miss things, so check the list against the GM’s words.</small>}
      {left.length > 0 && <small class="bad">Not read, so add it below if it counts: “{left.join('”, “')}”.</small>}
    </div>
  );
}

/** A count follows the GM's words until the player sets another. */
function recounted(old: Word, word: Word): Word {
  const rewards = word.rewards.map((reward, place) => {
    const was = old.rewards[place];
    const follows = reward.kind === 'item' && was?.kind === 'item' && word.rewards.length === old.rewards.length;
    const told = (of: Word, name: string): number => countTold(mendedAt(of, name, place)?.name ?? name, of.text);
    return follows && reward.count === was.count && was.count === told(old, was.name)
      ? { ...reward, count: told(word, reward.name) }
      : reward;
  });
  return { ...word, rewards };
}

export function WordFields({
  value: word,
  onChange: save,
  isLasting = false,
}: Editing<Word> & { isLasting?: boolean }): JSX.Element {
  const onChange = (next: Word): void => save(recounted(word, next));
  const { pawn, campaign } = usePawn();
  const isNew = (name: string): boolean => name.trim() !== '' && !named([...campaign.items, ...pawn.pack], name);

  function setRewards(rewards: Reward[]): void {
    const moved = (items: Word['items'] = {}): Word['items'] =>
      rewards.length < word.rewards.length
        ? Object.fromEntries(
            word.rewards.flatMap((reward, place) => (items[place] ? [[rewards.indexOf(reward), items[place]]] : [])),
          )
        : items;
    onChange({ ...word, rewards, items: moved(word.items), taken: moved(word.taken) });
  }

  return (
    <>
      <WordsField label="What the GM said" {...keysOf({ value: word, onChange })('text')} />
      {word.text.trim() && filledIn(word.rewards).length === 0 && (
        <small>Words alone change nothing on your sheet. Tap or enter what you gain.</small>
      )}
      <Suggested value={word} onChange={onChange} isLasting={isLasting} />
      <RewardsField
        label="What it gives or takes"
        required={false}
        describesItems
        campaign={campaign}
        pawn={pawn}
        value={word.rewards}
        onChange={setRewards}
      />
      {word.rewards.map((reward, place) => {
        if (reward.kind === 'move' && reward.name.trim() && !named(campaign.moves, reward.name))
          return (
            <fieldset key={place} class="stack tight">
              <legend>What does {reward.name} do?</legend>
              <MoveFields
                isNamed
                value={moveIn(word, reward.name)}
                onChange={(move) => onChange({ ...word, moves: { ...word.moves, [reward.name]: move } })}
              />
            </fieldset>
          );
        if (reward.kind !== 'item' || !isNew(reward.name)) return null;
        const item = describedAt(word, reward.name, place);
        return (
          <fieldset key={place} class="stack tight">
            <legend>What is {reward.name}?</legend>
            {item?.text && !word.items[place] && (
              <small class="bad">Not read, so set it under its stats if it matters: “{item.text}”.</small>
            )}
            <ItemFields
              isNamed
              isBrief
              campaign={campaign}
              value={item ?? BLANK_ITEM}
              onChange={(next) => onChange({ ...word, items: { ...word.items, [place]: next } })}
            />
          </fieldset>
        );
      })}
    </>
  );
}
