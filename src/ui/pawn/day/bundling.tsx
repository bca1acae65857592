import '../odds.css';
import type { ComponentChildren, JSX } from 'preact';
import { bundleOdds, type Loss } from '../../../odds/pawn/bundling';
import type { Settings } from '../../../rules/pawn/campaign';
import { STAT_NAMES, STATS } from '../../../rules/pawn/gear';
import {
  BUNDLE_FROM_LEVEL,
  CUSHION,
  canFillBundle,
  EXP_PER_LEVEL_DOWN,
  LOSS,
  mandatoryFall,
  statHitBy,
  storeBundle,
} from '../../../rules/pawn/levelling';
import { ownLifeStats } from '../../../rules/pawn/new-life';
import type { Pawn } from '../../../rules/pawn/pawn';
import { isRefusal } from '../../../rules/refusal';
import { and, plural } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { Section } from '../../kit/sections';
import { usePawn } from '../context';
import { ActButton, meanText, RulesLink, useOddsShown } from '../parts';

const FACES = `Each die takes ${and([1, 3, 5].map((face) => `${LOSS[statHitBy(face)]} ${STAT_NAMES[statHitBy(face)]} on ${face}–${face + 1}`))}.`;

const FLOORS = and(STATS.map((stat) => `${CUSHION[stat]} ${STAT_NAMES[stat]}`));

function fallText(pawn: Pawn, settings: Settings): string {
  const { levels, overshoot } = mandatoryFall(pawn, settings);
  const penalty = overshoot > 0 ? ' The GM may also take EXP as a Post-Down Penalty.' : '';
  return levels === 0
    ? ''
    : `day’s end takes ${plural(levels, 'level')} and ${3 * levels} dice of stats, however low they are, and today’s food does nothing.${penalty}`;
}

function ExpectedLoss(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const odds = bundleOdds(pawn, campaign.settings);
  if (isRefusal(odds)) return <small>{odds.reason}</small>;
  const rows: [string, Loss][] = [
    ['Do nothing', odds.waiting],
    ...odds.bundling.map((loss, index): [string, Loss] => [
      index === 0 ? 'Bundle once' : `Bundle ${index + 1} times`,
      loss,
    ]),
  ];
  const cellsOf = (loss: Loss): string[] => [loss.levels, ...STATS.map((stat) => loss[stat])].map(meanText);
  return (
    <table class="odds-table" aria-label="Mean loss by tomorrow">
      <thead>
        <tr>
          <th>Mean loss</th>
          <th>Levels</th>
          {STATS.map((stat) => (
            <th key={stat}>{STAT_NAMES[stat]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([choice, loss]) => (
          <tr key={choice}>
            <th scope="row">{choice}</th>
            {cellsOf(loss).map((mean, index) => (
              <td key={index}>{mean}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What bundling and not bundling will cost, in plain words. */
export function Bundling({ children }: { children?: ComponentChildren }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const fall = fallText(pawn, campaign.settings);
  const { levels } = mandatoryFall(pawn, campaign.settings);
  const isFull = canFillBundle(pawn);
  const fallAfter = isFull && fallText(storeBundle(pawn), campaign.settings);
  const showsOdds = useOddsShown() && (isFull || fall !== '');
  const costs = (
    <>
      {fall && (
        <p class="bad">
          <b>If you do nothing,</b> {fall}
        </p>
      )}
      {isFull && (
        <p>
          <b>If you bundle</b> {pawn.nextBundle} EXP, you lose 1 level and 3 dice of stats, but never fall below{' '}
          {FLOORS} (the cushions).{' '}
          {fallAfter ? `Unless you bundle again, ${fallAfter}` : 'Day’s end then takes nothing.'} The next bundle needs{' '}
          {storeBundle(pawn).nextBundle} EXP.
        </p>
      )}
      {(isFull || fall) && <small>{FACES}</small>}
      {showsOdds && <ExpectedLoss />}
      {showsOdds && isFull && fall && <small>That is only until tomorrow. What bundling saves comes later.</small>}
    </>
  );
  return (
    <Section title="Levelling down" actions={<RulesLink part="levelling-down" />}>
      {pawn.level === 0 && <p>At level 0 there is nothing left to lose. Your {pawn.exp} EXP just gathers.</p>}
      {pawn.level === 0 && <WhyWearOut />}
      {pawn.level > 0 && !isFull && (
        <p>
          EXP gathers into bundles. You have {pawn.exp} of the {pawn.nextBundle} EXP for a bundle
          {!fall && ', so nothing is lost today'}. A full one costs a level and some stats, but all EXP counts toward
          your next life.
        </p>
      )}
      {isFull && fall ? (
        <>
          <p>
            A pawn is meant to wear out. Full EXP costs {levels > 1 && 'at least '}a level today, and 3 dice that{' '}
            <b>each take</b> {LOSS.maxHp} Max HP, {LOSS.attack} Attack or {LOSS.maxAp} Max AP.
          </p>
          {(levels > 1 || fallAfter) && (
            <p class="bad">
              Unbundled, every {EXP_PER_LEVEL_DOWN} EXP costs a level: {levels} tonight.
              {fallAfter && ' One bundle is not enough.'}
            </p>
          )}
          <p>
            <b>Bundling is the gentle way:</b> you keep at least {FLOORS}, and the right food wins stats back.
          </p>
          <p>
            <b>Unbundled,</b> you pay at day’s end, with no such floor.
          </p>
          <details>
            <summary>The dice, and the exact odds</summary>
            <div class="stack tight">{costs}</div>
          </details>
        </>
      ) : (
        costs
      )}
      {fall && campaign.run === 'gm' && (
        <small>
          {pawn.level < BUNDLE_FROM_LEVEL
            ? `Under level ${BUNDLE_FROM_LEVEL}, the rules say that this can be left to the GM.`
            : 'At your level, the rules strongly advise bundling.'}
        </small>
      )}
      {children}
    </Section>
  );
}

export function BundleButton({ onDone }: { onDone?: () => void }): JSX.Element | null {
  const { pawn } = usePawn();
  if (!canFillBundle(pawn)) return null;
  return (
    <ActButton class="primary grow" action={{ do: 'bundle' }} onDone={onDone}>
      Bundle {pawn.nextBundle} EXP, and level down
    </ActButton>
  );
}

export function WhyWearOut(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const next = ownLifeStats(pawn, campaign);
  return (
    <p>
      EXP weakens this life, and dying is how you come back stronger. Reaching level 0 does not kill.{' '}
      {next && (
        <b>
          If you died now, you would return at level {next.level}, with {next.maxHp} Max HP before gear.
        </b>
      )}
    </p>
  );
}

export function BundleDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Your EXP fills a bundle" onClose={onClose}>
      <WhyWearOut />
      <Bundling />
      <div class="row form-foot">
        <BundleButton onDone={onClose} />
      </div>
    </Dialog>
  );
}
