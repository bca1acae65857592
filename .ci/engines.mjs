// Makes sure of Debian's Firefox and WebKit, for `npm run test:engines`.
import { spawnSync } from 'node:child_process';

const INSTALL = 'apt-get install -y -qq --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth';

const run = (command, stdio = 'ignore') => spawnSync(command, { shell: true, stdio }).status === 0;
const areThere = () => ['firefox-esr', 'WebKitWebDriver', 'xvfb-run'].every((name) => run(`command -v ${name}`));

if (!areThere() && process.getuid?.() === 0) run(`apt-get update -qq && ${INSTALL}`, ['ignore', 'ignore', 'inherit']);
if (!areThere()) {
  console.error(`Firefox or WebKit is missing. On Debian: sudo ${INSTALL}`);
  process.exit(1);
}
