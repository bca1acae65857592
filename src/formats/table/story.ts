// Story does nothing in play, so words in it that sound like an effect are pointed out.
import type { Reward } from '../../rules/pawn/reward';
import { scalesTheNumber } from '../../rules/pawn/zone';
import { capital } from '../../rules/words';
import { countTold } from '../told/items';
import { readEnemies, withFullNames } from './enemy-list';
import { RANK, withoutRanks } from './figures';
import { GAIN_START, gainHint, NO_ITEM } from './gains';
import {
  BARE_CHANGE,
  CAPITALISED,
  CLAUSE_END,
  CLAUSE_START,
  clauseAround,
  hasCondition,
  isMoney,
  NUMBER_WORD,
  shown,
} from './plain';
import { isFormOf, singulars } from './plurals';
import { type Problem, type Report, reportTo } from './problem';

const ENEMY_TAG = String.raw`[([](?:[Ee]nem(?:y|ies)|ENEM(?:Y|IES)|[Ff]ight|FIGHT|[Mm]onsters?|[Ee]ncounter|[Cc]ombat|(?:[Mm]ini-? ?)?[Bb]oss|BOSS)!?[)\]]`;
const COUNTED = String.raw`(?:(?:[Aa]n?|[Tt]he|${NUMBER_WORD}|\d+ ?[x×]?) )?${CAPITALISED}(?: ${RANK})?(?: [x×]\d+)?`;
const TAGGED = new RegExp(
  String.raw`(?:(?<=${CLAUSE_START})|(?<= )(?=(?:an?|${NUMBER_WORD}|\d+x?) ))(${COUNTED}(?: (?:and|[&+]) ${COUNTED}){0,5}) ?${ENEMY_TAG}`,
  'gu',
);
const TAG_BETWEEN = new RegExp(`( ${ENEMY_TAG})((?: (?:and|[&+]) ${COUNTED})+)(?=${CLAUSE_END})`, 'u');
const OWN_CLAUSE = new RegExp(`${CLAUSE_START}⟦⟧(?:${CLAUSE_END}| ${BARE_CHANGE})`);

/** Turns "Bog Rat (enemy)" into "Fight: Bog Rat". A sentence that needs the name keeps it. */
export function withTagsSpeltOut(written: string): string {
  // In "The Foreman (boss) + a Rat" the tag holds for both.
  const text = written.replace(TAG_BETWEEN, '$2$1');
  const fights: string[] = [];
  const story = text.replace(TAGGED, (tagged: string, names: string, at: number) => {
    // In "Rat, Wolf (enemies)" nothing shows where the names begin.
    if (/(?:ies|rs)\W+$/i.test(tagged) && !/\d|s$| (?:and|[&+]) /.test(names)) return tagged;
    fights.push(`¦Fight: ${names}¦`);
    return OWN_CLAUSE.test(`${text.slice(0, at)}⟦⟧${text.slice(at + tagged.length)}`) ? '¦' : `⟦${names}⟧`;
  });
  return story + fights.join('');
}

const ROLLED_FIGHT = new RegExp(
  String.raw`(?<label>\b(?:[Ff]ight|FIGHT|[Ee]ncounter|[Ee]nemies|[Aa]mbush|AMBUSH|[Aa](?:mbush|ttack)ed by)[:!]? )?\b1?[dD](?<die>[2-9]|1[02]|20)(?: ?[x×])? (?<name>${CAPITALISED})(?<attack> attack\b)?`,
  'u',
);

/** Takes "Fight 1d3 Leeches" out of a text. With no word for a fight, the enemy must be known or stand alone. */
export function takeRolledFight(
  text: string,
  known: readonly string[],
  report: Report,
): { fights: Reward[]; rest: string } {
  const match = ROLLED_FIGHT.exec(text);
  const { label, die, name = '', attack } = match?.groups ?? {};
  const enemy = known.find((other) => isFormOf(name, other));
  const isSure = enemy || label || attack;
  const isAlone = OWN_CLAUSE.test(text.replace(ROLLED_FIGHT, '⟦⟧')) && !NO_ITEM.test(name) && !isMoney(name);
  if (!match || !(isSure || isAlone) || hasCondition(text.replace(ROLLED_FIGHT, ''))) return { fights: [], rest: text };
  if (!isSure) takenAsFight(match[0], report);
  return {
    fights: [{ kind: 'fight', name: enemy ?? singulars(name)[0] ?? name, die: Number(die) }],
    rest: text.replace(ROLLED_FIGHT, label && !attack ? '¦' : '⟦$&⟧'),
  };
}

