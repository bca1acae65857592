import type { JSX } from 'preact';
import type { Refused, Ruling } from '../../desk/desk';
import { isSame } from '../../rules/changes';
import { timesText } from '../../rules/words';
import type { Office } from '../../store/desks';
import type { EditDesk } from './pool-card';

interface Props {
  refused: Refused;
  office: Office;
  edit: EditDesk;
}

/** What the GM has refused or let stand. It can be taken back until the day is closed, or the item has gone back. */
export function Settled({ refused, office, edit }: Props): JSX.Element {
  const { by, n, name, count, fate } = refused;
  const text =
    fate === 'kept' ? `You let ${by} keep ${count} more ${name}` : `You refused ${timesText(name, count)} from ${by}`;
  const giver = office.party.find(({ pawn }) => pawn.name === by);
  const givesBack = ({ pawn, returns, rewards }: Ruling): boolean =>
    fate === 'returned' &&
    pawn === giver?.id &&
    returns === n &&
    rewards.some((gift) => gift.kind === 'item' && gift.name === name);
  const takeBack = (): unknown =>
    edit(({ draft, refused: all = [], ...desk }) => {
      const undone = draft.rulings.findLast(givesBack);
      const at = all.findLastIndex((other) => isSame(other, refused));
      return {
        ...desk,
        draft: { ...draft, rulings: draft.rulings.filter((ruling) => ruling !== undone) },
        refused: all.filter((_, place) => place !== at),
      };
    });
  return (
    <li class="row">
      <span class="grow">{text}.</span>
      {(fate !== 'returned' || office.desk.draft.rulings.some(givesBack)) && (
        <button type="button" class="quiet" aria-label={`Take back: ${text}`} onClick={takeBack}>
          Take back
        </button>
      )}
    </li>
  );
}
