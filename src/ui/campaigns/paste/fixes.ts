// Corrections are kept by the row's own text, so that they outlast an edit to another line of what was pasted.
import { dropRow, fixRow, type Reading, type ReadRow } from '../../../formats/table/check';

export type Fix<Effect> = Parameters<typeof fixRow<Effect>>[2] | 'drop';
export type Fixes<Effect> = ReadonlyMap<string, Fix<Effect>>;

export function fixKey({ rows }: Reading<unknown>, { text, line, roll }: ReadRow<unknown>): string {
  return `${rows.filter((row) => row.text === text && row.line < line).length} ${roll} ${text}`;
}

export const withFixes = <Effect>(reading: Reading<Effect>, fixes: Fixes<Effect>): Reading<Effect> =>
  reading.rows.reduceRight((fixed, row, index) => {
    const fix = fixes.get(fixKey(reading, row));
    return fix === 'drop' ? dropRow(fixed, index) : fix ? fixRow(fixed, index, fix) : fixed;
  }, reading);

export function addFix<Effect>(fixes: Fixes<Effect>, key: string, fix: Fix<Effect>): Fixes<Effect> {
  const old = fixes.get(key);
  return new Map(fixes).set(key, typeof old === 'object' && fix !== 'drop' ? { ...old, ...fix } : fix);
}
