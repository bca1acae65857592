import type { JSX } from 'preact';
import { openSheetId } from '../../../platform/preferences';
import { Dialog } from '../../kit/dialog';
import { TextField } from '../../kit/fields';
import { Opener } from '../../kit/opener';
import { goInstead } from '../../kit/route';
import { OwnDiceField } from '../../menu/menu';
import { FormButton } from '../parts/form-button';
import { AddDialog } from './add-dialog';
import { type Tool, useFight } from './context';
import { Deed } from './deed';
import { choiceOf, MapFields, sizeOf } from './map-fields';

export function GmDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { fight, act, setTool } = useFight();
  const toolButton = (tool: Tool, label: string): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        setTool(tool);
        onClose();
        goInstead('play');
      }}
    >
      {label}
    </button>
  );
  async function closing(saved: Promise<boolean>): Promise<boolean> {
    if (await saved) onClose();
    return saved;
  }
  return (
    <Dialog title="The GM" onClose={onClose}>
      <div class="columns wide">
        <Opener label="Add figures">{() => <AddDialog onClose={onClose} />}</Opener>
        {fight.map && toolButton('place', 'Place figures')}
        {fight.map && toolButton('paint', 'Paint terrain')}
        <FormButton
          label="Grid and size"
          title="Grid and size"
          submit="Save"
          start={choiceOf(fight)}
          onSubmit={(choice) => closing(act({ do: 'set-map', size: sizeOf(choice) }))}
        >
          {(editing) => <MapFields {...editing} />}
        </FormButton>
        <FormButton
          label="Rename"
          title="Rename the fight"
          submit="Save"
          start={fight.name}
          onSubmit={(name) => closing(act({ do: 'rename', name }))}
        >
          {(name) => <TextField label="Name" required {...name} />}
        </FormButton>
        <Deed label="End fight" actions={[{ do: 'end-fight' }]} onDone={onClose} />
      </div>
      <OwnDiceField sheet={openSheetId.value ?? ''} />
      <small>To correct a figure, its AP or whose turn it is, open it under Figures.</small>
    </Dialog>
  );
}
