// A GM's post speaks to the whole table, and of what may yet happen.
import { capital, mentions } from '../../rules/words';
import { literally, withoutMarkup } from '../table/plain';
import { castOf } from './cast';

/** How a sentence may open with a player: as a label, in speaking to them, or before a number. */
const STYLES = [
  String.raw`(?: \([^()]*\))?(?::| ?-?>| [–—|-]) `,
  String.raw`,? you\b|, `,
  String.raw` [+−-]?\d`,
] as const;
const GETS = String.raw`(?: \([^()]*\))?(?: also| has| just)? (?:(?:get|gain|lose|find|receive|take|learn|heal|regain|discover|meet|loot|earn|pick|dig|obtain|win|turn(?=s up))s|found|got|bought|looted|received|discovered|rolled)\b`;
/** What follows a name in a list of results: its roll or its points. */
const ROLL_CALL = String.raw`^(?: \(\d|: DP \d| had \d|(?:, \p{L}[\p{L} ]*,|(?: \p{Ll}+){0,2}) \d+(?=[:,]| (?:DP|dp|pts|points|\p{Lu})))`;
const NO_NAME =
  /^(?:You|I|We|And|But|So|Then|It|This|That|There|Here|Now|Each|Also|Plus|Loot|Quest|Rewards?|Discover(?:y|ies)|DP|Finds?|Drops?|Items?|Pools?|Results?|Trinkets?|Weapon|Armou?r|Building|NPC|Routes?|Materials?|Gold|Day|Night|Rolls?|First|Second|Third|Last|Both|Your|The|For|On|With|Only|Just|Found|Got|\w{4,}(?:ed|ing)|However|Meanwhile|Later|Otherwise|Instead|Next|Again|Still|Bonus|Level|Food|Oops|Sorry|Oh|Ok(?:ay)?|Yes|No|Well|Nice|Anyway|Inside|To(?:day|night)|Overnight|\w{4,}ly)$/i;
const TO_ALL =
  /^@?(?:Every\w+|All|Note|PS|Edit|Rul(?:e|ing)s?|Errat\w+|Correction|Update|Reminder|News|FYI|BTW|PVP)\b/i;
const TO_BOTH = /\byou (?:can )?(?:both|all)\b|\b(?:both|each|all) of you\b/;
const YET_TO_EARN =
  /^(?:if|when|once|should) you\b.*\b(?:will|['’]ll|can)\b|^(?:if|when|once) you\b.*['’]ll\b|^whoever\b/i;
/** A sentence, or the part of one before it turns to another player. */
const PART = new RegExp(
  String.raw`(?:\([^()]*\)|[^.!?])+?(?:[.!?]+|$|(?<!\b(?:[Tt]he|[Aa]n?)|\p{Lu}\p{L}+)(?= \p{Lu}\p{Ll}+${GETS})|(?<=[,:;])(?= \p{Lu}\p{Ll}+ [+−-]?\d))`,
  'gu',
);
const HEADING_END = String.raw`(?: \([^()]*\))?:? *$`;
const HEADING = new RegExp(String.raw`^@?(\p{Lu}[\p{L}'’-]*)${HEADING_END}`, 'u');
const LOOT_ROLL =
  /(?<=\p{Lu}\p{Ll}+)(?:, | \(| \| )(?:rolled )?(\d\d?|100)(?:\)?(?::| ?(?:→|->|[|=–—-]))|\)(?= \p{Lu}\p{Ll})) (?=\p{L})/gu;
const SPOILER = /\[spoiler="?(\p{L}+)(?:['’]s[^\]]*)?"?\]\s*/giu;

export interface Addressed {
  /** What holds for this pawn now, as if said to its player. */
  readonly mine: string;
  readonly others: readonly string[];
}

/** Any part of the name, as this GM writes it. Rusty Pete is not the Rusty Knife, nor Rose "a Rose". */
function patternFor(pawn: string, text: string): string {
  const parts = pawn.split(/\s+/).filter((part) => /\p{L}{2}/u.test(part) && !/^(?:the|of|an|old|sir)$/i.test(part));
  const forms = [pawn, ...parts].flatMap((name) => [capital(name), name.toUpperCase()]);
  const spelt = forms.some((form) => text.includes(form)) ? forms : forms.map((form) => form.toLowerCase());
  const any = spelt.map(literally).join('|');
  return String.raw`@?(?<!\p{L}|\b(?:an?|the) )(?:${any})(?!\p{L}| (?!You)\p{Lu}\p{Ll})`;
}

