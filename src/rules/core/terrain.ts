import * as v from 'valibot';
import { Flag, list, Name } from '../shapes';
import { capital } from '../words';
import { allDifferent } from './play';
import { Cost, type Settings } from './settings';

export const MOVEMENTS = ['walk', 'climb', 'jump', 'dig', 'swim', 'fly'] as const;
export const Movement = v.picklist(MOVEMENTS);
export type Movement = v.InferOutput<typeof Movement>;

/** The others need a trait. */
export const COMMON_MOVEMENTS: readonly Movement[] = ['walk', 'climb', 'jump'];

export const FLOOR = '.';

/** Letters and digits are kept for figures, so that a map can be posted as text. */
export const TerrainSymbol = v.pipe(
  v.string('must be text'),
  v.regex(/^[!-/:-@[-_{-~]$/, 'must be one punctuation mark, such as ^ or ='),
);

/** One way into a terrain. A cost can name a setting, and then follows it. */
const Way = v.object({
  by: Movement,
  cost: v.optional(v.union([Cost, v.picklist(['stepCost', 'roughCost'])], 'must be a number of AP'), 2),
});

export const Terrain = v.object({
  name: Name,
  symbol: TerrainSymbol,
  /** A wall stops steps and pushes, and reach is counted around it. */
  wall: Flag,
  ways: list(Way),
});
export type Terrain = v.InferOutput<typeof Terrain>;

export const wayCost = ({ cost }: Terrain['ways'][number], settings: Settings): number =>
  typeof cost === 'number' ? cost : settings[cost];

/** "Swim 2 AP, Fly 1 AP". */
export const terrainText = ({ wall, ways }: Terrain, settings: Settings): string =>
  wall
    ? 'Stops steps and pushes. A spear can reach round its end'
    : ways.map((way) => `${capital(way.by)} ${wayCost(way, settings)} AP`).join(', ') || 'No way in';

export const Terrains = v.pipe(
  v.array(Terrain),
  v.check((terrains) => allDifferent(terrains.map(({ symbol }) => symbol)), 'must each have their own symbol'),
  v.check(
    (terrains) => terrains.some(({ symbol, wall }) => symbol === FLOOR && !wall),
    `must include a floor, with the symbol "${FLOOR}"`,
  ),
);
