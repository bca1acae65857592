import { linesOf } from './cells';
import type { Kind, RawRow, RawTable } from './kind';
import { withRowsApart } from './one-line';
import { DASHES, shown, tidy, withoutMarkup } from './plain';
import type { Problem, Rolls, Source } from './problem';
import { type Opening, openingRoll, readRolls } from './rolls';

const BREAK = /\[\*\]|[[<](?:li|br ?\/?|\/p)[\]>]/i;
const BULLET = new RegExp(
  `^(?:(?:[>•◦▪▫‣·●○■►▶→|]|#{1,6} |[${DASHES}*+o] |\\p{Extended_Pictographic}\\ufe0f?) ?){1,5}`,
  'u',
);
export const NOTE =
  /^\(?(?:notes?\b|n\.?b\b|p\.?s\b|edit(?:ed)?\b|last edited|remember\b|reminder|tip\b|posted\b|key:|legend:|†)/i;
/** What a post says of the whole zone or enemy. */
export const FOOTER =
  /^(?:(?:possible |local )?(?:enemies|monsters|foes|encounters|loot|drops|quest (?:drop|item)s?|materials|places|npcs|discoveries)(?:(?: [\p{L} ]{1,20})?:| [–—-] |$)|(?:it (?:is )?|\p{L}+: (?=takes))?(?:resist|immun|weak(?:ness| to)|avoids |takes (?:\d+ less|no) (?:damage )?from)|(?:(?:up)?on |when )?(?:entering|leaving)\b|(?:it )?drops (?!of\b).*(?:quest|\d\+)|(?:level|hp|max ap):? \d)/iu;
/** A subheading, such as "--- Deep caves ---". */
const BANNER = new RegExp(`^[${DASHES}=]{2,}[^${DASHES}=].*[${DASHES}=]{2}$`);
const RULE = new RegExp(`^[${DASHES}=_~|:+ ]*$`);

export interface Line extends Source {
  readonly plain: string;
  readonly indent: number;
  readonly isItem: boolean;
  readonly isBanner: boolean;
  readonly opening: Opening | undefined;
}

export function plainLines(text: string): Line[] {
  return linesOf(text).flatMap((source) => {
    const parts = withRowsApart(source.text)
      .split(BREAK)
      .filter((part, _, all) => all.length === 1 || part.trim());
    return parts.map((part) => {
      // A spoiler's label is the heading of what it hides.
      const bare = withoutMarkup(
        part.replace(/^\[spoiler="?([^\]"]+)"?\]\s*$/i, (tag, label) =>
          /table|roll|stat|enem|move|explor|click/i.test(label) ? tag : label,
        ),
      );
      const spaced = tidy(bare)
        .replace(/[^\S\t]+/g, ' ')
        .replace(/[\t ]{2,}/g, '\t');
      const plain = RULE.test(spaced) ? '' : spaced.replace(BULLET, '').trim();
      const indent = part.replace(/^\t/, '    ').search(/\S/);
      return {
        ...source,
        text: part,
        plain,
        indent,
        isItem: plain !== spaced || /^\s*\* /.test(part),
        isBanner: spaced.length < 200 && BANNER.test(spaced),
        opening: openingRoll(plain),
      };
    });
  });
}

/** A wrapped line may begin with a number too. One that is unlike the other rows opens a row only if it fills a gap. */
function rowOpeners(lines: readonly Line[], kind: Kind, sides: number): Set<Line> {
  const numbered = lines.filter((line) => line.opening);
  const likely = numbered.filter((line) => !kind.opensWithEffect(line.plain));
  const most = (test: (line: Line) => unknown): boolean => likely.filter(test).length * 2 > likely.length;
  const labelled = most((line) => line.opening?.labelled);
  const runOn = most((line) => line.opening?.runsOn);
  const margin = likely.map((line) => line.indent).sort((a, b) => a - b)[Math.floor(likely.length / 3)] ?? 0;
  const isSure = ({ opening, indent }: Line): boolean => {
    if (opening?.labelled) return labelled || !opening.runsOn;
    if (!opening || labelled || indent > margin + 1) return false;
    return !opening.runsOn || kind.opensWithEffect(opening.rest) || (runOn && !/^\p{Ll}/u.test(opening.rest));
  };
  const rollsOf = (line: Line): Rolls[] => readRolls(line.opening?.roll ?? '') ?? [];
  const openers = new Set<Line>();
  const taken = new Set<number>();
  const take = (line: Line): void => {
    openers.add(line);
    for (const { from, to } of rollsOf(line))
      for (let face = from; face <= Math.min(to, sides); face++) taken.add(face);
  };
  likely.filter(isSure).forEach(take);
  for (const line of likely)
    if (rollsOf(line).some(({ from }) => from >= 1 && from <= sides && !taken.has(from))) take(line);
  return openers;
}

const paragraphsIn = (block: readonly Line[]): number =>
  block.filter((line, at) => line.plain && !block[at - 1]?.plain).length;

/** Lines of one shape do the same job in their rows. */
const shapeOf = ({ plain }: Line, kind: Kind): string =>
  (/^\p{L}[\p{L} ]{0,30}:/u.exec(plain) ?? FOOTER.exec(plain))?.[0].toLowerCase() ??
  `${kind.opensWithEffect(plain) || (/\d/.test(plain) && 'figure')}`;

