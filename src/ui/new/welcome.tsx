import './welcome.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blankCampaign } from '../../content/blank';
import { openSheetId, ownDice, ownDiceBySheet } from '../../platform/preferences';
import { newId } from '../../platform/random';
import type { Campaign, Stats } from '../../rules/pawn/campaign';
import { listCampaigns } from '../../store/campaigns';
import { listSheets } from '../../store/sheets';
import { CheckField, NumberField, SelectField, TextField } from '../kit/fields';
import { Form } from '../kit/form';
import { Icon } from '../kit/icon';
import { goInstead, href, route } from '../kit/route';
import { attempt, Trouble } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { CarryOn } from '../menu/menu';
import { StatsFields } from '../pawn/forms/stats';

const SAMPLE = 'sample';
const BLANK = '';

const loadSample = async (): Promise<Campaign> => (await import('../../content/sample')).sampleCampaign;

function NewPawn({ stored }: { stored: readonly Campaign[] }): JSX.Element {
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState(route.value[1] ?? SAMPLE);
  const [stats, setStats] = useState<Stats>();
  const [usual, setUsual] = useState<Stats>();
  const [day, setDay] = useState<number>();
  const [openDay, setOpenDay] = useState(1);
  const [hasOwnDice, setHasOwnDice] = useState(ownDice.value);

  const campaignFor = async (id: string): Promise<Campaign> =>
    stored.find((campaign) => campaign.id === id) ??
    (id === BLANK ? blankCampaign(newId(), `${name.trim().slice(0, 60) || 'A pawn'}’s campaign`) : loadSample());

  const openDayOf = async (id: string): Promise<number> =>
    (stored.some((campaign) => campaign.id === id) &&
      (await (await import('../../store/editions')).originOf(id))?.day) ||
    1;

  const showUsual = (id: string): Promise<boolean> =>
    attempt(async () => {
      setOpenDay(await openDayOf(id));
      setUsual((await campaignFor(id)).start);
    });

  async function start(): Promise<void> {
    const id = newId();
    const made = await attempt(async () => {
      const { createPawn } = await import('../../store/pawns');
      return createPawn(
        id,
        await campaignFor(chosen),
        { name, stats, day: day ?? (await openDayOf(chosen)) },
        Date.now(),
      );
    });
    if (!made) return;
    if (hasOwnDice !== ownDice.value) ownDiceBySheet.value = { ...ownDiceBySheet.value, [id]: hasOwnDice };
    openSheetId.value = id;
    goInstead('play');
  }

  const own = stored.filter(({ id }) => id !== SAMPLE).map(({ id, name }) => [id, name] as const);
  const shown = stats ?? usual;
  return (
    <Form submit="Start playing" onSubmit={start}>
      <TextField label="Name" required placeholder="What is your pawn called?" value={name} onChange={setName} />
      <SelectField
        label="Campaign"
        options={[[SAMPLE, 'Sample: solo, with no GM'], ...own, [BLANK, 'Blank: for your GM’s game']]}
        value={chosen}
        onChange={(id) => {
          setChosen(id);
          void showUsual(id);
        }}
      />
      {chosen !== SAMPLE && (
        <CheckField
          label="My own dice"
          hint="Roll at the table or on the forum, and enter the faces."
          value={hasOwnDice}
          onChange={setHasOwnDice}
        />
      )}
      <details onToggle={() => showUsual(chosen)}>
        <summary>Starting stats</summary>
        {shown && (
          <div class="stack tight">
            <StatsFields value={shown} onChange={setStats} />
            <NumberField label="Joins on day" min={1} value={day ?? openDay} onChange={setDay} />
          </div>
        )}
      </details>
    </Form>
  );
}

/** The first screen, and the way to make another character. */
export function Welcome(): JSX.Element {
  const campaigns = useLive(listCampaigns) ?? [];
  const sheets = useLive(listSheets) ?? [];
  return (
    <main class="page welcome stack">
      <div class="crest">
        <span>
          <Icon name="pawn" />
        </span>
        <h1>Pawn Companion</h1>
        <p class="faint">Your sheet, dice and odds. No signal needed.</p>
      </div>
      <NewPawn stored={campaigns} />
      <Trouble />
      <nav class="row other-ways" aria-label="Other ways to begin">
        <a class="button quiet" href={href('core')}>
          Play Core Reconstruct
        </a>
        <a class="button quiet" href={href('receive')}>
          Open a file or link
        </a>
        <a class="button quiet" href={href('campaigns')}>
          Run a campaign
        </a>
      </nav>
      {sheets.length > 0 && <CarryOn sheets={sheets} />}
    </main>
  );
}
