// Test files share their workers, so each leaves the next one a phone with no database.
import 'fake-indexeddb/auto';
import { afterAll } from 'vitest';
import { db } from '../../src/store/db';

afterAll(() => db.delete({ disableAutoOpen: false }));
