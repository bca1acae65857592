import './printed.css';
import type { JSX } from 'preact';
import type { Campaign } from '../../rules/pawn/campaign';
import { fighterOf } from '../../rules/pawn/gear';
import { poolText } from '../../rules/pawn/materials';
import { countOf, stackText } from '../../rules/pawn/pack';
import { MOST_D20, type Pawn } from '../../rules/pawn/pawn';
import { matterText } from '../../rules/pawn/question';
import { squareName } from '../../rules/pawn/square';
import { placeText, zoneById } from '../../rules/pawn/whereabouts';
import { Icon } from '../kit/icon';
import { itemText, moveText } from '../pawn/labels';

type Row = readonly [name: string, detail: string];

function Rows({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      {rows.map(([name, detail], index) => (
        <p key={index}>
          <b>{name}</b> {detail}
        </p>
      ))}
    </section>
  );
}

/** A pawn on one page, with room to carry on in pencil. */
export function PrintedPawn({ pawn, campaign }: { pawn: Pawn; campaign: Campaign }): JSX.Element {
  const { maxHp, attack, maxAp, moves } = fighterOf(pawn);
  const zoneName = (id: string): string => zoneById(pawn, campaign, id)?.name ?? 'somewhere';
  const figures = {
    Level: pawn.level,
    HP: `${pawn.hp}/${maxHp}`,
    Attack: attack,
    'Max AP': maxAp,
    'Unbundled EXP': `${pawn.exp}/${pawn.nextBundle}`,
    D20: `${pawn.d20}/${MOST_D20}`,
    'Explore Number': pawn.number,
    Scars: pawn.scars,
  };
  const carried = (equipped: boolean): Row[] =>
    pawn.pack.filter((item) => item.equipped === equipped).map((item) => [stackText(item), itemText(item)]);
  const quests = pawn.quests
    .filter(({ done }) => !done)
    .map(
      ({ name, text, wants }): Row => [
        name,
        wants ? `${countOf(pawn, wants.name)} of ${wants.count} ${wants.name}` : text,
      ],
    );
  const known: Row[] = [
    ...pawn.pools.map((pool): Row => [pool.name, `${poolText(pool)}, in ${zoneName(pool.zone)}`]),
    ...pawn.places.map((place): Row => [place.name, `in ${zoneName(place.zone)}. ${place.note}`]),
    ...pawn.routes.map(({ from, to }): Row => ['Secret route', `${squareName(from)} to ${squareName(to)}`]),
  ];
  return (
    <article class="printed">
      <header>
        <Icon name="pawn" />
        <div>
          <h1>{pawn.name}</h1>
          <p>
            {campaign.name}. Day {pawn.day}, at {placeText(pawn, campaign)}. Life {pawn.lives.length + 1}, with{' '}
            {pawn.lifeExp} EXP earned and {pawn.bankedExp} banked.
          </p>
        </div>
      </header>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="numeral">{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="printed-lists">
        <Rows title="Moves" rows={moves.map((move) => [move.name, moveText(move)])} />
        <Rows title="Equipped" rows={carried(true)} />
        <Rows title="Pack" rows={carried(false)} />
        <Rows title="Quests" rows={quests} />
        <Rows title="Found" rows={known} />
        <Rows title="For the GM" rows={pawn.questions.map(({ day, about }) => [`Day ${day}`, matterText(about)])} />
      </div>
      <section class="printed-notes">
        <h2>Notes</h2>
      </section>
    </article>
  );
}
