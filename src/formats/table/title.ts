// What a table's title says of its owner.
import { FIGURE, type Figures, figuresIn } from './figures';

/** "Reed Marsh: exploration table (d20)" is for Reed Marsh. */
export const nameIn = (title: string | null): string =>
  (title ?? '')
    .replace(/\(?\b1?d\d+\b\)?|\b(?:explor\w+|roll) table\b(?: for\b)?/gi, '')
    .replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, '');

type Stated = { name: string } & Figures;

/** "Bog Rat (level 2, 7 HP)". The figures go into a form, where they are seen before they are saved. */
export function enemyIn(title: string | null): Stated {
  const rest = (title ?? '')
    .replace(/^(?:enemy|monster|boss)(?: #?\d+)?: |^[-=—]{2,}|[-=—]{2,}$/gi, '')
    .replace(FIGURE, '')
    .replace(/[([][\s,;/|]*[)\]]|(?<=[([])[\s,;/|]+/g, '');
  return { name: nameIn(nameIn(rest).replace(/[\s,;/|.]+$/, '')), ...figuresIn(title ?? '') };
}
