import { expect, it } from 'vitest';
import { differences } from '../../src/rules/pawn/editing/differences';
import { correct, STATS } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

const [secret] = vale.board.routes;
const withRoutes = (...routes) => ({ board: { ...vale.board, routes } });

it.each([
  [withRoutes({ from: [0, 0], to: [2, 0], known: true }), ['New route: A1 to C1.', 'Removed route: A2 to C2.']],
  [withRoutes({ ...secret, known: true }), ['The route from A2 to C2 is now common knowledge.']],
  [
    { board: { ...vale.board, rows: vale.board.rows.with(0, [null, null, vale.board.rows[0][2]]) } },
    ['Changed squares: A1 and B1.'],
  ],
  [{ settings: { ...vale.settings, scars: 'die' } }, ['Changed rule: scars from healing.']],
  [{ text: 'Hello', run: 'solo' }, ['It has a new introduction.', 'It is now played solo.']],
])('says what changed in the campaign (%#)', (edit, lines) =>
  expect(differences(vale, { ...vale, ...edit })).toEqual(lines),
);

it.each([
  [0, 0, []],
  [0, 7, ['Banked 7 EXP.']],
  [5, 7, ['Banked 7 EXP, for 12 in all.']],
])('speaks of the bank only when a life adds to it: %i and %i', async (banked, earned, lines) => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  for (const action of [correct('bankedExp', banked), correct('lifeExp', earned), correct('hp', 0)])
    await ada.do(action);
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'new-life:1', stats: STATS }] });
  await gm.sendNow();
  const { deeds } = await ada.apply(await gm.update('Ada'));
  expect(
    deeds
      .at(-1)
      .done.lines.slice(0, -1)
      .map(({ text }) => text),
  ).toEqual(lines);
});
