import type { JSX } from 'preact';
import * as v from 'valibot';
import { changeEnemy, removeThing } from '../../rules/pawn/editing/edits';
import { type Enemy, QuestDrop } from '../../rules/pawn/enemy';
import { Chance } from '../../rules/pawn/reward';
import { isRefusal } from '../../rules/refusal';
import { named } from '../../rules/words';
import { NumberField, TextField } from '../kit/fields';
import { keysOf } from '../kit/list-field';
import { goInstead } from '../kit/route';
import { namesOf } from '../pawn/forms/rewards';
import { useEditor } from './editor';
import { EnemyDetails, EnemyFields } from './enemy-forms';
import { FightChart } from './fight-chart';
import { type ListEdit, PartList } from './part-list';
import { DeleteButton, EditorPage, Missing, Pen } from './parts';
import { RollTable } from './roll-table';
import { FIGHTING } from './table-kinds';
import { enemyText, ownTableNote } from './words';
import { ChanceFields } from './zone-forms';

const listEdit =
  <Thing,>(name: string, key: 'rows' | 'drops' | 'loot', get: (enemy: Enemy) => readonly Thing[]): ListEdit<Thing> =>
  (change) =>
    changeEnemy(name, (enemy) => {
      const things = change(get(enemy));
      return isRefusal(things) ? things : { ...enemy, [key]: things };
    });

function Spoils({ enemy }: { enemy: Enemy }): JSX.Element {
  const { campaign } = useEditor();
  return (
    <>
      <PartList
        title="Loot table"
        one="loot"
        empty={ownTableNote(campaign, 'loot rolls')}
        things={enemy.loot}
        shape={Chance}
        blank={{ name: '', chance: 25 }}
        note={({ chance }) => `${chance} in 100`}
        edit={listEdit(enemy.name, 'loot', ({ loot }) => loot)}
      >
        {(line) => <ChanceFields label="Item" {...line} />}
      </PartList>
      <PartList
        title="Quest drops"
        one="a quest drop"
        empty="Quest items that a player rolls for on the spot."
        things={enemy.drops}
        shape={QuestDrop}
        blank={{ name: '', failure: 50 }}
        note={({ failure }) => `On a D100 over ${failure}`}
        edit={listEdit(enemy.name, 'drops', ({ drops }) => drops)}
      >
        {(drop) => (
          <div class="columns">
            <TextField label="Item" required suggestions={namesOf(campaign.items)} {...keysOf(drop)('name')} />
            <NumberField
              label="Failure rate in 100"
              hint="The D100 must beat it: for “60+”, enter 59."
              max={100}
              {...keysOf(drop)('failure')}
            />
          </div>
        )}
      </PartList>
    </>
  );
}

export function EnemyPage({ name: wanted }: { name: string }): JSX.Element {
  const { campaign, to } = useEditor();
  const enemy = named(campaign.enemies, wanted);
  if (!enemy) return <Missing what="enemy" shelf="enemies" />;
  const { name, rows, die } = enemy;
  const showInstead = (...place: string[]): void => goInstead('campaigns', campaign.id, 'enemies', ...place);
  return (
    <EditorPage title={name} back={to('enemies')}>
      <div class="row campaign-about">
        <p class="grow">
          <b>{enemyText(enemy)}.</b> {enemy.text}
        </p>
        <Pen
          title={name}
          shape={EnemyDetails}
          value={v.parse(EnemyDetails, enemy)}
          edit={(details) => changeEnemy(name, (old) => ({ ...old, ...details }))}
          onSaved={(details) => details.name !== name && showInstead(details.name.trim())}
        >
          {(editing) => <EnemyFields {...editing} />}
        </Pen>
      </div>
      <RollTable
        title={`Its d${die}`}
        owner={name}
        kind={FIGHTING}
        rows={rows}
        sides={die}
        edit={listEdit(name, 'rows', (now) => now.rows)}
        pasteAt={to('enemies', name, 'paste')}
        write={({ writeEnemyTable }, format) => writeEnemyTable(rows, die, format, name)}
      />
      {rows.length > 0 && <FightChart enemy={enemy} />}
      <Spoils enemy={enemy} />
      <div>
        <DeleteButton name="this enemy" edit={removeThing('enemies', name)} onDeleted={showInstead}>
          Fights under way carry on. Tables that name it are listed among the problems.
        </DeleteButton>
      </div>
    </EditorPage>
  );
}
