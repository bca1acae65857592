import type { JSX } from 'preact';
import { knownZones } from '../../../rules/pawn/known-zones';
import { sameName } from '../../../rules/words';
import { type FieldProps, TextField } from '../../kit/fields';
import { usePawn } from '../context';
import { Picks } from './picks';
import { namesOf } from './rewards';

const MOST_OFFERED = 4;

export function ZoneNameField(props: FieldProps<string>): JSX.Element {
  const { pawn, campaign } = usePawn();
  const known = namesOf(knownZones(pawn, campaign));
  // A name that is nearly right would make a second, empty zone.
  const typed = props.value.trim().toLowerCase();
  const alike = known.some((name) => sameName(name, typed))
    ? []
    : known.filter((name) => name.toLowerCase().includes(typed));
  return (
    <>
      <TextField {...props} required suggestions={known} />
      <Picks label="Known" names={alike.slice(-MOST_OFFERED)} onPick={props.onChange} />
    </>
  );
}
