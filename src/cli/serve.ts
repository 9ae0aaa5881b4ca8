import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from '../text/errors.ts';
import { securityPolicy } from './policy.ts';

/** Fixed, because the browser keeps a separate library for each address. */
const DEFAULT_PORT = 4936;

/** Serves a folder on loopback, and gives its address. */
export async function serve(folder: string, portText = String(DEFAULT_PORT)): Promise<string> {
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65_535) {
    throw new InputError('bad-request', `--port takes a number from 0 to 65535, not "${portText}".`);
  }
  // `dev` looks each file up when asked, so a rebuilt site is served without a restart.
  const site = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const build = request.url?.startsWith('/wendu.html') ? 'single-file' : 'site';
    site(request, response.setHeader('Content-Security-Policy', securityPolicy(build)));
  }).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    const advice = `If Wendu is running already, open http://127.0.0.1:${port}/. Otherwise choose another with --port.`;
    throw new InputError('bad-request', `Port ${port} is in use. ${advice}`);
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
