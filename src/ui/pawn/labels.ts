// How the campaign's data is put to a player.
import { diceText } from '../../rules/dice';
import { typesText } from '../../rules/pawn/clash';
import { enemyMoveName, isNamed } from '../../rules/pawn/deeds';
import type { EnemyMove, EnemyRow } from '../../rules/pawn/enemy';
import { STAT_NAMES, STATS } from '../../rules/pawn/gear';
import { rewardText } from '../../rules/pawn/giving';
import type { Item, ItemKind, Move, Resistance } from '../../rules/pawn/item';
import { type Place, rollsText } from '../../rules/pawn/zone';
import { and, capital, plural, signed } from '../../rules/words';

export const PLACE_TYPES: Record<Place['type'], string> = { building: 'Building', npc: 'NPC', find: 'Find' };

export const ITEM_KINDS: Record<ItemKind, string> = {
  weapon: 'Weapon',
  armour: 'Armour',
  shoes: 'Shoes',
  tool: 'Tool',
  trinket: 'Trinket',
  material: 'Material',
  food: 'Food or drink',
  quest: 'Quest item',
};

const joined = (parts: readonly (string | false | 0 | null)[], glue: string = ', '): string =>
  parts.filter(Boolean).join(glue);

export const resistText = ({ type, amount }: Resistance): string =>
  amount === 'total' ? `avoids ${capital(type)}` : `resists ${amount} ${capital(type)}`;

export function moveText(move: Move): string {
  const base = { attack: 'Attack', plunge: 'Attack+AP', defend: '', special: '', heal: '' }[move.kind];
  const amount = joined([base, diceText(move.dice), move.bonus !== 0 && `${move.bonus}`], '+').replace('+-', '−');
  const verb = { attack: 'Hits for ', plunge: 'Plunges for ', defend: 'Blocks ', special: 'Hits for ', heal: 'Heals ' }[
    move.kind
  ];
  return joined(
    [joined([amount && `${verb}${amount}`, typesText(move.types), move.ap > 0 && `${move.ap} AP`]), move.text],
    '. ',
  );
}

export function enemyMoveText(move: EnemyMove): string {
  if (move.act === 'text') return `${move.text} (settled by hand)`;
  const amount = joined([(move.amount > 0 || move.dice.length === 0) && `${move.amount}`, diceText(move.dice)], '+');
  const types = typesText(move.types);
  const effect = {
    attack: `${amount} ${types || 'Soft'}`,
    plunge: `plunges ${amount}+AP ${types || 'Soft'}`,
    defend: `defends ${amount} ${types}`,
    heal: `heals ${amount}`,
    idle: isNamed(move) ? '' : 'does nothing',
  }[move.act];
  return capital(joined([isNamed(move) && enemyMoveName(move), effect.trim()]));
}

/** A row's conditions and sequel, if it has any. */
export function enemyRowNotes(row: EnemyRow): string {
  const needs = joined(
    [row.needsAp > 0 && `${row.needsAp} AP`, row.needsPrevious && `a last roll of ${rollsText(row.needsPrevious)}`],
    ' and ',
  );
  return joined(
    [
      needs && `Needs ${needs}, or else ${row.otherwise ? enemyMoveText(row.otherwise) : 'nothing'}.`,
      row.next && `Next round: ${enemyMoveText(row.next)}.`,
    ],
    ' ',
  );
}

export function itemText(item: Item): string {
  const { stride, restores } = item;
  const restored = restores
    ? STATS.filter((stat) => restores[stat] > 0).map((stat) => `${restores[stat]} ${STAT_NAMES[stat]}`)
    : [];
  return joined([
    ITEM_KINDS[item.kind],
    ...STATS.map((stat) => item[stat] !== 0 && `${signed(item[stat])} ${STAT_NAMES[stat]}`),
    typesText(item.types),
    ...item.resists.map(resistText),
    item.yield > 0 && `${signed(item.yield)} a harvest`,
    stride && `moves ${plural(stride.distance, 'square')}, ${stride.uses} a day`,
    ...item.moves.map((move) => `the move ${move.name}`),
    item.use.length > 0 && `gives ${and(item.use.map(rewardText))}`,
    restored.length > 0 && `at day’s end, restores ${and(restored)} lost to levelling down`,
  ]);
}
