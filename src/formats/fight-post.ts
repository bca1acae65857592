import { fightText } from '../rules/core/map-text';
import type { Skirmish } from '../rules/core/skirmish';
import { escapeBbcode, ZERO_WIDTH } from './markup';
import type { Markup } from './post';

/** The map needs a fixed-width font, so it goes in a code block, which no name may close. */
const BLOCKS: Record<Markup, (text: string) => string> = {
  text: (text) => text,
  bbcode: (text) => `[code]\n${escapeBbcode(text)}\n[/code]`,
  markdown: (text) => `\`\`\`\n${text.replace(/`|@(?=\S)/g, `$&${ZERO_WIDTH}`)}\n\`\`\``,
};

export const fightPost = (fight: Skirmish, markup: Markup): string => BLOCKS[markup](fightText(fight));
