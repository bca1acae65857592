// What a zone's words may call for, which the rules cannot apply. It is offered just when it would happen.
import type { JSX } from 'preact';
import * as v from 'valibot';
import { barred } from '../../../../machines/pawn';
import { hasCondition } from '../../../formats/table/plain';
import { singulars } from '../../../formats/table/plurals';
import { facesOf, type Line } from '../../../rules/dice';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import { hasToll, rowFor, ruleText, scalesTheNumber } from '../../../rules/pawn/zone';
import { mentions } from '../../../rules/words';
import { Opener } from '../../kit/opener';
import { amendRow } from '../amend';
import { usePawn } from '../context';
import { ActButton } from '../parts';
import { CorrectDialog } from '../sheet/corrections';
import { Toll } from './toll';

const Deed = v.object({ do: v.string(), sides: v.optional(v.array(v.number()), []) });

export function Reminder({ tolls }: { tolls: readonly Line[] }): JSX.Element | null {
  const { pawn, campaign, moment, table } = usePawn();
  if (tolls[0]) return <Toll rule={tolls.map(({ text }) => text).join(' ')} />;
  const zone = zoneHere(pawn, campaign);
  const { success, output: action } = v.safeParse(Deed, table.latest?.action);
  if (!success || !zone || pawn.fight) return null;
  // The zone's post is pasted after the pawn has entered it.
  if (action.do === 'name-zone') return hasToll(zone.entering) ? <Toll rule={ruleText('entering', zone)} /> : null;
  const faces = facesOf(table.latest?.dice ?? []).slice(0, action.do === 'explore' ? action.sides.length : 0);
  const rows = faces.flatMap((face) => rowFor(zone.table ?? [], face) ?? []);
  const stories = rows.map(({ text }) => text).join();
  if (scalesTheNumber(stories))
    return (
      <Opener class="chip urgent" label="Set the new Explore Number">
        {(close) => <CorrectDialog first="number" why={stories} onClose={close} />}
      </Opener>
    );
  // No row can hold an item with a rolled count.
  const [rule = '', things] = /.*\b\d?d\d+ (\p{Lu}\p{Ll}[\p{L} ]*).*/u.exec(stories) ?? [];
  if (things && !rows.some(({ rewards }) => rewards[0])) {
    const item = { kind: 'item', name: singulars(things)[0] ?? things, count: 1 } as const;
    return <Toll label="Enter what the row gives" rule={rule} initial={[item]} />;
  }
  const row = rows.find(
    ({ text, enemies }) => !enemies[0] && campaign.enemies.some(({ name }) => mentions(text, name)),
  );
  if (!row || barred(moment, 'ambush')) return null;
  const names = campaign.enemies.flatMap(({ name }) => (mentions(row.text, name) ? name : []));
  const isAlways = names.length === 1 && !hasCondition(row.text);
  return (
    <>
      {names.map((name) => (
        <ActButton
          key={name}
          class="chip"
          action={{ do: 'ambush', enemies: [name] }}
          // From then on the row starts the fight itself, and the odds count it.
          onDone={() => isAlways && amendRow(campaign, zone.id, { ...row, enemies: [name] })}
        >
          {isAlways && 'Is that row a fight? '}Fight {name}
        </ActButton>
      ))}
    </>
  );
}
