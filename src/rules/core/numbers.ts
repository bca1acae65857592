import { capital, sameName, signed, sum, sumText } from '../words';
import type { Profile, Stat } from './creature';
import type { Derived, Modifier } from './equipment';
import type { Settings } from './settings';

export interface Part {
  readonly label: string;
  readonly amount: number;
}

/** A number with what it is made of. */
export interface Sum {
  readonly total: number;
  readonly parts: readonly Part[];
}

export const sumOf = (parts: readonly Part[]): Sum => ({
  total: sum(parts.map(({ amount }) => amount)),
  parts: parts.filter(({ amount }, index) => index === 0 || amount !== 0),
});

/** "5 +2 Power −2 Heavy armor = 5". Bare numbers, such as dice, stay together: "3+4 +1 Agility = 8". */
export function explain({ total, parts }: Sum): string {
  const terms = parts.map(({ label, amount }, index) => {
    const number = index === 0 ? amount : signed(amount);
    return label ? ` ${number} ${label}` : number;
  });
  const text = terms.join('').trim();
  return terms.length > 1 ? `${text} = ${sumText([total])}` : text;
}

export const statPart = (profile: Profile, stat: Stat, times = 1): Part => ({
  label: times === 1 ? capital(stat) : `(${times}×${capital(stat)})`,
  amount: times * profile[stat],
});

function modifiersTo({ modifiers, traits, weapon }: Profile, to: Modifier['to']): (Modifier & Part)[] {
  const sources = [{ name: 'modifier', modifiers }, ...traits, ...(weapon ? [weapon] : [])];
  return sources.flatMap((source) =>
    source.modifiers.filter((one) => one.to === to).map((one) => ({ ...one, label: one.when ?? source.name })),
  );
}

export const staticParts = (profile: Profile, to: Modifier['to']): Part[] =>
  modifiersTo(profile, to).filter(({ when }) => when === null);

export const dynamicParts = (profile: Profile, to: Modifier['to'], situations: readonly string[]): Part[] =>
  modifiersTo(profile, to).filter(({ when }) => when !== null && situations.some((on) => sameName(on, when)));

/** The switches to offer for a roll: every situation in which one of these numbers changes. */
export const situationsFor = (profile: Profile, numbers: readonly Modifier['to'][]): string[] => [
  ...new Set(numbers.flatMap((to) => modifiersTo(profile, to).flatMap(({ when }) => when ?? []))),
];

/** The numbers that count for each side of an attack. */
export const STRIKING: readonly Modifier['to'][] = ['attack', 'damage'];
export const STRUCK: readonly Modifier['to'][] = ['defense', 'armor'];

/** "+1 Defense". */
export const worthOf = (profile: Profile, numbers: readonly Modifier['to'][], situation: string): string =>
  numbers
    .flatMap((to) => dynamicParts(profile, to, [situation]).map(({ amount }) => `${signed(amount)} ${capital(to)}`))
    .join(', ');

export const overrideOf = (profile: Profile, number: Derived): number | null =>
  profile.monster ? profile.overrides[number] : null;

/** An override stands in for all that always applies; what is switched on for a roll still counts. */
function derive(profile: Profile, number: Derived, usual: Part[], situations: readonly string[] = []): Sum {
  const override = overrideOf(profile, number);
  const always = override === null ? [...usual, ...staticParts(profile, number)] : [{ label: '', amount: override }];
  return sumOf([...always, ...dynamicParts(profile, number, situations)]);
}

const base = (amount: number): Part => ({ label: '', amount });
const worn = ({ wears }: Profile, number: 'armor' | 'defense'): Part => ({
  label: wears?.name ?? 'worn',
  amount: wears?.[number] ?? 0,
});
const atLeast = (least: number, number: Sum): Sum =>
  sumOf([...number.parts, { label: `(at least ${least})`, amount: Math.max(0, least - number.total) }]);

export function defenseOf(profile: Profile, situations: readonly string[] = []): Sum {
  const usual = [base(5), statPart(profile, 'agility'), statPart(profile, 'power'), worn(profile, 'defense')];
  return derive(profile, 'defense', usual, situations);
}

export function armorOf(profile: Profile, settings: Settings, situations: readonly string[] = []): Sum {
  const endurance = settings.armorAddsEndurance ? [statPart(profile, 'endurance')] : [];
  return derive(profile, 'armor', [worn(profile, 'armor'), ...endurance], situations);
}

export const fullVitality = (profile: Profile): Sum =>
  atLeast(
    0,
    derive(profile, 'vitality', [base(20), statPart(profile, 'endurance', 2), statPart(profile, 'agility', 2)]),
  );

export const fullWounds = (profile: Profile): Sum =>
  atLeast(1, derive(profile, 'wounds', [base(20), statPart(profile, 'power', 2), statPart(profile, 'endurance', 2)]));
