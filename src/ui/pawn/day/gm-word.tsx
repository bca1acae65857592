import type { JSX } from 'preact';
import type { ActionOf } from '../../../rules/pawn/action';
import type { Item } from '../../../rules/pawn/item';
import type { Reward } from '../../../rules/pawn/reward';
import { named } from '../../../rules/words';
import { TextField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';
import { usePawn } from '../context';
import { BLANK_ITEM, ItemFields } from '../forms/items';
import { filledIn, RewardsField } from '../forms/rewards';

/** What the GM said, as the player enters it. */
export interface Word {
  text: string;
  rewards: Reward[];
  /** New items, by their reward's place in the list, so that mending a name keeps the stats. */
  items: Record<number, Item>;
}

export const asSaid = ({ text, rewards, items }: Word): Omit<ActionOf<'grant'>, 'do'> => ({
  text,
  rewards: filledIn(rewards),
  items: rewards.flatMap((reward, place) =>
    reward.kind === 'item' && reward.name.trim() && items[place] ? { ...items[place], name: reward.name } : [],
  ),
});

export function WordFields({ value: word, onChange }: Editing<Word>): JSX.Element {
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
      <RewardsField
        label="What it gives or takes"
        required={false}
        describesItems
        campaign={campaign}
        value={word.rewards}
        onChange={setRewards}
      />
      {word.rewards.map(
        (reward, place) =>
          reward.kind === 'item' &&
          isNew(reward.name) && (
            <details key={place} open={/[+−-]\d/.test(word.text)}>
              <summary>Kind and stats of {reward.name}</summary>
              <div class="stack tight">
                <ItemFields
                  isNamed
                  campaign={campaign}
                  value={word.items[place] ?? BLANK_ITEM}
                  onChange={(item) => onChange({ ...word, items: { ...word.items, [place]: item } })}
                />
              </div>
            </details>
          ),
      )}
    </>
  );
}
