// What the lines above a table say of its owner.
import type { Reading } from './check';
import { oneLine, withoutMarkup } from './plain';

/** "Reed Marsh: exploration table (d20)" is for Reed Marsh. */
export const nameIn = (title: string | null): string =>
  (title ?? '')
    .replace(/\(?\b1?d\d+\b\)?|\b(?:explor\w+|roll) table\b(?: for\b)?/gi, '')
    .replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, '');

const FIGURES = { level: 'level|lvl|lv|l', hp: '(?:max )?hp', maxAp: '(?:max )?ap' } as const;
type Figure = keyof typeof FIGURES;
type Stated = { name: string } & Partial<Record<Figure, number>>;

/** "Bog Rat (level 2, 7 HP)". The figures go into a form, where they are seen before they are saved. */
export function enemyIn(title: string | null): Stated {
  const words = Object.values(FIGURES).join('|');
  const either = new RegExp(
    `\\b(?:(${words})\\b[.:=]? ?|(l|lv|lvl|hp|ap))(\\d{1,6})\\b|\\b(\\d{1,6}) ?(${FIGURES.hp}|${FIGURES.maxAp})\\b`,
    'gi',
  );
  const found = [...(title ?? '').matchAll(either)];
  const figure = (key: Figure): Partial<Record<Figure, number>> => {
    const own = new RegExp(`^(?:${FIGURES[key]})$`, 'i');
    const match = found.find(([, before, joined, , , after]) => own.test(before ?? joined ?? after ?? ''));
    return match ? { [key]: Number(match[3] ?? match[4]) } : {};
  };
  const rest = (title ?? '').replace(either, '').replace(/[([][\s,;/|]*[)\]]/g, '');
  const name = nameIn(nameIn(rest).replace(/[\s,;/|.]+$/, ''));
  return { name, ...figure('level'), ...figure('hp'), ...figure('maxAp') };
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
