import type { Line } from '../rules/dice';
import { type Entry, undoneIn } from '../rules/journal';
import { escapeBbcode, escapeMarkdown, ZERO_WIDTH } from './markup';

export const MARKUPS = ['text', 'bbcode', 'markdown'] as const;
export type Markup = (typeof MARKUPS)[number];

export interface PostLine {
  readonly text: string;
  readonly look: 'heading' | 'item' | 'undone';
}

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

export function lineText({ text, dice = [] }: Line, typed: boolean = false): string {
  const faces = dice.map(({ sides, face }) => `d${sides}: ${face}`).join(', ');
  return faces ? `(${faces}${typed ? ', real dice' : ''}) ${text}` : text;
}

/** What was done, under its days. A roll that was taken back stays in, struck through. */
export function journalLines(entries: readonly Entry[]): PostLine[] {
  const undone = undoneIn(entries);
  const first = entries[0]?.n ?? 0;
  const told = entries.filter(({ kind, target }) => kind !== 'mark' && (target === null || target < first));
  return told.flatMap((entry, index) => {
    const look = entry.kind === 'undo' || undone.has(entry.n) ? 'undone' : 'item';
    const lines = entry.lines.map((line): PostLine => ({ text: lineText(line, entry.typed), look }));
    return entry.chapter === told[index - 1]?.chapter ? lines : [heading(entry.chapter), ...lines];
  });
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
