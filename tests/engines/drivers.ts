// Playwright drives only its own builds of Firefox and WebKit. These drive the ones that people have, with the
// three commands that the journey needs: `go` to an address, `run` a function in the page, and `screenshot`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const SCRIPT_MS = 60_000;
const scriptFor = (job, args) => ({ script: `const __name = (fn) => fn; return (${job})(...arguments)`, args });
const eventually = (job) => expect(job).toPass({ timeout: 60_000, intervals: [200] });

function start(command, args, home, settings = {}) {
  const env = { ...process.env, ...settings, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const child = spawn(command, args, { detached: true, stdio: 'ignore', env });
  return () => child.exitCode === null && Promise.all([once(child, 'exit'), process.kill(-child.pid)]);
}

/** Marionette is Firefox's own WebDriver protocol: JSON messages, each after its length and a colon. */
function marionette(socket) {
  const waiting = new Map();
  let [held, count] = [Buffer.alloc(0), 0];
  socket.on('data', (bytes) => {
    held = Buffer.concat([held, bytes]);
    for (let colon = held.indexOf(':'); colon > 0; colon = held.indexOf(':')) {
      const end = colon + 1 + Number(held.subarray(0, colon));
      if (held.length < end) return;
      const { 1: id, 2: error, 3: answer } = JSON.parse(held.subarray(colon + 1, end));
      held = held.subarray(end);
      if (error) waiting.get(id)?.reject(new Error(error.message));
      else waiting.get(id)?.resolve(answer?.value);
    }
  });
  return (command, details) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, { resolve, reject });
      const message = JSON.stringify([0, count, `WebDriver:${command}`, details]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
    });
}

async function firefox(home, onQuit) {
  writeFileSync(join(home, 'user.js'), 'user_pref("marionette.port", 0);');
  onQuit(start('firefox-esr', ['--headless', '--marionette', '--no-remote', '--profile', home], home));
  const port = () => Number(readFileSync(join(home, 'MarionetteActivePort'), 'utf8'));
  await eventually(() => expect(port()).toBeGreaterThan(0));
  const socket = connect(port(), '127.0.0.1');
  onQuit(() => socket.destroy());
  const send = marionette(socket);
  await send('NewSession', { timeouts: { script: SCRIPT_MS } });
  await send('SetWindowRect', { width: 500, height: 844 });
  return {
    go: (url) => send('Navigate', { url }),
    run: (job, ...args) => send('ExecuteScript', scriptFor(job, args)),
    screenshot: () => send('TakeScreenshot', { full: false }),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit(home, onQuit) {
  const port = await freePort();
  // With no GPU, the compositor now and then crashes in Mesa's software GL. Only a screenshot needs it.
  const settings = process.env.SCREENSHOTS ? {} : { WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  onQuit(start('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], home, settings));
  async function send(path, details?) {
    const request = details && { method: 'POST', body: JSON.stringify(details) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || `${value.error}: WebKit may have crashed, see dmesg`);
    return value;
  }
  await eventually(() => send('status'));
  const { sessionId } = await send('session', { capabilities: { alwaysMatch: { timeouts: { script: SCRIPT_MS } } } });
  return {
    go: (url) => send(`session/${sessionId}/url`, { url }),
    run: (job, ...args) => send(`session/${sessionId}/execute/sync`, scriptFor(job, args)),
    screenshot: () => send(`session/${sessionId}/screenshot`),
  };
}

export const DRIVERS = { firefox, webkit };
