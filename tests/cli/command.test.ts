import { expect, test } from 'vitest';
import { greeting } from '../../src/cli/greeting';
import { readOptions } from '../../src/cli/options';

test('it listens on loopback, and a flag beats PORT, which beats the default', () => {
  expect(readOptions([], {})).toEqual({ port: 4173, host: '127.0.0.1', show: undefined });
  expect(readOptions([], { PORT: '8080' }).port).toBe(8080);
  expect(readOptions(['--port=0', '--host', '::1'], { PORT: '8080' })).toMatchObject({ port: 0, host: '::1' });
  expect(readOptions(['-h'], { PORT: 'nonsense' }).show).toBe('help');
});

test.each([
  [['--port', 'eighty'], '"eighty"'],
  [['--port', '65536'], '0 to 65535'],
  [['--host', ''], 'needs an address'],
  [['--prot', '80'], '--prot'],
])('%j is refused', (args, message) => {
  expect(() => readOptions(args, {})).toThrow(message);
});

const networks = [
  { address: '127.0.0.1', family: 'IPv4', internal: true },
  { address: '192.0.2.7', family: 'IPv4', internal: false },
];
const greet = (address, more = {}) => greeting({ address, port: 81, networks, command: 'npm start --', ...more });

test('it says where it is, and how a phone gets there', () => {
  expect(greet('127.0.0.1')).toMatch(/http:\/\/localhost:81\/\n.*npm start -- --host 0\.0\.0\.0/);
  expect(greet('::1')).toContain('http://[::1]:81/');
  expect(greet('0.0.0.0')).toContain('open http://192.0.2.7:81/\n');
  expect(greet('0.0.0.0', { isTerminal: true }).split('\n').length).toBeGreaterThan(20);
  expect(greet('0.0.0.0', { networks: [] })).toContain('on no network');
});
