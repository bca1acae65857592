import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/preact';
import { afterEach } from 'vitest';
import { openSheetId, ownDice, ownDiceBySheet } from '../../src/platform/preferences';
import { db } from '../../src/store/db';
import { goInstead } from '../../src/ui/kit/route';

afterEach(async () => {
  cleanup();
  openSheetId.value = null;
  ownDice.value = false;
  ownDiceBySheet.value = {};
  goInstead();
  await Promise.all(db.tables.map((table) => table.clear()));
});
