import * as v from 'valibot';
import { changeText } from '../../rules/pawn/change';
import { Reward, RewardStat } from '../../rules/pawn/reward';
import { squareName, squareNamed } from '../../rules/pawn/square';
import { capital, sameName } from '../../rules/words';
import { readRolledChange } from './change';
import { isNothing, simple } from './plain';
import { holdQuotes, quote, quoteIfNeeded } from './quotes';

function partsOf(reward: Reward): (string | false)[] {
  const zone = 'zone' in reward && reward.zone !== null && `in ${quote(reward.zone)}`;
  switch (reward.kind) {
    case 'item':
    case 'loss':
      return [quoteIfNeeded(reward.name), reward.count > 1 && `x${reward.count}`];
    case 'pool':
      return [
        quoteIfNeeded(reward.name),
        reward.units !== null && `x${reward.units}`,
        reward.private && 'private',
        zone,
      ];
    case 'place':
      return [quoteIfNeeded(reward.name), reward.type, zone, reward.note !== '' && `note ${quote(reward.note)}`];
    case 'fight':
      return [quoteIfNeeded(reward.name), reward.die !== undefined && `d${reward.die}`];
    case 'route':
      return [squareName(reward.from), squareName(reward.to)];
    case 'reveal':
      return [squareName(reward.at)];
    case 'stat':
      return [reward.stat, reward.dice?.[0] ? changeText(reward.amount, reward.dice) : `${reward.amount}`];
    default:
      return [quoteIfNeeded(reward.name)];
  }
}

/** "Item: Rope, x2; Reveal: C4". */
export const rewardsText = (rewards: readonly Reward[]): string =>
  rewards.map((reward) => `${capital(reward.kind)}: ${partsOf(reward).filter(Boolean).join(', ')}`).join('; ');

function readReward(text: string, release: (part: string) => string): Reward | undefined {
  const [, word = '', rest = ''] = /^ ?(\w+) ?: ?(.*)$/.exec(text) ?? [];
  const kind = word.toLowerCase();
  const [first = '', ...details] = rest
    .replace(/(?<!,) (x\d+)$/, ', $1')
    .split(',')
    .map((part) => part.trim());
  const unread = new Set(details);
  const detail = (pattern: RegExp): string | undefined => {
    const found = details.find((part) => pattern.test(part));
    if (found === undefined) return undefined;
    unread.delete(found);
    return release(pattern.exec(found)?.[1] ?? found);
  };
  const count = detail(/^x(\d+)$/);
  const rolled = kind === 'stat' ? readRolledChange(detail(/d\d/) ?? '') : undefined;
  const die = kind === 'fight' && detail(/^1?d(\d+)$/i);
  const read = v.safeParse(Reward, {
    kind,
    name: release(first),
    count: Number(count ?? 1),
    units: count ? Number(count) : null,
    private: Boolean(detail(/^private$/i)),
    zone: detail(/^in (.+)/i) ?? null,
    type: detail(/^(?:building|npc|find)$/i)?.toLowerCase(),
    note: detail(/^note (.+)/i),
    at: squareNamed(first),
    from: squareNamed(first),
    to: kind === 'route' && squareNamed(detail(/^[a-z]+\d+$/i) ?? ''),
    stat: RewardStat.options.find((stat) => sameName(stat, first)),
    amount: rolled?.change ?? (kind === 'stat' && Number(simple(detail(/^[-+−]?\d+$/) ?? '?'))),
    ...(die && { die: Number(die) }),
    ...(rolled && { dice: rolled.changeDice }),
  });
  return read.success && unread.size === 0 ? read.output : undefined;
}

/** Undefined unless the whole cell is understood. */
export function readRewards(cell: string): Reward[] | undefined {
  if (isNothing(cell)) return [];
  const { text, release } = holdQuotes(cell);
  const rewards = text
    .split(';')
    .filter(Boolean)
    .map((part) => readReward(part, release));
  return rewards.every((reward) => reward !== undefined) ? rewards : undefined;
}
