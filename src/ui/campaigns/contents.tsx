import type { JSX } from 'preact';
import { SHELVES } from '../../rules/pawn/editing/mentions';
import { capital } from '../../rules/words';
import { Icon, type IconName } from '../kit/icon';
import { href } from '../kit/route';
import { useEditor } from './editor';
import { boardSize } from './words';

const ICONS = { zones: 'compass', enemies: 'sword', items: 'bag', moves: 'bolt', quests: 'flag' } as const;

/** Links to each of a campaign's editors. */
export function Contents({ current }: { current?: string }): JSX.Element {
  const { campaign, players, to } = useEditor();
  const links: (readonly [place: string, icon: IconName, note: string | number])[] = [
    ['board', 'board', boardSize(campaign) ?? 'none'],
    ...(['zones', ...SHELVES] as const).map((shelf) => [shelf, ICONS[shelf], campaign[shelf].length] as const),
    ['settings', 'sliders', ''],
  ];
  return (
    <nav class="columns wide campaign-contents" aria-label="Parts of the campaign">
      {links.map(([place, icon, note]) => (
        <a key={place} class="button" href={to(place)} aria-current={place === current ? 'page' : undefined}>
          <Icon name={icon} /> {capital(place)} <small>{note}</small>
        </a>
      ))}
      {campaign.run === 'gm' && !players && (
        <a class="button" href={href('desk', campaign.id)}>
          <Icon name="crown" /> GM’s desk
        </a>
      )}
    </nav>
  );
}
