import type { ComponentChildren, JSX } from 'preact';
import type { Fight } from '../../../rules/pawn/fight';
import { foesOf } from '../../../rules/pawn/queue';
import { Icon } from '../../kit/icon';

const BASE = 'M5 21v-1.5a2 2 0 0 1 2-2h10a2 2 0 0 1 2 2V21z';

/** An enemy is drawn as a weightier piece the higher its level: from these levels up, a queen, a rook, a knight, a draught. */
const PIECES: readonly (readonly [level: number, outline: string])[] = [
  [10, `M7.5 17.5L3.5 5l4.5 4.5L8.5 3l3.5 6 3.5-6 .5 6.5L20.5 5l-4 12.5z${BASE}`],
  [6, `M7.5 17.5L9 9 6.5 7V3h2.5v2h1.8V3h2.4v2H15V3h2.5v4L15 9l1.5 8.5z${BASE}`],
  [3, `M8 17.5c0-3 3.5-4 3.5-7.5L7 12.5l-2.5-2L9 4.5V2l2.5 1.8c5.5.7 7 6.2 6 13.7z${BASE}`],
  [0, 'M3 14.5c0-4 18-4 18 0V18c0 4-18 4-18 0zM3 14.5c0 4 18 4 18 0M7.5 14.5c0 1.6 9 1.6 9 0s-9-1.6-9 0'],
];

const MOST_DRAWN = 3;

export const EnemyPieces = ({ fight }: { fight: Fight }): JSX.Element[] =>
  foesOf(fight)
    .slice(0, MOST_DRAWN)
    .map((foe, place) => (
      <svg key={place} class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PIECES.find(([level]) => foe.level >= level)?.[1]} />
      </svg>
    ));

/** Only a picture, for screens with the height to spare. A piece shudders when its HP changes. */
export const Arena = ({
  hp,
  enemyHp,
  children,
}: {
  hp: number;
  enemyHp: number;
  children: ComponentChildren;
}): JSX.Element => (
  <div class="arena" aria-hidden="true">
    <span key={`pawn ${hp}`}>
      <Icon name="pawn" />
    </span>
    <span key={`enemy ${enemyHp}`}>{children}</span>
  </div>
);
