import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { PAWN_CREDIT, pawnRules } from '../../content/pawn-rules';
import { openSheetId } from '../../platform/preferences';
import { type Campaign, Settings } from '../../rules/pawn/campaign';
import { PAWN } from '../../rules/pawn/pawn';
import { isRefusal } from '../../rules/refusal';
import { loadCampaign } from '../../store/campaigns';
import { sheetsOf } from '../../store/sheets';
import { href } from '../kit/route';
import { Page } from '../kit/sections';
import { useLive } from '../kit/use-live';
import { RulesPart } from './part';

async function campaignInPlay(): Promise<Campaign | null> {
  const sheet = (await sheetsOf(PAWN)).find(({ id }) => id === openSheetId.peek());
  const campaign = sheet ? await loadCampaign(sheet.state.campaign) : null;
  return isRefusal(campaign) ? null : campaign;
}

export default function RulesPage({ path: [wanted] }: { path: string[] }): JSX.Element | null {
  const campaign = useLive(campaignInPlay);
  const isReady = campaign !== undefined;
  useEffect(() => {
    if (isReady && wanted) document.getElementById(`rules-${wanted}`)?.scrollIntoView();
  }, [isReady, wanted]);
  if (!isReady) return null;

  const parts = pawnRules(campaign?.settings ?? v.parse(Settings, {}));
  return (
    <Page title="The rules of Pawn">
      <p class="faint">
        {PAWN_CREDIT} A <b>ruling</b> is ours, where the chapter is silent. A <b>setting</b> is{' '}
        {campaign ? (
          <a href={href('campaigns', campaign.id, 'settings')}>as in {campaign.name}</a>
        ) : (
          'shown at its default'
        )}
        . <b>GM</b> marks what is left to the GM.
      </p>
      <nav class="row rules-index" aria-label="Parts">
        {parts.map(({ id, title }) => (
          <a key={id} class="button chip" href={href('rules', id)}>
            {title}
          </a>
        ))}
      </nav>
      {parts.map(({ id, title, points }) => (
        <RulesPart key={id} id={`rules-${id}`} title={title} points={points} />
      ))}
      <a class="button" href={href('core', 'rules')}>
        The rules of Core Reconstruct
      </a>
    </Page>
  );
}
