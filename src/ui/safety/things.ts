import type { Thing } from '../../store/bin';

export const THINGS: Record<Thing, string> = {
  sheet: 'Sheet',
  campaign: 'Campaign',
  received: 'Received sheet',
  desk: 'GM’s desk',
};
