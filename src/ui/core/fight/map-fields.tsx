import type { JSX } from 'preact';
import { LARGEST_MAP } from '../../../rules/core/grid';
import type { Skirmish } from '../../../rules/core/skirmish';
import { CheckField, NumberField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';

interface MapChoice {
  grid: boolean;
  columns: number;
  rows: number;
}

export const USUAL_MAP: MapChoice = { grid: true, columns: 8, rows: 8 };

export const choiceOf = ({ map }: Skirmish): MapChoice =>
  map ? { grid: true, columns: map[0]?.length ?? 1, rows: map.length } : { ...USUAL_MAP, grid: false };

export const sizeOf = ({ grid, ...size }: MapChoice): Omit<MapChoice, 'grid'> | null => (grid ? size : null);

export function MapFields(editing: Editing<MapChoice>): JSX.Element {
  const at = keysOf(editing);
  return (
    <>
      <CheckField
        label="Play on a grid"
        hint="Switch it off for miniatures. The app then asks only whether a target is in reach."
        {...at('grid')}
      />
      {editing.value.grid && (
        <div class="columns">
          <NumberField label="Columns" min={1} max={LARGEST_MAP} {...at('columns')} />
          <NumberField label="Rows" min={1} max={LARGEST_MAP} {...at('rows')} />
        </div>
      )}
    </>
  );
}
