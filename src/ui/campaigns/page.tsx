import './campaigns.css';
import type { JSX } from 'preact';

import { isRefusal } from '../../rules/refusal';
import { useWide } from '../kit/frame';
import { href } from '../kit/route';
import { Page } from '../kit/sections';
import { Alert } from '../kit/trouble';
import { BoardPage } from './board/board-page';
import { CampaignList } from './campaign-list';
import { Contents } from './contents';
import { EditorContext, useOpenCampaign } from './editor';
import { EnemyPage } from './enemy-page';
import { Overview } from './overview';
import { PastePage } from './paste/paste-pages';
import { SettingsPage } from './settings-page';
import { BelongingsPage, EnemiesPage, ZonesPage } from './shelves';
import { ZonePage } from './zone-page';

function Place({ place: [part, key, then] }: { place: readonly string[] }): JSX.Element {
  if (part === 'paste') return <PastePage enemy={key === 'enemy'} />;
  if (then === 'paste') return <PastePage enemy={part === 'enemies'} target={key} />;
  if (part === 'board') return <BoardPage />;
  if (part === 'settings') return <SettingsPage />;
  if (part === 'zones') return key ? <ZonePage id={key} /> : <ZonesPage />;
  if (part === 'enemies') return key ? <EnemyPage name={key} /> : <EnemiesPage />;
  if (part === 'items' || part === 'moves' || part === 'quests') return <BelongingsPage shelf={part} sought={key} />;
  return <Overview isSending={part === 'send'} />;
}

function OpenCampaign({ id, place }: { id: string; place: readonly string[] }): JSX.Element | null {
  const editor = useOpenCampaign(id);
  const wide = useWide();
  if (!editor) return null;
  if (isRefusal(editor))
    return (
      <Page title="Campaign" back={href('campaigns')}>
        <Alert>{editor.code === 'no-campaign' ? 'That campaign is not on this phone.' : editor.reason}</Alert>
      </Page>
    );
  return (
    <EditorContext.Provider value={editor}>
      <div class="campaign">
        {wide && (
          <aside class="stack" aria-label="Campaign">
            <a class="button tile numeral" href={editor.to()}>
              {editor.campaign.name}
            </a>
            <Contents current={place[0]} />
          </aside>
        )}
        <Place key={href(...place)} place={place} />
      </div>
    </EditorContext.Provider>
  );
}

export default function CampaignsPage({ path }: { path: string[] }): JSX.Element {
  const [id, ...place] = path;
  return id ? <OpenCampaign key={id} id={id} place={place} /> : <CampaignList />;
}
