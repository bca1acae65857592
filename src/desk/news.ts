// The part of the campaign that goes out with a pawn's updates.
import { isSame } from '../rules/changes';
import type { Campaign } from '../rules/pawn/campaign';
import { type Edition, editionFor, playersEdition } from '../rules/pawn/editions';
import { newPawn } from '../rules/pawn/new-life';
import type { Pawn } from '../rules/pawn/pawn';
import { type Square, sameRoute } from '../rules/pawn/square';
import type { Issued } from './desk';
import { giftsIn } from './update';

/** What a player surely has: an edition of the campaign, and the zones of the squares it came with. */
export interface Given {
  readonly campaign: Campaign;
  readonly revealed: Square[];
}

/** Only what is new to the player, to keep a link short. Their phone keeps whatever an edition leaves out. */
export function newsFor(
  pawn: Pawn,
  updates: readonly Issued[],
  campaign: Campaign,
  given: Given | null,
): Edition | null {
  if (campaign.run === 'solo') return given?.campaign.edition === campaign.edition ? null : editionFor(campaign, pawn);
  const gifts = updates.flatMap(({ steps }) => steps.flatMap(giftsIn));
  // One that is being taken away must not be announced as new.
  const routes = pawn.routes.filter(
    (route) => !gifts.some((gift) => gift.kind === 'route' && gift.closes && sameRoute(gift, route)),
  );
  const all = playersEdition(campaign, { ...pawn, routes, revealed: updates.at(-1)?.revealed ?? pawn.revealed }, gifts);
  if (!given) return { campaign: all, players: true };

  const old = playersEdition(given.campaign, { ...newPawn(given.campaign, pawn, 0), revealed: given.revealed });
  const fresh = <Thing>(things: readonly Thing[], had: readonly Thing[]): Thing[] =>
    things.filter((thing) => !had.some((other) => isSame(other, thing)));
  // A zone that is on no square would be deleted if it were left out.
  const painted = new Set(all.board?.rows.flat().map((cell) => cell?.zone));
  // With no start square, lives begin in the first zone, so the player must be told which that is.
  const start = all.start.at ? null : all.zones[0]?.id;
  const news = {
    ...all,
    zones: fresh(
      all.zones,
      old.zones.filter(({ id }) => painted.has(id) && id !== start),
    ),
    enemies: fresh(all.enemies, old.enemies),
    items: fresh(all.items, old.items),
    moves: fresh(all.moves, old.moves),
    quests: fresh(all.quests, old.quests),
  };
  return isSame(all, old) ? null : { campaign: news, players: true };
}
