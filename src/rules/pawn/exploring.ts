import { type Die, type Hand, ROUTINE, rollEach } from '../dice';
import { refuse } from '../refusal';
import { and, capital, countedText, duration, mentions, plural, sumText } from '../words';
import type { Rule, Scene } from './action';
import type { Campaign } from './campaign';
import { changeText, rollChange } from './change';
import { giveAll, rewardText } from './giving';
import { afterRow, type Bearing, getLost, spellAfter } from './lost';
import type { Pawn } from './pawn';
import { enqueue } from './queue';
import type { Reward } from './reward';
import { searchIn, withPoints, withSearch } from './searches';
import { jotRows, zoneById, zoneHere } from './whereabouts';
import { type ExploreRow, misfit, rollsText, rowFor, type Zone } from './zone';

export const EXPLORE_DICE: readonly number[] = [4, 6, 8, 10, 12, 20];

/** A bare name would not say what became of it. */
function findText(reward: Reward): string {
  if (reward.kind === 'item') return `gain ${rewardText(reward)}`;
  if (reward.kind !== 'place' || reward.closes) return rewardText(reward);
  return `${reward.type === 'npc' ? 'meet' : 'find'} ${rewardText(reward)}`;
}

/** "+5, 1 Discovery Point, fight Bog Rat". */
export const effectsText = (
  row: ExploreRow,
  withChange: boolean = Boolean(row.change || row.changeDice || !(row.resets || row.lostFor)),
): string =>
  [
    ...(row.resets ? ['Back to 0'] : []),
    ...(withChange ? [changeText(row.change, row.changeDice)] : []),
    ...(row.lostFor ? [`${duration(row.lostFor)} lost`] : []),
    ...(row.discovery > 0 ? [plural(row.discovery, 'Discovery Point')] : []),
    ...(row.enemies.length > 0 ? [`fight ${countedText(row.enemies)}`] : []),
    ...row.rewards.map(findText),
  ].join(', ');

/** The first face of the waiting throw whose row nobody has entered. */
export function faceToAsk(pawn: Pawn, campaign: Campaign): number | undefined {
  const table = (pawn.unread && zoneById(pawn, campaign, pawn.unread.zone)?.table) ?? [];
  return pawn.unread?.dice.find((die) => !rowFor(table, die.face))?.face;
}

export const rollRow = (row: ExploreRow, hand: Hand): [number, Die[]] =>
  rollChange(hand, 'Explore change', row.change, row.changeDice);

/** A story such as "Scarecrow" or "1 DP" says nothing that the row's effects will not. */
export function isEcho(row: ExploreRow): boolean {
  const said = `${effectsText(row)} a d x for the DP Explore number attack`;
  return row.text
    .split(/\P{L}+/u)
    .every((word) => [word, word.replace(/s$/, '')].some((form) => !form || mentions(said, form)));
}

function readThrow(pawn: Pawn, scene: Scene, zone: Zone, dice: Die[]): Pawn {
  const { campaign, hand } = scene;
  const thrownAt = pawn.unread?.thrownAt ?? pawn.clock.now;
  const read = dice.flatMap((die) => {
    const row = rowFor(zone.table ?? [], die.face);
    return row ? [{ die, row }] : [];
  });
  if (read.length < dice.length) {
    if (!pawn.unread) hand.say(`Threw in ${zone.name}, to be read from the GM’s table.`, { dice, ...ROUTINE });
    return { ...pawn, unread: { zone: zone.id, dice, thrownAt } };
  }

  let terms = [pawn.number];
  let bearing: Bearing = { number: pawn.number, spell: 0 };
  let next: Pawn = { ...pawn, unread: null };
  for (const { die, row } of read) {
    const story = isEcho(row) ? '' : `${row.text}${/[.!?…"”]$/.test(row.text) ? '' : '.'} `;
    const [change, extra] = rollRow(row, hand);
    terms = row.resets ? (change ? [0, change] : [0]) : [...terms, change];
    // HP and being lost are told again below, so a story that names them is enough.
    const rewards = row.rewards.filter(
      (gift) => !('stat' in gift && gift.stat === 'hp' && /\b(?:HP|damage)\b/i.test(story)),
    );
    // The sum that follows shows the change of a lone die.
    const rest =
      dice.length + extra.length === 1
        ? capital(
            effectsText(
              {
                ...row,
                rewards,
                resets: row.resets && !/\breset|\bto (?:0|zero)\b/i.test(story),
                lostFor: /\blost\b/i.test(story) ? 0 : row.lostFor,
              },
              false,
            ),
          )
        : effectsText(row);
    hand.say(`${story}${rest && `${rest}.`}`.trim() || `${effectsText(row)}.`, { dice: [die, ...extra] });
    bearing = afterRow(bearing, { ...row, change }, campaign.settings);
    next = giveAll(enqueue(withPoints(next, zone, row.discovery), campaign, row.enemies), scene, row.rewards, zone.id);
  }
  hand.say(`Explore Number ${sumText(terms)}.`);
  const spell = spellAfter(bearing, campaign.settings);
  return spell > 0 ? getLost(next, spell, thrownAt, scene) : { ...next, number: bearing.number };
}

const NO_ZONE = refuse('no-zone', 'There is no zone here to explore.');

export const explore: Rule<'explore'> = (pawn, scene, { sides }) => {
  const zone = zoneHere(pawn, scene.campaign);
  if (!zone) return NO_ZONE;
  if (!sides.every((size) => EXPLORE_DICE.includes(size))) {
    return refuse('illegal-die', `Only ${and(EXPLORE_DICE.map((size) => `d${size}`))} can explore.`);
  }
  return readThrow(pawn, scene, zone, rollEach(scene.hand, sides, 'Explore'));
};

/** With no row, the throw is read again: the campaign may have gained the row meanwhile. */
export const tellRow: Rule<'tell-row'> = (pawn, scene, { row }) => {
  const { unread } = pawn;
  const zone = unread && zoneById(pawn, scene.campaign, unread.zone);
  if (!unread || !zone?.table) return refuse('no-table', 'That zone has no table any more. Call the throw off.');
  const face = faceToAsk(pawn, scene.campaign);
  if (face === undefined) return readThrow(pawn, scene, zone, unread.dice);
  if (!row) return refuse('no-row', `Enter the row for ${face}.`);
  const trouble = misfit(zone.table, row, face);
  if (trouble) return trouble;
  scene.hand.say(`Entered row ${rollsText(row)} of ${zone.name}.`, ROUTINE);
  return readThrow(jotRows(pawn, zone, [row]), scene, { ...zone, table: [...zone.table, row] }, unread.dice);
};

export const lookFor: Rule<'look-for'> = (pawn, { campaign, hand }, { text }) => {
  const zone = zoneHere(pawn, campaign);
  if (!zone) return NO_ZONE;
  const lookingFor = text.trim();
  hand.say(`Looking for ${lookingFor || 'anything at all'} in ${zone.name}.`);
  return withSearch(pawn, { ...searchIn(pawn, zone), lookingFor });
};
