import type { JSX } from 'preact';
import { type FieldProps, TextField } from '../../kit/fields';
import { knownZones } from '../board/known';
import { usePawn } from '../context';
import { namesOf } from './rewards';

export function ZoneNameField(props: FieldProps<string>): JSX.Element {
  const { pawn, campaign } = usePawn();
  return <TextField {...props} required suggestions={namesOf(knownZones(pawn, campaign))} />;
}
