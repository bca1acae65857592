import type { JSX } from 'preact';
import { totalOf } from '../../rules/pawn/gear';
import { MOST_D20 } from '../../rules/pawn/pawn';
import { Meter, Pips } from '../kit/meter';
import { SheetButton } from '../kit/sheet-button';
import { usePawn } from './context';

export function Header(): JSX.Element {
  const { pawn } = usePawn();
  return (
    <>
      <div class="row standing">
        <SheetButton name={pawn.name} />
        <span>
          Level <b class="numeral">{pawn.level}</b>
        </span>
        <span>
          Day <b class="numeral">{pawn.day}</b>
        </span>
        <Pips label="D20" value={pawn.d20} max={MOST_D20} />
      </div>
      <div class="vitals">
        <Meter label="HP" value={pawn.hp} max={totalOf(pawn, 'maxHp')} />
        {pawn.level > 0 ? (
          <Meter label="EXP" value={pawn.exp} max={pawn.nextBundle} plain />
        ) : (
          <span class="meter">
            EXP <b class="numeral">{pawn.exp}</b>
          </span>
        )}
      </div>
    </>
  );
}
