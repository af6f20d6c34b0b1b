import { randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { hashOf } from '@m2/hash';
import { ApiError } from '@m2/methods';
import { isSignedBy, type Signer } from '@m2/signing';
import { tryParseJson } from '@m2/text';
import { type Admit, type Core, DAY_MS, RETENTION_MS } from '../core.js';
import type { Db } from '../schema.js';
import { findKey } from './keys.js';

/** JSON text, with a signature over exactly that text. */
export interface Signed {
  readonly key: string;
  readonly body: string;
  readonly signature: string;
}

export type Right = 'writer' | 'admin';

const DOMAIN = 'm2 memory';
const VERSION = 1;
/** Far less than the stream keeps, so that a write which is sent again is always recognised. */
const CLOCK_SKEW_MS = DAY_MS;

export function sign(
  signer: Signer,
  write: { memory: string; method: string; at: number; input: object },
): Signed {
  const body = JSON.stringify({ version: VERSION, nonce: randomBytes(8).toString('hex'), ...write });
  return { key: signer.publicKey, body, signature: signer.sign(DOMAIN, body) };
}

/** Throws unless a key with this right has signed this method's input for this memory. */
export async function openSigned(
  core: Core,
  method: string,
  right: Right,
  signed: Signed,
): Promise<{ input: unknown; admit: Admit }> {
  const { key, body, signature } = signed;
  if (!isSignedBy(key, DOMAIN, body, signature))
    throw new ApiError('unauthorized', 'the signature is not of this text');
  const write = tryParseJson(body) as Record<string, unknown> | undefined;
  if (write?.version !== VERSION)
    throw new ApiError('invalid', `the signed text is no write of version ${VERSION}`);
  if (write.memory !== core.id || write.method !== method)
    throw new ApiError('unauthorized', 'it was signed for another memory, or another method');
  if (!(Math.abs(Number(write.at) - core.now()) <= CLOCK_SKEW_MS))
    throw new ApiError('unauthorized', "its time is more than a day from the memory's");
  await core.store.read((db) => authorOf(db, key, right));

  const packed = deflateRawSync(body, { level: 1 }).toString('base64');
  const admit: Admit = async (db, { observations = 0, charge = observations, generation = 0 } = {}) => {
    const [author, at] = [await authorOf(db, key, right), core.now()];
    const day = Math.floor(at / DAY_MS);
    const used = charge + (author.day === day ? author.used : 0);
    const { numInsertedOrUpdatedRows: isNew } = await db
      .insertInto('stream')
      .values({ id: hashOf(key + body), author: author.id, at, observations, signature, body: packed })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (!isNew) throw new ApiError('conflict', 'this write was received before, and is done');
    if (author.role !== 'admin' && used > author.quota) {
      const retryAfter = Math.ceil(((day + 1) * DAY_MS - at) / 1000);
      throw new ApiError('rate_limited', `this would pass the key's quota of ${author.quota} a day`, {
        retryAfter,
      });
    }
    const changes = { day, used, generation: Math.max(generation, author.generation) };
    await db.updateTable('keys').set(changes).where('id', '=', author.id).execute();
    await db
      .deleteFrom('stream')
      .where('at', '<', at - RETENTION_MS)
      .execute();
    return author;
  };
  return { input: write.input, admit };
}

async function authorOf(db: Db, key: string, right: Right) {
  const author = await findKey(db, key);
  if (!author || author.role === 'removed') {
    throw new ApiError('forbidden', 'this key may not write to the memory', {
      remedy: `Ask its admin to run: m2 memory key add NAME ${key}`,
    });
  }
  if (right === 'admin' && author.role !== right)
    throw new ApiError('forbidden', "only the memory's admins may do this");
  return author;
}
