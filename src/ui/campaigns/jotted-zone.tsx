import type { JSX } from 'preact';
import { withJottings } from '../../rules/pawn/editing/jottings';
import { named, plural } from '../../rules/words';
import { goInstead, href } from '../kit/route';
import { useEditor } from './editor';
import { EditorPage, Labelled, Missing } from './parts';

/** For a zone that is not in the campaign. A player may have named it during play. */
export function JottedZone({ id }: { id: string }): JSX.Element {
  const { campaign, pawns, save } = useEditor();
  const pawn = pawns.find(({ state }) => state.jottings.zones.some((zone) => zone.id === id))?.state;
  const zone = pawn?.jottings.zones.find((other) => other.id === id);
  if (!pawn || !zone) return <Missing what="zone" shelf="zones" />;

  const takeIn = async (...then: string[]): Promise<void> => {
    if (await save((old) => withJottings(old, { ...pawn.jottings, zones: [zone], enemies: [] })))
      goInstead('campaigns', campaign.id, 'zones', named(campaign.zones, zone.name)?.id ?? id, ...then);
  };
  return (
    <EditorPage title={zone.name} back={href('play')}>
      <p>
        So far this zone is only in {pawn.name}’s notes, with {plural(zone.rows.length, 'row')}. Take it into the
        campaign to give it a whole table.
      </p>
      <button type="button" class="primary" onClick={() => takeIn('paste')}>
        <Labelled icon="inbox">Take it in and paste its table</Labelled>
      </button>
      <button type="button" onClick={() => takeIn()}>
        Take it in and edit it
      </button>
    </EditorPage>
  );
}
