import type { JSX } from 'preact';
import { knownZones } from '../../../rules/pawn/known-zones';
import { type FieldProps, TextField } from '../../kit/fields';
import { usePawn } from '../context';
import { namesOf } from './rewards';

export function ZoneNameField(props: FieldProps<string>): JSX.Element {
  const { pawn, campaign } = usePawn();
  return <TextField {...props} required suggestions={namesOf(knownZones(pawn, campaign))} />;
}
