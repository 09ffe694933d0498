import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import type { DiskAnswer } from '../../src/backstage/storage/disk-protocol';
import { readContentFolder } from '../lib/content-folder';
import { type Check, saveChanges } from './save-changes';

const MAX_REQUEST_BYTES = 8_000_000;

const requestSchema = z.object({
  changes: z.array(
    z.object({
      path: z.string(),
      expected: z.string().nullable(),
      value: z.record(z.string(), z.unknown()).nullable(),
    }),
  ),
});

/** A browser names the page behind every POST. The host is checked too, since any name can be pointed at loopback. */
function isFromOwnPage({ headers: { origin, host = '' } }: IncomingMessage): boolean {
  return origin === `http://${host}` && /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(host);
}

async function answer(
  request: IncomingMessage,
  folder: string,
  loadCheck: () => Promise<Check>,
): Promise<[number, DiskAnswer]> {
  if (request.method !== 'POST') return [405, { refusal: 'Only POST is answered here.' }];
  if (!isFromOwnPage(request))
    return [403, { refusal: 'Only the page of this server, opened on this computer, may use it.' }];
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
    return [413, { refusal: `A request must state its length, of at most ${MAX_REQUEST_BYTES} bytes.` }];
  }
  const changes = requestSchema.safeParse(await json(request).catch(() => undefined)).data?.changes;
  if (!changes) return [400, { refusal: 'The request is not a list of changes.' }];
  const refusal = changes.length > 0 ? await saveChanges(folder, changes, await loadCheck()) : undefined;
  // A refusal of the edits is an answer, with the files that explain it, and no failure of the request.
  return [200, { files: readContentFolder(folder), refusal }];
}

export function createEndpoint(
  folder: string,
  loadCheck: () => Promise<Check>,
): (request: IncomingMessage, response: ServerResponse) => void {
  return (request, response) =>
    void answer(request, folder, loadCheck)
      .catch((error: Error): [number, DiskAnswer] => [500, { refusal: `The server failed: ${error.message}` }])
      .then(([status, body]) =>
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
      );
}
