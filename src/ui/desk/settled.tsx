import type { JSX } from 'preact';
import type { Ruling } from '../../desk/desk';
import type { Refused, Trade } from '../../desk/trades';
import { isSame } from '../../rules/changes';
import { named, timesText } from '../../rules/words';
import type { EditDesk } from './pool-card';

const REFUSAL = /^I cannot allow your gift to /;

export const refusalText = (receiver: string): string => `I cannot allow your gift to ${receiver}`;

interface Props {
  refused: Refused[number];
  recorded: readonly Trade[];
  edit: EditDesk;
}

/** What the GM has refused or let stand, which can be taken back until the day is closed. */
export function Settled({ refused, recorded, edit }: Props): JSX.Element {
  const { by, n, name, count = 1 } = refused;
  const isGift = named(recorded.find((trade) => trade.by === by && trade.n === n)?.gives ?? [], name);
  const text = isGift ? `You refused ${timesText(name, count)} from ${by}` : `You let ${by} keep ${count} more ${name}`;
  const givesBack = ({ text, rewards }: Ruling): boolean =>
    Boolean(isGift) && REFUSAL.test(text) && rewards.some((gift) => 'name' in gift && gift.name === name);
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
      <button type="button" class="quiet" aria-label={`Take back: ${text}`} onClick={takeBack}>
        Take back
      </button>
    </li>
  );
}
