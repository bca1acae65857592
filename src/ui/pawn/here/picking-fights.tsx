import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { barred, whyNot } from '../../../../machines/pawn';
import { duellistOf, mayDuel } from '../../../rules/pawn/duel';
import { isDead } from '../../../rules/pawn/life';
import { PAWN, type Pawn } from '../../../rules/pawn/pawn';
import { listReceivedPawns } from '../../../store/received';
import { sheetsOf } from '../../../store/sheets';
import { Dialog } from '../../kit/dialog';
import { CheckField, SelectField } from '../../kit/fields';
import { Form, FormDialog } from '../../kit/form';
import { Opener } from '../../kit/opener';
import { go, href } from '../../kit/route';
import { Section } from '../../kit/sections';
import { useLive } from '../../kit/use-live';
import { usePawn } from '../context';
import { namesOf } from '../forms/rewards';
import { EnemiesField } from '../forms/rows';
import { RulesLink } from '../parts';

function AmbushDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const [enemies, setEnemies] = useState(['']);
  async function start(): Promise<boolean> {
    const started = await act({ do: 'ambush', enemies });
    if (started) go('play');
    return started;
  }
  return (
    <FormDialog title="Start a fight" submit="Fight" onClose={onClose} onSubmit={start}>
      <EnemiesField
        label="Enemies, in order"
        hint="For an ambush or a quest’s boss. A new name makes a new enemy."
        suggestions={namesOf([...campaign.enemies, ...pawn.jottings.enemies])}
        value={enemies}
        onChange={setEnemies}
      />
    </FormDialog>
  );
}

interface Rival {
  id: string;
  pawn: Pawn;
  where: string;
}

async function rivalsOf(id: string): Promise<Rival[]> {
  const own = (await sheetsOf(PAWN)).map((sheet) => ({ id: sheet.id, pawn: sheet.state, where: 'on this phone' }));
  const received = (await listReceivedPawns()).filter((other) => !own.some((sheet) => sheet.id === other.id));
  return [...own, ...received.map((other) => ({ ...other, where: 'imported' }))].filter(
    (rival) => rival.id !== id && !isDead(rival.pawn) && !rival.pawn.duel,
  );
}

function DuelDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { table, campaign, act } = usePawn();
  const rivals = useLive(() => rivalsOf(table.sheet.id))?.filter(({ pawn }) => mayDuel(pawn, campaign.settings));
  const [chosen, setChosen] = useState('');
  const [friendly, setFriendly] = useState(true);
  const rival = rivals?.find(({ id }) => id === chosen) ?? rivals?.[0];
  return (
    <Dialog title="A duel" onClose={onClose}>
      {rivals && rival && (
        <Form
          submit={friendly ? 'Begin' : 'Fight to the death'}
          onSubmit={async () =>
            (await act({ do: 'challenge', opponent: rival.id, pawn: duellistOf(rival.pawn), friendly })) && go('play')
          }
        >
          <SelectField
            label="Opponent"
            options={rivals.map(({ id, pawn, where }) => [id, `${pawn.name}, level ${pawn.level} (${where})`])}
            value={rival.id}
            onChange={setChosen}
          />
          <CheckField
            label="Friendly"
            hint="Both sheets stay as they were. Otherwise the loser dies."
            value={friendly}
            onChange={setFriendly}
          />
          <small>You pass the phone, so that each chooses in secret. A duel’s rounds cannot be undone.</small>
        </Form>
      )}
      {rivals?.length === 0 && (
        <p>
          No other pawn here has reached day {campaign.settings.pvpFromDay}. <a href={href('new')}>Make another pawn</a>
          , or <a href={href('receive')}>receive a friend’s sheet</a>.
        </p>
      )}
    </Dialog>
  );
}

export function PickingFights(): JSX.Element {
  const { pawn, moment, table } = usePawn();
  const noDuel =
    barred(moment, 'challenge') ??
    whyNot(moment, { do: 'challenge', opponent: table.sheet.id, pawn: duellistOf(pawn) });
  return (
    <Section title="Trouble" actions={<RulesLink part="duels" />}>
      <div class="columns">
        <Opener label="Start a fight" barred={barred(moment, 'ambush')}>
          {(close) => <AmbushDialog onClose={close} />}
        </Opener>
        <Opener label="Duel a pawn" barred={noDuel}>
          {(close) => <DuelDialog onClose={close} />}
        </Opener>
      </div>
    </Section>
  );
}
