import { writeFileSync } from 'node:fs';
import { GENERATED } from './generated';

for (const [file, write] of Object.entries(GENERATED)) writeFileSync(file, write());
