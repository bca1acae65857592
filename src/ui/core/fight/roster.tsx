import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { healthText, isDead } from '../../../rules/core/health';
import { initiativeOf } from '../../../rules/core/initiative';
import { conditionWords } from '../../../rules/core/map-text';
import { type Figure, figuresInOrder, isFighting, stillHere } from '../../../rules/core/skirmish';
import { FigureDialog } from '../on-demand';
import { useFight } from './context';
import { shortName } from './short-name';
import { Token } from './token';

interface Props {
  target?: Figure;
  onPick: (figure: Figure) => void;
}

/** Everyone in the order of play, or afterwards characters first and dead monsters last. A tap opens the figure, unless `onPick` has another use for it. */
export function Roster({ target, onPick }: Partial<Props>): JSX.Element {
  const { fight } = useFight();
  const [opened, setOpened] = useState<string | null>(null);
  const figures = stillHere(figuresInOrder(fight));
  const rank = (figure: Figure): number => Number(figure.monster) + Number(figure.monster && isDead(figure));
  if (fight.over) figures.sort((a, b) => rank(a) - rank(b));
  if (figures.length === 0) return <p class="faint">Nobody is here yet. Add characters and monsters.</p>;
  return (
    <>
      <ol class="list core-roster">
        {figures.map((figure) => {
          const roll = fight.over ? undefined : initiativeOf(fight, figure.id);
          const state = isDead(figure) ? ['Dead'] : [healthText(figure), ...conditionWords(figure)];
          return (
            <li key={figure.id} aria-current={figure.id === fight.turn}>
              <button type="button" class="tile" onClick={() => (onPick ? onPick(figure) : setOpened(figure.id))}>
                <Token fight={fight} figure={figure} />
                <span class="grow">
                  {figure.name} <span class="faint">{figure.side}</span>{' '}
                  {figure.id === fight.turn && <b class="core-mark">To play</b>}
                  {figure === target && <b class="core-mark">Target</b>} <small>{state.join(', ')}</small>
                </span>
                {roll !== undefined && (
                  <span class="core-roll">
                    <small>initiative</small> <span class="numeral">{roll}</span>
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      {opened && <FigureDialog id={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

/** The order of play as a strip under the map, on screens tall enough for it. */
export function Order({ target, onPick }: Props): JSX.Element {
  const { fight } = useFight();
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    strip.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [fight.turn]);
  return (
    <ol class="core-order" aria-label="Order of play" ref={strip}>
      {figuresInOrder(fight)
        .filter(isFighting)
        .map((figure) => (
          <li key={figure.id} aria-current={figure.id === fight.turn}>
            <button type="button" class="quiet" aria-pressed={figure === target} onClick={() => onPick(figure)}>
              <Token fight={fight} figure={{ ...figure, at: null }} />
              <span>{shortName(figure.name)}</span>
            </button>
          </li>
        ))}
    </ol>
  );
}
