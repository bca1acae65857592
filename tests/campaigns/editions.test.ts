import { afterEach, describe, expect, test } from 'vitest';
import { play } from '../../machines/pawn';
import { sampleCampaign } from '../../src/content/sample';
import { NO_DICE } from '../../src/rules/dice';
import { record } from '../../src/rules/journal';
import { playersEdition } from '../../src/rules/pawn/editions';
import { newPawn } from '../../src/rules/pawn/new-life';
import { PAWN } from '../../src/rules/pawn/pawn';
import { listBin } from '../../src/store/bin';
import { editCampaign, previewEdition, receiveEdition } from '../../src/store/campaign-edits';
import { adoptCampaign, loadCampaign } from '../../src/store/campaigns';
import { db } from '../../src/store/db';
import { editionOf, sealEdition } from '../../src/store/editions';
import { createPawn } from '../../src/store/pawns';
import { savePages, sheetsOf } from '../../src/store/sheets';

const full = { ...sampleCampaign, id: 'c', run: 'gm' };
const mira = newPawn(full, { name: 'Mira' }, 0);
const names = (things) => things.map(({ name }) => name);
const players = (campaign, pawn) => ({ campaign: playersEdition(campaign, pawn), players: true });
const retitle = (text) => editCampaign('c', (campaign) => ({ ...campaign, text }));
const box = full.zones.find(({ id }) => id === 'box');

afterEach(() => Promise.all(db.tables.map((table) => table.clear())));

describe('the players’ edition', () => {
  test('holds no secret', () => {
    const open = playersEdition(full);
    expect(JSON.stringify(open)).not.toContain(box.name);
    expect(open.board.rows[0][0]).toEqual({ zone: null, unexplored: true });
    expect(open.board.rows[6][0]).toEqual({ zone: null, unexplored: true });
    expect(open.board.routes.map(({ known }) => known)).toEqual([true]);
    expect(open.zones.flatMap((zone) => [...zone.discoveries, ...zone.places.filter((it) => it.hidden)])).toEqual([]);
    expect(open.enemies.flatMap(({ loot }) => loot)).toEqual([]);
    expect(open.items.length).toBeLessThan(full.items.length);
    expect(playersEdition(open)).toEqual(open);
  });

  test('names the zone of an unexplored square only once it is revealed, or where there is no GM', () => {
    const editions = [playersEdition(full, mira), playersEdition(full, { ...mira, revealed: [[0, 6]] })];
    const zones = [...editions, playersEdition(sampleCampaign)].map(({ board }) => board.rows[6][0].zone);
    expect(zones).toEqual([null, 'marsh', 'marsh']);
  });

  test('keeps what a pawn has found, and what is being given to it', () => {
    const secret = full.items.find(({ name }) => !names(playersEdition(full).items).includes(name));
    const finder = { ...mira, revealed: [[0, 0]], routes: [full.board.routes[1]] };
    const open = playersEdition(full, finder);
    expect(names(open.zones)).toContain(box.name);
    expect(open.board.routes).toHaveLength(2);
    expect(playersEdition(full, mira, [{ kind: 'item', name: secret.name, count: 1 }]).items).toContainEqual(secret);
  });
});

