// What the lines above a table say of its owner.
import type { Reading } from './check';
import { FIGURE, type Figures, figuresIn } from './figures';
import { oneLine, withoutMarkup } from './plain';

/** "Reed Marsh: exploration table (d20)" is for Reed Marsh. */
export const nameIn = (title: string | null): string =>
  (title ?? '')
    .replace(/\(?\b1?d\d+\b\)?|\b(?:explor\w+|roll) table\b(?: for\b)?/gi, '')
    .replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, '');

type Stated = { name: string } & Figures;

/** "Bog Rat (level 2, 7 HP)". The figures go into a form, where they are seen before they are saved. */
export function enemyIn(title: string | null): Stated {
  const rest = (title ?? '').replace(FIGURE, '').replace(/[([][\s,;/|]*[)\]]/g, '');
  return { name: nameIn(nameIn(rest).replace(/[\s,;/|.]+$/, '')), ...figuresIn(title ?? '') };
}

/** The title's enemy, with the figures of any lines under it that hold nothing else. The other lines are `unread`. */
export function enemyAbove({ title, rows, skipped }: Reading<unknown>): { enemy: Stated; unread: string[] } {
  const [, ...lines] = skipped
    .filter(({ line }) => line <= (rows[0]?.line ?? 0))
    .map(({ text }) => oneLine(withoutMarkup(text.slice(0, 500))));
  let enemy = enemyIn(title);
  const unread: string[] = [];
  for (const line of lines) {
    const { name, ...figures } = enemyIn(line);
    if (/[\p{L}\d]/u.test(name)) unread.push(line);
    else enemy = { ...figures, ...enemy };
  }
  return { enemy, unread };
}
