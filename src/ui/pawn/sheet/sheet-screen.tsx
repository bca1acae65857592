import './sheet.css';
import type { JSX } from 'preact';
import { whyNot } from '../../../../machines/pawn';
import { typesText } from '../../../rules/pawn/deeds';
import { fighterOf, gearBonus, STAT_NAMES, STATS, totalOf } from '../../../rules/pawn/gear';
import { knownZones } from '../../../rules/pawn/known-zones';
import { poolsIn } from '../../../rules/pawn/materials';
import { placesIn } from '../../../rules/pawn/places';
import { placeText } from '../../../rules/pawn/whereabouts';
import { and, capital, plural, signed } from '../../../rules/words';
import { Stage } from '../../kit/frame';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { Section } from '../../kit/sections';
import { SecretRoutes } from '../board/secret-routes';
import { usePawn } from '../context';
import { BundleButton, Bundling } from '../day/bundling';
import { resistText } from '../enemy-labels';
import { RulesLink } from '../parts';
import { CallOffDialog, CorrectButton, PutDialog, RenameDialog } from './corrections';
import { Listed } from './edit';
import { Pack } from './pack';
import { Pins } from './pins';
import { Moves, Quests } from './skills';

function StatsSection(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const { types, resists } = fighterOf(pawn);
  const drained = STATS.filter((stat) => pawn.drained[stat] > 0).map(
    (stat) => `${pawn.drained[stat]} ${STAT_NAMES[stat]}`,
  );
  return (
    <Section
      title="Stats"
      actions={
        <>
          <CorrectButton />
          <RulesLink part="gear" />
        </>
      }
    >
      <dl class="columns stats">
        {STATS.map((stat) => (
          <div key={stat} class="card">
            <dt>{STAT_NAMES[stat]}</dt>
            <dd>
              <b class="numeral">{totalOf(pawn, stat)}</b>{' '}
              <small>
                base {pawn[stat]} {gearBonus(pawn, stat) !== 0 && <div>gear {signed(gearBonus(pawn, stat))}</div>}
              </small>
            </dd>
          </div>
        ))}
        <div class="card">
          <dt>Scars</dt>
          <dd>
            <b class="numeral">{pawn.scars}</b> <small>{pawn.scars > 0 ? `−${pawn.scars} Max HP` : 'unmarked'}</small>
          </dd>
        </div>
      </dl>
      <p>
        Deals <b>{typesText(types)}</b> damage. {resists.length > 0 && `${capital(and(resists.map(resistText)))}. `}
        {gearBonus(pawn, 'yield') > 0 && `Harvests ${gearBonus(pawn, 'yield')} extra. `}
        {drained.length > 0 && `Lost to levelling down, which food can restore: ${and(drained)}.`}
      </p>
      <p class="faint">
        In {placeText(pawn, campaign)}, playing <a href={href('campaigns', campaign.id)}>{campaign.name}</a>.
      </p>
    </Section>
  );
}

function Places(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const known = knownZones(pawn, campaign)
    .map((zone) => ({
      zone,
      names: [
        ...placesIn(pawn, zone).map(({ name }) => name),
        ...poolsIn(pawn, zone).map(({ name, units }) => (units === null ? name : `${name} (${units || 'dry'})`)),
      ],
    }))
    .filter(({ names }) => names.length > 0);
  return (
    <Section title="Known places and pools">
      {known.length + pawn.routes.length === 0 && (
        <p class="faint">None yet. Note them under Nearby, on the Play screen.</p>
      )}
      <ul class="list">
        {known.map(({ zone, names }) => (
          <Listed key={zone.id} name={zone.name} notes={[names.join(', ')]} />
        ))}
      </ul>
      <SecretRoutes routes={pawn.routes} />
    </Section>
  );
}

function Lives(): JSX.Element {
  const { lives, lifeExp, bankedExp, bornOn } = usePawn().pawn;
  return (
    <Section title="Lives" actions={<RulesLink part="death" />}>
      <ul class="list">
        <Listed
          name={`Life ${lives.length + 1}, since day ${bornOn}`}
          notes={[
            `${lifeExp} EXP so far. ${bankedExp} banked toward the total level, from ${plural(lives.length, 'past life', 'past lives')}.`,
          ]}
        />
        {lives
          .map((life, index) => (
            <Listed
              key={index}
              name={`Life ${index + 1}, days ${life.fromDay} to ${life.toDay}`}
              notes={[`${life.exp} EXP. Fell at level ${life.level} to ${life.cause}.`]}
            />
          ))
          .reverse()}
      </ul>
    </Section>
  );
}

export function SheetScreen(): JSX.Element {
  const { pawn, moment } = usePawn();
  return (
    <Stage label="Sheet">
      {/* Before a fight's first blow, one comes here to eat or to change gear. */}
      {pawn.fight && (
        <>
          <a class="button" href={href('play')}>
            Back to the fight
          </a>
          <Pack />
        </>
      )}
      <StatsSection />
      {!pawn.fight && <Pack />}
      <Bundling>
        <BundleButton />
      </Bundling>
      <Quests quests={pawn.quests} />
      <Moves />
      <Pins />
      <Places />
      <Lives />
      <Section title="By hand">
        <div class="columns wide">
          <a class="button" href={href('questions')}>
            What the GM said
          </a>
          <Opener label="Correct your place">{(close) => <PutDialog onClose={close} />}</Opener>
          <Opener label="Call off a fight" barred={whyNot(moment, { do: 'call-off', reason: 'asking' })}>
            {(close) => <CallOffDialog onClose={close} />}
          </Opener>
          <Opener label="Rename">{(close) => <RenameDialog onClose={close} />}</Opener>
        </div>
      </Section>
    </Stage>
  );
}
