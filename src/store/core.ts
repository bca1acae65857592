import { STARTING_ARMOURY } from '../content/core/armoury';
import { type Armoury, armouryKind } from '../rules/core/armoury';
import { characterKind } from '../rules/core/character';
import type { Creature } from '../rules/core/creature';
import { isRefusal, type Refusal } from '../rules/refusal';
import { asKind, createSheet, openSheet, STALE, sheetsOf } from './sheets';

/** A phone has one armoury, which is stored when it is first opened. */
export const ARMOURY_ID = 'core-armoury';

export async function ensureArmoury(time: number): Promise<Refusal | null> {
  const refusal = await createSheet(armouryKind, ARMOURY_ID, STARTING_ARMOURY, time, 'The armoury is stocked.');
  return refusal === STALE ? null : refusal;
}

/** An armoury that cannot be read says so on its own page, and does not stop play. */
export async function loadArmoury(): Promise<Armoury> {
  const opened = await openSheet(ARMOURY_ID);
  const sheet = opened && asKind(armouryKind, opened.sheet);
  return sheet && !isRefusal(sheet) ? sheet.state : STARTING_ARMOURY;
}

/** Someone who can be added to a fight, with the sheet that takes their Vitality and Wounds back. */
export interface Recruit {
  readonly creature: Creature;
  readonly sheet: string | null;
}

export const listRecruits = async (): Promise<Recruit[]> =>
  (await sheetsOf(characterKind)).map(({ id, state }) => ({ creature: state, sheet: id }));

export const createCharacter = (id: string, creature: Creature, time: number): Promise<Refusal | null> =>
  createSheet(characterKind, id, creature, time, `${creature.name} is ready.`);
