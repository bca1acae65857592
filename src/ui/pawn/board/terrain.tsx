import type { JSX } from 'preact';
import type { Terrain } from '../../../rules/pawn/zone';

const GLYPHS: Record<Terrain, string> = {
  field: 'M4 11l1-4M7 11V6M10 11L9 7M13 19l1-4M16 19v-6M19 19l-1-4M3 11h8M12 19h8',
  farm: 'M5 19V8l2-3 2 3v11zM15 19V8l2-3 2 3v11zM2 11h3M9 11h6M19 11h3M2 16h3M9 16h6M19 16h3',
  forest: 'M9 3L4 11h2.5L3 16h12l-3.5-5H14zM9 16v5M15.5 9.5L17 7l4.5 9H18M17 19v2',
  marsh: 'M8 17V9M8 9V5M12 17V3M16 17V8M7 5h2v4H7zM15 7h2v4h-2zM3 17h18M6 20.5h5M14 20.5h4',
  water: 'M3 8q2.2-3 4.5 0T12 8t4.5 0T21 8M3 13q2.2-3 4.5 0t4.5 0 4.5 0 4.5 0M7.5 18q2.2 3 4.5 0t4.5 0',
  hills: 'M2 18q6-14 13 0M11 11.5q5.5-9 11 6.5M7 15l1-2M17 14l1 2',
  mountain: 'M2 20L9.5 4 17 20zM14 13l2.5-4L22 20h-5M6.8 10l2.7 2 2.3-3',
  cave: 'M2 20l3-10 6-5 7 3 4 12zM8.5 20v-3a3.5 4 0 0 1 7 0v3',
  ruin: 'M3 20h18M5 20V6h4v14M4 6h6M14 20v-8l2 1.5 2-3V20M11 17v3',
  town: 'M3 20v-8l5-4 5 4v8zM13 20h8V5h-2v2h-2V5h-2v9M8 20v-4',
  waste: 'M3 20h18M11 20V9L8 4M11 13l5-4 1-4M11 16l-5-3M16 9l4 1',
};

export const TerrainGlyph = ({ terrain }: { terrain: Terrain }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={GLYPHS[terrain]} />
  </svg>
);
