#!/usr/bin/env node
import { createServer, type ServerResponse } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { greeting } from './greeting';
import { type Options, readOptions, USAGE } from './options';

const FOLDER = fileURLToPath(new URL('../dist', import.meta.url));

function fail(message: string): never {
  console.error(`pawn-companion: ${message}`);
  process.exit(1);
}

function setHeaders(response: ServerResponse, path: string): void {
  // Files under assets/ are named by their content. The rest must be checked each time, or updates would be missed.
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

function whyNot({ code, message }: NodeJS.ErrnoException, { port, host }: Options): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES') return `You may not use port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}: ${message}`;
}

function serve(options: Options): void {
  // `dev` looks each file up afresh, so a rebuild is served without a restart.
  const server = createServer(sirv(FOLDER, { dev: true, etag: true, setHeaders }));
  server.on('error', (error) => fail(whyNot(error, options)));
  server.listen(options.port, options.host, () => {
    const bound = server.address();
    if (typeof bound !== 'object' || !bound) return;
    const networks = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
    const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'pawn-companion';
    console.log(greeting({ ...bound, networks, command, isTerminal: process.stdout.isTTY }));
  });
}

try {
  const options = readOptions(process.argv.slice(2), process.env);
  if (options.show) console.log({ help: USAGE, version: APP_VERSION, files: FOLDER }[options.show]);
  else serve(options);
} catch (error) {
  fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
}
