import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../../desk/checklist';
import type { Ruling } from '../../desk/desk';
import { secretsToGive } from '../../desk/prepared';
import { isKnowledge, isTellable, killsText, pinned } from '../../desk/rulings';
import type { Campaign } from '../../rules/pawn/campaign';
import { STAT_NAMES, STATS } from '../../rules/pawn/gear';
import { listRewards, rewardText } from '../../rules/pawn/giving';
import { isDead } from '../../rules/pawn/life';
import type { Pawn } from '../../rules/pawn/pawn';
import type { Reward } from '../../rules/pawn/reward';
import { cellHere } from '../../rules/pawn/whereabouts';
import { capital } from '../../rules/words';
import type { Office } from '../../store/desks';
import { CheckField, SelectField, WordsField } from '../kit/fields';
import { FormDialog } from '../kit/form';
import { type Editing, keysOf } from '../kit/list-field';
import { trouble } from '../kit/trouble';
import { filledIn, RewardsField } from '../pawn/forms/rewards';
import { StatsFields } from '../pawn/forms/stats';
import { SquareField } from '../pawn/forms/typed';

function Audience({ party, ...ruling }: Editing<Ruling> & { party: readonly Member[] }): JSX.Element {
  const at = keysOf(ruling);
  const { pawn, alsoTo, isPublic, rewards } = ruling.value;
  const known = rewards.filter(isKnowledge);
  // Nobody new is let in on what is being taken away.
  const [shared] = useState(alsoTo);
  const isGone = known.every((gift) => ('units' in gift ? gift.units === 0 : 'closes' in gift && gift.closes));
  const others =
    known.length > 0
      ? party.filter(({ id }) => id !== pawn && (!isGone || shared.includes(id) || alsoTo.includes(id)))
      : [];
  return (
    <>
      <CheckField
        label="Public"
        hint={
          others.length > 0
            ? 'It goes in the post, and everyone learns its places, routes, squares and public pools.'
            : 'It goes in the post for everyone.'
        }
        {...at('isPublic')}
      />
      {!isPublic && known.length > 1 && known.some(({ kind }) => kind === 'reveal') && (
        <small class="bad">
          The square stays unexplored for the others. To reveal it to all, give the secret apart.
        </small>
      )}
      {(isPublic && known.every(isTellable) ? [] : others).map(({ id, pawn: { name } }) => (
        <CheckField
          key={id}
          label={isGone ? `Tell ${name} too` : `Let ${name} in on it`}
          value={alsoTo.includes(id)}
          onChange={(on) => at('alsoTo').onChange(on ? [...alsoTo, id] : alsoTo.filter((other) => other !== id))}
        />
      ))}
    </>
  );
}

function Overruling({ pawn, ...ruling }: Editing<Ruling> & { pawn: Pawn }): JSX.Element {
  const at = keysOf(ruling);
  const { frees = false, movesTo } = ruling.value;
  return (
    <>
      {pawn.lost && <CheckField label="No longer lost" {...at('frees')} value={frees} />}
      {pawn.at && (
        <CheckField
          label="Put them on another square"
          value={movesTo !== undefined}
          onChange={(on) => at('movesTo').onChange((on && pawn.at) || undefined)}
        />
      )}
      {movesTo && <SquareField label="Square" {...at('movesTo')} value={movesTo} />}
    </>
  );
}

function Prepared({
  secrets,
  campaign,
  onPick,
}: {
  secrets: readonly Reward[];
  campaign: Campaign;
  onPick: (secret: Reward) => void;
}): JSX.Element | null {
  if (secrets.length === 0) return null;
  const zoneNames = new Map(campaign.zones.map(({ id, name }) => [id, name]));
  const label = (secret: Reward): string =>
    capital(rewardText(secret)) + ('zone' in secret ? `, in ${zoneNames.get(secret.zone ?? '')}` : '');
  return (
    <SelectField
      key={secrets.length}
      label="Give one of your secrets"
      hint="Choosing one makes a ruling for one pawn private."
      options={[[-1, 'Choose…'], ...secrets.map((secret, index) => [index, label(secret)] as const)]}
      value={-1}
      onChange={(index) => secrets[index] && onPick(secrets[index])}
    />
  );
}

const takesSpentExp = ({ exp }: Pawn, rewards: readonly Reward[]): boolean =>
  rewards.some((reward) => reward.kind === 'stat' && reward.stat === 'exp' && exp + reward.amount < 0);

interface Props {
  title: string;
  hint?: string;
  initial: Ruling;
  office: Office;
  /** The id of the zone that the ruling is about. */
  zone?: string;
  party: readonly Member[];
  onSave: (ruling: Ruling) => Promise<boolean>;
  onClose: () => void;
}

