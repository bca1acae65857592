import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/games/pawn/';

/** Serves the build from a sub-path with the HTTP cache off, so that only the service worker can open it offline. */
export async function serve(folder = 'dist', port = 0) {
  const files = sirv(folder, { dev: true, setHeaders: (response) => response.setHeader('Cache-Control', 'no-store') });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  });
  await new Promise((listening) => server.listen(port, '127.0.0.1', listening));
  return {
    url: `http://localhost:${server.address().port}${SUB_PATH}`,
    stop() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}
