import { open } from 'node:fs/promises';
import { M2Error } from '@m2/diagnostics';
import { type Answer, openAttempts, type PoliteOptions, shown } from './attempts.js';

export { HttpStatusError, type PoliteOptions } from './attempts.js';

interface Ask {
  readonly headers?: Readonly<Record<string, string>>;
  /** The first and the last byte. Without a last, all the rest. */
  readonly range?: readonly [first: number, last?: number | undefined];
  /** Otherwise a web page is refused: it is a captcha, a login or an error where data was due. */
  readonly html?: boolean;
}

/** Each method throws an `M2Error` when it gives up. */
export interface PoliteClient {
  /** At most 256 MiB. */
  bytes(url: string, ask?: Ask): Promise<Uint8Array>;
  text(url: string, ask?: Ask): Promise<string>;
  json(url: string, ask?: Ask): Promise<unknown>;
  /** Of any size. A body that breaks off goes on from where it broke, if the server can. */
  download(url: string, path: string): Promise<void>;
  /** How many were sent, retries included. */
  requests(): number;
}

const MAX_BYTES = 256 << 20;
const SNIFFED_BYTES = 512;

/** A client for one service. It sends one request at a time, obeys `Retry-After`, and retries. */
export function openPoliteClient(options: PoliteOptions): PoliteClient {
  const { run, requests } = openAttempts(options);

  const bytes: PoliteClient['bytes'] = (url, { headers, range, html } = {}) =>
    run(url, {
      headers: () => ({ ...headers, ...(range && { range: `bytes=${range[0]}-${range[1] ?? ''}` }) }),
      async take(answer) {
        if (!html) refusePage(url, answer);
        if (range && startOf(answer) !== range[0])
          throw new M2Error('unavailable', `${shown(url)} does not serve parts of a file`);
        const pieces: Uint8Array[] = [];
        let size = 0;
        for await (const piece of answer.body) {
          pieces.push(piece);
          size += piece.length;
          if (size > MAX_BYTES) throw new M2Error('refused', `${shown(url)} sent over ${MAX_BYTES} bytes`);
        }
        const body = Buffer.concat(pieces);
        if (!html && !range) refusePage(url, answer, body);
        return body;
      },
    });
  const text: PoliteClient['text'] = async (url, ask) => new TextDecoder().decode(await bytes(url, ask));

  return {
    bytes,
    text,
    requests,
    async json(url, ask) {
      const body = await text(url, { ...ask, headers: { accept: 'application/json', ...ask?.headers } });
      try {
        return JSON.parse(body);
      } catch (cause) {
        throw new M2Error('unavailable', `${shown(url)} sent no whole JSON`, { remedy: 'Try later.', cause });
      }
    },
    async download(url, path) {
      const file = await open(path, 'w');
      // Parts are joined only if the server vouches that they are of one version.
      let version: string | undefined;
      let size = 0;
      try {
        await run(url, {
          headers: () => ({
            'accept-encoding': 'identity',
            ...(version && size > 0 && { range: `bytes=${size}-`, 'if-range': version }),
          }),
          progress: () => (version ? size : 0),
          async take(answer) {
            refusePage(url, answer);
            if (answer.status !== 206) {
              [version, size] = [versionOf(answer), 0];
              await file.truncate(0);
            } else if (startOf(answer) !== size) {
              version = undefined;
              throw new Error('it sent another part than was asked for');
            }
            for await (const piece of answer.body) {
              if (size === 0) refusePage(url, answer, piece);
              for (let at = 0; at < piece.length; )
                at += (await file.write(piece, at, piece.length - at, size + at)).bytesWritten;
              size += piece.length;
            }
          },
        });
      } finally {
        await file.close();
      }
    },
  };
}

function startOf({ status, headers }: Answer): number | undefined {
  const [, start] = /^bytes (\d+)-/.exec(headers.get('content-range') ?? '') ?? [];
  return status === 206 && start ? Number(start) : undefined;
}

/** A weak tag does not vouch for bytes, and offsets into an encoded body are not those of the file. */
function versionOf({ headers }: Answer): string | undefined {
  if ((headers.get('content-encoding') ?? 'identity') !== 'identity') return undefined;
  const tag = headers.get('etag');
  return (tag?.startsWith('"') ? tag : headers.get('last-modified')) ?? undefined;
}

function refusePage(url: string, { headers }: Answer, start?: Uint8Array): void {
  const isPage =
    /^text\/html\b/i.test(headers.get('content-type') ?? '') ||
    /^\s*<(?:!doctype html|html)\b/i.test(new TextDecoder().decode(start?.subarray(0, SNIFFED_BYTES)));
  if (!isPage) return;
  throw new M2Error('unavailable', `${shown(url)} answered with a web page, and not with data`, {
    remedy: 'It may be a captcha or a login, which m2 does not pass. Check the address, or try later.',
  });
}