const FIGHT_HINT = new RegExp(
  [
    String.raw`[([](?:enem|fight|monster|encounter|combat|boss|hostile|l(?:v|vl|evel)\.? ?\d)`,
    String.raw`\b(?:attacks|ambush(?:es|ed)|(?:attack|ambush)(?= you\b|${CLAUSE_END})|(?:attacked|jumped) by|(?:jumps|charges|bites)(?: at)? you|must (?:fight|defeat)|(?:finds|spots|catches) you)(?!\p{L})`,
    String.raw`(?<!\b(?:an?|the|old|of|no) )\b(?:fight|battle|combat|encounter|enem(?:y|ies)|boss)\b`,
  ].join('|'),
  'iu',
);
const APPEARS = new RegExp(
  String.raw`\b((?:[Aa]n?|\d+|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive) ${CAPITALISED}) (?:appears?|(?:jump|leap|burst|spring|lunge|pounce|charge|swoop|emerge|block)s?)\b|\b(?:[Rr]un into|[Ff]ace) (?:an?|\d+|${NUMBER_WORD}) \p{Lu}`,
  'u',
);

/** Two capitals make a name even at the start of a sentence, and a fight of a bare entrance: "Reed Knight appears." */
const TURNS_UP = new RegExp(
  String.raw`(?<=${CLAUSE_START})(?=(?:The )?\p{Lu}\S* \p{Lu}|The )(${COUNTED}) (?:appears|shows up|wakes|arrives|emerges|blocks (?:the|your) (?:way|path)|\((?:[Mm]ini-? ?)?(?:[Bb]oss|[Ee]lite))\b`,
  'u',
);
const ALL_NAMES = new RegExp(`(?<=${CLAUSE_START})(${COUNTED}(?: (?:and|[&+]) ${COUNTED}){1,5})(?=${CLAUSE_END})`, 'u');

const ATTACKERS = new RegExp(
  String.raw`(?<=${CLAUSE_START}|¦ ?and )((?:an?|${NUMBER_WORD}|\d+[x×]?) .{1,60}?) (?:attacks?|ambush(?:es)?|(?:jump|leap)s? out|(?:jump|charge)s?(?= (?:at )?you))(?: (?:at )?you)?(?=${CLAUSE_END})`,
  'iu',
);
const PLAINLY_HOSTILE = new RegExp(
  String.raw`(?:(?<=${CLAUSE_START})(?!Some|It\b|They|S?[Hh]e\b|No|Random|The )|run into (?=\d))(${COUNTED})(?: attacks| encounter| fight|(?<=into .*))(?=${CLAUSE_END})`,
  'u',
);
const NAMED_ONLY = new RegExp(String.raw`^\S+ ${CAPITALISED}(?: and ${COUNTED})?$`, 'u');
const RANKED = new RegExp(
  `(?<=${CLAUSE_START})(?!${GAIN_START})${COUNTED}(?<=${RANK}(?: [x×]\\d+)?)(?:(?=${CLAUSE_END})|(?<=\\))(?= \\p{Ll}.*\\byour?\\b))`,
  'u',
);

/** A sentence that is nothing but the names of known enemies: "Tea Leech!" */
function rollCall(story: string, known: readonly string[]): string | undefined {
  return story
    .split(/[.!¦\n]/, 20)
    .map((sentence) =>
      sentence
        .replace(
          / \((?:run|good luck|lol|yes|again|sorry|(?:mini-?)?boss|elite)[a-z, !]*\)|^[\s,;)]*(?:[Tt]he )?|[\s,;(]$/g,
          '',
        )
        .trim(),
    )
    .find((sentence) => {
      const problems: Problem[] = [];
      const names = sentence.length > 200 ? [] : readEnemies(sentence, known, reportTo(problems, null));
      return names.length > 0 && problems.length === 0 && names.every((name) => known.includes(name));
    });
}

const ENTRANCE = new RegExp(
  String.raw`(?<=${CLAUSE_START})((?:An?|The|Two|Three|Four|\d) ${CAPITALISED}) (?!and\b)\p{Ll}[^.!?¦]{0,60}!`,
  'u',
);

const MEETING = new RegExp(
  String.raw`\b(?:[Yy]ou (?:(?:run|bump) into|face|meet)|guarded by) ((?:an?|\d+|${NUMBER_WORD}) ${CAPITALISED})(?=${CLAUSE_END})`,
  'u',
);

const WAKING = new RegExp(
  String.raw`\b((?:[Tt]he|[Aa]n?) ${CAPITALISED}) (?:wakes(?: up)?|awakens|rises|shows up|appears|emerges|attacks)(?=${CLAUSE_END})`,
  'u',
);

