import { describe, expect, it } from 'vitest';
import { sampleCampaign as sample } from '../../src/content/sample';
import { EXPLORE_DICE } from '../../src/rules/pawn/exploring';
import { newPawn } from '../../src/rules/pawn/new-life';
import { endOf, pathsFor } from '../../src/rules/pawn/paths';
import { rowFor } from '../../src/rules/pawn/zone';
import { named, sum } from '../../src/rules/words';
import { beatsTheQueen, newcomer, percent, playWeek, survives, veteran } from './player';

const names = (things) => things.map(({ name }) => name);
const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const covered = (rows) => rows.flatMap(({ from, to }) => faces(to).slice(from - 1));

const wilds = sample.zones.filter(({ table }) => table);
const zoneRows = wilds.flatMap(({ table }) => table);
const enemyRows = sample.enemies.flatMap(({ rows }) => rows);
const places = sample.zones.flatMap((zone) => zone.places);
const offers = places.flatMap((place) => place.offers);
const rewards = [...zoneRows, ...offers, ...sample.quests, ...wilds.flatMap(({ discoveries }) => discoveries)]
  .flatMap((giver) => giver.rewards)
  .concat(sample.items.flatMap(({ use }) => use));
const given = (kind) => rewards.filter((reward) => reward.kind === kind);

describe('the sample’s data', () => {
  it('has tables with no gaps, short enough for a phone', () => {
    for (const { table } of wilds) expect(covered(table)).toEqual(faces(20));
    for (const { rows, die } of sample.enemies) expect(covered(rows)).toEqual(faces(die));
    expect([...zoneRows, ...enemyRows].filter(({ text }) => text.length > 45)).toEqual([]);
    for (const table of [...sample.enemies.map(({ loot }) => loot), ...wilds.map(({ discoveries }) => discoveries)]) {
      expect(table.length).toBeGreaterThan(0);
      expect(sum(table.map(({ chance }) => chance))).toBeLessThanOrEqual(100);
    }
  });

  it('defines everything that it names, and hands out everything that it defines', () => {
    const obtainable = names([
      ...given('item'),
      ...given('pool'),
      ...sample.start.items,
      ...sample.zones.flatMap(({ pools }) => pools),
      ...sample.enemies.flatMap(({ loot, drops }) => [...loot, ...drops]),
    ]);
    const same = (used, defined) => expect(new Set(used)).toEqual(new Set(names(defined)));
    same(obtainable, sample.items);
    same([...zoneRows.flatMap(({ enemies }) => enemies), ...names(given('fight'))], sample.enemies);
    same(names(given('move')), sample.moves);
    same([...names(given('quest')), ...sample.start.quests], sample.quests);
    same(
      names(given('place')),
      places.filter(({ hidden }) => hidden),
    );
    const prices = [...offers.flatMap(({ takes }) => takes), ...sample.quests.map(({ wants }) => wants)];
    expect(obtainable).toEqual(expect.arrayContaining(names(prices)));
    const cells = sample.board.rows.flat().filter(Boolean);
    expect(new Set(cells.map(({ zone }) => zone))).toEqual(new Set(sample.zones.map(({ id }) => id)));
  });

  it('lets a pawn reach every square, the Box only by a route that must be found', () => {
    function reach(routes) {
      const pawn = { ...newPawn(sample, { name: 'Mira' }, 0), routes };
      const squares = new Map([[`${pawn.at}`, pawn.at]]);
      for (const at of squares.values()) {
        for (const path of pathsFor({ ...pawn, at }, sample, { shortest: 1, longest: 1 }))
          squares.set(`${endOf(path)}`, endOf(path));
      }
      return squares.size;
    }
    const squares = sample.board.rows.flat().filter(Boolean).length;
    expect([reach([]), reach(given('route'))]).toEqual([squares - 1, squares]);
    expect(given('route')).toHaveLength(sample.board.routes.filter(({ known }) => !known).length);
  });

  it('uses every kind of enemy row', () => {
    expect(new Set(enemyRows.map(({ act }) => act)).size).toBe(6);
    for (const twist of ['needsAp', 'needsPrevious', 'otherwise', 'next'])
      expect(enemyRows.some((row) => row[twist])).toBe(true);
    expect(enemyRows.some(({ dice, types }) => dice.length > 0 && types.length > 1)).toBe(true);
  });

  it('makes the die matter in every zone, and no die the best everywhere', () => {
    const mean = (table, sides, read) => sum(faces(sides).map((face) => read(rowFor(table, face)))) / sides;
    const danger = (row) => sum(row.enemies.map((name) => named(sample.enemies, name).level));
    const bargains = wilds.map(({ name, table }) => {
      // Discovery Points for each level of enemy met, softened so that a table with no enemies has a value.
      const values = EXPLORE_DICE.map(
        (sides) => mean(table, sides, (row) => row.discovery) / (1 + mean(table, sides, danger)),
      );
      expect(Math.max(...values) / Math.min(...values), name).toBeGreaterThan(1.3);
      return EXPLORE_DICE[values.indexOf(Math.max(...values))];
    });
    expect(new Set(bargains).size).toBeGreaterThanOrEqual(4);
  });
});

describe('a new pawn in the sample', () => {
  const lives = (id) =>
    percent(20, (seed) =>
      survives(
        newcomer(seed),
        sample.zones.find((zone) => zone.id === id),
        8,
      ),
    );

  it('lives through a day at home', () => expect(lives('home')).toBeGreaterThanOrEqual(90));

  it.each(['caves', 'ruin', 'waste', 'mountain', 'eighth', 'box'])('seldom lives through a day in %s', (id) =>
    expect(lives(id)).toBeLessThanOrEqual(35),
  );

  it('usually finds gear, shoes, a pool and a quest’s reward in a week', () => {
    const weeks = Array.from({ length: 15 }, (_, seed) => playWeek(seed));
    for (const find of ['gear', 'shoes', 'pool', 'quest'])
      expect(
        percent(weeks.length, (seed) => weeks[seed][find]),
        find,
      ).toBeGreaterThan(60);
  });
});

it('can be won, but only in a later life', () => {
  const wins = (pawn) => percent(20, (seed) => beatsTheQueen(pawn(seed)));
  expect(wins(newcomer)).toBeLessThanOrEqual(10);
  expect(wins(veteran)).toBeGreaterThanOrEqual(50);
});
