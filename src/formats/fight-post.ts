import { fightText, mapLines } from '../rules/core/map-text';
import type { Skirmish } from '../rules/core/skirmish';
import { escapeBbcode, ZERO_WIDTH } from './markup';
import type { Markup } from './post';

/** The map needs a fixed-width font, so it goes in a code block, which no name may close. */
const BLOCKS: Record<Markup, (text: string) => string> = {
  text: (text) => text,
  bbcode: (text) => `[code]\n${escapeBbcode(text)}\n[/code]`,
  markdown: (text) => `\`\`\`\n${text.replace(/`|@(?=\S)/g, `$&${ZERO_WIDTH}`)}\n\`\`\``,
};

const numbering = (index: number, count: number): string => `\n(${index + 1}/${count})`;

/** The messages of a posted fight, each a whole block. A map that runs on repeats its column letters. */
export function fightPost(fight: Skirmish, markup: Markup, limit: number = Infinity): string[] {
  const write = (lines: readonly string[]): string => BLOCKS[markup](lines.join('\n').replace(/^\n|\n$/g, ''));
  const lines = fightText(fight).split('\n');
  if (write(lines).length <= limit) return [write(lines)];
  const room = limit - numbering(98, 99).length;
  const [letters = '', ...rows] = mapLines(fight).slice(0, -1);
  const parts: string[][] = [];
  for (const line of lines) {
    const last = parts.at(-1);
    if (last && write([...last, line]).length <= room) last.push(line);
    else parts.push(rows.includes(line) ? [letters, line] : [line]);
  }
  return parts.map((part, index) => write(part) + numbering(index, parts.length));
}
