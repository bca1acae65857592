// Gives the odds of a text's next bit from what followed the same context before, after Matt Mahoney's lpaq.
// Links already sent depend on every number here, so none may change. Only exact arithmetic is used: Math.exp and
// Math.log differ between browsers.

/** Odds are out of this. */
export const SURE = 65_536;
const TABLE_BITS = 20;
const STEEPEST = 3071;
const MOST_COUNTED = 120;
const LEARNING = 0.007;

/** How many bytes each context holds: first as they are, then without digits, so that like entries look alike. */
const EXACT = [0, 1, 2, 3, 4, 6, 12];
const SHAPED = [4, 10, 24];
/** A repeat is looked for by this many of the last bytes, and trusted once it is this long. */
const REPEATS = [32, 12, 5];
const TRUSTED = 16;
const CONTEXTS = EXACT.length + SHAPED.length + 1;

/** From log odds in 256ths to a probability, and back. */
const SQUASH = new Uint16Array(2 * STEEPEST + 1);
const STRETCH = new Float32Array(SURE);
for (let step = 0, odds = 1; step <= STEEPEST; step++, odds *= 1.003_913_889) {
  const chance = Math.min(SURE - 1, Math.round((SURE * odds) / (odds + 1)));
  SQUASH[STEEPEST + step] = chance;
  SQUASH[STEEPEST - step] = SURE - chance;
}
for (let chance = 0, step = 0; chance < SURE; chance++) {
  while ((SQUASH[step] ?? SURE) < chance) step++;
  STRETCH[chance] = (step - STEEPEST) / 256;
}

const mix = (hash: number, value: number): number => (Math.imul(hash ^ (hash >>> 15), 0x2f0b4c47) + value + 1) | 0;

function hashOf(bytes: readonly number[], count: number, salt: number): number {
  let hash = mix(salt, count);
  for (let back = 1; back <= count && back <= bytes.length; back++) hash = mix(hash, bytes[bytes.length - back] ?? 0);
  return mix(hash, 0);
}

const isDigit = (byte: number): boolean => byte >= 48 && byte <= 57;

/** Is told the chance of a 1 and the writer's bit, and says which bit it was. */
export type Coder = (chance: number, bit: number) => number;

export class Predictor {
  /** For each context met, the chance of a 1 in the high 16 bits and the times met in the low. */
  private readonly table = new Uint32Array(2 ** TABLE_BITS).fill(2 ** 31);
  /** How far each context is believed. There is a set for each number of them that have been met before. */
  private readonly weights = new Float32Array(2 * (CONTEXTS + 1) * 2 * CONTEXTS).fill(0.15);
  private readonly inputs = new Float32Array(2 * CONTEXTS);
  private readonly slots = new Int32Array(CONTEXTS);
  private readonly contexts = new Int32Array(CONTEXTS);
  private readonly text: number[] = [];
  private readonly shape: number[] = [];
  private readonly lastSeen = new Map<number, number>();
  /** Where the text last ran as it does now, and for how many bytes. */
  private repeatAt = 0;
  private repeated = 0;
  private digits = 0;

  copy(): Predictor {
    return Object.assign(new Predictor(), structuredClone(this));
  }

  /** Puts a byte through `coder`, and returns it as the coder has it: a reader, who does not know it, may pass any. */
  byte(byte: number, coder: Coder): number {
    const expected = this.text[this.repeatAt] ?? 0;
    // Most of a report repeats itself, and there one bit, "the same again", is quicker than eight.
    const isRepeat = this.repeated >= TRUSTED && this.bit(256 + expected, Number(byte === expected), coder) === 1;
    let sofar = isRepeat ? 256 + expected : 1;
    for (let place = 7; sofar < 256; place--) sofar = 2 * sofar + this.bit(sofar, (byte >> place) & 1, coder);
    this.follow(sofar - 256);
    return sofar - 256;
  }

  /** `question` is the byte's bits so far after a leading 1, or 256 more than the byte that a repeat would bring. */
  private bit(question: number, given: number, coder: Coder): number {
    const { table, weights, inputs, slots, contexts } = this;
    let known = question < 256 ? 0 : CONTEXTS + 1;
    for (let one = 0; one < CONTEXTS; one++) {
      const slot = Math.imul((contexts[one] ?? 0) + Math.imul(question, 0x3779b1), 0x9e3779b1) >>> (32 - TABLE_BITS);
      const chance = (table[slot] ?? 0) >>> 16;
      const count = (table[slot] ?? 0) & 255;
      slots[one] = slot;
      inputs[2 * one] = STRETCH[chance] ?? 0;
      inputs[2 * one + 1] = (chance / SURE - 0.5) * Math.min(count, 3);
      if (count > 0) known++;
    }
    const first = known * inputs.length;
    let vote = 0;
    for (let one = 0; one < inputs.length; one++) vote += (weights[first + one] ?? 0) * (inputs[one] ?? 0);
    const chance = SQUASH[STEEPEST + Math.max(-STEEPEST, Math.min(STEEPEST, Math.round(vote * 256)))] ?? 0;
    const bit = coder(chance, given);
    this.learn(bit, first, LEARNING * (bit - chance / SURE));
    return bit;
  }

  private learn(bit: number, first: number, error: number): void {
    const { table, weights, inputs, slots } = this;
    for (let one = 0; one < inputs.length; one++)
      weights[first + one] = (weights[first + one] ?? 0) + error * (inputs[one] ?? 0);
    for (let one = 0; one < CONTEXTS; one++) {
      const slot = slots[one] ?? 0;
      const chance = (table[slot] ?? 0) >>> 16;
      const count = Math.min(MOST_COUNTED, ((table[slot] ?? 0) & 255) + 1);
      table[slot] = ((chance + (bit * (SURE - 1) - chance) / (count + 0.4)) << 16) | count;
    }
  }

  private follow(byte: number): void {
    const { text, shape, lastSeen, contexts } = this;
    this.repeated = this.repeated > 0 && text[this.repeatAt++] === byte ? this.repeated + 1 : 0;
    text.push(byte);
    if (!isDigit(byte)) shape.push(byte);
    this.digits = isDigit(byte) ? this.digits + 1 : 0;
    for (const length of REPEATS) {
      const key = hashOf(text, length, 0) >> 2;
      const at = lastSeen.get(key);
      if (at && this.repeated < length) [this.repeatAt, this.repeated] = [at, length];
      lastSeen.set(key, text.length);
    }
    const expected = this.repeated > 0 ? (text[this.repeatAt] ?? 0) : -1;
    let one = 0;
    for (const length of EXACT) contexts[one++] = hashOf(text, length, 1);
    for (const length of SHAPED) contexts[one++] = hashOf(shape, length, 2 + this.digits);
    contexts[one] = mix(mix(mix(0, expected), Math.min(8, this.repeated >> 2)), 0);
  }
}
