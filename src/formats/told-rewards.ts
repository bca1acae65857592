// What a GM's answer seems to give, besides described items. The player confirms each with a tap.
import * as v from 'valibot';
import { isSame } from '../rules/changes';
import { Move } from '../rules/pawn/item';
import type { KnownPool } from '../rules/pawn/pawn';
import { Reward } from '../rules/pawn/reward';
import { type Square, squareNamed } from '../rules/pawn/square';
import { mentions } from '../rules/words';
import { TYPE } from './table/move';
import { readAmount } from './table/move-cell';
import { CAPITALISED, countOf, DASHES, NUMBER_WORD, POOL_SIZE, withoutMarkup } from './table/plain';
import { singulars } from './table/plurals';
import { BUILDING, countTold, itemsToldIn, withKindsLast, withoutItemStats } from './told-items';

const COUNT = String.raw`\d{1,4}|${NUMBER_WORD}`;
const STAT_CHANGE = new RegExp(
  String.raw`(?:(?<falls>\b(?:loses?|costs? you|knock off|take(?= \w+ (?:more )?damage)) |(?<!\S)[${DASHES}])|\+|\b(?:gains?|heals?|regain|recover|restores?|have(?= \w+ hp back)|gets?|gives? you(?:rself)?)(?: back)? \+?|(?<more>(?<=(?:hp|attack|atk|ap|xp)(?:,|,? and) )))(?<size>${COUNT}) ?(?:more |extra )?(?<stat>max ?hp|hp|(?<=take \w+ (?:more )?)damage|attack|atk|(?:max ?)?ap|e?xp)\b(?! per | for (?:an?|\d+) (?!job|good|fine|nice|great))`,
  'gi',
);
const FINDS =
  '[Ff]ind|[Ff]ound|[Dd]iscover|[Gg]et|[Gg]ot|[Gg]ain|[Rr]eceive|[Dd]rop(?:s|ped(?<!ou dropped))|(?:[Ll]oot|[Dd]iscovery)(?: =(?= )|(?=:))(?=:? (?:an? |[0-9]))|had|[Mm]eet(?= [^.!(]{1,60}[(](?:an? )?(?:NPC|npc))|[Ss]tumble (?:on|upon|across)|[Dd]ig up|[Tt]urn(?:s|ed)? up|[Pp]ick up|(?:gives|(?<!I )gave|got|gets|hands|pays|finds|earns|buys) you';
const FIND = new RegExp(
  String.raw`(?<!(?:\b(?:not|NOT|never)|n['’]t) )\b(?:(?:${FINDS}):? |(?<more>and|[Aa]lso|plus|(?<=\p{L})[,:]) (?=(?:${COUNT}|an?) ))(?:(?<size>${COUNT}|an?|the)(?: ?[x×])? )?(?=(?<name>${CAPITALISED}))\k<name>(?! (?:pool|route)\b)`,
  'gu',
);
const POOL_AFTER = new RegExp(
  String.raw`(?:(?<=\ban? (?:\p{Ll}+ )?)|(?<![\p{L}@])(?!(?:An?|The|New|Public|Private) )(?=${CAPITALISED} pool\W{1,3}\d))(${CAPITALISED}) pool\b(?! of)`,
  'gu',
);
const POOL = new RegExp(
  String.raw`\b(?:[Pp]ool|POOL|vein|seam|deposit|patch) (?:of|OF) (?:(?<before>\d{1,6}) (?:[Uu]nits of )?(?<counted>${CAPITALISED})|(?<name>${CAPITALISED})\D{0,30}(?<after>\d{1,6}))`,
  'gu',
);
/** "150 Scrap Tin, public": only a pool is said to be so. */
const POOL_IMPLIED = new RegExp(
  String.raw`(?<!\b(?:of|OF) )\b(?=\d{1,6} (?:[Uu]nits of )?${CAPITALISED}(?:,| [${DASHES}])? \(?(?:public|private)\b)|(?<=\b(?:find|found|discover)s? )(?=\d{2,6} units of )`,
  'gu',
);
const POOL_SIZED = new RegExp(`(?<!(?:of|harvest\\w*|\\p{Lu}\\p{L}+(?<!Found|Discovered)) )\\b${POOL_SIZE}`, 'gu');
const PLACE = String.raw` \((?:an? )?(npc|NPC|[Bb]uilding|(?=(?:shelter|shop|inn|landmark|location|place)\b))\b[,:]? ?([^()]*)\)`;
const LABELLED_PLACE = new RegExp(`(?!(?:An?|Also|Found) )(?<!\\p{L})(${CAPITALISED})${PLACE}`, 'gu');
const NOTE = /^(?:(?: [–—-]|[,:]) ([^.!\n]+)| \(([^()]+)\))/;
const LEARNS = new RegExp(String.raw`\b[Ll]earn(?:s|ed|t)?:? (?:(?:the|a new) move:? )?["“]?(${CAPITALISED})`, 'gu');
const EXTRA_D20 = new RegExp(
  String.raw`\b(?:gets?|gains?|have) (?:\+|(?=\w+ (?:bonus|extra|free|more) ))(${COUNT}|an?) (?:(?:bonus|extra|free|more) )?(?:(?:move(?:ment)? )?d20|move(?:ment)? (?:die|dice|roll))`,
  'i',
);
/** A whole sentence that says no more than "Also heal 2 HP". */
const TO_THE_PAWN =
  /(?<=^|[.!\n] ?)(?:also,? |and |you |everyone ){1,3}(?:heal|gain|regain|recover)s? \+?\w+ (?:max ?)?\w+(?: overnight| tonight)?(?=[.!\n]|$)|\bhave \w+ hp back|\byou (?:also )?lose [^.!\n]+/gi;
