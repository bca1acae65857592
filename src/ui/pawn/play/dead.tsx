import './held-up.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lastDayOf } from '../../../rules/pawn/life';
import { ownLifeStats } from '../../../rules/pawn/new-life';
import { freshCorpses } from '../../../rules/pawn/spoils';
import { plural } from '../../../rules/words';
import { FormDialog } from '../../kit/form';
import { Stage } from '../../kit/frame';
import { Icon } from '../../kit/icon';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { StatsFields } from '../forms/stats';
import { ActButton, Heading } from '../parts';

export function NewLifeDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const [stats, setStats] = useState(ownLifeStats(pawn, campaign) ?? campaign.start);
  return (
    <FormDialog title="A new life" submit="Begin" onClose={onClose} onSubmit={() => act({ do: 'new-life', stats })}>
      <p>Enter the level and stats that the GM gave you, without gear.</p>
      <StatsFields value={stats} onChange={setStats} />
    </FormDialog>
  );
}

export function Dead(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const next = ownLifeStats(pawn, campaign);
  const waits = campaign.run === 'gm';
  return (
    <>
      <Stage label="Fallen">
        <Heading part="death">{pawn.name} has fallen</Heading>
        <div class="vigil toppled">
          <Icon name="pawn" />
          <p>
            Brought down by {pawn.causeOfDeath}, after {plural(lastDayOf(pawn) - pawn.bornOn + 1, 'day')}.
          </p>
        </div>
        <p>
          This life’s <b>{pawn.lifeExp} EXP</b> is banked toward your total level, for {pawn.bankedExp + pawn.lifeExp}{' '}
          in all. You start over from where you first set out, with your pack and all you have learned.
          {freshCorpses(pawn).length > 0 && ' Corpses that you had not looted are lost.'}
        </p>
        <p>
          {next
            ? `You return at level ${next.level}, with ${next.maxHp} Max HP, ${next.attack} Attack and ${next.maxAp} Max AP, before gear.`
            : waits
              ? 'The GM sets your next level and stats. Tell them, then open their update or enter their ruling.'
              : 'This campaign has no rule for a new life, so you set its level and stats.'}
        </p>
      </Stage>
      <div class="dock">
        {next ? (
          <ActButton class="primary" action={{ do: 'new-life' }}>
            Begin a new life
          </ActButton>
        ) : (
          <div class="row">
            <a class="button" href={href('day')}>
              End day
            </a>
            {waits && (
              <a class="button primary grow" href={href('share')}>
                Tell the GM
              </a>
            )}
            <Opener class={waits ? 'grow' : 'primary grow'} label={waits ? 'Enter their ruling' : 'Begin a new life'}>
              {(close) => <NewLifeDialog onClose={close} />}
            </Opener>
          </div>
        )}
      </div>
    </>
  );
}
