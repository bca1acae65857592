// Where a post tells of one pawn by name, it tells of the others so too: they do things, or are listed beside it.

const NOBODY = '(?!)';
const NO_ONE = /^(?:S?[Hh]e|Both|Nobody|\w+thing|Who\w*)$/;
const VERB = String.raw`(?: \p{Ll}+ly)? \p{Ll}{2,}(?:(?<!s|thi|plu)s|ed)\b`;

interface Cast {
  /** A pattern for the name of any other player. */
  readonly cast: string;
  /** Where a sentence turns from one player to another. */
  readonly turns: RegExp;
}

/** `me` is a pattern for this pawn's name. */
export function castOf(text: string, me: string, mayBePlayer: (name: string) => boolean): Cast {
  const has = (pattern: string, within: string = text): boolean => new RegExp(pattern, 'u').test(within);
  const actors = String.raw`(?<=^|[.!?;:,] | and )\p{Lu}\p{Ll}+(?=${VERB}|, who | and ${me})|(?<=${me}(?: and|,) )\p{Lu}\p{Ll}+(?! \p{Lu})`;
  const isThing = (name: string): boolean => has(String.raw`\b(?:[Aa]n?|[Tt]he|\d|meets?) ${name}`);
  const names = ((has(me) && text.match(new RegExp(actors, 'gmu'))) || []).filter(
    (name) => mayBePlayer(name) && !NO_ONE.test(name) && !has(`^${me}`, name) && !isThing(name),
  );
  const cast = String.raw`\b(?:${names.join('|') || NOBODY})\b(?! \p{Lu})`;
  const afterClause = `(?<=[;,]|(?<!${me}|${cast}) and)(?<!(?:${me}|${cast}),)`;
  const beforeClause = String.raw`(?= (?:[Ff]or )?(?:${cast}|${me}(?! ?[,.!]))|(?<=,) and )(?![^(]*\))`;
  return { cast, turns: new RegExp(afterClause + beforeClause, 'u') };
}
