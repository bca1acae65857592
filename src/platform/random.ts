const RANGE = 2 ** 32;

const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Words past the last whole multiple of `sides` are thrown back, or low faces would come up more often. */
export function rollDie(sides: number, nextWord: () => number = randomWord): number {
  const limit = RANGE - (RANGE % sides);
  let word = nextWord();
  while (word >= limit) word = nextWord();
  return (word % sides) + 1;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export const newId = (): string => Array.from({ length: 16 }, () => (rollDie(36) - 1).toString(36)).join('');
