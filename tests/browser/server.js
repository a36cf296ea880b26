import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

import { pathTo } from '../fixtures.js';

export const PAGE = readFileSync(pathTo('build/web/index.html'), 'utf8');

const TYPES = { js: 'text/javascript', json: 'application/json', png: 'image/png' };

/** Serves `files` by path, which may change meanwhile, and the page as `app`. */
export async function serve(files, headers = {}) {
  const server = createServer((request, response) => {
    const path = request.url.slice(1).split('?')[0];
    const body = path === 'app' ? PAGE : files[path];
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[path.split('.').at(-1)] ?? 'text/html', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}
