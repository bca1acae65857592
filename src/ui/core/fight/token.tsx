import './token.css';
import type { JSX } from 'preact';
import type { Effect } from '../../../rules/core/equipment';
import { FACINGS } from '../../../rules/core/grid';
import { isDead, isWounded, vitalityOf, woundsOf } from '../../../rules/core/health';
import { fullVitality, fullWounds } from '../../../rules/core/numbers';
import { type Figure, type Skirmish, sidesOf } from '../../../rules/core/skirmish';
import { Icon, type IconName } from '../../kit/icon';

/** Sides differ in shape as well as colour. */
const BODIES = [
  'M0-29a29 29 0 1 0 0 58 29 29 0 0 0 0-58z',
  'M-19-25h38q6 0 6 6v38q0 6-6 6h-38q-6 0-6-6v-38q0-6 6-6z',
  'M0-31l27 15v32L0 31l-27-15v-32z',
  'M0-34L34 0 0 34-34 0z',
];

const BAR = 68;

export const BADGES: Record<Effect, IconName> = { down: 'down', slowed: 'boot', stunned: 'bolt' };

export function Token({ fight, figure }: { fight: Skirmish; figure: Figure }): JSX.Element {
  // Heroes keep their colour, whoever was added first.
  const sides = sidesOf(fight).toSorted((a, b) => Number(b === 'Heroes') - Number(a === 'Heroes'));
  const side = sides.indexOf(figure.side) % BODIES.length;
  const [letters = '', number] = figure.token.split(/(?<=\D)(?=\d+$)/);
  const dead = isDead(figure);
  const full = fullVitality(figure).total + fullWounds(figure).total;
  const [wounds, vitality] = [woundsOf(figure), vitalityOf(figure)];
  // A critical goes past Vitality, so few Wounds are a danger however much of that is left.
  const share = Math.min((wounds + vitality) / full, wounds / fullWounds(figure).total || 1);
  // The bar keeps clear of the arc at the figure's front. On top it touches the body, or it would seem a neighbour's.
  const facesDown = figure.at !== null && figure.facing.startsWith('s');
  return (
    <span class="core-token" data-side={side} data-dead={dead} aria-hidden="true">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <path class="core-body" d={BODIES[side]} />
        <text dy="0.35em" font-size={letters.length > 1 ? 31 : 38}>
          {/* A lowered number keeps G1 from reading as a square. */}
          {letters}
          <tspan dy="0.2em" font-size="24">
            {number}
          </tspan>
        </text>
        {dead && <path class="core-front" d="M-26-26l52 52M26-26l-52 52" />}
        {figure.at && !dead && (
          <g transform={`rotate(${45 * FACINGS.indexOf(figure.facing)})`}>
            <path class="core-front" d="M-39 0a39 39 0 0 1 78 0" />
            <path class="core-nose" d="M-13-36L0-55l13 19z" />
          </g>
        )}
        {!dead && wounds + vitality < full && (
          <g class="core-life" transform={`translate(${-BAR / 2} ${facesDown ? -35 : 34})`}>
            <rect width={BAR} height="11" />
            <rect class={isWounded(figure) ? 'core-wounded' : ''} width={BAR * share} height="11" />
          </g>
        )}
      </svg>
      <span class="core-badges" data-right={figure.at !== null && figure.facing.endsWith('w')}>
        {!dead && figure.effects.map(({ effect }) => <Icon key={effect} name={BADGES[effect]} />)}
      </span>
    </span>
  );
}