export function RulingDialog({ title, hint, initial, office, zone, party, onSave, onClose }: Props): JSX.Element {
  const { campaign, desk } = office;
  const [ruling, setRuling] = useState(initial);
  const at = keysOf({ value: ruling, onChange: setRuling });
  const isWord = ruling.question === null;
  const isInWords = !ruling.stats && ruling.faces.length === 0;
  const pawn = party.find(({ id }) => id === ruling.pawn)?.pawn ?? null;
  const reached = pawn ? [pawn] : party.map((member) => member.pawn);
  const kills = killsText(ruling, party);
  const here = zone ?? (pawn && cellHere(pawn, campaign)?.zone) ?? null;
  const secrets = secretsToGive(campaign, desk, { pawn, zone: here, given: ruling.rewards, party });
  // What is given to one pawn lies where it stands, but the party stands in many places.
  const needsZone = !pawn && ruling.rewards.some((reward) => 'zone' in reward && reward.zone === null);
  const [chosenZone, setChosenZone] = useState(campaign.zones[0]?.id ?? '');

  function save(): Promise<boolean> | boolean {
    const isEmpty = isWord && !ruling.text.trim() && ruling.rewards.length === 0 && !ruling.frees && !ruling.movesTo;
    if (isEmpty) trouble.value = 'Say or give something first.';
    // It becomes one line of a post or a journal.
    const text = ruling.text.replace(/\n+/g, ' ');
    const rewards = pinned(ruling.rewards, needsZone ? chosenZone || null : (zone ?? null));
    return !isEmpty && onSave({ ...ruling, text, rewards });
  }

  return (
    <FormDialog title={title} submit="Save" onClose={onClose} onSubmit={save}>
      {hint && <p>{hint}</p>}
      {ruling.corrects && isInWords && (
        <p>
          {filledIn(ruling.rewards).length > 0 ? (
            <>
              <b>
                To put it right: {filledIn(ruling.rewards).some(({ kind }) => kind === 'item') && 'gain '}
                {listRewards(filledIn(ruling.rewards))}.
              </b>{' '}
              Change that below.
            </>
          ) : (
            'Nothing is taken back by itself. Say or give what puts it right.'
          )}
        </p>
      )}
      {ruling.corrects && pawn && takesSpentExp(pawn, ruling.rewards) && (
        <p class="alert">
          {pawn.name} has only {pawn.exp} EXP unbundled, so some has gone on levelling down. To undo that too, add the
          level and stats below. Their report, on Party, shows what was lost.
        </p>
      )}
      {reached.map(
        (one) =>
          isWord &&
          (pawn || ruling.corrects) &&
          isDead(one) && <p key={one.name}>{one.name} has fallen. Giving HP back undoes the fall.</p>,
      )}
      {isWord && (
        <SelectField
          label="To"
          options={[['', 'Everyone'], ...party.map(({ id, pawn }) => [id, pawn.name] as const)]}
          value={ruling.pawn ?? ''}
          onChange={(id) => setRuling({ ...ruling, pawn: id || null, frees: undefined, movesTo: undefined })}
        />
      )}
      {ruling.stats && <StatsFields value={ruling.stats} onChange={at('stats').onChange} />}
      {STATS.map(
        (stat) =>
          initial.stats &&
          Number(ruling.stats?.[stat]) > 3 * initial.stats[stat] && (
            <b key={stat} class="bad">
              Is that {STAT_NAMES[stat]} right? It was {initial.stats[stat]}.
            </b>
          ),
      )}
      {isInWords && <WordsField label="What you say" {...at('text')} />}
      {isInWords && (
        <>
          <RewardsField label="What it gives or takes" campaign={campaign} pawn={pawn} {...at('rewards')} />
          {kills && <p class="alert">{kills}</p>}
          {!pawn && ruling.rewards.some(({ kind }) => kind === 'pool') && (
            <small>Given to everyone, a pool is public whatever its size.</small>
          )}
          {!needsZone &&
            ruling.rewards.map(
              (gift, place) =>
                'zone' in gift &&
                gift.name && (
                  <small key={place}>
                    {gift.name} lies in{' '}
                    {campaign.zones.find(({ id }) => id === (gift.zone ?? here))?.name ?? 'the zone where they stand'}.
                    {gift.kind === 'pool' && ' Giving a pool again sets its units, and 0 dries it up.'}
                  </small>
                ),
            )}
          {needsZone && (
            <SelectField
              label="In the zone"
              options={campaign.zones.map(({ id, name }) => [id, name])}
              value={chosenZone}
              onChange={setChosenZone}
            />
          )}
          <Prepared
            secrets={secrets}
            campaign={campaign}
            onPick={(secret) => setRuling({ ...ruling, rewards: [...ruling.rewards, secret], isPublic: false })}
          />
        </>
      )}
      {ruling.pawn !== null && <Audience value={ruling} onChange={setRuling} party={party} />}
      {isWord && pawn && <Overruling pawn={pawn} value={ruling} onChange={setRuling} />}
    </FormDialog>
  );
}