/** `things` are the names that may open a sentence and be no player's, such as an enemy's. */
export function toldTo(pawn: string, words: string, things: readonly string[] = []): Addressed {
  const text = withoutMarkup(words.replace(SPOILER, '\n$1: '))
    // A loot roll and what it won, however they are set out: "Imp, 62 → Horn", "Imp | 62 | Horn".
    .replace(/ \.{3,} /g, ' | ')
    .replace(LOOT_ROLL, ' ($1): ')
    // Among lines that open with a plus, a dash is no bullet.
    .replace(/^([+-]) (?=\d+x? |\p{Lu})/gmu, (bullet, sign) =>
      /^\+ /m.test(words) ? (sign === '+' ? 'gain ' : 'lose ') : bullet,
    )
    .replace(/^\s*[•*–-] /gm, '');
  const me = patternFor(pawn, text);
  const has = (pattern: string, within: string = text): boolean => new RegExp(pattern, 'mu').test(within);
  // A word is taken for another player's name only where it is used as this pawn's is.
  const styles = STYLES.filter((style) => has(`(?:^|[.!?:,] )${me}(?:${style})`));
  const initial = /^@?\p{Ll}/u.test(new RegExp(me, 'u').exec(text)?.[0] ?? '') ? 'L' : 'Lu';

  const mayBePlayer = (name: string): boolean => !NO_NAME.test(name) && !things.some((thing) => mentions(thing, name));

  const { cast, turns } = castOf(text, has(`${me}(?!${STYLES[0]})`) ? me : '(?!)', mayBePlayer);
  const partsOf = (line: string): string[] =>
    (line.match(PART) ?? []).flatMap((part) => (has(cast, part) ? part.split(turns) : part));

  function isAnothers(part: string, opensLine: boolean, followsMe: boolean): boolean {
    if (has(`^(?:[Ff]or )?${cast}|(?:goes|go) to ${cast}`, part) && !/\byour?\b/i.test(part)) return true;
    const [, at, name = '', rest = ''] =
      new RegExp(String.raw`^(@?)(\w+_\w+|\p{${initial}}[\p{L}'’-]*)(.*)`, 'u').exec(part) ?? [];
    if (has(String.raw`\(${me}\W`) && /\(\p{Lu}\p{Ll}+[,)]/u.test(part) && opensLine) return true;
    if (!name || !mayBePlayer(name)) return false;
    if (has(`^(?:${GETS})`, rest)) return !/\byour?\b/i.test(part) && !(followsMe && /^s?he$/i.test(name));
    if (has(me) && opensLine && has(ROLL_CALL, rest) && !/\byour?\b/i.test(part)) return true;
    const isStyled = styles.some(
      (style) => has(`^(?:${style})`, rest) && (opensLine || !/^, (?!you|(?:with )?\d+ (?:DP|pts|points))/.test(rest)),
    );
    return (
      has(me) &&
      (at === '@' || (isStyled && (opensLine || !/^: .*\byou/.test(rest))) || (!opensLine && has(`not ${name}\\b`)))
    );
  }

  const asSaidToMe = (part: string): string =>
    part
      .replace(new RegExp(`(?<=^|: )${me}${STYLES[0]}`, 'u'), 'You: ')
      .replace(new RegExp(`${me}['’]s`, 'gu'), 'your')
      .replace(new RegExp(String.raw`^${me},? you\b`, 'u'), 'You')
      .replace(new RegExp(String.raw`, ${me}(?=[.!,]| \(|$)`, 'u'), '')
      .replace(new RegExp(me, 'gu'), (_, at: number) => (at === 0 ? 'You' : 'you'))
      .replace(new RegExp(`(?:,| and) ${cast}|${cast} and (?=you)`, 'gu'), '')
      .replace(/(?<=^You\b.*\b\p{Ll}+s )(?:his|her)(?= )/gu, 'your')
      .replace(/(?<=^You (?!has|is|was|does|goes)\p{Ll}+[^s\W])s\b/u, '');

  const others: string[] = [];
  const isByHeading = has(`^${me}${HEADING_END}`);
  let isUnderMine = true;
  const mine = text.split('\n').map((line) => {
    const heading = (isByHeading && HEADING.exec(line)?.[1]) || '';
    if (has(`^${me}`, line) || TO_ALL.test(line)) isUnderMine = true;
    else if (heading && mayBePlayer(heading)) isUnderMine = false;
    let [isMine, followsMe] = [isUnderMine, false];
    return partsOf(line)
      .flatMap((spaced, at) => {
        const part = spaced.trim();
        const namesMe = has(me, part);
        isMine =
          namesMe || TO_ALL.test(part) || TO_BOTH.test(part) || (isMine && !isAnothers(part, at === 0, followsMe));
        followsMe ||= namesMe;
        if (isMine && !YET_TO_EARN.test(part)) return spaced.replace(part, () => asSaidToMe(part));
        others.push(part);
        return [];
      })
      .join('');
  });
  return { mine: mine.join('\n'), others };
}
