// A slow phone with a real profile on disk, and pawns of any age to put on it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../.ci/browser.mjs';
import { openWith, store } from '../e2e/storage';
import { playedPawn } from '../store/played';

export const TEN_YEARS = 100_000;

export async function withPhone(job) {
  const profile = mkdtempSync(join(tmpdir(), 'pawn-bench-'));
  const screen = { viewport: { width: 390, height: 844 }, hasTouch: true };
  const phone = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...screen });
  phone.setDefaultTimeout(300_000);
  // tsx wraps functions in this helper, and those sent to a page go looking for it.
  await phone.addInitScript('window.__name = (fn) => fn');
  try {
    return await job(phone);
  } finally {
    await phone.close();
    rmSync(profile, { recursive: true, force: true });
  }
}

export async function slowPage(phone) {
  const page = await phone.newPage();
  const session = await phone.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return { page, session };
}

function usualTap({ fight, day, lost }) {
  if (fight) return { do: 'round', move: 'Attack' };
  return lost ? { do: 'end-day', day, by: 'tap' } : { do: 'explore', sides: [6] };
}

/** A pawn about to explore, whose journal is filled out to this length with copies of entries from real play. */
export async function stockPawn(page, url, length) {
  const { journal: played } = playedPawn({ actions: Array(200).fill(usualTap) });
  const rows = playedPawn();
  for (let n = 2; n <= length; n++) rows.journal.push({ ...played[1 + (n % (played.length - 1))], n });
  await openWith(page, url, { ...rows, sheets: [{ ...rows.sheets[0], length }], journal: rows.journal.slice(-1) });
  for (let from = 0; from < length; from += 5000) await store(page, { journal: rows.journal.slice(from, from + 5000) });
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
