import * as v from 'valibot';
import { whole } from '../shapes';

export const FULL_AP = 10;
export const Cost = whole(0, 99);

export const Settings = v.object({
  armorAddsEndurance: v.optional(v.boolean(), true),
  doubleSixSkipsVitality: v.optional(v.boolean(), true),
  /** Taken off every roll of a wounded character. */
  woundedPenalty: v.optional(whole(0, 99), 0),
  /** Wounds that a wounded figure loses at the start of its turn. */
  bleed: v.optional(whole(0, 999), 0),
  rearBonus: v.optional(whole(-99, 99), 0),
  stepCost: v.optional(Cost, 1),
  roughCost: v.optional(Cost, 2),
  attackCost: v.optional(Cost, 5),
  specialCost: v.optional(Cost, 3),
  standCost: v.optional(Cost, 2),
});
export type Settings = v.InferOutput<typeof Settings>;
