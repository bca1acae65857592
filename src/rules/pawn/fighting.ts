import * as v from 'valibot';
import { type Die, facesOf, type Hand, type Line, ROUTINE } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { and, countedText, named, sameName, withNamed } from '../words';
import type { Rule, Scene } from './action';
import type { Campaign } from './campaign';
import { hpAfter } from './clash';
import { type EnemyMove, EnemyRow, type Foe } from './enemy';
import type { Fight, Fighter, Pause, Puzzle } from './fight';
import { fighterOf } from './gear';
import type { Move } from './item';
import { gainExp, setHp } from './life';
import type { Pawn } from './pawn';
import { currentFoe, editedFoes, enqueue, faceOff, foeNamed, foesOf, jotFoe, strangerIn } from './queue';
import { apInHand, exchange, isPuzzle, partingBlow, type Told } from './round';
import { leaveCorpse } from './spoils';
import { misfit, rowFor } from './zone';

export const NO_ENEMY = refuse('no-enemy', 'There is no enemy here.');

export function chooseMove(fighter: Fighter, name: string, ap: number): Move | Refusal {
  const move = named(fighter.moves, name);
  if (!move) return refuse('no-such-move', `${fighter.name} does not know ${name}.`);
  return move.ap > ap ? refuse('not-enough-ap', `${move.name} needs ${move.ap} AP.`) : move;
}

/** The enemy in front is out of the fight, and the next steps up. */
function seeOff(pawn: Pawn, { queue, roster }: Fight, how: string, hand: Hand): Pawn {
  const [name, next] = queue;
  hand.say(`${name} ${how}.${next ? ` Next: ${next === name ? 'another ' : ''}${next}.` : ''}`, { tone: 'good' });
  return { ...pawn, fight: faceOff(queue.slice(1), roster) };
}

export const beat = (pawn: Pawn, fight: Fight, foe: Foe, { campaign, hand }: Scene): Pawn =>
  seeOff(leaveCorpse(gainExp(pawn, foe.level), campaign, foe), fight, `is beaten: +${foe.level} EXP`, hand);

function tradeBlows(pawn: Pawn, fight: Fight, name: string, scene: Scene, told: Told): Pawn | Puzzle | Refusal {
  const { settings } = scene.campaign;
  const fighter = fighterOf(pawn);
  const foe = currentFoe(fight);
  const move = chooseMove(fighter, name, apInHand(fighter, fight.stance, settings));
  if (!foe) return NO_ENEMY;
  if (isRefusal(move)) return move;
  const round = exchange({ fighter, foe, settings }, fight.stance, move, scene.hand, told);
  if (isPuzzle(round)) return round;

  const enemyHp = hpAfter(fight.enemyHp, foe.hp, round.enemy);
  const hp = hpAfter(pawn.hp, fighter.maxHp, round.pawn);
  if (hp === 0 && round.pawn.healing > 0) scene.hand.say(`${move.name} comes too late: damage lands before healing.`);
  if (enemyHp === 0 && round.enemy.healing > 0) scene.hand.say('Its healing comes too late.');
  const goesOn = { ...pawn, fight: { ...fight, enemyHp, stance: round.stance, rounds: fight.rounds + 1, pause: null } };
  // Nobody steps up to a fallen pawn.
  const faced = hp > 0 ? fight : { ...fight, queue: fight.queue.slice(0, 1) };
  if (round.enemy.damage >= fight.enemyHp) return setHp(beat(pawn, faced, foe, scene), hp, foe.name, scene.hand);
  const after = round.enemy.flees ? seeOff(pawn, faced, 'gets away: no EXP or loot', scene.hand) : goesOn;
  return setHp(after, hp, foe.name, scene.hand);
}

function runAway(pawn: Pawn, fight: Fight, { hand }: Scene, told: Told): Pawn | Puzzle {
  const fighter = fighterOf(pawn);
  let damage = 0;
  for (const [place, foe] of foesOf(fight).entries()) {
    const blow = partingBlow(fighter, foe, place === 0 ? fight.stance : null, hand, told);
    if (isPuzzle(blow)) return blow;
    damage += blow;
  }
  hand.say(`${damage < pawn.hp ? 'Ran away' : 'Cut down while running'}, taking ${damage} damage.`);
  return setHp({ ...pawn, fight: null }, pawn.hp - damage, countedText(fight.queue), hand);
}

/** Plays a round from its start on the dice already thrown. At a puzzle it pauses, keeping every die. */
function playOut(pawn: Pawn, scene: Scene, sofar: Omit<Pause, 'puzzle'>): Pawn | Refusal {
  const { fight } = pawn;
  if (!fight) return NO_ENEMY;
  const dice: Die[] = [];
  const lines: Line[] = [];
  const hand: Hand = {
    roll(sides, label): Die {
      const face = sofar.faces[dice.length];
      const die = face === undefined ? scene.hand.roll(sides, label) : { sides, face };
      dice.push(die);
      return die;
    },
    say: (text, details) => void lines.push({ text, ...details }),
  };
  const answers = [...sofar.told];
  const told: Told = () => answers.shift();
  const result =
    sofar.move === null
      ? runAway(pawn, fight, { ...scene, hand }, told)
      : tradeBlows(pawn, fight, sofar.move, { ...scene, hand }, told);

  if (isPuzzle(result)) {
    scene.hand.say(
      `${sofar.move ?? 'Running away'}. ${result.enemy}: ${result.text ?? 'to be read from the GM’s table.'}`,
      { dice, ...ROUTINE },
    );
    return { ...pawn, fight: { ...fight, pause: { ...sofar, faces: facesOf(dice), puzzle: result } } };
  }
  for (const line of lines) scene.hand.say(line.text, line);
  return result;
}

