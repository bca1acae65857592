#!/usr/bin/env node
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const port = Number(process.env.PORT ?? 4173);
const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { etag: true });
createServer(files).listen(port, '127.0.0.1', () => console.log(`Pawn Companion is at http://localhost:${port}/`));
