// The many ways that a GM words an enemy's move.
import type { EnemyMove } from '../../rules/pawn/enemy';

/** For patterns. Verbs that name a move and also say that it hurts. */
export const BLOWS =
  'bites|claws|stabs|slashes|bashes|smashes|slams|kicks|punches|pecks|stings|gores|swipes|swings|shoots|whacks|scratches|pinches|nips|jabs|smacks|slaps|swats|headbutts|thumps|zaps|blasts|rams|lashes';
/** As a move's name too: "pinch for 3". */
const BLOW = BLOWS.replace(/(?<=[cs]h)es\b|s\b/g, '(?:$&)?');
const THIS_ROUND = 'this (?:round|turn)';
const REDUCES = '(?:reduc(?:es?|ing)|lower(?:s|ing)?)';
const AMOUNT = String.raw`\d{0,2}d?\d{1,7}(?: ?\+ ?\d{0,2}d?\d{1,7})?`;

const REWORDINGS = (
  [
    ['(?<=s )(?:u|ya)(?= for )', 'you'],
    [String.raw`(?<=\d)(?=dmg\b|damage\b|HP\b)`, ' '],
    [String.raw`(?<=\d )(?:hit ?points?|health)\b`, 'HP'],
    [String.raw`\b(?:(?:him|her)self|self(?![-\w]))\b`, 'itself'],
    [String.raw`(?:\bplus|\+) ?(?:(?:its|his|her) )?(?:current )?AP\b`, '+ AP'],
    [`^(slash|bash|pierce)(?:e?s)?(?: you)?(?: for|[,:])? ${AMOUNT}(?= ?(?:damage|dmg)?[.!]?$)`, '$& $1'],
    [String.raw`\byou (?:take|suffer) (?=${AMOUNT})`, 'deals '],
    [String.raw`\b((?:${BLOW})(?: at)?(?: you)? for ${AMOUNT})(?=[.!]?$)`, '$1 damage'],
    [String.raw`^((?:\w+ )?(?:${BLOW}|atk))[:,]? \(?(${AMOUNT})\)?[.!]?$`, '$1, $2 damage'],
    [String.raw`\b(defends?|defen[cs]e|blocks?|guards?)[,:!.]? (?:and )?${REDUCES} your damage by`, '$1'],
    [
      String.raw`\b${REDUCES} (?:(?:the|any|all|incoming) ){0,2}damage(?: taken| it takes| to it)?(?: ${THIS_ROUND})? by`,
      'blocks',
    ],
    [
      String.raw`\b(?:(?:all|any|incoming) )?damage(?: taken| it takes| to it)? (?:is )?(?:reduced|lowered) by`,
      'blocks',
    ],
    [String.raw`(?<!\byou )\btak(?:es|ing) (${AMOUNT}) less damage`, 'blocks $1'],
    [String.raw`\b(defends?|defen[cs]e) (?:\((?:rolls?|rolled|basic|normal)\)|for (?:the|its) roll)`, '$1 d6'],
    [
      String.raw`(?<=(?:defen\w+|blocks?|guards?)\D{1,6}\d+(?: damage)?),? \(?(?:only (?:against|vs\.?) (\w+)|(?:against |vs\.? )?(\w+)(?: damage)? only)\)?(?=[.!]?$)`,
      ' against $1$2',
    ],
    [
      String.raw`\b(?:regrows|regenerates|(?:repairs|mends) itself)(?: for)? (?=${AMOUNT} HP\b)|\bgets (?=${AMOUNT} HP back)`,
      'heals ',
    ],
    [String.raw`(?<=heals \d+ HP) back`, ''],
    [String.raw`\bdefends against(?= \d)`, 'blocks'],
    [String.raw`\b(defen[cs]e|defends?)[,:]? \(?[-−–](\d+)(?: damage| dmg)?`, '$1 $2'],
    [
      String.raw`^(?!\w*(?:heal|defend|block|guard|plunge|rest|hide|duck|dodge|wait|brace))(\w+s)(?: you)? for (${AMOUNT})[.!]?$`,
      '$1, $2 damage',
    ],
    [String.raw`^it (?=(?:${BLOWS})\b)| \((?:max \d+ ap|max ap \d+|\d+ max)\)|, caps at \d+ ap`, ''],
    [String.raw`^(drains \d+ AP) and (heals \d+(?: HP)?)`, '$2 and $1'],
    ['damge|damgae|dammage|damages(?! you)', 'damage'],
    ['peirce', 'pierce'],
    ['winds itself up', 'winds up'],
    [String.raw`defen[cs]e, (\d+) blocked`, 'defends $1'],
    [String.raw`(?<=\d poison)$`, ' damage'],
    [String.raw`\bdef\b\.?(?=:? \d)`, 'defends'],
    [String.raw`(?<=\d) in (?=\w+ damage)`, ' '],
    [String.raw`(?<=itself[,:.]? )\+(?=${AMOUNT} HP\b)`, 'heals '],
    [String.raw`\bgain(?:s|ing) (?=${AMOUNT} HP\b)`, 'heals '],
  ] as const
).map(([pattern, usual]) => [new RegExp(pattern, 'i'), usual] as const);

export const inUsualWords = (prose: string): string =>
  REWORDINGS.reduce((text, [pattern, usual]) => text.replace(pattern, usual), prose);

const LEAPS = '(?:throw|hurl|launch|fling)(?:e?s|ing) itself';
const TRUISMS: Partial<Record<EnemyMove['act'], string>> = {
  attack: LEAPS,
  plunge: `${LEAPS}|(?:spend|us)(?:e?s|ing) (?:all )?(?:of )?(?:its |his |her )?AP|can be reversed|(?:can['’]t|cannot|never) miss(?:es)?`,
  defend: `itself|(?:for )?${THIS_ROUND}|revers(?:es|ing) (?:an?y? |your )?plunges?`,
  heal: 'itself',
};

/** Leaves out what sounds like a further rule, but is true of every move of this kind. */
export function withoutTruisms(text: string, act: EnemyMove['act']): string {
  const truisms = TRUISMS[act];
  return truisms ? text.replace(new RegExp(String.raw`(?:\band )?\b(?:${truisms})\b`, 'gi'), '') : text;
}
