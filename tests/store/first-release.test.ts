// These files stand for what is on GMs' phones. Never rewrite them: add new ones for each new version.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { Desk } from '../../src/desk/desk';
import { readBackup } from '../../src/formats/backup';
import { EditionShape } from '../../src/formats/campaign';
import { SkirmishAction } from '../../src/rules/core/actions';
import { Line } from '../../src/rules/dice';
import { Action } from '../../src/rules/pawn/action';
import { Campaign } from '../../src/rules/pawn/campaign';
import { Pawn } from '../../src/rules/pawn/pawn';
import { restoreBackup } from '../../src/store/backup-restore';
import { Received } from '../../src/store/received';
import { listSheets } from '../../src/store/sheets';
import { kindOf, listUnreadable } from '../../src/store/unreadable';
import { clock, gameMaster } from '../desk/phones';
import { vale } from '../desk/vale';
import { clearAll } from './stock';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

it('reads every action that a journal or an update can hold, whole', () => {
  const actions = JSON.parse(fixture('actions-1.json'));
  expect(actions.length).toBeGreaterThan(40);
  for (const action of actions) expect(v.parse(Action, action)).toMatchObject(action);
});

it('drops no field of a desk, a report or a sheet of either game', () => {
  const { desks, received, sheets } = JSON.parse(fixture('gm-backup-1.json')).body.tables;
  expect(v.parse(v.array(Desk), desks)).toMatchObject(desks);
  expect(v.parse(v.array(Received), received)).toMatchObject(received);
  for (const sheet of sheets) expect(v.parse(kindOf(sheet).shape, sheet.state)).toMatchObject(sheet.state);
});

it('drops none of the fields that most records go without', () => {
  const rare = JSON.parse(fixture('optional-fields-1.json'));
  expect(
    v.parse(
      v.object({
        blow: SkirmishAction,
        today: Pawn.entries.today,
        day: EditionShape.entries.day,
        pins: Pawn.entries.pins,
        line: Line,
        campaign: Campaign,
        desk: Desk,
        actions: v.array(Action),
      }),
      rare,
    ),
  ).toMatchObject(rare);
});

it('restores a desk in the middle of a day, and closes that day', async () => {
  const gm = await gameMaster(vale);
  const backup = await readBackup(fixture('gm-backup-1.json'));
  clock.now = backup.savedAt;
  await gm.run(async () => {
    await clearAll();
    await restoreBackup(backup, [], clock.now);
    expect(await listUnreadable()).toEqual([]);
    expect(new Set((await listSheets()).map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(3);
  });
  expect((await gm.office()).party.map(({ id }) => id).sort()).toEqual(['Ada', 'Bo', 'Guest']);
  for (const id of ['Ada', 'Bo']) expect((await gm.audit(id)).fault).toBeNull();
  expect(await gm.close()).toBeNull();
  expect(await gm.post()).toMatch(/Ada: Rope.*Only moss.*Day 3 begins/s);
  expect(await gm.update('Bo')).toContain('Fang');
});
