// An enemy's move, read from a GM's own words.
import { enemyMoveHurts } from '../../rules/pawn/deeds';
import type { EnemyMove } from '../../rules/pawn/enemy';
import { UNARMED, UNBLOCKABLE } from '../../rules/pawn/gear';
import { capital } from '../../rules/words';
import { ACT_WORDS, type Act, AMOUNT, actNamed, readAmount, withBesides, writtenMove } from './move-cell';
import { isNothing, NUMBER_WORD, oneLine, splitTypes } from './plain';
import { BLOWS, inUsualWords, withoutTruisms } from './wordings';

export const TYPE = '(?:soft|slash|bash|pierce|sonic|fire|ice|cold|acid|shock|magic|heat)';
const listOf = (word: string): string => `${word}(?:(?: ?[/+&,] ?| and | or )${word}){0,4}`;
const ANY_TYPES = listOf(String.raw`(?!damage|dmg|points?\b|hp\b|ap\b|to\b|more\b|extra\b|less\b|bonus\b)\p{L}{2,20}`);
const VERB = ACT_WORDS.slice(0, 4)
  .map(([, words]) => words)
  .join('|');
const EFFECT = new RegExp(
  String.raw`(?:\b(?<verb>${VERB})(?: (?<whom>itself|you))?(?: for| by| of| up to)?[:,!]? \(?)?(?<amount>${AMOUNT})(?: ?\+ ?(?:its )?(?<ap>AP)\b)?` +
    String.raw`(?: (?:points? of )?(?:(?<types>${ANY_TYPES}) )?(?<damage>damage|dmg)\b| (?<known>${listOf(TYPE)})\b| (?<noun>defen[cs]e|healing)\b| (?<hp>HP)\b)?` +
    String.raw`(?: (?:against|vs\.?) (?<against>${ANY_TYPES})| \((?<after>${listOf(TYPE)})\))?(?<thenAp> ?\+ ?(?:its )?AP\b)?`,
  'iu',
);
const OPENS_WITH_BLOW = new RegExp(String.raw`^(?:it )?(?:attacks|hits|strikes|${BLOWS})\b(?! its)`, 'i');
const RULE_WORDS =
  /\d|\b(?:if|unless|when|until|twice|thrice|double[sd]|(?<!^)double|double(?= damage|\W*$)|half|each|every|per|times|next|ignor\w+|cannot|can't|stun\w*|poison(?:s|ed)|steals?|takes(?! an? (?:swig|sip|drink|breath|nap|rest|bite|step))|taking|suffer(?:s|ing)|itself|flees?|runs? (?:away|off)|escapes?|calls? for|drop(?:s|ping) an?|summons?|los(?:es?|t)|gains?|AP|HP|damage|turns?(?! (?:in)?to\b)|rounds?)\b/i;

const also = (clause: string): RegExp =>
  new RegExp(
    String.raw`(?:^|[,;.!:] | [–—-] | \(| (?=and ))(?:(?:and|then|it|s?he|also) ){0,3}${clause}\)?[.!]?$`,
    'i',
  );

/** What a move can do besides its act, as a last clause. */
const BESIDES = [
  [
    'heals',
    also(String.raw`(?:(?:heal|recover|regain)(?:s|ing)|restor(?:es|ing))(?: itself)?(?: for| by)? (\d{1,6})(?: HP)?`),
  ],
  ['gainsAp', also(String.raw`(?:(?:re)?gain(?:s|ing) \+?|gets \+?|\+)(\d{1,2}) (?:extra |more |bonus )?AP`)],
  ['drainsAp', also(String.raw`(?:you (?:also )?lose|(?:drain|sap)(?:s|p?ing)) (\d{1,2})(?: of your)? AP`)],
] as const;
const TYPES_LAST = new RegExp(String.raw`^\(?(?:type:? )?(${listOf(TYPE)})(?: type| damage)?\)?[.!]?$`, 'i');
const PIERCES =
  /(?:,? (?:and |that |which |it )?|\. )\(?(?:(?:can['’]?t|cannot) be (?:defended|blocked)(?: against)?|un(?:block|defend)able|ignor(?:es|ing) (?:your )?defen(?:[cs]e|d))\)?[.!]?$/i;
/** Before "hits of 2". */
const COUNTS = new RegExp(String.raw`\b(?:${NUMBER_WORD}|both|several|multiple)(?: \p{Ll}+){0,2} $`, 'iu');
const DODGES = /\b(?:dodges?|evades?|sidesteps?)\b|\byour (?:\w+ )?(?:attack|blow|swing) misses\b/i;
const DODGED = new RegExp(
  `(?<=(?:dodge|evade)s? )(?:all |any )?(?:(${listOf(TYPE)}) ?)?(?:damage|dmg|attacks?|$)`,
  'i',
);
const BLOCKS_ALL = new RegExp(
  String.raw`\b(?:block|negat|stop|absorb|prevent|defend|tak(?=es half))(?:e?s|ing|e)? (?:against )?(?:all|any|every|half)(?:thing| (?:incoming )?(?:(${listOf(TYPE)})(?: damage| dmg| attacks?)?|damage|dmg|attacks?))?(?: this (?:turn|round))?\)?[.!]?$`,
  'i',
);
const FLEES =
  /\b(?:flees?|fled|escapes|(?:runs?|flies|swims|scurries|darts|bolts) (?:away|off)|(?:fight|combat) (?:ends|(?:is )?over)|ends the fight)\b/gi;
const SITS_OUT = /(?<!\byou .*)\b(?:(?:loses|skips|wastes) (?:its |his |her |the |a )?(?:turn|round)|ignores you)\W*$/i;
const FLAT = /\b(?:exactly|(?:a )?flat) (?=\d)/i;

export const byHand = (text: string): EnemyMove => ({ act: 'text', text, amount: 0, dice: [], types: [] });

/** The acts that a text has a word for. */
const actsIn = (text: string): Act[] =>
  ACT_WORDS.filter(([, words]) => new RegExp(`\\b(?:${words})\\b`, 'i').test(text)).map(([act]) => act);

export const withoutLooseEnds = (text: string): string =>
  oneLine(text.replace(/\( ?\)|\[ ?\]/g, '').replace(/[|\t•]/g, ' ')).replace(
    /^[.,;:)–— -]+|(?:[,;:(–— -]| for){1,6}\.?$/g,
    '',
  );

function idleMove(prose: string): EnemyMove | undefined {
  if (isNothing(prose)) return { ...byHand(''), act: 'idle' };
  if (/^[^\d?]+[.,!] (?:does )?nothing\.?$/i.test(prose) && !/\b(?:if|otherwise|or)\b/i.test(prose))
    return { ...byHand(prose), act: 'idle' };
  if (SITS_OUT.test(prose) && !RULE_WORDS.test(prose.replace(SITS_OUT, ''))) return { ...byHand(prose), act: 'idle' };
  const besides = prose.replace(FLEES, '').replace(/\bno (?:e?xp|loot)\b/gi, '');
  if (prose.match(FLEES)) return isMereStory(besides) ? { ...byHand(prose), act: 'flee' } : undefined;
  if (DODGES.test(prose)) {
    const [dodged = '', types] = DODGED.exec(prose) ?? [];
    const rest = prose.replace(dodged, '').replace(/(?:takes )?no damage|this (?:turn|round)/gi, '');
    const doesMore = RULE_WORDS.test(rest) || /\b(?:but|then|and|fails?|tries|plunges?|counters?)\b/i.test(rest);
    return doesMore ? undefined : { ...byHand(prose), act: 'dodge', types: typesOf({ types }) };
  }
  // Said outright, it outweighs a "you": "Hisses at you (does nothing)".
  const words =
    /does nothing|nothing happens|no (?:action|attack)|(?:at|on|over|circles|watches) you\W+no damage|\bmisses\b|[.,(] ?miss[.!)]?$/i.test(
      prose,
    )
      ? prose.replace(/\byou(?= ?[.,;!(]| and |$)/gi, '')
      : prose;
  const idles = actsIn(prose).at(-1) === 'idle' && !/\b(?:but|then|not|never|you)\b/i.test(words);
  return idles && !RULE_WORDS.test(prose.replace(/no damage|this (?:turn|round)|(?<=over )itself/gi, ''))
    ? { ...byHand(prose), act: 'idle' }
    : undefined;
}

/** "Picks its nose": no amount, no word of the rules, and nothing done to the pawn. */
export const isMereStory = (prose: string): boolean =>
  !RULE_WORDS.test(prose) &&
  actsIn(prose).length === 0 &&
  !new RegExp(
    String.raw`\b(?:your?|pawns?|players?|poison|see|roll\w*|again|as above|same|${TYPE}|${BLOWS}|${NUMBER_WORD})\b|\?`,
    'i',
  ).test(
    prose.replace(
      /(?<=(?:caw|bark|squeak|buzze|stare|glare|look|growl|hisse|snarl|grin|laugh|yell|wave|blink|scream)s) at you|(?<=(?:circle|watche|eye)s| past) you/i,
      '',
    ),
  );

type Parts = Readonly<Record<string, string | undefined>>;

function actOf({ verb, noun, damage, known, after, ap }: Parts, around: string): Act | undefined {
  const said = actNamed(verb ?? noun ?? '') ?? (damage || known || after || ap ? 'attack' : undefined);
  return said === 'attack' && actsIn(around).includes('plunge') ? 'plunge' : said;
}

/** Not so "Heals you", "Hits itself", "Absorbs 3 HP" or "Bites, healing 2". */
function isUsual(act: Act, { whom = '', hp, ap, thenAp }: Parts, before: string): boolean {
  if ((ap || thenAp) && act !== 'plunge') return false;
  if (act === 'attack' || act === 'plunge') return !/itself/i.test(whom);
  return !/you/i.test(whom) && !OPENS_WITH_BLOW.test(before) && !(hp && act === 'defend');
}

/** The move's name is shown before its effect, so it loses its full stop and any word for the act. */
function nameOf(before: string, tail: string, act: Act): string {
  const parts = [before.replace(/,? (?:and|to)(?: it)? $|(?:^|(?<=[,.!]) )it $/i, ''), tail]
    .map((part) =>
      withoutLooseEnds(
        withoutLooseEnds(part.replace(/\(plunge\)|^plunge(?::|!| [–—-]) (?=\p{L})/iu, '')).replace(/^!+|[.!]+$/g, ''),
      ),
    )
    .filter((part) => part && actNamed(part.replace(/ itself$/i, '')) !== act);
  return parts
    .join(' ')
    .replace(/ ?\(([^()]*)$/, (open, words: string) => (actNamed(words) === act ? '' : `${open})`))
    .replace(/^\(([^()]*)\)$/, '$1');
}

const typesOf = ({ types, known, against, after }: Parts): string[] =>
  splitTypes(types ?? known ?? against ?? after ?? '')
    .filter((type) => !/^(?:all|any|everything|incoming)$/i.test(type))
    .map(capital);

function oneMove(cell: string): EnemyMove | undefined {
  const prose = inUsualWords(oneLine(cell).replace(FLAT, ''));
  const match = EFFECT.exec(prose);
  if (!match) return idleMove(oneLine(cell));
  const parts = match.groups ?? {};
  const before = prose.slice(0, match.index);
  const rest = prose.slice(match.index + match[0].length).replace(/^ to you\b/i, '');
  const act = actOf(parts, `${before} ${rest}`);
  const size = readAmount(parts.amount ?? '');
  if (!act || !size || !isUsual(act, parts, before)) return undefined;
  const ending = withoutLooseEnds(withoutTruisms(rest, act));
  const late = TYPES_LAST.exec(ending)?.[1];
  const tail = late ? '' : ending;
  const around = `${withoutTruisms(before, act)} ${tail}`;
  const doesMore = actsIn(around).some((other) => other !== act && other !== 'attack');
  if (
    doesMore ||
    COUNTS.test(before) ||
    RULE_WORDS.test(around) ||
    /\+|\b(?:plus|only)\b/.test(around) ||
    /^\p{Ll}/u.test(tail)
  )
    return undefined;
  const isFlat = act === 'plunge' && FLAT.test(oneLine(cell));
  return {
    act: isFlat ? 'flat-plunge' : act,
    text: nameOf(before, tail, act),
    ...size,
    types: [...typesOf(parts), ...typesOf({ after: late })],
  };
}

function moveThatDoesMore(cell: string): EnemyMove | undefined {
  const prose = inUsualWords(oneLine(cell));
  for (const [key, clause] of BESIDES) {
    const match = clause.exec(prose);
    if (!match) continue;
    const rest = prose.slice(0, match.index);
    const move = isMereStory(rest) ? { ...byHand(rest), act: 'idle' as const } : readMove(rest);
    if (move && !move[key] && (key !== 'heals' || enemyMoveHurts(move)))
      return withBesides(move, { [key]: Number(match[1]) });
  }
  return undefined;
}

/** "Shell up - blocks all Soft damage". */
function blockAll(cell: string): EnemyMove | undefined {
  const prose = oneLine(cell).replace(/(?:\bguards,? )?immune to (?=\w+ this (?:turn|round))/i, 'blocks all ');
  const match = BLOCKS_ALL.exec(prose);
  const before = prose.slice(0, match?.index).replace(/\(?\bdefen(?:[cs]e|ds?)\b\)?/i, '');
  if (!match || !isMereStory(before)) return undefined;
  return {
    ...byHand(nameOf(before, '', 'defend')),
    act: /half/i.test(match[0]) ? 'block-half' : 'block-all',
    types: typesOf({ types: match[1] }),
  };
}

const OR_ALL = new RegExp(
  String.raw`,? \(?(?:or |and |but )?all(?: of it)?(?: (?:if|vs\.?|against)(?: it['’]?s)?)? (${listOf(TYPE)})(?: damage)?\)?[.!]?$`,
  'i',
);

/** "Blocks 3 (all of it if Soft)". */
function blockSomeOrAll(cell: string): EnemyMove | undefined {
  const types = OR_ALL.exec(cell)?.[1];
  const guard = types ? oneMove(cell.replace(OR_ALL, '')) : undefined;
  return guard?.act === 'defend' && guard.dice.length === 0
    ? { ...guard, act: 'block-all', types: typesOf({ types }) }
    : undefined;
}

const STUMBLES =
  /,? ?(?:(?:hits|hurts) (?:it|him|her)self for (\d{1,4})(?: damage| dmg)?|(?:and )?takes (\d{1,4}) (?:damage|dmg) (?:it|him|her)self|(?<!\byou .*)(?:and )?loses (\d{1,4}) HP)[.!]?$/i;

function stumble(cell: string): EnemyMove | undefined {
  const [, hit, taken, lost] = STUMBLES.exec(cell) ?? [];
  const amount = Number(hit ?? taken ?? lost);
  return amount && !/\d/.test(cell.replace(STUMBLES, ''))
    ? { ...byHand(cell.replace(STUMBLES, '')), act: 'stumble', amount }
    : undefined;
}

/** It keeps its own types, or its softness, besides. */
function unblockable(cell: string): EnemyMove | undefined {
  const blow = PIERCES.test(cell) ? oneMove(withoutLooseEnds(cell.replace(PIERCES, ''))) : undefined;
  if (blow?.act !== 'attack') return undefined;
  return { ...blow, types: [...(blow.types.length > 0 ? blow.types : UNARMED), UNBLOCKABLE].map(capital) };
}

/** Reads "Club, 5 Bash damage". Undefined when the words say more than one move can hold. */
export const readMove = (cell: string): EnemyMove | undefined =>
  writtenMove(cell) ??
  moveThatDoesMore(cell) ??
  blockAll(cell) ??
  blockSomeOrAll(cell) ??
  stumble(cell) ??
  unblockable(cell) ??
  oneMove(cell);

/** The readable halves of an either-or row, for the player to choose between. Null for any other row. */
export const halvesOf = (text: string): EnemyMove[] | null =>
  /\b(?:otherwise|else)\b/i.test(text)
    ? text
        .replace(/^if [^,:]+[,:]/i, '')
        .split(/[,;.]? (?:otherwise|else)[,:]?/i)
        .flatMap((half) => readMove(half.trim()) ?? [])
    : null;

/** The first effect in a row that cannot be read whole: a start for the player who settles it. */
export function guessMove(text: string): Pick<EnemyMove, 'act'> & Partial<EnemyMove> {
  const prose = inUsualWords(oneLine(text));
  const drained = Number(/\bdrains? (\d{1,6}) HP\b/i.exec(prose)?.[1]);
  if (drained)
    return withBesides(
      { ...byHand(''), act: 'attack', amount: drained },
      { heals: /\bheals\b/i.test(prose) ? drained : 0 },
    );
  for (const { groups: parts = {} } of prose.matchAll(new RegExp(EFFECT, 'giu'))) {
    const [act, size] = [actOf(parts, prose), readAmount(parts.amount ?? '')];
    const times = /\b(?:twice|two times)\b.*\beach\b|damage,? twice\b|\btwo (?:\w+ )?hits of\b/i.test(prose) ? 2 : 1;
    if (act && size)
      return {
        act,
        amount: size.amount * times,
        dice: times > 1 ? [...size.dice, ...size.dice] : size.dice,
        types: typesOf(parts),
      };
  }
  if (text.match(FLEES)) return { act: 'flee' };
  if (DODGES.test(text)) return { act: 'dodge' };
  return {
    act:
      actsIn(text.replace(/\brevers\w+ (?:\w+ )?plunges?/i, 'defends'))[0] ??
      (/\bgains?\b.*\bAP\b/i.test(text) ? 'idle' : 'attack'),
    types: typesOf({ types: new RegExp(`${listOf(TYPE)}(?= d[am])`, 'i').exec(text)?.[0] }),
  };
}

export const opensWithMove = (line: string): boolean =>
  new RegExp(
    String.raw`^(?:${AMOUNT} (?:(?:${listOf(TYPE)} )?(?:damage|dmg)|AP|HP)\b(?!:)|otherwise|next (?:round|turn))`,
    'i',
  ).test(line);
