import { isRefusal, type Refusal, refuse } from '../refusal';
import { and, named, sameName, withNamed, withoutNamed } from '../words';
import type { ActionOf, Rule } from './action';
import { BASIC_MOVES, bonusesOf, STATS, staysEquipped, WEARABLE, withinMaxima } from './gear';
import { giveAndTell, isHealing, isWasted } from './giving';
import { carriedAs, stackText, stow, takeOut } from './pack';
import type { Carried, Pawn } from './pawn';
import type { Reward } from './reward';

export const isUsable = (item: Carried): boolean => item.kind === 'food' || item.use.length > 0;

export const equip: Rule<'equip'> = (pawn, { hand }, { item, on }) => {
  const chosen = named(pawn.pack, item);
  if (!chosen) return refuse('not-carried', `You have no ${item}.`);
  if (!WEARABLE.includes(chosen.kind)) return refuse('not-wearable', `${chosen.name} cannot be equipped.`);
  const worn = on && pawn.pack.find((other) => other !== chosen && other.equipped && other.kind === chosen.kind);
  const gains = on && [...bonusesOf(chosen), ...chosen.moves.map(({ name }) => `the move ${name}`)].join(', ');
  hand.say(
    `${on ? 'Equipped' : 'Put away'} ${chosen.name}${gains ? ` (${gains})` : ''}${worn ? `, in place of ${worn.name}` : ''}.`,
  );
  const pack = pawn.pack.map((other) => {
    if (other === chosen) return { ...other, equipped: on };
    return on && other.kind === chosen.kind ? { ...other, equipped: false } : other;
  });
  return withinMaxima({ ...pawn, pack });
};

/** Nothing, of a food that only heals a pawn at full HP. Any other gift may make room for the healing. */
export const stillOfUse = (pawn: Pawn, gifts: readonly Reward[]): readonly Reward[] =>
  gifts.every((gift) => isHealing(gift) && isWasted(pawn, gift)) ? [] : gifts;

export const consume: Rule<'use'> = (pawn, scene, action) => {
  const item = named(pawn.pack, action.item);
  if (!item || !isUsable(item)) return refuse('not-usable', `You have no ${action.item} that can be used.`);
  if (item.kind !== 'food' && item.use.every((gift) => gift.kind === 'move' && isWasted(pawn, gift)))
    return refuse('no-use', 'You know that move already.');
  const lighter = takeOut(pawn, [{ name: item.name, count: 1 }]);
  if (isRefusal(lighter)) return lighter;
  if (item.kind !== 'food') return giveAndTell(lighter, scene, `Used ${item.name}`, item.use);
  const meals = [...pawn.today.meals, { name: item.name, restores: item.restores }];
  const fed = giveAndTell(
    { ...lighter, today: { ...lighter.today, meals } },
    scene,
    `Had ${item.name}`,
    stillOfUse(pawn, item.use),
  );
  if (item.use.length === 0 && /\d/.test(item.text)) scene.hand.say(`Apply by hand: ${item.text}`, { tone: 'bad' });
  if (STATS.some((stat) => pawn.drained[stat] > 0 && item.restores?.[stat]))
    scene.hand.say('It wins back lost stats tonight.', { tone: 'good' });
  return fed;
};

export function tradeText({ how, gives, gets, partner, note, undoes }: ActionOf<'trade'>): string {
  const [out, into] = [gives, gets].map((stacks) => and(stacks.map(stackText)));
  const who = (link: string): string => (partner?.trim() ? ` ${link} ${partner.trim()}` : '');
  if (undoes)
    return `The GM took back ${and(gives.map(({ name, count }) => `${count} × ${name}`))}: that much of the gift${who('from')} does not stand.`;
  const traded =
    out && into
      ? `Traded ${out}${who('to')} for ${into}`
      : out
        ? `Gave ${out}${who('to') || ' away'}`
        : `Got ${into}${who('from')}`;
  return `${how === 'trade' ? traded : `Crafted ${out || 'nothing'} into ${into || 'nothing'}`}.${note && ` ${note}`}`;
}

