import * as v from 'valibot';
import { isSame } from '../changes';
import { named, sameName, withNamed } from '../words';
import type { Campaign } from './campaign';
import { Foe } from './enemy';
import type { Fight, Stance } from './fight';
import { isDead } from './life';
import type { Pawn } from './pawn';
import { withOwnRows } from './zone';

export const OPENING_STANCE: Stance = { ap: 0, enemyAp: 0, previous: null, fixed: null };

/** An enemy as this pawn knows it: the campaign's, with the rows its player entered filling the gaps. */
export function foeNamed(pawn: Pawn, campaign: Campaign, name: string): Foe | undefined {
  const enemy = named(campaign.enemies, name);
  const jotted = named(pawn.jottings.enemies, name);
  // Parsing leaves the loot table behind: it is not the player's to see.
  return enemy ? v.parse(Foe, { ...enemy, rows: withOwnRows(enemy.rows, jotted?.rows ?? []) }) : jotted;
}

const withRowsInOrder = (foe: Foe): Foe => ({ ...foe, rows: foe.rows.toSorted((a, b) => a.from - b.from) });

/** The enemies of the running fight that the campaign now has otherwise, as it has them. */
export const editedFoes = (pawn: Pawn, campaign: Campaign): Foe[] =>
  (pawn.fight?.roster ?? []).flatMap((old) => {
    const foe = foeNamed(pawn, campaign, old.name);
    return foe && !isSame(withRowsInOrder(foe), withRowsInOrder(old)) ? foe : [];
  });

/** The highest level among those of these enemies that the pawn knows. */
export const topLevelOf = (pawn: Pawn, { enemies }: Campaign, names: readonly string[]): number =>
  Math.max(0, ...names.map((name) => named([...enemies, ...pawn.jottings.enemies], name)?.level ?? 0));

export const jotFoe = (pawn: Pawn, foe: Foe): Pawn => ({
  ...pawn,
  jottings: { ...pawn.jottings, enemies: withNamed(pawn.jottings.enemies, foe) },
});

export const foesOf = (fight: Fight): Foe[] => fight.queue.flatMap((name) => named(fight.roster, name) ?? []);

export const currentFoe = (fight: Fight): Foe | undefined => named(fight.roster, fight.queue[0] ?? '');

/** A queued enemy that is only a name so far. */
export const strangerIn = (fight: Fight): string | undefined => fight.queue.find((name) => !named(fight.roster, name));

/** The fight with the first of `queue`, from its start. HP carries over on the pawn; AP does not. */
export function faceOff(queue: readonly string[], roster: readonly Foe[]): Fight | null {
  const [first] = queue;
  if (first === undefined) return null;
  return {
    queue: [...queue],
    roster: roster.filter((foe) => queue.some((name) => sameName(name, foe.name))),
    rounds: 0,
    enemyHp: named(roster, first)?.hp ?? 0,
    stance: OPENING_STANCE,
    pause: null,
  };
}

export function enqueue(pawn: Pawn, campaign: Campaign, names: readonly string[]): Pawn {
  if (names.length === 0 || isDead(pawn)) return pawn;
  const { fight } = pawn;
  const roster = [...(fight?.roster ?? [])];
  for (const name of names) {
    const foe = named(roster, name) ? undefined : foeNamed(pawn, campaign, name);
    if (foe) roster.push(foe);
  }
  const joining = names.map((name) => named(roster, name)?.name ?? name.trim());
  return {
    ...pawn,
    fight: fight ? { ...fight, queue: [...fight.queue, ...joining], roster } : faceOff(joining, roster),
  };
}
