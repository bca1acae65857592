import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CAMPAIGN_FILE } from '../../formats/campaign';
import { writeText } from '../../formats/envelope';
import { canShareFiles, downloadFile, fileName, shareFile } from '../../platform/files';
import { someNames } from '../../rules/pawn/editing/differences';
import { playersEdition } from '../../rules/pawn/editions';
import { sealEdition } from '../../store/campaigns';
import { Dialog } from '../kit/dialog';
import { SelectField } from '../kit/fields';
import { attempt } from '../kit/trouble';
import { namesOf } from '../pawn/forms/rewards';
import { useEditor } from './editor';

const FULL = 'full';

export function ExportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { campaign, pawns, players: isPlayers } = useEditor();
  const [reader, setReader] = useState(campaign.run === 'solo' ? FULL : '');
  const [said, say] = useState('');
  const whole = reader === FULL || isPlayers;
  const pawn = pawns.find(({ id }) => id === reader)?.state;
  const sent = useMemo(() => (whole ? campaign : playersEdition(campaign, pawn)), [campaign, whole, pawn]);
  const players = isPlayers || !whole;
  const open = new Set(sent.zones.map(({ id }) => id));
  const hidden = namesOf(campaign.zones.filter(({ id }) => !open.has(id)));

  const send = (by: (name: string, text: string) => unknown): Promise<boolean> =>
    attempt(async () => {
      await sealEdition(campaign);
      const name = fileName([campaign.name, players ? 'players' : 'full', `edition ${campaign.edition}`]);
      const how = await by(name, writeText(CAMPAIGN_FILE, { players, campaign: sent }));
      say(how === 'cancelled' ? '' : `${name} is ready. It opens from Receive.`);
    });

  return (
    <Dialog title="Export the campaign" onClose={onClose}>
      {!isPlayers && (
        <SelectField
          label="Edition"
          options={[
            ['', 'For players: no secrets'],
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
        <>
          <p>It leaves out secret routes, private pools, hidden places, and loot and discovery tables.</p>
          <p>{hidden.length > 0 ? `Zones left out: ${someNames(hidden)}.` : 'No zone is left out.'}</p>
          {sent.enemies.length > 0 && <p>Enemies in it: {someNames(namesOf(sent.enemies))}.</p>}
        </>
      )}
      <p role="status">{said}</p>
      <div class="columns">
        {canShareFiles() && (
          <button type="button" onClick={() => send(shareFile)}>
            Share
          </button>
        )}
        <button type="button" class="primary" onClick={() => send(downloadFile)}>
          Download
        </button>
      </div>
    </Dialog>
  );
}