export const NO_ITEM =
  /^(?:hp|ap|e?xp|attack|atk|damage|levels?|explore|nothing|nope|none|nada|units?|dp|discovery|npc)\b|^max|\b(?:pool|route)\b/i;

/** Of a level-down, or the food that undoes it, the change `isLasting`: HP there means Max HP. */
function statsIn(text: string, isLasting: boolean): { kind: string; stat: string; amount: number }[] {
  let sign = 0;
  return [...text.replace(/\([^()]*\)/g, '').matchAll(STAT_CHANGE)].flatMap(
    ({ groups: { falls, more, size = '', stat = '' } = {} }) => {
      // In "lose 2 HP and 1 AP" one verb serves both.
      if (more === undefined) sign = falls ? -1 : 1;
      if (sign === 0) return [];
      const hp = isLasting || /max/i.test(stat) ? 'maxHp' : 'hp';
      const which = /xp/i.test(stat) ? 'exp' : /ap/i.test(stat) ? 'maxAp' : /hp|damage/i.test(stat) ? hp : 'attack';
      return { kind: 'stat', stat: which, amount: countOf(size) * sign };
    },
  );
}

export function rewardsToldIn(words: string, isLasting: boolean): Reward[] {
  const text = withKindsLast(withoutMarkup(words))
    .replace(/(?<=lose )\w+ levels?(?:,|,? and) /i, '')
    .replace(POOL_IMPLIED, 'pool of ')
    .replace(POOL_SIZED, 'pool of $1 $2');
  const opens = text.search(new RegExp(String.raw`\b(?:${FINDS})\b`, 'i'));
  const finds = [...text.matchAll(FIND)].flatMap(
    ({ 0: told, index, groups: { more, size = '', name = '' } = {} }): unknown[] => {
      const sequel = text.slice(index + told.length);
      const count = Number(/^ ?[x×] ?(\d{1,4})\b/.exec(sequel)?.[1]) || countOf(size) || 1;
      // "And a Bugbear" gives nothing unless something was found before it.
      if (NO_ITEM.test(name) || (more && (opens < 0 || opens > index))) return [];
      if (sequel.search(PLACE) === 0) return [];
      if (BUILDING.test(name))
        return [{ kind: 'place', name, type: 'building', note: NOTE.exec(sequel)?.slice(1).find(Boolean) ?? '' }];
      return [{ kind: 'item', name: (countOf(size) > 1 && singulars(name)[0]) || name, count }];
    },
  );
  // Said to be a building or an NPC, it needs no verb.
  const places = [...text.matchAll(LABELLED_PLACE)].map(([, name, type = '', note]) => ({
    kind: 'place',
    name,
    type: type.toLowerCase() || 'building',
    note,
  }));
  const pools = [...text.replace(POOL_AFTER, 'pool of $1').matchAll(POOL)].map(({ groups = {} }) => ({
    kind: 'pool',
    name: groups.counted ?? groups.name,
    units: Number(groups.before ?? groups.after),
    private: /\bprivate\b/i.test(text),
  }));
  const moves = [...text.matchAll(LEARNS)].map(([, name]) => ({ kind: 'move', name }));
  // Beside an item or a move, a stat is likelier to describe it, unless it is EXP or a wound.
  const isOfGear = /\b(?:it is|it['’]s|is now|now (?:gives|has|does)) [+-]\d/i.test(text);
  const isAlone =
    isLasting || (!isOfGear && finds.length + places.length + moves.length + itemsToldIn(text).length === 0);
  const own = statsIn((text.match(TO_THE_PAWN) ?? []).join('. '), isLasting);
  const stats = statsIn(text, isLasting).filter(
    (told) =>
      isAlone || told.stat === 'exp' || (told.stat === 'hp' && told.amount < 0) || own.some((one) => isSame(one, told)),
  );
  const [, dice] = EXTRA_D20.exec(text) ?? [];
  const d20 = dice ? [{ kind: 'stat', stat: 'd20', amount: countOf(dice) }] : [];
  return [...finds, ...places, ...pools, ...moves, ...stats, ...d20].flatMap((told) => {
    const reward = v.safeParse(Reward, told);
    return reward.success ? reward.output : [];
  });
}

const ROUTE = /\b(?:route|shortcut|passage|tunnel)(?: from ([A-Z]\d{1,2}))? (?:to|towards?) ([A-Z]\d{1,2})\b/g;

/** One with no start named begins `here`. */
export const routesToldIn = (words: string, here: Square | null): Reward[] =>
  [...withoutMarkup(words).matchAll(ROUTE)].flatMap(([, start, end = '']): Reward[] => {
    const [from, to] = [start ? squareNamed(start) : here, squareNamed(end)];
    return from && to && !isSame(from, to) ? [{ kind: 'route', from, to }] : [];
  });

const COUNTED_DOWN = /\b(?:(?:is|are|now|down) (?:at|to) |(?=\d+ (?:units )?left))(\d{1,6})\b/;

/** The GM's new count of a known pool: "Bo took 10 copper so the vein is at 109". */
export const countsToldIn = (words: string, pools: readonly KnownPool[]): Reward[] =>
  sentencesOf(words).flatMap((sentence): Reward[] => {
    const [pool, other] = pools.filter(({ name }) => mentions(sentence, name.replace(/ (?:vein|patch|seam)$/i, '')));
    const units = Number(COUNTED_DOWN.exec(sentence)?.[1] ?? pool?.units);
    if (!pool?.units || other || units === pool.units || /\byou(?!r\b.*down to)/i.test(sentence)) return [];
    return [{ kind: 'pool', zone: pool.zone, name: pool.name, units, private: pool.private, shared: !pool.private }];
  });

/** What the words take from a pack, known by its names: "You lose the Bog Pearl in the muck". */
export function lossesToldIn(words: string, pack: readonly { name: string }[]): Reward[] {
  const clauses =
    withoutMarkup(words).match(
      /\byou(?: have|['’]ve)? (?:los[et]|drop|hand over|pay) [^.,;!\n]+|\b(?:steals?|stole|takes?|took|eats?|ate|breaks?|broke) (?:\w+ of )?your [^.,;!\n]+|\btakes? [^.,;!\n]+ (?:from you\b|off\b(?= you|[.,;!\n]|$))|\b(?:I(?:['’]ll| will)? take|give me|cross off|remove) [^.,;!\n]+/gi,
    ) ?? [];
  return clauses.flatMap((clause) => {
    const lost = clause.split(/ (?:but|for|and (?:get|gain|find|receive)) /)[0] ?? '';
    const inFull = pack.filter(({ name }) => lost.toLowerCase().includes(name.toLowerCase()));
    // "Your shiv" is the Rat Tooth Shiv.
    const carried =
      inFull.length > 0 ? inFull : pack.filter(({ name }) => mentions(lost, name.split(' ').at(-1) ?? name));
    return carried
      .filter(({ name }) => !carried.some((other) => other.name !== name && other.name.includes(name)))
      .map(({ name }): Reward => ({ kind: 'loss', name, count: countTold(name, lost.replace(' of your ', ' ')) }));
  });
}

const AMOUNT =
  /(?<![\p{L}\d.:#]|\b(?:[Dd]ays?|[Nn]ight|[Ww]eek|[Ll]evel|[Ll]vl?|[Rr]ow|[Rr]oll(?:ed)?|an?|[Yy]our) )(\d{1,6})(?: ?[x×])? (?!(?:and|or|to|is|was|on|in|for|so|but|you|days?|minutes?|hours?|(?:more )?DP|[Dd]iscovery)\b)(?:max )?\p{L}+(?: \p{Lu}\p{L}+)*/gu;

const sizeOf = (reward: Reward): number | null =>
  'count' in reward
    ? reward.count
    : 'units' in reward
      ? reward.units
      : 'amount' in reward
        ? Math.abs(reward.amount)
        : null;

/** No reader knows every wording, so the amounts that none of `rewards` accounts for are pointed out. */
export function amountsLeftIn(words: string, rewards: readonly Reward[]): string[] {
  // A move's numbers are read into its own form.
  if (rewards.some(({ kind }) => kind === 'move')) return [];
  const unused = [...rewards];
  // What a place offers is no gift.
  const text = rewards.reduce(
    (rest, gift) => (gift.kind === 'place' ? rest.replace(gift.note, '') : rest),
    withoutMarkup(words),
  );
  const amounts = [...withoutItemStats(text).matchAll(AMOUNT)];
  // Those that name their reward take it first, so that it is the other amount that is pointed out.
  const isLeft =
    (byName: boolean): ((amount: RegExpExecArray) => boolean) =>
    ([told, size]: RegExpExecArray): boolean => {
      const isStat = /\b(?:(?:max)?[ha]p|e?xp|attack|atk|damage|levels?|extra|bonus|move\w*)\b/i.test(told);
      const at = unused.findIndex(
        (reward) =>
          sizeOf(reward) === Number(size) &&
          (byName
            ? 'name' in reward && told.toLowerCase().includes(reward.name.toLowerCase())
            : isStat === (reward.kind === 'stat') &&
              // Any item may have come singly, so a 1 says nothing of which.
              !(reward.kind === 'item' && reward.count === 1) &&
              !('stat' in reward && reward.stat === 'd20' && !/extra|bonus|move/i.test(told))),
      );
      if (at >= 0) unused.splice(at, 1);
      return at < 0;
    };
  return amounts
    .filter(isLeft(true))
    .filter(isLeft(false))
    .map(([told]) => told);
}

const SOUNDS_LIKE_A_GIFT =
  /\b(?:quest\b(?! item)|routes?|shortcut|pool|units|(?:public|private)(?=[).!]|$)|vein|(?:down|up) to \d+|NPC|learns?|full (?:health|HP)|fully heal\w*|heal\w* (?:you )?fully|to full|cross it off|is now open|(?:drop|fall|go|rise)s? to level|no longer lost|are lost)\b/i;

const TELLS_OF = [
  ['route', /\b(?:routes?|shortcut)\b/i],
  ['pool', /\bpool\b/i],
] as const;

const isAccountedFor = (sentence: string, gifts: readonly Reward[]): boolean =>
  gifts.length > 0 &&
  TELLS_OF.every(([kind, word]) => !word.test(sentence) || gifts.some((gift) => gift.kind === kind));

/** Sentences that sound as if they give something that was not found in them. */
export const sentencesLeftIn = (words: string, giftsOf: (sentence: string) => readonly Reward[]): string[] =>
  sentencesOf(words)
    .filter((sentence) => SOUNDS_LIKE_A_GIFT.test(sentence) && !isAccountedFor(sentence, giftsOf(sentence)))
    .map((sentence) => sentence.replace(/[.!]$/, ''));

export const sentencesOf = (words: string): string[] =>
  withoutMarkup(words)
    .split(/(?<=[.!?])\s+(?!\()|\n+/)
    .map((sentence) => sentence.trim().replace(/\s+/g, ' '));

const MOVE_KINDS: readonly (readonly [Move['kind'], RegExp])[] = [
  ['plunge', /\bplunge\b/],
  ['attack', /\battack ?(?:\+|plus)|\+ ?(?:your )?attack\b/],
  ['heal', /\b(?:heals?|restores?)\b/],
  ['defend', /\b(?:blocks?|defends?|defen[cs]e)\b/],
  ['special', /\bd\d|\dd\d/],
];

/** A first guess at a move, from what follows its name: "costs 2 AP, deals Attack + 2d6 Bash". */
export function moveCalled(name: string, words: string): Move {
  const text = withoutMarkup(words).toLowerCase();
  const at = text.indexOf(name.trim().toLowerCase());
  const said = at < 0 ? '' : text.slice(at + name.trim().length);
  const amount = readAmount(/\b\d?d\d{1,3}(?: ?\+ ?\d{0,2}d?\d{1,3}\b)*/.exec(said)?.[0] ?? 'd6');
  const move = v.safeParse(Move, {
    name,
    kind: MOVE_KINDS.find(([, sign]) => sign.test(said))?.[0] ?? 'attack',
    dice: amount?.dice,
    bonus: amount?.amount,
    ap: Number(/(\d{1,4}) ?ap\b/.exec(said)?.[1] ?? 0),
    types: [...new Set(said.match(new RegExp(String.raw`\b${TYPE}\b`, 'g')))],
  });
  return move.success ? move.output : { name, kind: 'attack', dice: [6], bonus: 0, ap: 0, types: [], text: '' };
}
