import type { JSX } from 'preact';
import { singulars } from '../../../formats/table/enemy-list';
import { countTold, itemCalled, itemsToldIn } from '../../../formats/told-items';
import type { ActionOf } from '../../../rules/pawn/action';
import type { Item } from '../../../rules/pawn/item';
import { stackText } from '../../../rules/pawn/pack';
import type { Reward } from '../../../rules/pawn/reward';
import { named, sameName } from '../../../rules/words';
import { TextField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';
import { usePawn } from '../context';
import { BLANK_ITEM, ItemFields } from '../forms/items';
import { filledIn, RewardsField } from '../forms/rewards';
import { itemText } from '../labels';

/** What the GM said, as the player enters it. */
export interface Word {
  text: string;
  rewards: Reward[];
  /** New items, by their reward's place in the list, so that mending a name keeps the stats. */
  items: Record<number, Item>;
}

/** As the player has set it, or else as the GM's words describe it. */
const describedAt = ({ text, items }: Word, name: string, place: number): Item | undefined =>
  items[place] ?? itemCalled(name, text);

export const asSaid = (word: Word): Omit<ActionOf<'grant'>, 'do'> => ({
  text: word.text,
  rewards: filledIn(word.rewards),
  items: word.rewards.flatMap((reward, place) => {
    const item = reward.kind === 'item' && reward.name.trim() && describedAt(word, reward.name, place);
    return item ? { ...item, name: reward.name } : [];
  }),
});

/** The items in the GM's words that are not yet among what it gives. */
function Suggested({ value: word, onChange }: Editing<Word>): JSX.Element[] {
  const given = word.rewards.flatMap((reward) =>
    reward.kind === 'item' ? [reward.name, ...singulars(reward.name)] : [],
  );
  const blank = word.rewards.findIndex((reward) => filledIn([reward]).length === 0);
  const add = (reward: Reward): void =>
    onChange({ ...word, rewards: blank < 0 ? [...word.rewards, reward] : word.rewards.with(blank, reward) });
  return itemsToldIn(word.text)
    .filter(({ item }) => !given.some((name) => sameName(name, item.name)))
    .map(({ item, count }) => (
      <button key={item.name} type="button" onClick={() => add({ kind: 'item', name: item.name, count })}>
        Add {stackText({ name: item.name, count })} <small>{itemText(item)}</small>
      </button>
    ));
}

/** A count follows the GM's words until the player sets another. */
function recounted(old: Word, word: Word): Word {
  const rewards = word.rewards.map((reward, place) => {
    const was = old.rewards[place];
    const follows = reward.kind === 'item' && was?.kind === 'item' && word.rewards.length === old.rewards.length;
    return follows && reward.count === was.count && was.count === countTold(was.name, old.text)
      ? { ...reward, count: countTold(reward.name, word.text) }
      : reward;
  });
  return { ...word, rewards };
}

export function WordFields({ value: word, onChange: save }: Editing<Word>): JSX.Element {
  const onChange = (next: Word): void => save(recounted(word, next));
  const { pawn, campaign } = usePawn();
  const isNew = (name: string): boolean => name.trim() !== '' && !named([...campaign.items, ...pawn.pack], name);

  function setRewards(rewards: Reward[]): void {
    const moved = word.rewards.flatMap((reward, place) =>
      word.items[place] ? [[rewards.indexOf(reward), word.items[place]] as const] : [],
    );
    onChange({
      ...word,
      rewards,
      items: rewards.length < word.rewards.length ? Object.fromEntries(moved) : word.items,
    });
  }

  return (
    <>
      <TextField label="What the GM said" long {...keysOf({ value: word, onChange })('text')} />
      {word.text.trim() && filledIn(word.rewards).length === 0 && (
        <small class="bad">Words alone change nothing on your sheet. If you gain something, name it below.</small>
      )}
      <Suggested value={word} onChange={onChange} />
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
