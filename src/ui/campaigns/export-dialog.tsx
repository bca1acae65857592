import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { lastClosed } from '../../desk/desk';
import { CAMPAIGN_FILE } from '../../formats/campaign';
import type { Campaign } from '../../rules/pawn/campaign';
import { someNames } from '../../rules/pawn/editing/differences';
import { secretsShown } from '../../rules/pawn/editing/secrets';
import { playersEdition } from '../../rules/pawn/editions';
import { rewardText } from '../../rules/pawn/giving';
import { isRefusal } from '../../rules/refusal';
import { loadOffice } from '../../store/desks';
import { sealEdition } from '../../store/editions';
import { Dialog } from '../kit/dialog';
import { SelectField } from '../kit/fields';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { namesOf } from '../pawn/forms/rewards';
import { SendNote } from '../share/send-note';
import { useEditor } from './editor';

const FULL = 'full';

function WhatPlayersGet({ campaign, sent }: { campaign: Campaign; sent: Campaign }): JSX.Element {
  const open = new Set(sent.zones.map(({ id }) => id));
  const hidden = namesOf(campaign.zones.filter(({ id }) => !open.has(id)));
  const shown = [...new Set(secretsShown(sent).map(rewardText))];
  const lists = [
    ['Zones left out', hidden],
    ['Enemies in it', namesOf(sent.enemies)],
    ['Items in it', namesOf(sent.items)],
  ] as const;
  return (
    <div class="stack tight">
      <p>It leaves out secret routes, private pools, hidden places, and loot and discovery tables.</p>
      {lists.map(
        ([title, names]) =>
          names.length > 0 && (
            <p key={title}>
              <b>{title}:</b> {someNames(names)}.
            </p>
          ),
      )}
      {shown.length > 0 && (
        <p class="alert">
          <b>Players can read these rewards:</b> {someNames(shown)}. Their phones give them out in play. To keep one
          secret, move it to a discovery table, or give it at the desk.
        </p>
      )}
    </div>
  );
}

export function ExportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { campaign, pawns, players: isPlayers } = useEditor();
  const [reader, setReader] = useState(campaign.run === 'solo' ? FULL : '');
  const whole = reader === FULL || isPlayers;
  const pawn = pawns.find(({ id }) => id === reader)?.state;
  const players = isPlayers || !whole;
  const office = useLive(() => loadOffice(campaign.id), campaign.id);
  const closed = office && !isRefusal(office) ? lastClosed(office.desk) : 0;
  const sent = useMemo(
    () => ({
      players,
      campaign: whole ? campaign : playersEdition(campaign, pawn),
      ...(closed > 0 && { day: closed + 1 }),
    }),
    [campaign, whole, pawn, closed],
  );

  return (
    <Dialog title="Send the campaign" onClose={onClose}>
      {!isPlayers && (
        <SelectField
          label="Edition"
          options={[
            ['', 'For players'],
            ...pawns.map(({ id, state }) => [id, `For ${state.name}: with what it has found`] as const),
            [FULL, 'In full: every secret'],
          ]}
          value={reader}
          onChange={setReader}
        />
      )}
      {whole ? (
        <p>It holds all that this phone has of the campaign.</p>
      ) : (
        <WhatPlayersGet campaign={campaign} sent={sent.campaign} />
      )}
      {closed > 0 && <p>A pawn made from it starts on day {closed + 1}.</p>}
      <SendNote
        format={CAMPAIGN_FILE}
        body={sent}
        title={`${campaign.name}, ${players ? 'players’' : 'full'} edition ${campaign.edition}`}
        onSent={() => attempt(() => sealEdition(campaign))}
      />
    </Dialog>
  );
}