/** A line under the last roll may be the row's or the whole post's. The other rows show which. */
function lastRow(own: readonly Line[], kind: Kind, others: readonly Line[][]): { own: Line[]; doubted: Line[] } {
  const kept = own.slice(0, 1);
  const doubted: Line[] = [];
  const shapes = others.map((other) => other.slice(1, 20).map((line) => shapeOf(line, kind)));
  for (const line of own.slice(1)) {
    const above = kept.map(({ plain, opening }, at) => (at === 0 ? opening?.rest : plain)).join(' ');
    const shape = shapeOf(line, kind);
    const alike = shapes.filter((other) => other.includes(shape)).length;
    const isFooter = FOOTER.test(line.plain);
    // Where no other row needs a second line, a sentence with a subject of its own is a remark.
    if (
      others.length > 1 &&
      !shapes.flat()[0] &&
      /\d/.test(above) &&
      /^(?:you|s?he) (?:can|won|will|is|has|never)|^Drops \p{Lu}|quest drop/u.test(line.plain)
    )
      break;
    const carriesOn =
      line.indent > (own[0]?.indent ?? 0) ||
      /(?:^|[,:+&]|\band)$/.test(above.slice(-5)) ||
      (/^\p{Ll}/u.test(line.plain) && !shape.endsWith(':') && !isFooter) ||
      (!isFooter && !/\d/.test(above) && kind.opensWithEffect(line.plain));
    if (!carriesOn) {
      const isSubItem = line.isItem && !own[0]?.isItem && kind.opensWithEffect(line.plain);
      if (isFooter && !isSubItem && (alike === 0 || kept.slice(1).some((other) => shapeOf(other, kind) === shape)))
        break;
      if (alike === 0 || ((isFooter || shape === 'figure') && alike < others.length)) doubted.push(line);
    }
    kept.push(line);
  }
  return { own: kept, doubted };
}

const HEADING_OR_POOL =
  /^\s*#|\d (?:units\b|left$)|^(?:primary (?:resource|material)|(?:resource|material|harvestable):)/i;

/** An amount in brackets is some item's, and no row's. */
const CARRIES_AN_EFFECT = /\d (?:DP|Explore)\W*$|[-+−]\d(?![^(]*\))/i;

/** The lines under a roll that belong to it. Under the last roll, the `others` show what a row is like. */
function ownLines(block: readonly Line[], kind: Kind, others: readonly Line[][] | undefined): Line[] {
  const banner = block.findIndex((line, at) => at > 0 && line.plain && line.isBanner);
  const [first, ...rest] = banner < 0 ? block : block.slice(0, banner);
  if (!first) return [];
  const paragraphs = Math.max(1, ...(others ?? []).map(paragraphsIn));
  const wraps = !others || others.length === 0 || others.some((other) => other[1]?.plain);
  const own = [first];
  let hasNumber = /\d/.test(first.opening?.rest ?? '');
  let paragraph = 1;
  for (const [at, line] of rest.entries()) {
    if (!line.plain) continue;
    if (!block[at]?.plain) paragraph += 1;
    const isEffect = kind.opensWithEffect(line.plain) && (!hasNumber || paragraph === 1 || /^\w+ ?:/.test(line.plain));
    const isAwaited = own.length === 1 && !first.opening?.rest;
    if (!isAwaited && !isEffect && line.indent <= first.indent) {
      if ((others || paragraph > 1) && (NOTE.test(line.plain) || HEADING_OR_POOL.test(line.text))) break;
      const isRemark =
        !wraps &&
        hasNumber &&
        /^\p{Lu}\S*(?: \p{Ll}\S*){2}|^\p{Lu}\p{Ll}+ \p{Ll}{4}/u.test(line.plain) &&
        !line.plain.includes(':');
      if (others && (paragraph > 1 ? paragraph > paragraphs : isRemark && !CARRIES_AN_EFFECT.test(line.plain))) break;
    }
    own.push(line);
    hasNumber ||= /\d/.test(line.plain);
  }
  return own;
}

/** Rows written as lines: each runs from its roll to the next roll. */
export function readProse(text: string, kind: Kind, sides: number): RawTable {
  const lines = plainLines(text);
  const notesAt = lines.findLastIndex((line) => /^(?:foot)?notes?:?$/i.test(line.plain));
  const hasFooter =
    notesAt > 0 && lines.slice(0, notesAt).filter((line) => line.opening).length > lines.slice(notesAt).length;
  const openers = rowOpeners(hasFooter ? lines.slice(0, notesAt) : lines, kind, sides);
  const blocks: Line[][] = [];
  for (const line of lines) {
    if (openers.has(line)) blocks.push([line]);
    else blocks.at(-1)?.push(line);
  }
  const owned = blocks.map((block, at) =>
    ownLines(block, kind, at === blocks.length - 1 ? blocks.slice(0, -1).slice(-100) : undefined),
  );
  const last = lastRow(owned.pop() ?? [], kind, owned.slice(-100));
  if (last.own.length > 0) owned.push(last.own);
  const doubts = last.doubted.slice(0, 5).map(
    ({ line, plain }): Problem => ({
      code: 'unclear',
      level: 'doubt',
      line,
      message: `${shown(plain)} was taken as part of this row.`,
      isStray: true,
    }),
  );
  const used = new Set(owned.flat());
  const rows = owned.map(
    (own): RawRow => ({
      line: own[0]?.line ?? 0,
      lastLine: own.at(-1)?.line ?? 0,
      text: own.map((line) => line.text).join('\n'),
      roll: own[0]?.opening?.roll ?? '',
      cells: {
        text: own
          .map((line, index) => (index === 0 ? line.opening?.rest : `${line.isItem ? '• ' : ''}${line.plain}`))
          .join('\n')
          .trim(),
      },
      problems: own === last.own ? doubts : [],
    }),
  );
  const around = lines.filter((line) => line.plain && !used.has(line));
  return {
    rows,
    around: around.map(({ line, lastLine, plain }) => ({ line, lastLine, text: plain })),
    heading: '',
    problems: [],
  };
}