describe('editions on the GM’s phone', () => {
  test('edits share a number until it is sent', async () => {
    await adoptCampaign(full);
    await retitle('one');
    await retitle('two');
    expect(await db.editions.count()).toBe(0);
    await sealEdition(await loadCampaign('c'));
    await retitle('three');
    await retitle('four');
    expect([(await editionOf('c', 1)).text, (await editionOf('c', 2)).text]).toEqual(['two', 'four']);
    expect(await editionOf('c', 3)).toBeNull();
  });

  test('an edition that was played on stays as it was', async () => {
    await createPawn('p', full, { name: 'Mira' }, 0);
    const [sheet] = await sheetsOf(PAWN);
    const action = { do: 'grant', text: 'Hello', rewards: [] };
    const done = play({ pawn: sheet.state, campaign: full, time: 0 }, action, NO_DICE);
    await savePages([{ kind: PAWN, page: record(PAWN, sheet, { action, done, time: 0, typed: false, edition: 1 }) }]);
    await retitle('one');
    await retitle('two');
    expect(await editionOf('c', 1)).toEqual(full);
    expect(await loadCampaign('c')).toMatchObject({ edition: 2, text: 'two' });
  });

  test('an invalid edit is refused, and two edits at once are both kept', async () => {
    await adoptCampaign(full);
    expect((await editCampaign('c', (it) => ({ ...it, name: ' ' }))).reason).toContain('name must not be empty');
    await Promise.all([retitle('one'), editCampaign('c', (it) => ({ ...it, name: 'Two' }))]);
    expect(await loadCampaign('c')).toMatchObject({ text: 'one', name: 'Two' });
  });

  test('a players’ edition never replaces the full copy', async () => {
    await adoptCampaign(full);
    expect((await receiveEdition(players({ ...full, edition: 9 }), 0, true)).standing).toBe('full-copy');
    expect(await loadCampaign('c')).toEqual(full);
  });

  test('a rival copy is taken only on request, and under a new number', async () => {
    await adoptCampaign(full);
    const rival = { campaign: { ...full, text: 'Other' }, players: false };
    expect((await receiveEdition(rival, 0)).standing).toBe('rival');
    expect(await loadCampaign('c')).toEqual(full);
    await receiveEdition(rival, 0, true);
    expect(await loadCampaign('c')).toMatchObject({ edition: 2, text: 'Other' });
    expect(await editionOf('c', 1)).toEqual(full);
  });
});

describe('editions on a player’s phone', () => {
  test('an update keeps additions and revelations, drops what the GM removed, and says so', async () => {
    await receiveEdition(players(full, { ...mira, revealed: [[0, 0]] }), 0);
    await editCampaign('c', (it) => ({ ...it, enemies: [...it.enemies, { ...it.enemies[0], name: 'My Imp' }] }));
    expect((await loadCampaign('c')).edition).toBe(1);
    const [home, ...rest] = full.zones;
    const second = players({ ...full, edition: 2, zones: [{ ...home, pools: [] }, ...rest] });

    expect((await previewEdition(second)).changes).toEqual([`Changed zone: ${home.name} (its pools).`]);
    await receiveEdition(second, 0);
    const held = await loadCampaign('c');
    expect([held.edition, held.zones[0].pools, held.board.rows[0][0].zone]).toEqual([2, [], 'box']);
    expect(names(held.zones)).toContain(box.name);
    expect(names(held.enemies)).toEqual(expect.arrayContaining(['My Imp', ...box.table.flatMap((row) => row.enemies)]));
    expect(await listBin()).toHaveLength(1);
    expect((await receiveEdition(second, 0)).standing).toBe('same');
    expect((await receiveEdition(players(full), 0)).standing).toBe('older');
    expect(await loadCampaign('c')).toEqual(held);
  });

  test('a square that the GM hides again loses its zone', async () => {
    const fogged = (unexplored, edition) => {
      const rows = full.board.rows.with(6, full.board.rows[6].with(0, { zone: 'marsh', unexplored }));
      return players({ ...full, edition, board: { ...full.board, rows } });
    };
    await receiveEdition(fogged(false, 1), 0);
    await receiveEdition(fogged(true, 2), 0);
    expect((await loadCampaign('c')).board.rows[6][0]).toEqual({ zone: null, unexplored: true });
  });

  test('rows that the player entered fill what gaps remain', async () => {
    const row = (from, to, change) => ({ ...full.zones[0].table[0], from, to, change });
    const withTable = (it, table, edition) => ({ ...it, edition, zones: it.zones.with(0, { ...it.zones[0], table }) });
    await receiveEdition(players(withTable(full, [], 1)), 0);
    await editCampaign('c', (it) => withTable(it, [row(1, 6, 9)], 1));
    await receiveEdition(players(withTable(full, [row(3, 4, 2)], 2)), 0);
    expect((await loadCampaign('c')).zones[0].table).toEqual([row(1, 2, 9), row(3, 4, 2), row(5, 6, 9)]);
  });
});
