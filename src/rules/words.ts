export const plural = (count: number, one: string, many: string = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a", "a and b", "a, b and c". */
export const and = (parts: readonly string[]): string =>
  parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;

/** "3+4 = 7", or just "7" when there is nothing to add up. */
export function sumText(parts: readonly number[]): string {
  const [first = 0, ...rest] = parts;
  return (rest.length === 0 ? `${first}` : `${first}${rest.map(signed).join('')} = ${sum(parts)}`).replaceAll('-', '−');
}

export const sum = (parts: readonly number[]): number => parts.reduce((total, part) => total + part, 0);

/** "50 minutes", "2 hours 10 minutes", "1 day 1 hour". */
export function duration(minutes: number): string {
  const units = [
    [Math.floor(minutes / 1440), 'day'],
    [Math.floor(minutes / 60) % 24, 'hour'],
    [minutes % 60, 'minute'],
  ] as const;
  const parts = units.filter(([count]) => count > 0).map(([count, unit]) => plural(count, unit));
  return parts.join(' ') || '0 minutes';
}

/** People type names in any case, with stray spaces, either apostrophe, and with or without "The". */
export const nameKey = (name: string): string => name.trim().toLowerCase().replaceAll('’', "'").replace(/^the /, '');

export const sameName = (a: string, b: string): boolean => a === b || nameKey(a) === nameKey(b);

export const named = <Thing extends { name: string }>(things: readonly Thing[], name: string): Thing | undefined =>
  things.find((thing) => sameName(thing.name, name));

export const withoutNamed = <Thing extends { name: string }>(things: readonly Thing[], name: string): Thing[] =>
  things.filter((thing) => !sameName(thing.name, name));

/** Replaces the thing of the same name where it stands, or adds it at the end. */
export function withNamed<Thing extends { name: string }>(things: readonly Thing[], thing: Thing): Thing[] {
  const old = named(things, thing.name);
  return old ? things.map((other) => (other === old ? thing : other)) : [...things, thing];
}

const inWords = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

/** Whether the name is in the text as whole words. */
export const mentions = (text: string, name: string): boolean =>
  /[\p{L}\d]/u.test(name) && inWords(text).includes(inWords(name));

/** "Cyril" will do for Cyril the Unready. */
export const calledName = (name: string): string => name.replace(/^(?:the|an?|sir|old) /i, '').split(' ')[0] ?? name;

/** Whether the text names this pawn. */
export const answersTo = (name: string, text: string): boolean => mentions(text, calledName(name));

export const timesText = (name: string, count: number): string => (count === 1 ? name : `${count} × ${name}`);

/** "2 × Bog Rat and Bugbear". */
export const countedText = (names: readonly string[]): string =>
  and([...new Set(names)].map((name) => timesText(name, names.filter((other) => other === name).length)));
