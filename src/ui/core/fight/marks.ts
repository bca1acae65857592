import * as v from 'valibot';
import { openSheetId, preference } from '../../../platform/preferences';

/** By figure: whom it is aiming at, and the situations that are switched on for it, or for one attacker against it. */
const Marks = v.object({
  aims: v.record(v.string(), v.object({ target: v.string(), round: v.number(), isUnasked: v.optional(v.boolean()) })),
  switched: v.record(v.string(), v.array(v.string())),
});
type Marks = v.InferOutput<typeof Marks>;

const NO_MARKS: Marks = { aims: {}, switched: {} };

// A switch is set once and then trusted, so it has to outlast a look at another tab, and a restart.
const byFight = preference('core-marks', v.record(v.string(), Marks), {});

export const marks = (): Marks => byFight.value[openSheetId.value ?? ''] ?? NO_MARKS;

export function mark(change: Partial<Marks>): void {
  byFight.value = { ...byFight.value, [openSheetId.value ?? '']: { ...marks(), ...change } };
}
