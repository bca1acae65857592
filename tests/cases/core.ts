import * as v from 'valibot';
import { playSkirmish, situationOf } from '../../machines/skirmish';
import { STARTING_ARMOURY } from '../../src/content/core/armoury';
import { attackOdds } from '../../src/odds/core';
import { isDead, vitalityOf, woundsOf } from '../../src/rules/core/health';
import { armorOf, defenseOf } from '../../src/rules/core/numbers';
import { conditionsOf, newSkirmish, Skirmish } from '../../src/rules/core/skirmish';
import { isRefusal } from '../../src/rules/refusal';
import { named } from '../../src/rules/words';

function stocked(shelf, name = 'none') {
  const item = name === 'none' ? null : named(STARTING_ARMOURY[shelf], name);
  if (item === undefined) throw new Error(`there is no ${name} among the ${shelf}`);
  return item;
}

export const skirmishFrom = ({ settings = {}, grid = null, fighters = {} }) =>
  v.parse(Skirmish, {
    ...newSkirmish('Case', STARTING_ARMOURY),
    settings,
    map: grid,
    figures: Object.entries(fighters).map(([id, { wears, weapon, ...rest }]) => ({
      id,
      name: id,
      token: id[0].toUpperCase(),
      side: id,
      facing: 'n',
      wears: stocked('armors', wears),
      weapon: stocked('weapons', weapon),
      ...rest,
    })),
  });

export const readSkirmish = (fight) => ({
  order: fight.order.map(({ who }) => who),
  turn: fight.turn,
  round: fight.round,
  ap: fight.ap,
  fighters: Object.fromEntries(
    fight.figures.map((figure) => [
      figure.id,
      {
        at: figure.at,
        facing: figure.facing,
        defense: defenseOf(figure).total,
        armor: armorOf(figure, fight.settings).total,
        vitality: vitalityOf(figure),
        wounds: woundsOf(figure),
        dead: isDead(figure),
        effects: conditionsOf(figure),
      },
    ]),
  ),
});

export function start(given) {
  let fight = skirmishFrom(given);

  function step({ dice = [], expect: _expect, ...action }) {
    if (action.do === 'odds-attack') {
      const odds = attackOdds(fight, action);
      return isRefusal(odds) ? { refused: odds.reason } : { answers: odds };
    }
    const faces = Array.isArray(dice) ? dice : fight.figures.flatMap(({ id }) => dice[id] ?? []);
    const outcome = playSkirmish(fight, action, { faces });
    if (outcome.kind === 'refused') return { refused: outcome.reason };
    if (outcome.kind === 'needs-die') throw new Error(`a die is missing: ${outcome.label}`);
    fight = outcome.state;
    // A case has no GM, so tied fighters stay in the order given.
    if (situationOf(fight) === 'tied') return step({ do: 'settle-ties' });
    return action.do === 'check' ? { answers: { success: outcome.lines[0].tone === 'good' } } : {};
  }

  return { step, read: () => readSkirmish(fight), state: () => fight };
}
