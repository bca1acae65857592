import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { play } from '../../../machines/pawn';
import { NO_DICE } from '../../rules/dice';
import { record, type Sheet } from '../../rules/journal';
import { type ActionInput, isFinal } from '../../rules/pawn/action';
import type { Campaign } from '../../rules/pawn/campaign';
import { PAWN, type Pawn } from '../../rules/pawn/pawn';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { loadCampaign } from '../../store/campaigns';
import { sealEdition } from '../../store/editions';
import { savePages, sheetsOf } from '../../store/sheets';
import { NumberField, SelectField } from '../kit/fields';
import { FormDialog } from '../kit/form';
import { Opener } from '../kit/opener';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { useEditor } from './editor';

async function join(sheet: Sheet<Pawn>, campaign: Campaign, day: number): Promise<Refusal | null> {
  const time = Date.now();
  const action: ActionInput = { do: 'join', day };
  const done = play({ pawn: sheet.state, campaign, time }, action, NO_DICE);
  if (done.kind !== 'done') return isRefusal(done) ? done : null;
  // Once the pawn has left, nothing else would show that the old campaign's edition was played on.
  const left = await loadCampaign(sheet.state.campaign);
  if (!isRefusal(left)) await sealEdition(left);
  const deed = { action, done, time, typed: false, edition: campaign.edition, final: isFinal(action) };
  return savePages([{ kind: PAWN, page: record(PAWN, sheet, deed) }]);
}

export function BringPawn(): JSX.Element | null {
  const { campaign, pawns } = useEditor();
  const others = useLive(() => sheetsOf(PAWN))?.filter(({ state }) => state.campaign !== campaign.id) ?? [];
  const [chosen, setChosen] = useState('');
  const [day, setDay] = useState(Math.max(1, ...pawns.map(({ state }) => state.day)));
  const sheet = others.find(({ id }) => id === chosen) ?? others[0];
  if (!sheet) return null;
  const bring = (): Promise<boolean> => attempt(() => join(sheet, campaign, day));
  return (
    <Opener label="Bring a pawn here">
      {(close) => (
        <FormDialog title="Bring a pawn here" submit="Join the campaign" onSubmit={bring} onClose={close}>
          <SelectField
            label="Pawn"
            options={others.map(({ id, state }) => [id, state.name])}
            value={sheet.id}
            onChange={setChosen}
          />
          <NumberField label="Joins on day" min={1} value={day} onChange={setDay} />
          <p>
            It keeps its stats, pack, moves and journal, and leaves its quests and finds behind. This cannot be undone.
          </p>
        </FormDialog>
      )}
    </Opener>
  );
}
