import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import { HttpStatusError, openPoliteClient } from '@m2/http-client';
import { parseMsc, readTopicMap } from '@m2/msc';
import { positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isScalar, stringify } from 'yaml';

export interface CountOptions {
  /** The root of zbMATH Open's REST interface, or of a mirror. */
  readonly url?: string | undefined;
  /** Between two requests. Defaults to the two seconds that the service should get. */
  readonly pauseMs?: number | undefined;
  /** `YYYY-MM-DD`. Defaults to today in UTC. */
  readonly today?: string | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

const PATH = 'manifests/coverage/expected.yaml';
const VERSION = 1;
const MAX_BYTES = 4 << 20;

/** Asks zbMATH Open how many documents each class has, and writes them to the tree. A failure leaves the old counts. */
export async function countDocuments(
  root: string,
  options: CountOptions = {},
): Promise<{ path: string; counts: Record<string, number> }> {
  const {
    url = 'https://api.zbmath.org/v1',
    pauseMs = 2000,
    today = new Date().toISOString().slice(0, 10),
    signal,
  } = options;
  readExpected(root, { onlyVersion: true });
  const client = openPoliteClient({ pauseMs, signal });
  const classes = [...readTopicMap(root).entries.keys()].filter((code) => code.endsWith('-XX')).sort();
  const counts: Record<string, number> = {};
  for (const [done, code] of classes.entries()) {
    options.onProgress?.(done, classes.length);
    const address = `${url.replace(/\/$/, '')}/document/_search?page=0&results_per_page=1&search_string=cc%3A${code.slice(0, 2)}`;
    const answer = await client.json(address).catch((error: unknown) => {
      // The service's way of saying that nothing matches. No class is empty, so at the first it is a wrong address.
      if (done > 0 && error instanceof HttpStatusError && error.status === 404)
        return { status: { nr_total_results: 0 } };
      throw error;
    });
    const count = Object(Object(answer).status).nr_total_results;
    if (!Number.isSafeInteger(count) || count < 0)
      throw new M2Error('unavailable', `${address} gave no count of documents`);
    counts[code] = count;
  }
  writeFileAtomic(
    join(root, PATH),
    stringify({ version: VERSION, source: 'zbmath', url, date: today, counts }),
  );
  return { path: PATH, counts };
}

/** By code. Empty if nobody has counted. */
export function readExpected(root: string, { onlyVersion = false } = {}): Map<string, number> {
  const text = readTextIfPresent(root, PATH, MAX_BYTES);
  if (text === undefined) return new Map();
  const refusal = (offset: number | undefined, message: string, remedy = 'Run: m2 coverage --count') =>
    new M2Error('refused', `${PATH}:${positionFinder(text)(offset ?? 0).line}: ${message}`, { remedy });
  const document = parseYaml(text);
  if (Number(document.get('version')) > VERSION)
    throw refusal(0, 'a newer m2 wrote these counts', 'Upgrade m2.');
  if (onlyVersion) return new Map();
  if (document.errors[0])
    throw refusal(document.errors[0].pos[0], `this is not valid YAML: ${document.errors[0].message}`);
  const counts = document.get('counts', true);
  if (!isMap(counts)) throw refusal(0, 'there is no map "counts"');
  return new Map(
    counts.items.map(({ key, value }) => {
      const code = parseMsc(String(key));
      if (code && /^\d+$/.test(String(value))) return [code, Number(String(value))];
      throw refusal(
        isScalar(key) ? key.range?.[0] : 0,
        `${quote(`${key}: ${value}`)} is not an MSC code with a count`,
      );
    }),
  );
}
