import type { JSX } from 'preact';
import { plural } from '../../rules/words';
import { goInstead, href } from '../kit/route';
import { useEditor } from './editor';
import { jottedZone } from './jotted';
import { EditorPage, Missing } from './parts';
import { ZonePaster } from './paste/paste-pages';

/** For a zone that is not in the campaign. A player may have named it during play. */
export function JottedZone({ id }: { id: string }): JSX.Element {
  const editor = useEditor();
  const jotted = jottedZone(editor, id);
  if (!jotted) return <Missing what="zone" shelf="zones" />;
  const { pawn, zone } = jotted;

  const takeIn = async (): Promise<void> => {
    if (await editor.save(jotted.takeIn)) goInstead('campaigns', editor.campaign.id, 'zones', jotted.id);
  };
  return (
    <EditorPage title={zone.name} back={href('play')}>
      <ZonePaster id={id} />
      <p>
        Nothing to paste? {pawn.name} has entered {plural(zone.rows.length, 'row')} here so far.
      </p>
      <button type="button" onClick={takeIn}>
        Edit the zone by hand
      </button>
    </EditorPage>
  );
}