const SUBJECT = new RegExp(`(?<=${CLAUSE_START})(${COUNTED}) (?!and\\b)\\p{Ll}[^.!?¦]{0,60}`, 'u');
const CRY = /\(fight\)| on you\b|\b(?:FIGHT|AMBUSH)\b|\b(?:[Ff]ight|[Aa]mbush)!|\battacks?(?= you\b|[.,!]| ?[¦(]|$)/;

/** Whoever is run into, or acts with a cry: "A Tea Leech lurches out!", "A Crab crawls out. FIGHT!" */
const entrancesIn = (story: string): RegExpExecArray[] =>
  [
    MEETING.exec(story) ?? ENTRANCE.exec(story),
    WAKING.exec(story),
    CRY.test(story) ? SUBJECT.exec(story) : null,
  ].filter((match) => match !== null);

const entranceOf = (story: string, known: readonly string[]): RegExpExecArray | undefined =>
  entrancesIn(story).find(([, names = '']) => rollCall(names, known));

/** "A Bog Rat attacks!" or "Hag (Lv 4)" can hardly mean anything but a fight, unless it hangs on a condition. */
export function attackersIn(written: string, known: readonly string[], report: Report): string[] {
  const story = withFullNames(written, known);
  const [attack, attacker = ''] = ATTACKERS.exec(story) ?? [];
  const [clause, who] = NAMED_ONLY.test(withoutRanks(attacker))
    ? [attack, attacker]
    : (RANKED.exec(story) ??
      PLAINLY_HOSTILE.exec(story) ??
      (known.length > 0 ? (entranceOf(story, known) ?? [rollCall(story, known)]) : []));
  if (!clause || hasCondition(story)) return [];
  takenAsFight(clause, report);
  return readEnemies(who ?? clause, known, report);
}

export const hasEnemyTag = (story: string): boolean => new RegExp(ENEMY_TAG).test(story);

/** A name of one word needs its capital, since "bat" may be any bat. */
function isMentioned(name: string, story: string): boolean {
  const bare = name.replace(/^the /i, '');
  return bare.includes(' ')
    ? story.toLowerCase().includes(bare.toLowerCase())
    : [bare, capital(bare.toLowerCase())].some((form) => story.includes(form));
}

/** Counted, or said to appear: "Two Grey Wolves", "Skeleton x3 appear!", "Sewer Rat encounter". */
const COMPANY = new RegExp(
  String.raw`(?<=${CLAUSE_START})((?:Two|Three|Four) ${CAPITALISED}|\p{Lu}\p{Ll}+ ${CAPITALISED} [x×][2-4](?=${CLAUSE_END})|${COUNTED}(?= (?:appears?!|encounter\b)))`,
  'u',
);

/** Any word has a capital at the start of a sentence, so there it takes an attack to make it a name. */
const isNamed = ([clause, names = '']: RegExpExecArray): boolean =>
  names.includes(' ') || (/ attacks?\b/.test(clause) && !/^(?:Some\w+|It|They|S?[Hh]e|No\w*|You)$/.test(names));

/** Those who may be met though they have no table yet: one who turns up, or a known enemy's company. */
function strangersIn(story: string, known: readonly string[], mentioned: readonly string[]): string[] {
  const names = (
    mentioned.length > 0
      ? ALL_NAMES.exec(story.replace(' AND ', ' and '))
      : [TURNS_UP.exec(story), APPEARS.exec(story), entrancesIn(story).find(isNamed), COMPANY.exec(story)].find(
          (match) => match?.[1],
        )
  )?.[1];
  const met = names ? readEnemies(names, known, reportTo([], null)) : [];
  return mentioned.every((name) => met.includes(name)) ? met : [];
}

export function questionFights(story: string, known: readonly string[], report: Report): void {
  const at = [FIGHT_HINT, APPEARS, TURNS_UP].map((hint) => story.search(hint)).find((index) => index >= 0);
  const placeOf = (name: string): number => story.toLowerCase().indexOf(name.toLowerCase());
  const mentioned = known.filter((name) => isMentioned(name, story)).sort((a, b) => placeOf(a) - placeOf(b));
  const counted = known.find((name) => countTold(name.replace(/.* /, ''), story) > 1);
  const strangers = strangersIn(story, known, mentioned);
  const words = mentioned.join(', ') || counted || (at === undefined ? strangers[0] : clauseAround(story, at));
  if (!words) return;
  // Of “a Hag or 2 Leeches”, nobody wants all three.
  const met = mentioned.length > 1 && /\bor\b/i.test(story) ? [] : mentioned;
  const enemies = strangers[0]
    ? strangers
    : met.flatMap((name) => Array<string>(Math.min(20, countTold(name, story))).fill(name));
  const remedy = enemies.length > 0 ? '' : ' For a fight, edit the row and add the enemy.';
  report.doubt('enemy', `${shown(words)} was kept as story.${remedy}`, enemies.length > 0 ? { enemies } : {});
}

export const takenAsFight = (words: string, report: Report): void =>
  report.doubt('enemy', `${shown(words)} was taken as a fight.`, { isGuess: true });

export const BY_HAND = 'Play shows it, and you apply it on the Sheet; the odds leave it out';
const NO_ROW_CAN = /\b(?:poison|stun|re-?roll|again|twice|turn|round|day|half|random)/i;

export function questionGains(story: string, report: Report): void {
  const words = gainHint(story);
  if (!words) return;
  const remedy =
    hasCondition(story) || scalesTheNumber(story) || NO_ROW_CAN.test(words)
      ? BY_HAND
      : 'For it to count in play, edit the row';
  report.doubt('reward', `${shown(words)} was kept as story. ${remedy}.`);
}
