import type { JSX } from 'preact';
import { countTold } from '../../../formats/told/items';
import { tablesApart, withoutAnswers } from '../../../formats/told/tables';
import type { Reward } from '../../../rules/pawn/reward';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import { mentions, named } from '../../../rules/words';
import { keep } from '../../campaigns/paste/kept-text';
import { WordsField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';
import { go, href } from '../../kit/route';
import { usePawn } from '../context';
import { BLANK_ITEM, ItemFields, MoveFields } from '../forms/items';
import { filledIn, RewardsField } from '../forms/rewards';
import { Suggested } from './suggested';
import { describedAt, mendedAt, moveIn, type Word } from './word';

/** What follows saving the words: a table among them is taken on to its paste box. */
export function useTableHandOver(): (word: Word) => void {
  const { pawn, campaign } = usePawn();
  return ({ text }) => {
    const { table } = tablesApart(text);
    if (!table) return;
    // A row's story may name another zone.
    const prose = text.replace(/^\W*\d.*/gm, '');
    const here = zoneHere(pawn, campaign);
    // "The orchard table" is the Clockwork Orchard's.
    const zone =
      table === 'zone' &&
      ([here, ...campaign.zones].find((one) => one && mentions(prose, one.name)) ??
        campaign.zones.find(({ name }) => mentions(prose, `${name.split(' ').at(-1)} table`)));
    const place = ['campaigns', campaign.id, ...(zone ? ['zones', zone.id, 'paste'] : ['paste', table])];
    keep(href(...place), withoutAnswers(text, pawn.name));
    go(...place);
  };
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
    const moved = <Thing,>(items: Record<number, Thing> = {}): Record<number, Thing> =>
      rewards.length < word.rewards.length
        ? Object.fromEntries(
            word.rewards.flatMap((reward, place) => (items[place] ? [[rewards.indexOf(reward), items[place]]] : [])),
          )
        : items;
    onChange({ ...word, rewards, items: moved(word.items), tapped: moved(word.tapped) });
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
