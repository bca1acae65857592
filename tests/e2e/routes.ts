import { existsSync, readdirSync } from 'node:fs';

export const OF_A_PAWN = ['play', 'board', 'sheet', 'journal', 'share', 'here', 'day', 'questions'];

const PAGES = readdirSync('src/ui').filter((folder) => existsSync(`src/ui/${folder}/page.tsx`));

export const ROUTES = [...OF_A_PAWN, ...PAGES, 'new', 'settings/bin', 'settings/install'];
