// A closing, or a round of updates, can be taken back for as long as no player has had any of it.
import { isSame } from '../rules/changes';
import type { Desk } from './desk';

/** `after`, with the way back to `before`. */
export function withWayBack(before: Desk, after: Desk): Desk {
  const { draft, pools, common, found, seen, unposted, issued, posts } = before;
  const wayBack = { draft, pools, common, found, seen, unposted, issued: issued.length, posts: posts.length };
  return { ...after, wayBack };
}

/** Rulings that were made since are kept. */
export function takenBack(desk: Desk): Desk {
  if (!desk.wayBack) return desk;
  const { draft, issued, posts, ...records } = desk.wayBack;
  const since = desk.draft.rulings.filter((ruling) => !draft.rulings.some((old) => isSame(old, ruling)));
  return {
    ...desk,
    ...records,
    draft: { ...draft, rulings: [...draft.rulings, ...since] },
    issued: desk.issued.slice(0, issued),
    posts: desk.posts.slice(0, posts),
    wayBack: null,
  };
}
