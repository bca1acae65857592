// The enemies whose tables came in the same post as the one that the page is for.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { aboutEnemy, withUnread } from '../../../formats/table/about';
import { type Reading, rowsOf } from '../../../formats/table/check';
import type { EnemyEffect } from '../../../formats/table/enemy';
import { flawIn, isEnemy } from '../../../formats/table/post';
import { enemyIn } from '../../../formats/table/title';
import { changeEnemy, type Edit, inTurn, putThing } from '../../../rules/pawn/editing/edits';
import type { Enemy } from '../../../rules/pawn/enemy';
import { named, plural, sameName, withNamed } from '../../../rules/words';
import { CheckField } from '../../kit/fields';
import { Section } from '../../kit/sections';
import { useEditor } from '../editor';
import { BodyFields, blankEnemy } from '../enemy-forms';
import { FIGHTING } from '../table-kinds';
import { Details, filledIn } from './details';
import { addFix, type Fixes, fixKey, withFixes } from './fixes';
import { Haunts, haunting } from './haunts';
import type { Table } from './kept-rows';
import type { Pasted } from './pasting';
import { Preview } from './preview';

export interface OtherTables {
  /** The enemies that can be saved. */
  readonly names: readonly string[];
  readonly edits: readonly Edit[];
  readonly previews: readonly JSX.Element[];
  readonly fields: readonly JSX.Element[];
}

/** Gives a table to the enemy of that name, or to a new one. */
export function enemyEdit(
  body: Enemy,
  isNew: boolean,
  told: Partial<Enemy>,
  { rows, sides }: Table<EnemyEffect>,
): Edit {
  const withTable = (enemy: Enemy): Enemy => ({ ...filledIn(enemy, told), rows, die: sides });
  return isNew
    ? inTurn([putThing('enemies', null, withTable(body)), haunting(body.name.trim())])
    : changeEnemy(body.name, withTable);
}

/** `taken` is the enemy that the page itself saves. */
export function useOtherTables(
  { others: readings, cutLine }: Pick<Pasted<unknown>, 'others' | 'cutLine'>,
  taken = '',
): OtherTables {
  const { campaign, pawns } = useEditor();
  const [fixes, setFixes] = useState<ReadonlyMap<string, Fixes<EnemyEffect>>>(new Map());
  const [chosen, setChosen] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [bodies, setBodies] = useState<Enemy[]>([]);
  const fixesOf = ({ title }: Reading<unknown>): Fixes<EnemyEffect> => fixes.get(title ?? '') ?? new Map();
  const tables = useMemo(
    () => readings.map((plain) => ({ plain, reading: withFixes(plain, fixesOf(plain)) })),
    [readings, fixes],
  );
  const jottings = pawns.flatMap(({ state }) => state.jottings.enemies);
  const names: string[] = [];
  const edits: Edit[] = [];
  const previews: JSX.Element[] = [];
  const fields: JSX.Element[] = [];

  for (const [at, { plain, reading }] of tables.entries()) {
    const { name } = enemyIn(reading.title);
    const label = name || 'A table with no name';
    const { told, figures, unread } = aboutEnemy(reading, name);
    const isRepeat = name && [taken, ...names].some((other) => sameName(other, name));
    const flaw = isRepeat ? 'Another table here has that name.' : flawIn(reading);
    if (isEnemy(reading))
      previews.push(
        <Section key={at} title={label}>
          <Preview
            kind={FIGHTING}
            onCut={cutLine}
            reading={withUnread(reading, unread)}
            onFix={(row, fix) =>
              setFixes(new Map(fixes).set(plain.title ?? '', addFix(fixesOf(plain), fixKey(plain, row), fix)))
            }
          />
        </Section>,
      );
    if (flaw) {
      fields.push(
        <p key={at} class="campaign-doubt">
          <b>Check:</b> {label} is left out. {flaw}
        </p>,
      );
      continue;
    }
    const old = named(campaign.enemies, name);
    const body = old ?? named(bodies, name) ?? { ...blankEnemy(name), ...named(jottings, name), ...figures };
    const isSaved = chosen.get(name) ?? !old?.rows.length;
    names.push(name);
    if (isSaved)
      edits.push(
        enemyEdit(body, !old, old ? { ...told, ...figures } : told, { rows: rowsOf(reading), sides: reading.sides }),
      );
    fields.push(
      <fieldset key={at} aria-label={name} class="stack tight">
        <CheckField
          label={
            old?.rows.length
              ? `Replace the ${plural(old.rows.length, 'row')} that ${old.name} has now`
              : `Save ${name} too, with its d${reading.sides}`
          }
          value={isSaved}
          onChange={(on) => setChosen(new Map(chosen).set(name, on))}
        />
        {isSaved && !old && <BodyFields value={body} onChange={(next) => setBodies(withNamed(bodies, next))} />}
        {isSaved && !old && <Haunts name={name} />}
        {isSaved && <Details told={old ? { ...told, ...figures } : told} old={old} />}
      </fieldset>,
    );
  }
  return { names, edits, previews, fields };
}
