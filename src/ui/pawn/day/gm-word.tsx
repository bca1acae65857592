import type { JSX } from 'preact';
import { singulars } from '../../../formats/table/enemy-list';
import { countTold, itemCalled, itemsToldIn } from '../../../formats/told-items';
import { moveCalled, rewardsToldIn } from '../../../formats/told-rewards';
import type { ActionOf } from '../../../rules/pawn/action';
import { rewardText } from '../../../rules/pawn/giving';
import type { Item, Move } from '../../../rules/pawn/item';
import type { Reward } from '../../../rules/pawn/reward';
import { named, sameName } from '../../../rules/words';
import { TextField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';
import { usePawn } from '../context';
import { BLANK_ITEM, ItemFields, MoveFields } from '../forms/items';
import { filledIn, RewardsField } from '../forms/rewards';
import { itemText } from '../labels';

/** What the GM said, as the player enters it. */
export interface Word {
  text: string;
  rewards: Reward[];
  /** New items, by their reward's place in the list, so that mending a name keeps the stats. */
  items: Record<number, Item>;
  /** New moves, by name. */
  moves: Record<string, Move>;
}

/** As the player has set it, or else as the GM's words describe it. */
const describedAt = ({ text, items }: Word, name: string, place: number): Item | undefined =>
  items[place] ?? itemCalled(name, text);

const moveIn = ({ text, moves }: Word, name: string): Move =>
  named(Object.values(moves), name) ?? moveCalled(name, text);

export const asSaid = (word: Word): Omit<ActionOf<'grant'>, 'do'> => ({
  text: word.text,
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
    ? [a.name, ...singulars(a.name)].some((name) => sameName(name, b.name))
    : 'stat' in a && 'stat' in b && a.stat === b.stat);

/** What the GM's words give that is not yet in the list. */
function Suggested({ value: word, onChange, isFood }: Editing<Word> & { isFood: boolean }): JSX.Element[] {
  const blank = word.rewards.findIndex((reward) => filledIn([reward]).length === 0);
  const add = (reward: Reward): void =>
    onChange({ ...word, rewards: blank < 0 ? [...word.rewards, reward] : word.rewards.with(blank, reward) });
  const items = itemsToldIn(word.text);
  const described = items.map(({ item: { name }, count }): Reward => ({ kind: 'item', name, count }));
  const others = rewardsToldIn(word.text, isFood).filter(({ kind }) => kind !== 'stat' || items.length === 0);
  return [...described, ...others].flatMap((reward, at, all) =>
    [...word.rewards, ...all.slice(0, at)].some((other) => isAlike(other, reward)) ? (
      []
    ) : (
      <button key={rewardText(reward)} type="button" onClick={() => add(reward)}>
        Add {rewardText(reward)} {items[at] && <small>{itemText(items[at].item)}</small>}
      </button>
    ),
  );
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

export function WordFields({
  value: word,
  onChange: save,
  isFood = false,
}: Editing<Word> & { isFood?: boolean }): JSX.Element {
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
      <Suggested value={word} onChange={onChange} isFood={isFood} />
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
