// What a place's note seems to offer: "heals 5 HP for 1 Obsidian". The player sees it in a form before it counts.
import type { Reward } from '../rules/pawn/reward';

export function dealIn(note: string): Reward[] {
  const [, amount, count, name] =
    /\b(?:[Hh]eal|[Rr]estore)s? (?:you )?(\d{1,4}) ?(?:HP|hp)\b(?: for (\d{1,4}) (\p{L}+(?: \p{Lu}\p{L}+){0,3}))?/u.exec(
      note,
    ) ?? [];
  if (!amount) return [];
  const price: Reward[] = name ? [{ kind: 'loss', name, count: Number(count) }] : [];
  return [{ kind: 'stat', stat: 'hp', amount: Number(amount) }, ...price];
}
