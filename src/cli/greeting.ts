import type { NetworkInterfaceInfo } from 'node:os';
import { renderANSI } from 'uqr';

const urlOf = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

interface Listening {
  readonly address: string;
  readonly port: number;
  readonly networks: readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[];
  /** How this was started, up to its flags. */
  readonly command: string;
  readonly isTerminal: boolean;
}

const HTTPS = 'To install it and play offline, a phone needs HTTPS: see docs/hosting.md.';

/** Where the app is, and how a phone gets there. */
export function greeting({ address, port, networks, command, isTerminal }: Listening): string {
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const here = `Pawn Companion is at ${urlOf(isEverywhere || address === '127.0.0.1' ? 'localhost' : address, port)}`;
  if (address.startsWith('127.') || address === '::1')
    return [here, `To try it from a phone on the same Wi-Fi: ${command} --host 0.0.0.0`, HTTPS].join('\n');

  const outward = networks.filter(({ family, internal }) => family === 'IPv4' && !internal);
  const urls = (isEverywhere ? outward : [{ address }]).map((network) => urlOf(network.address, port));
  const [first] = urls;
  if (!first) return [here, 'This computer is on no network, so no phone can reach it.'].join('\n');
  const code = isTerminal ? [renderANSI(first)] : [];
  return [here, `On a phone on the same Wi-Fi, open ${urls.join(' or ')}`, ...code, HTTPS].join('\n');
}
