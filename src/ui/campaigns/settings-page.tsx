import type { JSX } from 'preact';
import * as v from 'valibot';
import { Campaign, NewLifeRule, type Settings } from '../../rules/pawn/campaign';
import type { Edit } from '../../rules/pawn/editing/edits';
import { stackText } from '../../rules/pawn/pack';
import { CheckField, NumberField, optionsOf, SelectField, TextField } from '../kit/fields';
import { type Editing, keysOf, ListField } from '../kit/list-field';
import { Section } from '../kit/sections';
import { namesOf, StacksField } from '../pawn/forms/rewards';
import { StatsFields } from '../pawn/forms/stats';
import type { EditProps } from './edit-dialog';
import { useEditor } from './editor';
import { EditorPage, Pen } from './parts';
import { Clock, ClockFields, clockLines, HouseFields, HouseRules, houseLines, RUNS } from './settings-forms';

const About = v.pick(Campaign, ['name', 'text', 'run']);
const Start = v.omit(Campaign.entries.start, ['at']);
const NewLife = v.object({ newLife: v.nullable(NewLifeRule) });
const USUAL_NEW_LIFE: NewLifeRule = { expPerLevel: 10, hpPerLevel: 3, levelsPerAttack: 2, levelsPerAp: 4 };

const setParts =
  (parts: Partial<Campaign>): Edit =>
  (campaign) => ({ ...campaign, ...parts });

const setSettings =
  (some: Partial<Settings>): Edit =>
  (campaign) => ({ ...campaign, settings: { ...campaign.settings, ...some } });

const Card = <Value,>({ lines, ...form }: EditProps<Value> & { lines: readonly string[] }): JSX.Element => (
  <Section title={form.title} actions={<Pen {...form} />}>
    {lines.filter(Boolean).map((line) => (
      <p key={line}>{line}</p>
    ))}
  </Section>
);

function StartFields(start: Editing<v.InferOutput<typeof Start>>): JSX.Element {
  const { campaign } = useEditor();
  const at = keysOf(start);
  return (
    <>
      <StatsFields {...start} />
      <StacksField label="Starting pack" suggestions={namesOf(campaign.items)} {...at('items')} />
      <ListField label="Starting quests" one="a quest" blank="" {...at('quests')}>
        {(name) => <TextField label="Quest" required suggestions={namesOf(campaign.quests)} {...name} />}
      </ListField>
    </>
  );
}

function NewLifeFields({ value, onChange }: Editing<NewLifeRule | null>): JSX.Element {
  const at = value && keysOf<NewLifeRule>({ value, onChange });
  return (
    <>
      <CheckField
        label="Banked EXP sets a new life’s stats"
        hint="Otherwise the GM says."
        value={value !== null}
        onChange={(on) => onChange(on ? USUAL_NEW_LIFE : null)}
      />
      {at && (
        <div class="columns wide">
          <NumberField label="EXP for each level" min={1} {...at('expPerLevel')} />
          <NumberField label="Max HP for each level" {...at('hpPerLevel')} />
          <NumberField label="Levels for 1 Attack" min={1} {...at('levelsPerAttack')} />
          <NumberField label="Levels for 1 Max AP" min={1} {...at('levelsPerAp')} />
        </div>
      )}
    </>
  );
}

const newLifeText = (rule: NewLifeRule | null): string =>
  rule
    ? `One level more for every ${rule.expPerLevel} EXP banked. Each brings ${rule.hpPerLevel} Max HP, every ${rule.levelsPerAttack} an Attack, and every ${rule.levelsPerAp} a Max AP.`
    : 'The GM sets the level and stats of a new life.';

export function SettingsPage(): JSX.Element {
  const { campaign } = useEditor();
  const { name, text, run, settings, start, newLife } = campaign;
  return (
    <EditorPage title="Settings">
      <Card
        title="Campaign"
        lines={[name, text, `${RUNS[run]}.`]}
        shape={About}
        value={{ name, text, run }}
        edit={setParts}
      >
        {(about) => (
          <>
            <TextField label="Name" required {...keysOf(about)('name')} />
            <TextField label="Introduction" long {...keysOf(about)('text')} />
            <SelectField
              label="Who runs it"
              options={optionsOf(About.entries.run.options, RUNS)}
              {...keysOf(about)('run')}
            />
          </>
        )}
      </Card>
      <Card
        title="Clock"
        lines={clockLines(settings)}
        shape={Clock}
        value={v.parse(Clock, settings)}
        edit={setSettings}
      >
        {(clock) => <ClockFields {...clock} />}
      </Card>
      <Card
        title="New pawns"
        lines={[
          `Level ${start.level}, Max HP ${start.maxHp}, Attack ${start.attack}, Max AP ${start.maxAp}.`,
          [...start.items.map(stackText), ...start.quests.map((quest) => `the quest ${quest}`)].join(', '),
        ]}
        shape={Start}
        value={v.parse(Start, start)}
        edit={(parts) => (old) => ({ ...old, start: { ...old.start, ...parts } })}
      >
        {(editing) => <StartFields {...editing} />}
      </Card>
      <Card title="New lives" lines={[newLifeText(newLife)]} shape={NewLife} value={{ newLife }} edit={setParts}>
        {(editing) => <NewLifeFields {...keysOf(editing)('newLife')} />}
      </Card>
      <Card
        title="House rules"
        lines={houseLines(settings)}
        shape={HouseRules}
        value={v.parse(HouseRules, settings)}
        edit={setSettings}
      >
        {(rules) => <HouseFields {...rules} />}
      </Card>
    </EditorPage>
  );
}
