import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Moment, Situation } from '../../../../machines/pawn';
import { dayIsOver } from '../../../rules/pawn/clock';
import { lazy } from '../../kit/lazy';
import { usePawn } from '../context';
import { Exploring } from './exploring';

const Fighting = lazy(async () => (await import('../fight/fighting')).Fighting);
const Duelling = lazy(async () => (await import('../fight/duelling')).Duelling);
const Moving = lazy(async () => (await import('./moving')).Moving);
const Lost = lazy(async () => (await import('./held-up')).Lost);
const Waiting = lazy(async () => (await import('./held-up')).Waiting);
const Dusk = lazy(async () => (await import('./held-up')).Dusk);
const Overdue = lazy(async () => (await import('./held-up')).Overdue);
const Dead = lazy(async () => (await import('./dead')).Dead);
const TellRow = lazy(async () => (await import('./asking')).TellRow);
const NameZone = lazy(async () => (await import('./asking')).NameZone);
const SizeUp = lazy(async () => (await import('./asking')).SizeUp);
const TellMove = lazy(async () => (await import('./tell-move')).TellMove);

function doingNow(
  { life, combat, lost, exploration, d20Budget }: Situation,
  { pawn, campaign, time }: Moment,
): ComponentType {
  if (dayIsOver(pawn, campaign.settings, time)) return Overdue;
  if (life.matches('dead')) return Dead;
  if (combat.matches('duelling')) return Duelling;
  if (exploration.matches('reading')) return TellRow;
  if (d20Budget.matches('choosing')) return Moving;
  if (combat.matches({ fighting: 'sizingUp' })) return SizeUp;
  if (combat.matches({ fighting: 'puzzled' })) return TellMove;
  if (combat.matches('fighting')) return Fighting;
  if (d20Budget.matches('uncharted')) return NameZone;
  if (d20Budget.matches('waiting')) return Waiting;
  if (lost.matches('lost')) return Lost;
  return exploration.matches('benighted') ? Dusk : Exploring;
}

const PAUSE_MS = 600;

function pauseTaps(): void {
  document.body.classList.add('paused');
  setTimeout(() => document.body.classList.remove('paused'), PAUSE_MS);
}

/** Whatever the pawn is doing now. */
export function Play(): JSX.Element {
  const { situation, moment } = usePawn();
  const Doing = doingNow(situation, moment);
  const before = useRef(Doing);
  // The button that was pressed has gone, and would take the keyboard's place with it.
  useEffect(() => {
    if (before.current !== Doing && document.activeElement === document.body) {
      document.querySelector<HTMLElement>('.result [role="status"]')?.focus({ preventScroll: true });
    }
    before.current = Doing;
  }, [Doing]);
  // The dice appear where Attack was, under a thumb that may still be tapping.
  useLayoutEffect(() => (Doing === Fighting ? pauseTaps : undefined), [Doing]);
  return <Doing />;
}
