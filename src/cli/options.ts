import { parseArgs } from 'node:util';

export const USAGE = `Usage: pawn-companion [--port N] [--host ADDRESS]

Serves Pawn Companion to a browser.

  -p, --port N        The port (default: $PORT, or 4173). 0 picks a free one.
      --host ADDRESS  The address to listen on (default: 127.0.0.1, this computer only).
                      0.0.0.0 lets phones on the same network in.
      --files         Print the folder to copy to a static host, and stop.
  -v, --version       Print the version, and stop.
  -h, --help          Print this, and stop.`;

export interface Options {
  readonly port: number;
  readonly host: string;
  readonly show: 'help' | 'version' | 'files' | undefined;
}

/** Throws an error whose message is for the person at the terminal. */
export function readOptions(args: string[], env: { PORT?: string }): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p', default: env.PORT || '4173' },
      host: { type: 'string', default: '127.0.0.1' },
      files: { type: 'boolean' },
      version: { type: 'boolean', short: 'v' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const show = (['help', 'version', 'files'] as const).find((flag) => values[flag]);
  const port = Number(values.port);
  if (!show && (!/^\d+$/.test(values.port) || port > 65_535))
    throw new Error(`The port must be a whole number from 0 to 65535, not "${values.port}".`);
  // Node would take an empty address to mean every network.
  if (values.host.trim() === '') throw new Error('--host needs an address, such as 0.0.0.0.');
  return { port, host: values.host, show };
}