export const trade: Rule<'trade'> = (pawn, { campaign, hand }, action) => {
  const { gives, gets } = action;
  if (gives.length + gets.length === 0) return refuse('empty-trade', 'Name something that goes out or comes in.');
  const lighter = takeOut(pawn, gives);
  if (isRefusal(lighter)) return lighter;
  hand.say(tradeText(action));
  const known = [...pawn.pack, ...campaign.items];
  return gets.reduce(
    (holder, { name, count }) => stow(holder, campaign, { name: carriedAs(known, name)?.name ?? name, count }),
    lighter,
  );
};

const nameTaken = (name: string): Refusal => refuse('name-taken', `You already have ${name}.`);

/** Adds, edits or (with a count of 0) drops an item. `was` names the one being edited. */
export const noteItem: Rule<'note-item'> = (pawn, { hand }, { item, count, was }) => {
  const old = was === null ? undefined : named(pawn.pack, was);
  const twin = named(pawn.pack, item.name);
  if (twin && twin !== old) return nameTaken(twin.name);
  hand.say(
    count === 0
      ? `Dropped ${item.name}.`
      : `${old ? 'Changed' : 'Added'} by hand: ${[stackText({ ...item, count }), item.kind, ...bonusesOf(item), ...item.types].join(', ')}.`,
  );
  const noted = { ...item, count, equipped: old !== undefined && staysEquipped(pawn, old, item.kind) };
  if (old?.equipped && !noted.equipped && count > 0) hand.say('It is no longer equipped.');
  const pack = old ? pawn.pack.map((other) => (other === old ? noted : other)) : [...pawn.pack, noted];
  return withinMaxima({ ...pawn, pack: pack.filter((carried) => carried.count > 0) });
};

export const noteMove: Rule<'note-move'> = (pawn, { hand }, { move, was }) => {
  if (!move && !named(pawn.moves, was ?? '')) return refuse('no-such-move', 'Choose a learned move to forget.');
  const kept = withoutNamed(pawn.moves, was ?? '');
  if (move && named([...BASIC_MOVES, ...kept], move.name)) return nameTaken(`a move called ${move.name}`);
  hand.say(move ? `${was ? 'Changed' : 'Learned'} ${move.name}.` : `Forgot ${was}.`);
  return { ...pawn, moves: move ? [...kept, move] : kept };
};

export const noteQuest: Rule<'note-quest'> = (pawn, { hand }, { quest, was }) => {
  if (!quest && !named(pawn.quests, was ?? '')) return refuse('no-quest', 'Choose one of your quests to give up.');
  const kept = withoutNamed(pawn.quests, was ?? '');
  if (quest && kept.some((other) => sameName(other.name, quest.name) && !other.done))
    return nameTaken(`the quest ${quest.name}`);
  hand.say(
    quest
      ? `Quest: ${quest.name}${quest.wants ? `, for ${stackText(quest.wants)}` : ''}.`
      : `Gave up the quest ${was}.`,
  );
  return { ...pawn, quests: quest ? withNamed(kept, { ...quest, done: false }) : kept };
};

export const finishQuest: Rule<'finish-quest'> = (pawn, scene, { name }) => {
  const quest = named(pawn.quests, name);
  if (!quest || quest.done) return refuse('no-quest', `You have no open quest called ${name}.`);
  const lighter = takeOut(pawn, quest.wants ? [quest.wants] : []);
  if (isRefusal(lighter)) return lighter;
  const done = { ...lighter, quests: withNamed(pawn.quests, { ...quest, done: true }) };
  const deed = quest.wants ? `Handed in ${stackText(quest.wants)} and finished` : 'Finished';
  const paid = giveAndTell(done, scene, `${deed} ${quest.name}`, quest.rewards);
  if (quest.ending) scene.hand.say(quest.ending, { tone: 'good' });
  return paid;
};
