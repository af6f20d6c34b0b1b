import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomic } from '@m2/files';
import { hashOf } from '@m2/hash';
import type { PoliteClient } from '@m2/http-client';

const FRESH_MS = 24 * 3_600_000;

/** A client whose texts and JSON are kept in `folder`, so that a long listing which failed goes on where it stopped. */
export function withJournal(
  client: PoliteClient,
  folder: string,
): { client: PoliteClient; forget(): void; forgetLast(): void } {
  const forget = () => rmSync(folder, { recursive: true, force: true });
  if (existsSync(folder) && Date.now() - statSync(folder).mtimeMs > FRESH_MS) forget();
  let last: string | undefined;
  const kept = async <Value>(request: unknown, ask: () => Promise<Value>): Promise<Value> => {
    const path = join(folder, hashOf(JSON.stringify(request)).replace(':', '-'));
    const value = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Value) : await ask();
    if (!existsSync(path)) writeFileAtomic(path, JSON.stringify(value));
    last = path;
    return value;
  };
  return {
    forget,
    /** The last answer may be what the adapter failed on, so it is asked for again. */
    forgetLast: () => last && rmSync(last, { force: true }),
    client: {
      ...client,
      text: (url, ask) => kept(['text', url, ask], () => client.text(url, ask)),
      json: (url, ask) => kept(['json', url, ask], () => client.json(url, ask)),
    },
  };
}
