// What the GM's words seem to give, offered a tap each.
import type { JSX } from 'preact';
import { sentencesOf } from '../../../formats/table/plain';
import { isLoss, rewardText } from '../../../rules/pawn/giving';
import type { Reward } from '../../../rules/pawn/reward';
import { capital, mentions } from '../../../rules/words';
import type { Editing } from '../../kit/list-field';
import { usePawn } from '../context';
import { MustTick } from '../forms/must-tick';
import { filledIn } from '../forms/rewards';
import { itemText } from '../labels';
import { type Amendment, ofEnemy, ofRow, ofRule } from './amendments';
import { heardIn } from './heard';
import { Pinning } from './pinning';
import { asSaid, type Suggestion, type Word } from './word';

/** A bare name does not say which it was taken for. */
const KIND_HINTS: Partial<Record<Reward['kind'], string>> = {
  item: 'An item, for your pack',
  place: 'A place, under Nearby',
};

/** The readers put “You” where the GM addressed the pawn. */
const asWritten = (quotes: string): string => quotes.replace(/You[:,] /g, '');

function withSuggestion(word: Word, chosen: Suggestion): Word {
  const blank = word.rewards.findIndex((other) => filledIn([other]).length === 0);
  const place = blank < 0 ? word.rewards.length : blank;
  return {
    ...word,
    rewards: word.rewards.toSpliced(place, 1, chosen.reward),
    tapped: { ...word.tapped, [place]: chosen },
  };
}

export function Suggested({ value: word, onChange, isLasting }: Editing<Word> & { isLasting: boolean }): JSX.Element {
  const {
    pawn,
    campaign,
    table: { latest },
  } = usePawn();
  const {
    table,
    said,
    others,
    suggestions,
    guesses,
    errata,
    unmended,
    rowChanges,
    houseRules,
    rulings,
    left,
    chatter,
  } = heardIn(word, isLasting, pawn, campaign);
  const amendments = [
    ...errata.map((erratum) => ofEnemy(campaign, erratum)),
    ...rowChanges.flatMap((change) => ofRow(campaign, change)),
    ...houseRules.map((rule) => ofRule(campaign, rule)),
  ];
  const unmade = amendments.filter(({ isMade }) => !isMade);
  const untaken = suggestions.length + unmade.length;
  const isChoosing = filledIn(word.rewards).length > 0;

  const add = (...chosen: Suggestion[]): void => onChange(chosen.reduce(withSuggestion, word));

  async function take(chosen: readonly Suggestion[], changes: readonly Amendment[]): Promise<void> {
    const amended = [...(word.amended ?? []), ...changes.map(({ outcome }) => outcome)];
    onChange(chosen.reduce(withSuggestion, { ...word, amended }));
    for (const { make } of changes) await make();
  }

  return (
    <div class="stack tight suggested">
      {untaken > 0 &&
        latest?.kind === 'action' &&
        latest.lines.some(({ text }) => text.includes(asSaid(word).text)) && (
          <b class="bad">You have just saved these words, so take nothing twice.</b>
        )}
      {table && (
        <b>
          It has rows of {table === 'zone' ? 'a zone' : 'an enemy'}’s table, which open in its paste box when you save.
        </b>
      )}
      {/* Above the offers, or taking them all would seem to be all there is. */}
      {rowChanges.map(
        ({ sentence, zone, row }) =>
          !(zone && row) && (
            <small key={sentence} class="bad">
              Not applied: “{sentence}”. Afterwards, edit that row of {zone?.name ?? 'the zone'}, under Campaigns.
            </small>
          ),
      )}
      {unmended[0] && (
        <small class="bad">Not applied: “{unmended.join('”, “')}”. Edit the enemy in its next fight.</small>
      )}
      {left.length > 0 && (
        <small class="bad">Not read: “{asWritten(left.join('”, “'))}”. Add any gain or loss below.</small>
      )}
      {untaken > 1 && (
        <button type="button" class={isChoosing ? '' : 'urgent'} onClick={() => take(suggestions, unmade)}>
          Take {untaken === 2 ? 'both' : `all ${untaken}`} of these
        </button>
      )}
      {suggestions.map(({ reward, item }) => (
        <button key={rewardText(reward)} type="button" onClick={() => add({ reward, item })}>
          {reward.kind === 'loss'
            ? capital(rewardText(reward))
            : reward.kind === 'pool' && reward.zone
              ? `Set the pool of ${reward.name} to ${reward.units}`
              : `${isLoss(reward) ? 'Take' : 'Add'} ${rewardText(reward)}`}{' '}
          {!item && KIND_HINTS[reward.kind] && (
            <small>
              {KIND_HINTS[reward.kind]}
              {reward.kind === 'place' && reward.note && `: ${reward.note}`}
            </small>
          )}
          {reward.kind === 'loss' && <small>{sentencesOf(said).find((one) => mentions(one, reward.name))}</small>}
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
          Add {rewardText(reward)} <small>A guess. {KIND_HINTS[reward.kind]}</small>
        </button>
      ))}
      {amendments.map(({ offer, scope, outcome, isMade }, at) =>
        isMade ? (
          <small key={offer} class="good" role="status">
            {outcome}
          </small>
        ) : (
          <button key={offer} type="button" onClick={() => take([], amendments.slice(at, at + 1))}>
            {offer} <small>Changes {scope}</small>
          </button>
        ),
      )}
      {untaken + guesses.length > 0 && (
        <MustTick
          or="tap what is offered above"
          key={untaken + guesses.length}
          label={isChoosing ? 'Leave the rest' : 'None of these'}
        />
      )}
      <Pinning words={said} rulings={rulings} />
      {others.length > 0 && <small>Passed over, as another’s or not yet earned: “{others.join(' ')}”</small>}
      {chatter.length > 0 && <small>Taken as story, with no gain or loss: “{asWritten(chatter.join('” “'))}”</small>}
      {word.text.trim() && <small>The app can miss things, so check the list against the GM’s words.</small>}
    </div>
  );
}
