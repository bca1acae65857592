import type { JSX } from 'preact';
import { FLOOR, terrainText } from '../../../rules/core/terrain';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import { useFight } from './context';
import { BADGES } from './token';

const MARKS: readonly (readonly [look: string, text: string, cost?: number])[] = [
  ['near', 'Can be reached for that many AP, with enough left to attack', 2],
  ['far', 'Can be reached, without enough left to attack', 7],
  ['reach', 'In front and in reach'],
  ['back', 'Behind the one who plays. It turns by itself to attack there'],
  ['rear', 'Behind the target, where a blow has a bonus'],
  ['actor', 'The one who plays'],
  ['target', 'The target. A chosen push is a line beyond it: solid where sure, dotted where the die decides'],
];

export function MapKey({ onClose }: { onClose: () => void }): JSX.Element {
  const { fight } = useFight();
  const terrains = fight.terrains.filter(
    ({ symbol }) => symbol !== FLOOR && fight.map?.some((row) => row.includes(symbol)),
  );
  return (
    <Dialog title="Key to the map" onClose={onClose}>
      <p>Tap a figure to aim at it, or a square to see the way there. Tap again to open the figure, or to go.</p>
      <ul class="list">
        {MARKS.filter(([look]) => look !== 'rear' || fight.settings.rearBonus !== 0).map(([look, text, cost]) => (
          <li key={look} class="row">
            <span class={`core-ground core-${look}`} data-ground={FLOOR} data-text={cost} />
            <small class="grow">{text}</small>
          </li>
        ))}
        {terrains.map((terrain) => (
          <li key={terrain.symbol} class="row">
            <span class="core-ground" data-ground={terrain.wall ? '#' : terrain.symbol} />
            <small class="grow">
              <b>{terrain.name}</b> {terrainText(terrain, fight.settings)}
            </small>
          </li>
        ))}
      </ul>
      <p class="faint">
        A hurt figure’s bar is its Vitality and Wounds together, or its Wounds if they are lower, and turns red once it
        is wounded. Its badges: <Icon name={BADGES.down} /> knocked down, <Icon name={BADGES.slowed} /> slowed,{' '}
        <Icon name={BADGES.stunned} /> stunned.
      </p>
    </Dialog>
  );
}
