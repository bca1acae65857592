import * as v from 'valibot';
import { Update } from '../desk/update';
import { DuelResult } from '../rules/pawn/fight';
import { Id, maybe, Name } from '../rules/shapes';
import { EditionShape } from './campaign';
import type { Format } from './envelope';

const MOST_UPDATES = 5000;

const addressee = { pawn: Id, name: Name };

/** Every update that the GM has not yet seen on the pawn's sheet, and the campaign data that they need. */
const SentUpdates = v.object({
  ...addressee,
  campaign: Id,
  updates: v.pipe(
    v.array(Update),
    v.minLength(1, 'must not be empty'),
    v.maxLength(MOST_UPDATES, `must be at most ${MOST_UPDATES}`),
  ),
  edition: maybe(EditionShape),
});
export type SentUpdates = v.InferOutput<typeof SentUpdates>;

export const UPDATE_FILE: Format<SentUpdates> = { type: 'update', version: 1, noun: 'update', shape: SentUpdates };

const SentDuel = v.object({ ...addressee, result: DuelResult });
export type SentDuel = v.InferOutput<typeof SentDuel>;

export const DUEL_FILE: Format<SentDuel> = { type: 'duel', version: 1, noun: 'duel’s result', shape: SentDuel };
