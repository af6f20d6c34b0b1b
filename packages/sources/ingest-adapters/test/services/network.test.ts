import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../../../fixtures/folders.js';
import { serviceWith } from '../../../../../fixtures/service.js';
import { ingestSource } from '../../../ingest/src/index.js';
import { ADAPTERS } from '../../src/index.js';
import { imported } from '../imported.js';
import {
  DUMP,
  lmfdbOf,
  NAMING_ARTICLES,
  oaiAnswer,
  palomarOf,
  wikidataOf,
  wikipediaOf,
  zbmathOf,
} from './listings.js';

const STATEMENTS = [
  ['Q5', 'P829', 'A000040'],
  ['Q40', 'P829', 'A000045'],
  ['Q7', 'P4215', 'ring'],
];
const LISTINGS = {
  lmfdb: { path: '/api/ec_curvedata/?rank=i0', answer: () => lmfdbOf(250), records: 250 },
  palomar: { path: '/api/v1/results?order=registered&trust=all', answer: palomarOf, records: 60 },
  wikidata: { path: '/sparql', answer: () => wikidataOf(STATEMENTS), records: 3 },
  wikipedia: { path: `/${DUMP}`, answer: wikipediaOf, records: 2 },
  zbmath: { path: '/v1/?set=11', answer: () => zbmathOf(250), records: 250 },
};

async function served(source, answer = LISTINGS[source].answer()) {
  const service = await serviceWith(answer);
  const url = service.url + LISTINGS[source].path;
  const run = (options = {}) => imported(source, { root: folderWith(NAMING_ARTICLES), url, ...options });
  return { ...service, run };
}

it('plays each service that an adapter lists', () => {
  const listing = ADAPTERS.filter(({ gather, url }) => gather && url).map(({ source }) => source.id);
  expect(listing.sort()).toEqual(Object.keys(LISTINGS));
});

describe.each(Object.keys(LISTINGS))('the listing of %s', (source) => {
  it('has every page once, and the same bytes when the service is busy and breaks off', async () => {
    const { run, faults } = await served(source);
    const calm = await run();
    faults.push('busy', 'broken', undefined, 'broken', 'busy');
    const retries = [];
    const troubled = await run({ onRetry: (cause) => retries.push(cause) });
    expect(calm).toMatchObject({ manifest: { records: LISTINGS[source].records }, findings: [] });
    expect(retries).toHaveLength(4);
    expect(troubled.manifest).toEqual(calm.manifest);
  });

  it('stops at a web page, and keeps the last import', async () => {
    const { run, faults } = await served(source);
    const { root } = await run();
    const records = () => readFileSync(join(root, `build/records/${source}.jsonl`), 'utf8');
    const before = records();
    faults.push(undefined, 'page');
    await expect(run({ root })).rejects.toThrow('answered with a web page');
    expect(records()).toBe(before);
  });

  it('makes a snapshot that can be imported from the disk', async () => {
    const cacheDir = folderWith();
    const { manifest } = await (await served(source)).run({ cacheDir });
    const [folder] = readdirSync(join(cacheDir, 'snapshots', source));
    const again = await imported(source, { from: join(cacheDir, 'snapshots', source, folder) });
    expect(again.manifest).toEqual(manifest);
  });

  it("asks for an address where a tree's own source borrows it", async () => {
    const root = folderWith({
      'manifests/sources.yaml': `sources:\n  - {id: mine, licence: CC0-1.0, adapter: ${source}/1}\n`,
    });
    const options = { adapters: ADAPTERS, cacheDir: folderWith(), approvedBy: 'github:tester', url: '' };
    await expect(ingestSource(root, 'mine', options)).rejects.toThrow('m2 knows no address of mine');
  });
});

describe('Palomar', () => {
  it('starts again when the registry changes under it', async () => {
    const registry = { revision: 1, count: 60 };
    const change = (start) => start === 25 && Object.assign(registry, { revision: 2, count: 61 });
    const { records, findings } = await (await served('palomar', palomarOf(registry, change))).run();
    expect([records.length, records[0].title, findings]).toEqual([61, 'Result 61', []]);
  });

  it('gives up on a registry that never rests', async () => {
    const registry = { revision: 1, count: 60 };
    const { run } = await served(
      'palomar',
      palomarOf(registry, () => registry.revision++),
    );
    await expect(run()).rejects.toThrow('changed during each of 5 listings');
  });

  it.each([
    [{ schema_version: 2, entries: [] }, 'sent version 2 of its format'],
    [{ schema_version: 1, entries: [], next: 'a' }, 'leads back to a page'],
    [{ error: 'no' }, 'sent no list of entries'],
  ])('refuses %j', async (page, message) => {
    const { run } = await served('palomar', () => ({ body: JSON.stringify(page) }));
    await expect(run()).rejects.toThrow(message);
  });
});

describe('zbMATH', () => {
  it('refuses a harvest that is shorter than announced', async () => {
    await expect((await served('zbmath', zbmathOf(150, 151))).run()).rejects.toThrow(
      'announced 151 records, and sent 150',
    );
  });

  it("passes on the protocol's errors", async () => {
    const body = oaiAnswer('<error code="noRecordsMatch">No such set.</error>');
    await expect((await served('zbmath', () => ({ body }))).run()).rejects.toThrow(
      'noRecordsMatch: No such set.',
    );
  });

  it('goes on from the pages of a harvest that failed', async () => {
    const [{ run, faults, seen }, cacheDir] = [await served('zbmath', zbmathOf(450)), folderWith()];
    faults.push(undefined, undefined, undefined, 'page');
    await expect(run({ cacheDir })).rejects.toThrow('web page');
    seen.length = 0;
    expect((await run({ cacheDir })).records).toHaveLength(450);
    expect(seen).toHaveLength(3);
  });
});

describe('the LMFDB', () => {
  it('refuses a slice that the service would cut off', async () => {
    await expect((await served('lmfdb', lmfdbOf(10_200))).run()).rejects.toThrow('has over 10000 such rows');
  });

  it('asks nothing about a table that it does not know', async () => {
    const { url, seen } = await served('lmfdb');
    await expect(imported('lmfdb', { url: `${url}/api/mf_newforms/` })).rejects.toThrow('names no table');
    expect(seen).toEqual([]);
  });
});
