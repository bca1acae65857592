import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { openSheetId } from '../../platform/preferences';
import type { Sheet } from '../../rules/journal';
import { problemsIn } from '../../rules/pawn/editing/problems';
import type { Pawn } from '../../rules/pawn/pawn';
import { binCampaign } from '../../store/bin';
import { FormDialog } from '../kit/form';
import { useWide } from '../kit/frame';
import { Icon } from '../kit/icon';
import { Opener } from '../kit/opener';
import { go, goInstead, href } from '../kit/route';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { BringPawn } from './bring-pawn';
import { Contents } from './contents';
import { useEditor } from './editor';
import { ExportDialog } from './export-dialog';
import { EditorPage, Labelled, ProblemList, Titled } from './parts';
import { PlayNotes } from './play-notes';
import { PasteLink } from './shelves';

function Player({ sheet: { id, state } }: { sheet: Sheet<Pawn> }): JSX.Element {
  const { name, level, day } = state;
  function play(): void {
    openSheetId.value = id;
    go('play');
  }
  return (
    <li class="stack tight">
      <button type="button" class="tile" onClick={play}>
        <Icon name="pawn" />
        <Titled name={name} note={`Level ${level}, day ${day}`} />
      </button>
      <PlayNotes pawn={state} />
    </li>
  );
}

function DeleteCampaign(): JSX.Element {
  const { id, name } = useEditor().campaign;
  async function remove(): Promise<boolean> {
    const removed = await attempt(() => binCampaign(id, Date.now()));
    if (removed) goInstead('campaigns');
    return removed;
  }
  return (
    <Opener label={<Labelled icon="bin">Delete</Labelled>} class="quiet">
      {(close) => (
        <FormDialog title={`Delete ${name}?`} submit="Move to the bin" onSubmit={remove} onClose={close}>
          <p>It can be restored from the bin, in Settings.</p>
        </FormDialog>
      )}
    </Opener>
  );
}

function Pawns({ isFirst = false }: { isFirst?: boolean }): JSX.Element {
  const { campaign, pawns } = useEditor();
  return (
    <Section title="Pawns on this phone">
      <ul class="list">
        {pawns.map((sheet) => (
          <Player key={sheet.id} sheet={sheet} />
        ))}
      </ul>
      <div class="columns wide">
        <a class={isFirst ? 'button primary' : 'button'} href={href('new', campaign.id)}>
          Start a pawn here
        </a>
        <BringPawn />
      </div>
    </Section>
  );
}

export function Overview({ isSending }: { isSending: boolean }): JSX.Element {
  const { campaign, pawns, players } = useEditor();
  const problems = useMemo(() => problemsIn(campaign), [campaign]);
  const wide = useWide();
  const isNewcomer = players && pawns.length === 0;
  // Whoever plays in a campaign with no board has most likely pasted it from their GM's posts.
  const isGm = campaign.run === 'gm' && !players && (pawns.length === 0 || campaign.board !== null);
  const isReady = isGm && pawns.length === 0 && campaign.board !== null && problems.length === 0;
  return (
    <EditorPage title={campaign.name} back={href('campaigns')}>
      <p class="faint">
        {players ? 'Players’ edition' : 'Edition'} {campaign.edition},{' '}
        {campaign.run === 'solo' ? 'solo' : 'run by a GM'}.{' '}
        {players && 'What you add stays when your GM sends the next.'}
        {isGm && campaign.edition > 1 && 'Your edits reach each player with their next update.'}
      </p>
      {isNewcomer && <Pawns isFirst />}
      <div class="columns wide">
        <PasteLink what="zone" isLikely={!isReady} />
        <Opener
          class={isReady ? 'primary' : ''}
          label={isGm ? 'Send to players' : <Labelled icon="share">Send</Labelled>}
        >
          {(close) => <ExportDialog onClose={close} />}
        </Opener>
      </div>
      {isSending && <ExportDialog onClose={() => goInstead('campaigns', campaign.id)} />}
      {!wide && <Contents />}
      {!isNewcomer && <Pawns />}
      <Section title={problems.length > 0 ? `Problems (${problems.length})` : 'Problems'}>
        <p class="faint">
          {problems.length > 0 ? 'You can play meanwhile: the app asks for what is missing.' : 'None found.'}
        </p>
        <ProblemList problems={problems} />
      </Section>
      <div>
        <DeleteCampaign />
      </div>
    </EditorPage>
  );
}
