import { type Play, playAll } from '../../../rules/core/play';
import type { Alongside } from '../../../store/sheets';
import type { Table } from '../../kit/use-table';

/** Plays actions as one tap, and answers whether it was saved; if not, the screen says why. */
export type Act<Action> = (...actions: Action[]) => Promise<boolean>;

export const actOn =
  <State, Action>(table: Table<State>, play: Play<State, Action>, alongside?: Alongside<State>): Act<Action> =>
  (...actions) =>
    table.tap({
      action: actions.length === 1 ? actions[0] : actions,
      rule: (state, dice) => playAll(play, state, actions, dice),
      alongside,
    });