export const fightRound: Rule<'round'> = (pawn, scene, { move }) => playOut(pawn, scene, { move, faces: [], told: [] });

export const flee: Rule<'flee'> = (pawn, scene) => playOut(pawn, scene, { move: null, faces: [], told: [] });

/** The enemy with the table that the campaign has now, if that holds the row which the paused round lacks. */
export function foeWithRow(pawn: Pawn, campaign: Campaign): Foe | undefined {
  const { enemy = '', face, text } = pawn.fight?.pause?.puzzle ?? {};
  const [foe, known] = [named(pawn.fight?.roster ?? [], enemy), foeNamed(pawn, campaign, enemy)];
  const hasRow = text === null && face && known && rowFor(known.rows, face);
  return foe && hasRow ? { ...foe, die: known.die, rows: known.rows } : undefined;
}

/** The enemy, with the rows that say `text` turned into that move. */
export const settled = <One extends Foe>(foe: One, text: string, move: EnemyMove): One => ({
  ...foe,
  rows: foe.rows.map((row) => (row.act === 'text' && row.text === text ? { ...row, ...move } : row)),
});

/**
 * The player's word on a puzzle. A missing row is remembered; free text is settled for this once, unless `always`.
 * With no move, the row is looked up again: the campaign may have gained it meanwhile.
 */
export const tellMove: Rule<'tell-move'> = (pawn, scene, { move, rolls, conditions, always }) => {
  const { fight } = pawn;
  const foe = fight?.pause && named(fight.roster, fight.pause.puzzle.enemy);
  if (!fight?.pause || !foe) return NO_ENEMY;
  const { puzzle, ...sofar } = fight.pause;
  const resume = (from: Pawn, known: Foe): Pawn | Refusal =>
    playOut({ ...from, fight: { ...fight, roster: withNamed(fight.roster, known) } }, scene, sofar);
  if (!move) {
    const known = foeWithRow(pawn, scene.campaign);
    return known ? resume(pawn, known) : refuse('no-row', `Enter what ${foe.name} did.`);
  }
  if (always && puzzle.text !== null) {
    const jotted = named(pawn.jottings.enemies, foe.name);
    return resume(jotted ? jotFoe(pawn, settled(jotted, puzzle.text, move)) : pawn, settled(foe, puzzle.text, move));
  }
  if (puzzle.text !== null || puzzle.face === null)
    return playOut(pawn, scene, { ...sofar, told: [...sofar.told, move] });

  const row = v.parse(EnemyRow, { ...move, ...conditions, ...(rolls ?? { from: puzzle.face, to: puzzle.face }) });
  const trouble = misfit(foe.rows, row, puzzle.face);
  if (trouble) return trouble;
  const jotted = jotFoe(pawn, { ...foe, rows: [...(named(pawn.jottings.enemies, foe.name)?.rows ?? []), row] });
  return resume(jotted, { ...foe, rows: [...foe.rows, row] });
};

export const ambush: Rule<'ambush'> = (pawn, { campaign, hand }, { enemies }) => {
  hand.say(`A fight with ${countedText(enemies)}.`);
  return enqueue(pawn, campaign, enemies);
};

/** With no enemy, the stranger is looked up again: the campaign may have gained it meanwhile. */
export const sizeUp: Rule<'size-up'> = (pawn, { campaign, hand }, { enemy: entered }) => {
  const { fight } = pawn;
  const enemy = entered ?? foeNamed(pawn, campaign, (fight && strangerIn(fight)) ?? '');
  if (!enemy) return refuse('no-foe', 'Enter the enemy’s level and HP.');
  if (!fight?.queue.some((name) => sameName(name, enemy.name)) || named(fight.roster, enemy.name)) {
    return refuse('no-stranger', `No unknown ${enemy.name} is waiting.`);
  }
  hand.say(`${enemy.name}: level ${enemy.level}, ${enemy.hp} HP.`);
  const enemyHp = currentFoe(fight) || !sameName(fight.queue[0] ?? '', enemy.name) ? fight.enemyHp : enemy.hp;
  return { ...(entered ? jotFoe(pawn, enemy) : pawn), fight: { ...fight, roster: [...fight.roster, enemy], enemyHp } };
};

/** Takes in what was edited since the fight began. Damage already dealt stands, but an edit kills nobody. */
export const sizeUpAgain: Rule<'size-up-again'> = (pawn, { campaign, hand }) => {
  const { fight } = pawn;
  const foe = fight && currentFoe(fight);
  const edited = editedFoes(pawn, campaign);
  if (!foe || edited.length === 0) return refuse('not-edited', 'No enemy here has been edited.');
  const { hp, maxAp } = named(edited, foe.name) ?? foe;
  hand.say(`The fight goes on with the edited ${and(edited.map(({ name }) => name))}.`);
  return {
    ...pawn,
    fight: {
      ...fight,
      roster: fight.roster.map((old) => named(edited, old.name) ?? old),
      enemyHp: Math.max(1, fight.enemyHp + hp - foe.hp),
      stance: { ...fight.stance, enemyAp: Math.min(fight.stance.enemyAp, maxAp) },
    },
  };
};
