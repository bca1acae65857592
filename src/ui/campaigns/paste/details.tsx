// What a post says besides its table. It fills empty fields, and overwrites only an enemy's figures.
import type { JSX } from 'preact';
import { isSame } from '../../../rules/changes';
import type { Enemy } from '../../../rules/pawn/enemy';
import type { Zone } from '../../../rules/pawn/zone';
import { resistText } from '../../pawn/enemy-labels';

type Told = Partial<Zone & Enemy>;

const LABELS = [
  ['text', 'Description'],
  ['square', 'Square'],
  ['entering', 'On entering'],
  ['leaving', 'On leaving'],
  ['pools', 'Materials'],
  ['places', 'Places'],
  ['level', 'Level'],
  ['hp', 'HP'],
  ['maxAp', 'Max AP'],
  ['resists', 'Resistances'],
  ['drops', 'Quest drops'],
] as const;
type Key = (typeof LABELS)[number][0];

function partText(part: Extract<Told[Key], unknown[]>[number]): string {
  if ('amount' in part) return resistText(part);
  if ('failure' in part) return `${part.name} on a D100 over ${part.failure}`;
  return 'units' in part && part.units ? `${part.name} (${part.units})` : part.name;
}

const wordsOf = (value: Told[Key]): string =>
  Array.isArray(value) ? value.map(partText).join(', ') : `${value ?? ''}`;

const FIGURES: readonly Key[] = ['level', 'hp', 'maxAp'];

export function filledIn<Owner extends Told>(owner: Owner, told: Told): Owner {
  const empty = LABELS.filter(
    ([key]) => told[key] !== undefined && (FIGURES.includes(key) || (told[key] && !wordsOf(owner[key]))),
  );
  return { ...owner, ...Object.fromEntries(empty.map(([key]) => [key, told[key]])) };
}

export function Details({ told, old = {} }: { told: Told; old?: Told }): JSX.Element {
  return (
    <>
      {LABELS.filter(([key]) => wordsOf(told[key]) && !isSame(told[key], old[key])).map(([key, label]) =>
        wordsOf(old[key]) && !FIGURES.includes(key) ? (
          <p key={key} class="campaign-doubt">
            <b>Check:</b> {old.name} keeps what it has, so this is left out. {label}: {wordsOf(told[key])}
          </p>
        ) : (
          <p key={key}>
            <b>{label}:</b> {wordsOf(told[key])}
            {wordsOf(old[key]) && `, in place of ${wordsOf(old[key])}`}
            {(key === 'entering' || key === 'leaving') && (
              <small>
                {' '}
                Play offers to apply this as you come or go. If you have just arrived, apply it under Nearby.
              </small>
            )}
          </p>
        ),
      )}
    </>
  );
}
