import type { JSX } from 'preact';
import { healthChanges } from '../../../rules/core/health';
import { catchUp, refitFight } from '../../../rules/core/refit';
import { listRecruits, loadArmoury } from '../../../store/core';
import { Stage } from '../../kit/frame';
import { Opener } from '../../kit/opener';
import { Section } from '../../kit/sections';
import { useLive } from '../../kit/use-live';
import { SettingsTable } from '../armoury/settings-fields';
import { CoreLinks } from '../parts/core-links';
import { Offer } from '../parts/offer';
import { AddDialog } from './add-dialog';
import { useFight } from './context';
import { Roster } from './roster';

/** Before a fight, a character may have rested or been edited on their own sheet. */
export function SheetsOffer(): JSX.Element {
  const { fight, act } = useFight();
  const recruits = useLive(listRecruits) ?? [];
  const behind = fight.figures.flatMap((figure) => {
    const own = recruits.find(({ sheet }) => sheet !== null && sheet === figure.sheet);
    const actions = own ? catchUp(figure, own.creature) : [];
    if (!own || actions.length === 0) return [];
    const changes = healthChanges(figure, own.creature).map(({ label, from, to }) => `${label} ${from} (sheet ${to})`);
    return [{ text: `${figure.name}: ${changes.join(', ') || 'the sheet was edited'}.`, actions }];
  });
  const actions = behind.flatMap((figure) => figure.actions);
  return (
    <Offer actions={actions} act={act} label="Use sheets" urgent>
      {behind.map(({ text }) => text).join(' ')}{' '}
      {actions.some((action) => action.do === 'correct') && 'The fight’s end overwrites the sheet.'}
    </Offer>
  );
}

export function Figures(): JSX.Element {
  const { fight, act } = useFight();
  const armoury = useLive(loadArmoury);
  const adder = (
    <Opener class="quiet" label="Add">
      {(close) => <AddDialog onClose={close} />}
    </Opener>
  );
  return (
    <Stage label="Figures">
      <Offer actions={armoury ? refitFight(fight, armoury) : []} act={act} label="Take up the armoury’s">
        This fight’s equipment or settings differ from the armoury’s.
      </Offer>
      <Section title="Figures" actions={adder}>
        <Roster />
      </Section>
      <details>
        <summary>This fight’s settings</summary>
        <SettingsTable settings={fight.settings} />
      </details>
      <CoreLinks />
    </Stage>
  );
}
