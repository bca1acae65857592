// Small values that are quicker to type than to pick.
import type { JSX } from 'preact';
import * as v from 'valibot';
import { readRolledChange } from '../../../formats/table/change';
import { splitTypes } from '../../../formats/table/plain';
import { diceText } from '../../../rules/dice';
import { ChangeDice, changeText } from '../../../rules/pawn/change';
import { MOST_MOVE_DICE } from '../../../rules/pawn/item';
import { type Square, squareName, squareNamed } from '../../../rules/pawn/square';
import { type FieldProps, ParsedField } from '../../kit/fields';

export function readDice(text: string): number[] | undefined {
  const sizes: number[] = [];
  for (const part of text
    .toLowerCase()
    .split(/[\s,+]+/)
    .filter(Boolean)) {
    const [, count, sides] = /^(\d{0,2})d(\d{1,3})$/.exec(part) ?? [];
    if (!(Number(sides) >= 2 && Number(sides) <= 100)) return undefined;
    sizes.push(...Array<number>(Number(count || 1)).fill(Number(sides)));
  }
  return sizes.length <= MOST_MOVE_DICE ? sizes : undefined;
}

export const DiceField = (props: FieldProps<number[]>): JSX.Element => (
  <ParsedField
    {...props}
    write={diceText}
    read={readDice}
    placeholder="none"
    expects={`write up to ${MOST_MOVE_DICE} dice, such as d6 or 2d6+d4.`}
  />
);

function readChangeDice(text: string): number[] | undefined {
  const read = text.trim() ? readRolledChange(text) : { change: 0, changeDice: [] };
  return read?.change === 0 && v.is(ChangeDice, read.changeDice) ? read.changeDice : undefined;
}

const NO_DICE: number[] = [];

export const ChangeDiceField = (props: FieldProps<number[] | undefined>): JSX.Element => (
  <ParsedField
    {...props}
    value={props.value ?? NO_DICE}
    write={(changeDice) => (changeDice.length > 0 ? changeText(0, changeDice) : '')}
    read={readChangeDice}
    placeholder="none, or such as +d6"
    expects="write up to 3 dice, none over d20, such as +d6 or -2d4."
  />
);

export const TypesField = (props: FieldProps<string[]> & { placeholder?: string }): JSX.Element => (
  <ParsedField
    {...props}
    write={(types) => types.join(', ')}
    read={(text) => splitTypes(text.toLowerCase())}
    expects="write types such as slash, fire."
  />
);

export const SquareField = (props: FieldProps<Square>): JSX.Element => (
  <ParsedField {...props} write={squareName} read={squareNamed} expects="write a column and a row, such as C4." />
);
