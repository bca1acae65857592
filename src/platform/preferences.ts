import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';

/** A small choice kept on this phone. Losing one costs a tap, so they live in localStorage, which opens at once. */
export function preference<Value>(
  name: string,
  shape: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Signal<Value> {
  const key = `pawn-companion:${name}`;
  let stored = fallback;
  try {
    stored = v.parse(shape, JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    // Never set, unreadable or forbidden: the fallback stands.
  }
  const value = signal(stored);
  value.subscribe((next) => {
    if (next === stored) return;
    stored = next;
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // The choice then lasts until the app closes.
    }
  });
  return value;
}

export const openSheetId = preference('sheet', v.nullable(v.string()), null);
export const ownDice = preference('own-dice', v.boolean(), false);
export const oddsShown = preference('odds', v.boolean(), true);
export const theme = preference('theme', v.picklist(['auto', 'light', 'dark']), 'auto');

/** A sheet's own choice outranks `ownDice`: a forum game may use real dice while a solo one does not. */
export const ownDiceBySheet = preference('own-dice-by-sheet', v.record(v.string(), v.boolean()), {});
export const usesOwnDice = (sheet: string): boolean => ownDiceBySheet.value[sheet] ?? ownDice.value;
