import * as v from 'valibot';
import { Flag, Id, maybe, Name, whole } from '../shapes';
import { TableRules } from './armoury';
import { Creature, Profile } from './creature';
import { Amount, Effect } from './equipment';
import { Facing, LARGEST_MAP, Square } from './grid';
import { Health } from './health';
import { Check, Situations } from './rolls';
import { FULL_AP } from './settings';
import { MOST_FIGURES } from './skirmish';
import { Movement, TerrainSymbol } from './terrain';

export const MOST_PACES = 99;

const Squares = v.pipe(v.array(Square), v.minLength(1, 'must have a square'));
const Length = whole(1, LARGEST_MAP);

export const Aim = v.object({
  target: Id,
  /** The attacker's, and the target's. */
  situations: Situations,
  targetSituations: Situations,
  /** What the table sees among its miniatures. On a grid the app sees for itself, and ignores these. */
  inReach: Flag,
  fromBehind: Flag,
  /** From the GM, for this blow alone. */
  bonus: v.optional(v.object({ attack: Amount, damage: Amount })),
});
export type Aim = v.InferOutput<typeof Aim>;

export const SkirmishAction = v.variant('do', [
  v.object({
    do: v.literal('add'),
    creature: Creature,
    side: Name,
    count: v.optional(whole(1, MOST_FIGURES), 1),
    sheet: maybe(Id),
    /** They stand on the free squares nearest to this one. */
    near: maybe(Square),
    facing: maybe(Facing),
    situations: Situations,
  }),
  v.object({ do: v.literal('remove'), who: Id }),
  v.object({ do: v.literal('edit'), who: Id, profile: maybe(Profile), side: maybe(Name) }),
  v.object({ do: v.literal('place'), who: Id, at: maybe(Square), facing: maybe(Facing) }),
  v.object({ do: v.literal('set-map'), size: v.nullable(v.object({ columns: Length, rows: Length })) }),
  v.object({ do: v.literal('paint'), squares: Squares, symbol: TerrainSymbol }),
  v.object({ do: v.literal('set-rules'), rules: TableRules }),
  v.object({ do: v.literal('rename'), name: Name }),
  v.object({
    do: v.literal('correct'),
    reason: Name,
    who: Id,
    ...Health.entries,
    effects: maybe(v.array(Effect)),
  }),
  v.object({ do: v.literal('correct-turn'), reason: Name, who: Id, ap: whole(0, FULL_AP) }),
  v.object({ do: v.literal('check'), who: Id, ...Check.entries }),

  v.object({ do: v.literal('initiative'), situations: Situations }),
  v.object({ do: v.literal('win-tie'), who: Id }),
  v.object({ do: v.literal('settle-ties') }),

  /** Each step is taken the cheapest way, unless `by` names one. */
  v.object({ do: v.literal('walk'), path: Squares, by: maybe(Movement) }),
  /** Walking where there is no grid: only the AP are counted. */
  v.object({ do: v.literal('pace'), steps: whole(1, MOST_PACES), symbol: TerrainSymbol, by: maybe(Movement) }),
  v.object({ do: v.literal('face'), facing: Facing }),
  v.object({ do: v.literal('stand') }),
  v.object({ do: v.literal('attack'), ...Aim.entries }),
  v.object({ do: v.literal('special'), ...Aim.entries }),
  v.object({ do: v.literal('other'), name: Name }),
  v.object({ do: v.literal('end-turn') }),

  v.object({ do: v.literal('end-fight') }),
  v.object({ do: v.literal('rest') }),
  v.object({ do: v.literal('regroup') }),
]);
/** As a screen sends it, with anything optional left out. */
export type SkirmishAction = v.InferInput<typeof SkirmishAction>;
export type FullAction = v.InferOutput<typeof SkirmishAction>;
export type Verb = FullAction['do'];
export type Doing<Name extends Verb> = Extract<FullAction, { do: Name }>;
