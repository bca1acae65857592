import type { JSX } from 'preact';
import { CAMPAIGN_FILE } from '../../formats/campaign';
import { type Envelope, readBody } from '../../formats/envelope';
import type { Edition } from '../../rules/pawn/editions';
import { PAWN } from '../../rules/pawn/pawn';
import { isRefusal } from '../../rules/refusal';
import { type Arrival, previewEdition, receiveEdition, type Standing } from '../../store/campaign-edits';
import { sheetsOf } from '../../store/sheets';
import { goInstead, href } from '../kit/route';
import { Alert, attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { contentsText } from './words';

const TAKE: Partial<Record<Standing, string>> = {
  new: 'Add this campaign',
  update: 'Update the campaign',
  older: 'Go back to this older edition',
  rival: 'Take the file’s version',
};

function verdict({ standing, held }: Arrival): string {
  return {
    new: 'It is new to this phone.',
    update: `It updates edition ${held?.edition} on this phone. What you added yourself stays.`,
    same: 'This phone already has all of it.',
    older: `This phone has a newer edition, ${held?.edition}. If you go back, a copy of it is kept in the bin.`,
    rival: 'This phone has the same edition with other contents. If you take the file’s, a copy is kept in the bin.',
    'full-copy': 'This phone has the full campaign, which a players’ edition never replaces.',
  }[standing];
}

export function EditionPreview({ edition }: { edition: Edition }): JSX.Element | null {
  const { campaign, players } = edition;
  const arrival = useLive(() => previewEdition(edition), `${campaign.id}/${campaign.edition}/${players}`);
  if (!arrival) return null;
  if (isRefusal(arrival)) return <Alert>{arrival.reason}</Alert>;
  const { standing, changes } = arrival;
  const risky = standing === 'older' || standing === 'rival';

  async function take(): Promise<void> {
    const taken = await attempt(async () => {
      const result = await receiveEdition(edition, Date.now(), risky);
      return isRefusal(result) ? result : null;
    });
    if (!taken) return;
    // A player with no pawn to bring along has only one thing to do next.
    const isNewPlayer = players && (await sheetsOf(PAWN)).length === 0;
    goInstead(isNewPlayer ? 'new' : 'campaigns', campaign.id);
  }

  return (
    <section class="card stack">
      <div>
        <h2>{campaign.name}</h2>
        <small>
          {players ? 'Players’ edition' : 'Full campaign, edition'} {campaign.edition}. {contentsText(campaign)}.
        </small>
      </div>
      {risky ? <Alert>{verdict(arrival)}</Alert> : <p>{verdict(arrival)}</p>}
      {changes.length > 0 && (
        <ul class="list" aria-label="What changes">
          {changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
      )}
      {TAKE[standing] ? (
        <button type="button" class={risky ? '' : 'primary'} onClick={take}>
          {TAKE[standing]}
        </button>
      ) : (
        <a class="button" href={href('campaigns', campaign.id)}>
          Open the campaign
        </a>
      )}
    </section>
  );
}

/** For an envelope whose type is `CAMPAIGN_FILE.type`. Give it a new `key` for each file. */
export function CampaignPreview({ envelope }: { envelope: Envelope }): JSX.Element {
  const edition = readBody(CAMPAIGN_FILE, envelope);
  return isRefusal(edition) ? <Alert>{edition.reason}</Alert> : <EditionPreview edition={edition} />;
}
