/** Any web page can send requests to loopback, and so can any other user of the computer. */
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/** The Host check defeats DNS rebinding, and the Origin check another site's page. */
export function isFromOwnAddress({ headers, socket }: IncomingMessage): boolean {
  const ownHosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${socket.localPort}`);
  const { host = '', origin } = headers;
  return ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

/** In a header, not a cookie, which a browser would also send to every other port of the host. */
export function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`));
}
