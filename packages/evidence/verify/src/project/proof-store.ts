import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeFileAtomic } from '@m2/files';
import { hashOf } from '@m2/hash';

/** Where an export lies in the user's cache. Its name comes from the hash of its content. */
export function proofPath(cacheDir: string, file: string): string {
  return join(cacheDir, 'proofs', file);
}

export function proofFileOf(plain: Uint8Array): string {
  return `${hashOf(plain).slice(-32)}.ndjson.gz`;
}

/** Keeps the export at `path`, unless it was too large to be written. */
export function storeProof(cacheDir: string, path: string): { file: string; bytes: number } | undefined {
  if (!existsSync(path)) return undefined;
  const plain = readFileSync(path);
  const [file, packed] = [proofFileOf(plain), gzipSync(plain)];
  writeFileAtomic(proofPath(cacheDir, file), packed);
  return { file, bytes: packed.length };
}
