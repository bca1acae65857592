import { expect, test } from 'vitest';
import { playSkirmish, whyNot } from '../../../machines/skirmish';
import { STARTING_ARMOURY } from '../../../src/content/core/armoury';
import { SAMPLE_FIGHT } from '../../../src/content/core/samples';
import { fightPost } from '../../../src/formats/fight-post';
import { advance, approach, likelyTarget, turnToward } from '../../../src/rules/core/approach';
import { fightText } from '../../../src/rules/core/map-text';
import { reachable } from '../../../src/rules/core/movement';
import { playAll } from '../../../src/rules/core/play';
import { catchUp, refitFight } from '../../../src/rules/core/refit';
import { nextUp } from '../../../src/rules/core/turns';
import { NO_DICE } from '../../../src/rules/dice';
import { attack, tableWith, walk } from './table';

const sample = () => tableWith(playSkirmish, SAMPLE_FIGHT);
const begin = (table) => table.do('initiative', 6, 6, 4, 4, 3, 3, 1, 1);
const after = (fight, actions) => playAll(playSkirmish, fight, actions, NO_DICE).state;

test('the offered move is the cheapest after which the machine allows the attack', () => {
  const fight = begin(sample().do({ do: 'set-rules', rules: { ...SAMPLE_FIGHT, settings: { attackCost: 0 } } })).do(
    'end-turn',
  ).state;
  const [, birch, ...enemies] = fight.figures;
  const routes = reachable(fight);
  for (const enemy of enemies) {
    const allowed = [...routes.values()].filter(
      ({ path, to }) =>
        !whyNot(
          fight,
          walk(...path),
          ...turnToward({ ...birch, at: to, facing: after(fight, [walk(...path)]).figures[1].facing }, enemy),
          attack(enemy.id),
        ),
    );
    const offered = approach(fight, birch, enemy, routes);
    expect(allowed).toContain(offered);
    expect(offered.cost).toBe(Math.min(...allowed.map(({ cost }) => cost)));
  }
});

test('an enemy in front is offered before one behind, and a friend never', () => {
  const table = sample().do({ do: 'place', who: '3', at: [3, 7] });
  const offered = () => likelyTarget(table.state, table.state.figures[0]).name;
  expect(offered()).toBe('Raider');
  table.do({ do: 'place', who: '4', at: [3, 5] });
  expect(offered()).toBe('River troll');
});

test('a fight takes up the armoury’s changes once, and keeps what the armoury lacks', () => {
  expect(refitFight(SAMPLE_FIGHT, STARTING_ARMOURY)).toEqual([]);
  const [maul] = STARTING_ARMOURY.weapons;
  const settings = { ...STARTING_ARMOURY.settings, bleed: 1 };
  const armoury = { ...STARTING_ARMOURY, settings, weapons: [{ ...maul, reach: 2 }] };
  const fight = after(SAMPLE_FIGHT, refitFight(SAMPLE_FIGHT, armoury));
  expect(fight.settings.bleed).toBe(1);
  expect(fight.figures.map(({ weapon }) => weapon.reach)).toEqual([2, 1, 1, 2]);
  expect(refitFight(fight, armoury)).toEqual([]);
});

test('a figure catches up with a sheet that has been edited and hurt', () => {
  const [ash] = SAMPLE_FIGHT.figures;
  const sheet = { ...ash, endurance: 3, lostVitality: 4, lostWounds: 1 };
  const [caught] = after(SAMPLE_FIGHT, catchUp(ash, sheet)).figures;
  expect(caught).toEqual(sheet);
  expect(catchUp(caught, sheet)).toEqual([]);
});

test('no name closes the code block of a posted fight', () => {
  const fight = { ...SAMPLE_FIGHT, name: '``` [/code] @everyone' };
  expect(fightPost(fight, 'markdown')[0].match(/```|@everyone/g)).toEqual(['```', '```']);
  expect(fightPost(fight, 'bbcode')[0].match(/\[\/code]/g)).toHaveLength(1);
  expect(fightPost(fight, 'bbcode')[0]).toContain(' 7 .  ~  .  A↑ B↑ .  .  .');
});

test('a large fight is posted in whole blocks that fit a chat, and loses no line', () => {
  const creature = { ...SAMPLE_FIGHT.figures[2], name: '@`'.repeat(30) };
  const fight = sample()
    .do({ do: 'set-map', size: { columns: 40, rows: 40 } })
    .do({ do: 'add', creature, side: 'Monsters', count: 26 }).state;
  const parts = fightPost(fight, 'markdown', 2000);
  for (const [index, part] of parts.entries()) {
    expect(part.length).toBeLessThanOrEqual(2000);
    expect(part).toMatch(new RegExp(`^\`{3}\\n[^]+\\n\`{3}\\n\\(${index + 1}/${parts.length}\\)$`));
  }
  expect(parts[1]).toMatch(/^```\n {3}A {2}B/);
  const posted = parts.join('\n').replaceAll('\u200b', '').split('\n');
  expect(posted).toEqual(expect.arrayContaining(fightText(fight).split('\n').filter(Boolean)));
});

test('an enemy too far for one turn is neared by the way round a wall', () => {
  const map = ['............', '###########.', '............'];
  const [ash, , raider] = SAMPLE_FIGHT.figures;
  const figures = [
    { ...ash, at: [3, 0] },
    { ...raider, at: [0, 2] },
  ];
  const fight = tableWith(playSkirmish, { ...SAMPLE_FIGHT, map, figures }).do('initiative', 6, 6, 1, 1).state;
  expect(advance(fight, ...fight.figures, reachable(fight))).toMatchObject({ to: [9, 2], cost: 10 });
});

test('the next to play skips the dead, and comes round again', () => {
  const table = begin(sample()).do({ do: 'correct', who: '2', vitality: 0, wounds: 0, reason: 'a rock' });
  expect(nextUp(table.state).name).toBe('Raider');
  expect(nextUp(table.do('end-turn').do('end-turn').state).name).toBe('Ash');
});

test('tokens follow names and numbers', () => {
  const add = (name, count) => ({ do: 'add', creature: { ...SAMPLE_FIGHT.figures[2], name }, side: 'Monsters', count });
  const { figures } = sample().do(add('Rat', 10)).do(add('Red wolf', 1)).do(add('Bram', 1)).do(add('Éowyn', 1)).state;
  expect(
    figures
      .slice(4)
      .map(({ token }) => token)
      .join(' '),
  ).toBe('R1 R2 R3 R4 R5 R6 R7 R8 R9 10 RW Br É');
  const hero = { do: 'add', creature: { ...SAMPLE_FIGHT.figures[0], name: 'Brunhild Ironside' }, side: 'Heroes' };
  expect(sample().do(hero).state.figures.at(-1).token).toBe('Br');
  const tam = { ...hero, creature: { ...hero.creature, name: 'Old Tam' } };
  expect(sample().do(tam).state.figures.at(-1).token).toBe('OT');
});
