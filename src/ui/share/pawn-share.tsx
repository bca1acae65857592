import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { heldUpBy, howItStands } from '../../desk/summary';
import { forPost } from '../../formats/pawn-post';
import { DUEL_FILE } from '../../formats/update-file';
import { editionFor } from '../../rules/pawn/editions';
import { PAWN, type Pawn } from '../../rules/pawn/pawn';
import { forTheGm } from '../../rules/pawn/tonight';
import { plural } from '../../rules/words';
import { originOf, sealEdition } from '../../store/editions';
import { openSheet } from '../../store/sheets';
import { Dialog } from '../kit/dialog';
import { Stage } from '../kit/frame';
import { Opener } from '../kit/opener';
import { Section } from '../kit/sections';
import { useLive } from '../kit/use-live';
import { usePawn } from '../pawn/context';
import { OwnWords } from '../pawn/own-words';
import { ImportField } from '../receive/import-field';
import { PrintedPawn } from './printed-pawn';
import { SendNote } from './send-note';
import { SendSheet } from './send-sheet';
import { PostDialog, type Telling } from './sheet-post';

/** An opponent who is played on this phone has had the result already. */
function LastDuel({ duel: { opponent, name, result } }: { duel: NonNullable<Pawn['lastDuel']> }): JSX.Element | null {
  if (useLive(() => openSheet(opponent), opponent) !== null) return null;
  const title = `Duel result for ${name}`;
  return (
    <Opener label={`Send ${name} the duel’s result`}>
      {(close) => (
        <Dialog title={title} onClose={close}>
          <p>It goes on their sheet once, however often they open it.</p>
          <SendNote format={DUEL_FILE} body={{ pawn: opponent, name, result }} title={title} />
        </Dialog>
      )}
    </Opener>
  );
}

function usePostOfPawn(): Required<Telling> {
  const { table, pawn, campaign } = usePawn();
  return {
    asks: [...heldUpBy(pawn, campaign), ...forTheGm(pawn, campaign)],
    summary: howItStands(pawn, campaign),
    retell: (entries) => forPost(entries, table.sheet.state, campaign),
  };
}

export function PawnPostDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  return <PostDialog kind={PAWN} sheet={usePawn().table.sheet} {...usePostOfPawn()} onClose={onClose} />;
}

export function PawnShare(): JSX.Element | null {
  const { table, pawn, campaign } = usePawn();
  const { sheet } = table;
  const copy = useMemo(() => editionFor(campaign, sheet.state), [campaign, sheet]);
  const origin = useLive(() => originOf(campaign.id), campaign.id);
  const post = usePostOfPawn();
  if (origin === undefined) return null;
  return (
    <Stage label="Share">
      {pawn.lastDuel && <LastDuel duel={pawn.lastDuel} />}
      <SendSheet
        kind={PAWN}
        sheet={sheet}
        campaign={{ id: campaign.id, name: campaign.name, edition: campaign.edition, copy }}
        onFile={() => sealEdition(campaign)}
        {...post}
        asking={
          campaign.run === 'gm' && (
            <div class="row">
              <small class="grow">{plural(post.asks.length, 'question')} will go with it.</small>
              <OwnWords asks />
            </div>
          )
        }
        postsFirst={origin === null && campaign.run === 'gm'}
        printed={<PrintedPawn pawn={pawn} campaign={campaign} />}
      />
      <Section title="Receive">
        <ImportField />
      </Section>
    </Stage>
  );
}
