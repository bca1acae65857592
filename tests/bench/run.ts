// `npm run bench` runs every part, and `npm run bench -- size speed` runs those.
import { cpus, loadavg } from 'node:os';

const PARTS = {
  size: async () => (await import('./size')).benchSize(),
  speed: async () => (await import('./speed')).benchSpeed(),
  backup: async () => (await import('./backup')).benchBackup(),
  journal: async () => (await import('./journal')).benchJournal(),
  odds: async () => (await import('./odds')).benchOdds(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part called "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
