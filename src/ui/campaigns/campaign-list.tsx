import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { blankCampaign } from '../../content/blank';
import { newId } from '../../platform/random';
import { Campaign } from '../../rules/pawn/campaign';
import { adoptCampaign, listCampaigns } from '../../store/campaigns';
import { optionsOf, SelectField, TextField } from '../kit/fields';
import { FormDialog } from '../kit/form';
import { Icon } from '../kit/icon';
import { Opener } from '../kit/opener';
import { go, href } from '../kit/route';
import { Page } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { Titled } from './parts';
import { Clock, ClockFields, RUNS } from './settings-forms';
import { contentsText } from './words';

const SAMPLE = 'sample';

function NewCampaign(props: { stored: readonly Campaign[]; from: string; onClose: () => void }): JSX.Element {
  const { stored, onClose } = props;
  const [name, setName] = useState('');
  const [from, setFrom] = useState(props.from);
  const [run, setRun] = useState<Campaign['run']>('gm');
  const [chosenClock, setClock] = useState<v.InferOutput<typeof Clock>>();
  // The sample's clock and daylight suit solo play, so a GM's copy of it starts with those of a blank campaign.
  const source = (from !== SAMPLE && stored.find(({ id }) => id === from)) || blankCampaign('blank', 'Blank');
  const clock = chosenClock ?? v.parse(Clock, source.settings);

  async function model(id: string): Promise<Campaign> {
    if (from === SAMPLE) return { ...(await import('../../content/sample')).sampleCampaign, text: '' };
    return stored.find((campaign) => campaign.id === from) ?? blankCampaign(id, name);
  }

  async function create(): Promise<boolean> {
    const id = newId();
    const made = await attempt(async () => {
      const copy = await model(id);
      const settings =
        run === 'gm' ? { ...copy.settings, ...clock, daylight: source.settings.daylight } : copy.settings;
      return adoptCampaign({ ...copy, id, edition: 1, name: name.trim(), run, settings });
    });
    if (made) go('campaigns', id);
    return made;
  }

  const copies = stored.filter(({ id }) => id !== SAMPLE).map((it) => [it.id, `A copy of ${it.name}`] as const);
  return (
    <FormDialog title="New campaign" submit="Create" onSubmit={create} onClose={onClose}>
      <TextField label="Name" required value={name} onChange={setName} />
      <SelectField
        label="Start from"
        options={[['', 'Nothing'], [SAMPLE, 'A copy of the sample'], ...copies]}
        value={from}
        onChange={setFrom}
      />
      <SelectField
        label="Who runs it"
        options={optionsOf(Campaign.entries.run.options, RUNS)}
        value={run}
        onChange={setRun}
      />
      {run === 'gm' && <ClockFields value={clock} onChange={setClock} />}
      {run === 'gm' && clock.clock !== 'clock' && (
        <small>Players can end their own days on this clock. Your desk shows who has run ahead.</small>
      )}
    </FormDialog>
  );
}

export function CampaignList(): JSX.Element | null {
  const stored = useLive(listCampaigns);
  if (!stored) return null;
  return (
    <Page title="Campaigns">
      {stored.length === 0 && (
        <p>
          A campaign holds a game’s board, zones and enemies. Write your own to run, or paste in the tables that your GM
          posted.
        </p>
      )}
      <ul class="list">
        {stored
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((campaign) => (
            <li key={campaign.id}>
              <a class="button tile" href={href('campaigns', campaign.id)}>
                <Icon name="board" />
                <Titled name={campaign.name} note={contentsText(campaign)} />
              </a>
            </li>
          ))}
      </ul>
      <div class="columns wide">
        <Opener class="primary" label="New campaign">
          {(close) => <NewCampaign stored={stored} from="" onClose={close} />}
        </Opener>
        <Opener label="Copy the sample">
          {(close) => <NewCampaign stored={stored} from={SAMPLE} onClose={close} />}
        </Opener>
        <a class="button" href={href('receive')}>
          Open a file
        </a>
        <a class="button" href={href('desk')}>
          GM’s desk
        </a>
        <a class="button" href={href('settings')}>
          Settings and backups
        </a>
      </div>
    </Page>
  );
}
