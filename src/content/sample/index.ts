import * as v from 'valibot';
import { Campaign, type CampaignInput } from '../../rules/pawn/campaign';
import { items, moves, quests } from './belongings';
import { board } from './board';
import { enemies } from './enemies';
import { farZones } from './far-zones';
import { nearZones } from './near-zones';

const sample: CampaignInput = {
  id: 'sample',
  name: 'The Long Game (sample)',
  text: 'A sample campaign, made for this app and no part of the published game. The players went to bed years ago and left the board out. You are a pawn, there is a crown at the far end, and it may take you a few lives.',
  run: 'solo',
  settings: { clock: 'table', pointsPerFind: 4, daylight: 4 },
  start: {
    level: 3,
    maxHp: 20,
    attack: 3,
    maxAp: 5,
    at: [3, 6],
    items: [{ name: 'Giant Crumb', count: 2 }],
    quests: ['Spring Cleaning'],
  },
  newLife: { expPerLevel: 10, hpPerLevel: 3, levelsPerAttack: 2, levelsPerAp: 4 },
  board,
  zones: [...nearZones, ...farZones],
  enemies,
  items,
  moves,
  quests,
};

export const sampleCampaign: Campaign = v.parse(Campaign, sample);
