import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Checklist, Item } from '../../desk/checklist';
import type { Ruling } from '../../desk/desk';
import { audienceText, canBeBundledAway, rulingText } from '../../desk/rulings';
import {
  answerWith,
  discoveriesLeft,
  emptyAnswer,
  prospectsText,
  rolledAnswer,
  shareOfFind,
  suggestion,
} from '../../desk/suggestions';
import { isSame } from '../../rules/changes';
import { withDice } from '../../rules/dice';
import { type Campaign, Stats } from '../../rules/pawn/campaign';
import { STAT_NAMES, STATS } from '../../rules/pawn/gear';
import { matterText, questionText } from '../../rules/pawn/question';
import type { Chance } from '../../rules/pawn/reward';
import { lootTableOf } from '../../rules/pawn/spoils';
import { zoneHere } from '../../rules/pawn/whereabouts';
import { isRefusal } from '../../rules/refusal';
import { and } from '../../rules/words';
import type { Office } from '../../store/desks';
import { throwDice } from '../kit/dice-pad';
import { Icon } from '../kit/icon';
import { Opener } from '../kit/opener';
import { RulingDialog } from './ruling-dialog';

const tableText = (table: readonly Chance[], title: string): string =>
  table.length > 0 ? `${title}: ${table.map(({ name, chance }) => `${name} ${chance}%`).join(', ')}.` : '';

/** What helps in deciding. */
function hintFor({ member: { pawn }, question: { id, about } }: Item, campaign: Campaign): string {
  const listing = (opening: string, things: readonly string[]): string =>
    things.length > 0 ? `${opening} ${and([...new Set(things)])}.` : '';
  if (about.kind === 'loot') return tableText(lootTableOf(campaign, about.enemy), 'Your table');
  if (about.kind === 'long-lost')
    return listing('About here:', zoneHere(pawn, campaign)?.table?.flatMap(({ enemies }) => enemies) ?? []);
  if (about.kind === 'level-down') {
    const falls = pawn.questions.filter((open) => open.about.kind === 'level-down').map((open) => open.id);
    const stats = and(STATS.map((stat) => `${pawn[stat]} ${STAT_NAMES[stat]}`));
    return `${falls.length > 1 ? `${falls.indexOf(id) + 1} of ${falls.length}. ` : ''}They have ${stats}.`;
  }
  if (about.kind === 'post-down') return `${pawn.name} has ${pawn.exp} unbundled EXP.`;
  const lost = STATS.filter((stat) => pawn.drained[stat] > 0).map(
    (stat) => `${pawn.drained[stat]} ${STAT_NAMES[stat]}`,
  );
  return about.kind === 'food' ? listing('Lost so far:', lost) : '';
}

interface Props {
  item: Item;
  list: Checklist;
  office: Office;
  /** Null takes the ruling back. */
  onRule: (ruling: Ruling | null) => Promise<boolean>;
}

export function QuestionRow({ item, list, office, onRule }: Props): JSX.Element {
  const { campaign, desk } = office;
  const { member, question, ruling } = item;
  const { kind } = question.about;
  const matter = questionText(question, list.day);
  const title = `${member.pawn.name}: ${matter}`;
  const suggested = suggestion(item, campaign);
  const share = shareOfFind(item, list.items);
  const table = discoveriesLeft(item, list.items, desk, campaign);
  const blank = { ...emptyAnswer(item), stats: kind === 'new-life' ? v.parse(Stats, campaign.start) : null };

  async function roll(): Promise<void> {
    const thrown = await throwDice((dice) => withDice(dice, (hand) => rolledAnswer(item, table, campaign, hand)));
    if (!isRefusal(thrown)) await onRule(thrown.done.state);
  }

  const button = (label: string, onClick: () => unknown, look?: string): JSX.Element => (
    <button type="button" class={look} aria-label={`${label}: ${title}`} onClick={onClick}>
      {label}
    </button>
  );
  const verb = ruling ? 'Change' : 'Answer';
  return (
    <li class="stack tight">
      <p>
        <b>{member.pawn.name}:</b> {matter}
      </p>
      {ruling && (
        <p class="good row">
          <Icon name="tick" />
          <span class="grow">
            {rulingText(ruling)} <span class="faint">({audienceText(ruling, list.party)})</span>
          </span>
        </p>
      )}
      {ruling?.saw && !isSame(ruling.saw, question.about) && (
        <p class="alert">
          You ruled on “{matterText(ruling.saw)}”, before their last report. Change it or take it back to answer all of
          it now. Otherwise the rest comes up at the next closing.
        </p>
      )}
      {kind === 'level-down' && canBeBundledAway(member, question) && (
        <small>
          {member.pawn.name} has not ended the day, and can still bundle instead. The update then leaves these dice out.
        </small>
      )}
      {table.length > 0 && !ruling?.rewards.length && <small>{prospectsText(item, table, campaign)}</small>}
      {!ruling && suggested && <small>Your campaign says: {rulingText(suggested)}</small>}
      <div class="row">
        {!ruling && share && button(share.text, () => onRule(share))}
        {!ruling && suggested && button('Agree', () => onRule(suggested))}
        {!ruling && kind === 'level-down' && button('Roll 3d6', roll)}
        {!ruling && table.length > 0 && button('Roll for it', roll)}
        {(ruling || kind !== 'level-down') && (
          <Opener label={verb} name={`${verb}: ${title}`} class={ruling ? 'quiet' : ''}>
            {(close) => (
              <RulingDialog
                title={title}
                hint={tableText(table, 'Still to be found on your table') || hintFor(item, campaign)}
                initial={ruling ?? suggested ?? blank}
                office={office}
                zone={question.about.kind === 'discovery' ? question.about.zone : undefined}
                party={list.party}
                onSave={onRule}
                onClose={close}
              />
            )}
          </Opener>
        )}
        {ruling && button('Take back', () => onRule(null), 'quiet')}
        {!ruling && kind !== 'new-life' && !isSame(suggested, blank) && button('Nothing', () => onRule(blank), 'quiet')}
      </div>
      {!ruling && table.length > 0 && (
        <select
          aria-label={`Or pick from your table: ${title}`}
          onChange={({ currentTarget }) => {
            const find = table[currentTarget.selectedIndex - 1];
            return find && onRule(answerWith(item, [find]));
          }}
        >
          <option>Or pick from your table…</option>
          {table.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
    </li>
  );
}
