import type { Settings } from '../../rules/pawn/campaign';
import type { Foe } from '../../rules/pawn/enemy';
import type { Fight, Fighter } from '../../rules/pawn/fight';
import { fighterOf } from '../../rules/pawn/gear';
import type { Pawn } from '../../rules/pawn/pawn';
import { faceOff } from '../../rules/pawn/queue';
import type { Refusal } from '../../rules/refusal';

/** All that a fight's odds depend on, as plain data that can be sent to a worker. */
export interface Position {
  readonly fighter: Fighter;
  readonly hp: number;
  readonly fight: Fight;
  readonly settings: Settings;
}

export interface Prospects {
  /** For each move that the pawn can afford: the chance to beat the whole queue and live, with best play after. */
  readonly moves: readonly {
    readonly name: string;
    readonly win: number;
    readonly damage: number;
    readonly harm: number;
    /** It wins over 99% of the time, so this round's mean `damage` dealt and `harm` taken say more of it. */
    readonly isSure: boolean;
  }[];
  /** Null when no move can win. */
  readonly best: string | null;
  /** The best move only plays for time, in which to heal. */
  readonly isStalling: boolean;
  /** A move that hits and is nearly as safe as that. */
  readonly bolder: string | null;
  /** The chance with the best move, had the pawn 1 HP, 2 HP and so on up to its maximum. */
  readonly byHp: readonly { readonly hp: number; readonly win: number }[];
}

/** A refusal stands for "no odds", and says why. */
export interface FightOdds {
  readonly fight: Prospects | Refusal;
  /** The chance to live through running away. */
  readonly flee: number | Refusal;
}

export const positionOf = (pawn: Pawn, settings: Settings): Position | null =>
  pawn.fight && { fighter: fighterOf(pawn), hp: pawn.hp, fight: pawn.fight, settings };

/** The start of a fight that has not happened, for the GM's chart. */
export const openingAgainst = (pawn: Pawn, foe: Foe, settings: Settings): Position | null =>
  positionOf({ ...pawn, fight: faceOff([foe.name], [foe]) }, settings);
