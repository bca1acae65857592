import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { heldUpBy, howItStands } from '../../desk/summary';
import { forPost } from '../../formats/pawn-post';
import { DUEL_FILE } from '../../formats/update-file';
import { editionFor } from '../../rules/pawn/editions';
import { PAWN, type Pawn } from '../../rules/pawn/pawn';
import { forTheGm } from '../../rules/pawn/tonight';
import { originOf, sealEdition } from '../../store/editions';
import { openSheet } from '../../store/sheets';
import { Dialog } from '../kit/dialog';
import { Stage } from '../kit/frame';
import { Opener } from '../kit/opener';
import { Section } from '../kit/sections';
import { useLive } from '../kit/use-live';
import { usePawn } from '../pawn/context';
import { ImportField } from '../receive/import-field';
import { PrintedPawn } from './printed-pawn';
import { SendNote } from './send-note';
import { SendSheet } from './send-sheet';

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

export function PawnShare(): JSX.Element | null {
  const { table, pawn, campaign } = usePawn();
  const { sheet } = table;
  const copy = useMemo(() => editionFor(campaign, sheet.state), [campaign, sheet]);
  const origin = useLive(() => originOf(campaign.id), campaign.id);
  if (origin === undefined) return null;
  return (
    <Stage label="Share">
      {pawn.lastDuel && <LastDuel duel={pawn.lastDuel} />}
      <SendSheet
        kind={PAWN}
        sheet={sheet}
        campaign={{ id: campaign.id, name: campaign.name, edition: campaign.edition, copy }}
        onFile={() => sealEdition(campaign)}
        asks={[...heldUpBy(pawn, campaign), ...forTheGm(pawn, campaign)]}
        summary={howItStands(pawn, campaign)}
        retell={(entries) => forPost(entries, sheet.state, campaign)}
        postsFirst={origin === null && campaign.run === 'gm'}
        printed={<PrintedPawn pawn={pawn} campaign={campaign} />}
      />
      <Section title="Receive">
        <ImportField />
      </Section>
    </Stage>
  );
}
