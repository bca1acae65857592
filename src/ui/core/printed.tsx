import '../share/printed.css';
import './printed.css';
import type { JSX } from 'preact';
import type { Character } from '../../rules/core/character';
import { STATS, statsText } from '../../rules/core/creature';
import { healthText, vitalityOf, woundsOf } from '../../rules/core/health';
import { conditionWords, turnText } from '../../rules/core/map-text';
import { armorOf, defenseOf, fullVitality, fullWounds } from '../../rules/core/numbers';
import { CHALLENGES } from '../../rules/core/rolls';
import { FULL_AP, type Settings } from '../../rules/core/settings';
import { figuresInOrder, isFighting, type Skirmish } from '../../rules/core/skirmish';
import { capital, signed } from '../../rules/words';
import { Icon, type IconName } from '../kit/icon';
import { Grid } from './fight/grid';
import { Token } from './fight/token';
import { Belongings, Numbers, sortText } from './parts/facts';

/** In pixels: the width inside A4's margins, and a square of 16 mm. */
const [PAGE_WIDTH, LARGEST_SQUARE] = [680, 60];
/** More boxes than this would fill the page. */
const MOST_BOXES = 100;

const Title = ({ icon, name, about }: { icon: IconName; name: string; about: string }): JSX.Element => (
  <header>
    <Icon name={icon} />
    <div>
      <h1>{name}</h1>
      <p>{about}</p>
    </div>
  </header>
);

/** A box for each point, to cross off in pencil. */
const Track = ({ label, left, full }: { label: string; left: number; full: number }): JSX.Element => (
  <section>
    <h2>
      {label} {left}/{full}
    </h2>
    <p class="core-boxes">
      {full <= MOST_BOXES && Array.from({ length: full }, (_, box) => <i key={box}>{box >= left && '×'}</i>)}
    </p>
  </section>
);

const Reminders = ({ settings }: { settings: Settings }): JSX.Element => (
  <section>
    <h2>At the table</h2>
    <ul class="list">
      <li>
        <b>Check</b> 2D6 + a stat:{' '}
        {Object.entries(CHALLENGES)
          .map((challenge) => challenge.join(' '))
          .join(', ')}
      </li>
      <li>
        <b>Attack</b> 2D6 + Agility against Defense. A hit with doubles is a critical
      </li>
      <li>
        <b>Damage</b> 2D6 + Power, less Armor
      </li>
      <li>
        <b>{FULL_AP} AP a turn</b> Step {settings.stepCost}, rough step {settings.roughCost}, attack{' '}
        {settings.attackCost}, special {settings.specialCost}, stand {settings.standCost}
      </li>
    </ul>
  </section>
);

export const PrintedCharacter = ({ who }: { who: Character }): JSX.Element => (
  <article class="printed core-printed">
    <Title icon="shield" name={who.name} about={`${sortText(who)} for Core Reconstruct`} />
    <dl class="core-stats">
      {STATS.map((stat) => (
        <div key={stat}>
          <dt>{capital(stat)}</dt>
          <dd class="numeral">{signed(who[stat])}</dd>
        </div>
      ))}
    </dl>
    <Numbers who={who} settings={who.settings} />
    <div class="core-halves">
      <Track label="Vitality" left={vitalityOf(who)} full={fullVitality(who).total} />
      <Track label="Wounds" left={woundsOf(who)} full={fullWounds(who).total} />
      <section>
        <h2>Equipment and traits</h2>
        <Belongings who={who} />
      </section>
      <Reminders settings={who.settings} />
    </div>
    <section class="printed-notes">
      <h2>Notes</h2>
    </section>
  </article>
);

export function PrintedFight({ fight }: { fight: Skirmish }): JSX.Element {
  const longest = Math.max(fight.map?.length ?? 1, fight.map?.[0]?.length ?? 1);
  return (
    <article class="printed core-printed">
      <Title icon="sword" name={fight.name} about={turnText(fight)} />
      {fight.map && <Grid fight={fight} side={Math.min(LARGEST_SQUARE, Math.floor(PAGE_WIDTH / longest))} />}
      <ol class="list core-roster">
        {figuresInOrder(fight)
          .filter(isFighting)
          .map((figure) => (
            <li key={figure.id} class="row">
              <Token fight={fight} figure={figure} />
              <span class="grow">
                <b>{figure.name}</b> ({figure.side}) {[healthText(figure), ...conditionWords(figure)].join(', ')}
                <small>
                  {statsText(figure)}. Defense {defenseOf(figure).total}, Armor {armorOf(figure, fight.settings).total}.{' '}
                  {figure.weapon?.name}
                </small>
              </span>
            </li>
          ))}
      </ol>
    </article>
  );
}
