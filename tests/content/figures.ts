// Prints the figures in docs/sample-campaign.md.
import { sampleCampaign } from '../../src/content/sample';
import { beatsTheQueen, newcomer, percent, playWeek, survives, veteran } from './player';

const runs = Number(process.argv[2] ?? 200);
const DICE = [4, 8, 20];
const print = (line) => process.stdout.write(`${line}\n`);

for (const zone of sampleCampaign.zones.filter(({ table }) => table)) {
  const shares = DICE.map((sides) => `${percent(runs, (seed) => survives(newcomer(seed), zone, sides))}%`);
  shares.push(`${percent(runs, (seed) => survives(veteran(seed), zone, 8))}%`);
  print(`| ${zone.name} | ${shares.join(' | ')} |`);
}
const weeks = Array.from({ length: runs }, (_, seed) => playWeek(seed));
for (const find of Object.keys(weeks[0])) print(`${find}: ${percent(runs, (seed) => weeks[seed][find])}%`);
for (const pawn of [newcomer, veteran])
  print(`${pawn.name} beats the Queen: ${percent(runs, (seed) => beatsTheQueen(pawn(seed)))}%`);
