import { devNull } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { LIMITS } from '@m2/lab-protocol';
import { ApiError, type Exchange, type Reply } from '@m2/methods';
import type { Core } from '../core.js';
import { mirror } from './mirror.js';
import { FLUSH, packet } from './packets.js';
import { PUSH_ADVERTISEMENT, permitOf, receivePush } from './push.js';

export const GIT_ROUTE =
  /^\/git\/([a-z0-9-]+)\.git\/(?:info\/refs\?service=git-(upload|receive)-pack|git-(upload|receive)-pack)$/;
const MOST_CLONES = 8;
const CLONE_MS = 10 * 60_000;

/** Git's smart HTTP, under `/git/`. */
export function gitOverHttp(core: Core): (exchange: Exchange) => Promise<Reply | undefined> {
  let clones = 0;

  async function answer(exchange: Exchange): Promise<Reply | undefined> {
    const { request, call } = exchange;
    const [, program, advertised, posted] = GIT_ROUTE.exec(request.url ?? '') ?? [];
    if (!program || request.method !== (posted ? 'POST' : 'GET'))
      throw new ApiError('not_found', 'this address is for "git clone"');
    const service = `git-${advertised ?? posted}-pack`;
    const headers = { 'content-type': `application/x-${service}-${posted ? 'result' : 'advertisement'}` };
    const opening = posted ? '' : packet(`# service=${service}\n`) + FLUSH;
    if (service === 'git-receive-pack') {
      const permit = await permitOf(core, program, call.header('lemma-push'), call.token);
      const body = posted ? await receivePush(core, permit, await bodyOf(exchange)) : PUSH_ADVERTISEMENT;
      return { headers, body: opening + body };
    }
    const input = posted ? await bodyOf(exchange) : undefined;
    if (clones >= MOST_CLONES)
      throw new ApiError('unavailable', 'too many clones at once', { retryAfter: 10 });
    clones += 1;
    try {
      await uploadPack(await mirror(core, program), exchange, { headers, opening, input });
      return undefined;
    } finally {
      clones -= 1;
    }
  }

  return answer;
}

async function uploadPack(
  folder: string,
  { call, response }: Exchange,
  {
    headers,
    opening,
    input,
  }: { headers: Record<string, string>; opening: string; input: Buffer | undefined },
): Promise<void> {
  const isVersion2 = call.header('git-protocol') === 'version=2';
  const { execa } = await import('execa');
  const git = execa(
    'git',
    ['upload-pack', '--stateless-rpc', ...(input ? [] : ['--advertise-refs']), folder],
    {
      env: {
        GIT_CONFIG_GLOBAL: devNull,
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_PROTOCOL: isVersion2 ? 'version=2' : '',
      },
      input: input ?? '',
      stderr: 'ignore',
      buffer: false,
      reject: false,
      timeout: CLONE_MS,
      cancelSignal: call.signal,
    },
  );
  if (git.pid === undefined) throw new ApiError('unavailable', 'git cannot be started on the server');
  response.writeHead(200, { ...headers, 'cache-control': 'no-store' }).write(isVersion2 ? '' : opening);
  // It fails if the other side leaves, or stops reading until git is timed out. Neither is our fault.
  await pipeline(git.stdout, response, { signal: AbortSignal.timeout(CLONE_MS) }).catch(() => git.kill());
  await git;
}

async function bodyOf({ call, bytes }: Exchange): Promise<Buffer> {
  const body = await bytes(LIMITS.pushBytes);
  if (call.header('content-encoding') !== 'gzip') return body;
  try {
    return gunzipSync(body, { maxOutputLength: LIMITS.pushBytes });
  } catch {
    throw new ApiError('invalid', `the body is not gzip of at most ${LIMITS.pushBytes} bytes`);
  }
}
