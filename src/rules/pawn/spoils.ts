import type { Die } from '../dice';
import { refuse } from '../refusal';
import { named, sameName } from '../words';
import type { Rule, Scene } from './action';
import type { Campaign } from './campaign';
import { pickChance } from './chances';
import { HOUR } from './clock';
import type { Foe, QuestDrop } from './enemy';
import { countOf, stow } from './pack';
import type { Corpse, Pawn } from './pawn';
import { ask, matterText } from './question';
import type { Chance } from './reward';
import { cellHere } from './whereabouts';

export const freshCorpses = (pawn: Pawn): Corpse[] => pawn.corpses.filter((corpse) => corpse.until > pawn.clock.now);

const zoneIdHere = (pawn: Pawn, campaign: Campaign): string | null => cellHere(pawn, campaign)?.zone ?? null;

export const corpsesHere = (pawn: Pawn, campaign: Campaign): Corpse[] =>
  freshCorpses(pawn).filter((corpse) => corpse.zone === zoneIdHere(pawn, campaign));

export function leaveCorpse(pawn: Pawn, campaign: Campaign, foe: Foe): Pawn {
  const id = pawn.kills + 1;
  // A drop that was entered during the fight counts.
  const { drops } = named(campaign.enemies, foe.name) ?? foe;
  const corpse = { id, name: foe.name, drops, zone: zoneIdHere(pawn, campaign), until: pawn.clock.now + HOUR };
  return { ...pawn, kills: id, corpses: [...freshCorpses(pawn), corpse] };
}

export const isNeededForQuest = (pawn: Pawn, drop: QuestDrop): boolean =>
  pawn.quests.some(
    ({ wants, done }) => !done && wants && sameName(wants.name, drop.name) && countOf(pawn, drop.name) < wants.count,
  );

export const dropsOn = (face: number, drop: QuestDrop): boolean => face > drop.failure;

function rollOn(pawn: Pawn, corpse: Corpse, { hand }: Scene): [Pawn, Die] {
  const corpses = freshCorpses(pawn).filter((other) => other !== corpse);
  return [{ ...pawn, corpses }, hand.roll(100, `Loot ${corpse.name}`)];
}

export const LOOT_WAITS = ' The result comes at day’s end.';

function search(pawn: Pawn, corpse: Corpse, scene: Scene, target: string, isLast: boolean): Pawn {
  const [searched, die] = rollOn(pawn, corpse, scene);
  const attempt = { corpse: corpse.id, enemy: corpse.name, face: die.face, target };
  const table = ownLootTable(scene.campaign, corpse.name);
  const omen = table.length > 0 ? `, which looks ${pickChance(table, die.face, target) ? 'promising' : 'poor'}` : '';
  const when = isLast ? LOOT_WAITS : '';
  scene.hand.say(`${matterText({ kind: 'loot', ...attempt })}${omen}.${when}`, { dice: [die] });
  return { ...searched, today: { ...pawn.today, loot: [...pawn.today.loot, attempt] } };
}

export const loot: Rule<'loot'> = (pawn, scene, { corpse: id, target, drop, all }) => {
  const { campaign, hand } = scene;
  const here = corpsesHere(pawn, campaign);
  const corpse = here.find((other) => other.id === id);
  if (!corpse) return refuse('no-corpse', 'That corpse is gone, already looted, or in another zone.');
  if (!drop) {
    const corpses = all ? here : [corpse];
    return corpses.reduce((looter, one) => search(looter, one, scene, target.trim(), one === corpses.at(-1)), pawn);
  }

  const [searched, die] = rollOn(pawn, corpse, scene);
  if (!dropsOn(die.face, drop)) {
    hand.say(`No ${drop.name} on ${corpse.name}: ${die.face} does not beat ${drop.failure}.`, {
      dice: [die],
      tone: 'bad',
    });
    return searched;
  }
  const richer = stow(searched, campaign, { name: drop.name, count: 1 }, 'quest');
  const quest = pawn.quests.find(({ wants, done }) => !done && wants && sameName(wants.name, drop.name));
  const tally = quest?.wants ? ` ${countOf(richer, drop.name)} of ${quest.wants.count} for ${quest.name}.` : '';
  hand.say(`Got ${drop.name} from ${corpse.name}: ${die.face} beats ${drop.failure}.${tally}`, {
    dice: [die],
    tone: 'good',
  });
  return richer;
};

export const lootTableOf = ({ enemies }: Campaign, name: string): Chance[] =>
  (named(enemies, name) ?? enemies.find(({ formerNames }) => formerNames?.some((old) => sameName(old, name))))?.loot ??
  [];

/** The loot table that the app may read for itself; with none, the attempt goes to the GM. */
export const ownLootTable = (campaign: Campaign, enemy: string): Chance[] =>
  campaign.run === 'solo' ? lootTableOf(campaign, enemy) : [];

export function settleLoot(pawn: Pawn, { campaign, hand }: Scene): Pawn {
  return pawn.today.loot.reduce((looter, { corpse, ...attempt }) => {
    const about = { kind: 'loot', ...attempt } as const;
    const table = ownLootTable(campaign, attempt.enemy);
    if (table.length === 0) return ask(looter, about, `${corpse}`);
    const item = pickChance(table, attempt.face, attempt.target);
    const gist = item ? `Found ${item.name}!` : 'Nothing.';
    hand.say(`${matterText(about)}. ${gist}`, { topic: 'loot', ...(item && { gist, tone: 'good' }) });
    return item ? stow(looter, campaign, { name: item.name, count: 1 }) : looter;
  }, pawn);
}
