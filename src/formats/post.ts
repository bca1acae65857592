import { type Die, diceText, facesOf, type Line } from '../rules/dice';
import { type Entry, undoneIn } from '../rules/journal';
import { escapeBbcode, escapeMarkdown, ZERO_WIDTH } from './markup';

export const MARKUPS = ['text', 'bbcode', 'markdown'] as const;
export type Markup = (typeof MARKUPS)[number];

export interface PostLine {
  readonly text: string;
  readonly look: 'heading' | 'item' | 'undone';
}

/** An entry as a post tells it. */
export type Retold = Entry & { readonly isOneItem?: boolean };

export const heading = (text: string): PostLine => ({ text, look: 'heading' });
export const item = (text: string): PostLine => ({ text, look: 'item' });

/** A name such as "@everyone" must not call the whole chat. */
const forChat = (text: string): string => escapeMarkdown(text).replaceAll('@', `@${ZERO_WIDTH}`);

const WRITERS: Record<Markup, Record<PostLine['look'], (text: string) => string>> = {
  text: { heading: (text) => `\n${text}`, item: (text) => `- ${text}`, undone: (text) => `- (undone) ${text}` },
  bbcode: {
    heading: (text) => `\n[b]${escapeBbcode(text)}[/b]`,
    item: (text) => `• ${escapeBbcode(text)}`,
    undone: (text) => `• [s]${escapeBbcode(text)}[/s] (undone)`,
  },
  markdown: {
    heading: (text) => `\n**${forChat(text)}**`,
    item: (text) => `- ${forChat(text)}`,
    undone: (text) => `- ~~${forChat(text)}~~ (undone)`,
  },
};

/** "d6: 3, d4: 1", or for several of a size "3d6: 3, 5, 1". */
function facesText(dice: readonly Die[]): string {
  const sizes = dice.map(({ sides }) => sides);
  return new Set(sizes).size === 1
    ? `${diceText(sizes)}: ${facesOf(dice).join(', ')}`
    : dice.map(({ sides, face }) => `d${sides}: ${face}`).join(', ');
}

function lineText({ text, dice = [] }: Line, typed: boolean): string {
  const faces = facesText(dice);
  return faces ? `(${faces}${typed ? ', real dice' : ''}) ${text}` : text;
}

const diceShown = ({ lines }: Entry): Die[] => lines.flatMap(({ dice = [] }) => dice);

function chaptersOf(entries: readonly Retold[]): Retold[][] {
  const starts = entries.flatMap(({ chapter }, index) => (chapter === entries[index - 1]?.chapter ? [] : index));
  return starts.map((start, index) => entries.slice(start, starts[index + 1]));
}

function chapterLines(chapter: readonly Retold[], undone: ReadonlySet<number>): PostLine[] {
  const rolls = chapter.filter(({ dice }) => dice.length > 0);
  const allTyped = rolls.length > 0 && rolls.every(({ typed }) => typed);
  const lines = chapter.flatMap((entry) => {
    // Nothing can be learned from undoing a tap that has no dice.
    if (undone.has(entry.n) && entry.dice.length + diceShown(entry).length === 0) return [];
    const look = entry.kind === 'undo' || undone.has(entry.n) ? 'undone' : 'item';
    const typed = entry.typed && !allTyped;
    // No throw may go missing, so one is left out only when the next entry to show dice shows it beside its own.
    const isToldAgain = (dice: Die[]): boolean => {
      const next = chapter.find((later) => later.n > entry.n && diceShown(later).length > 0);
      return !typed && next !== undefined && diceShown(next).length === next.dice.length + dice.length;
    };
    const texts = entry.lines
      .filter(({ tone, dice }) => tone !== 'routine' || look === 'undone' || (dice && !isToldAgain(dice)))
      .map((line) => lineText(line, typed));
    return (entry.isOneItem && texts.length > 0 ? [texts.join(' ')] : texts).map((text): PostLine => ({ text, look }));
  });
  return lines.length > 0 ? [heading(`${chapter[0]?.chapter}${allTyped ? ', with real dice' : ''}`), ...lines] : [];
}

/** What was done, under its days, without the bookkeeping. A roll that was taken back stays in, struck through. */
export function journalLines(entries: readonly Retold[]): PostLine[] {
  const undone = undoneIn(entries);
  const first = entries[0]?.n ?? 0;
  const told = entries.filter(({ kind, target }) => kind !== 'mark' && (target === null || target < first));
  const lines = chaptersOf(told).flatMap((chapter) => chapterLines(chapter, undone));
  // A round begins within the last entry of the round before, so its heading moves up to that line.
  for (const title of lines.filter(({ look }) => look === 'heading')) {
    const at = lines.indexOf(title);
    const start = lines
      .slice(0, at)
      .findLastIndex(({ text, look }) => look === 'heading' || text === `${title.text.split(',')[0]} begins.`);
    if (lines[start]?.look !== 'item') continue;
    lines.splice(at, 1);
    lines[start] = title;
  }
  return lines;
}

/** Text is divided before it is marked up, so that no tag or escape is ever cut in two. */
function fitted(text: string, write: (text: string) => string, room: number): string[] {
  const written = write(text.trim());
  const letters = [...text];
  if (written.length <= room || letters.length < 2) return text.trim() ? [written] : [];
  const middle = Math.floor(letters.length / 2);
  const space = letters.lastIndexOf(' ', middle);
  const cut = space > middle / 2 ? space : middle;
  return [letters.slice(0, cut), letters.slice(cut)].flatMap((half) => fitted(half.join(''), write, room));
}

const ROOM_FOR_NUMBERING = '\n\n(9999/9999)'.length;

/** The messages of a post, none longer than `limit`. */
export function writePost(lines: readonly PostLine[], markup: Markup, limit: number): string[] {
  const room = limit - ROOM_FOR_NUMBERING;
  const written = lines.flatMap(({ text, look }) => fitted(text.replace(/\s+/g, ' '), WRITERS[markup][look], room));
  const parts: string[] = [];
  for (const line of written) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + 1 + line.length <= room) parts[parts.length - 1] = `${last}\n${line}`;
    else parts.push(line.trimStart());
  }
  return parts.length === 1 ? parts : parts.map((part, index) => `${part}\n\n(${index + 1}/${parts.length})`);
}
