// Serves the built page on this machine only, on $PORT or 8000, or on any free port if that is taken.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const page = new URL('../build/web/index.html', import.meta.url);

const server = createServer(async (request, response) => {
  const known = ['/', '/index.html'].includes((request.url ?? '').split('?')[0]);
  const body = known && (await readFile(page).catch(() => null));
  if (body) response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' }).end(body);
  else response.writeHead(404).end('Not found');
});
server.once('error', () => server.listen(0, '127.0.0.1'));
server.on('listening', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Evodoku is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
});
server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1');
