import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { folderWith } from '../../../../../fixtures/folders.js';
import { serviceWith } from '../../../../../fixtures/service.js';
import { tarOf } from '../../../ingest/test/world.js';
import { ADAPTERS } from '../../src/index.js';
import { imported } from '../imported.js';
import { SAMPLES } from './samples.js';

/** In the form that the adapter's own address promises. */
async function bodyAt(path, files) {
  if (path.endsWith('.tar.gz'))
    return tarOf(Object.fromEntries(Object.entries(files).map(([name, text]) => [`top/${name}`, text])));
  const [text] = Object.values(files);
  return path.endsWith('.gz') ? gzipSync(text) : text;
}

it.each(
  ADAPTERS.filter(({ gather }) => !gather).map(({ source, url }) => [source.id, new URL(url).pathname]),
)('%s waits for a busy server, goes on where it broke off, and stops at a web page', async (source, path) => {
  const body = await bodyAt(path, SAMPLES[source]);
  const service = await serviceWith(({ pathname }) => (pathname === path ? { body } : undefined));
  const url = service.url + path;
  service.faults.push('busy', 'broken');
  const { manifest } = await imported(source, { url });
  const local = await imported(source, { from: folderWith(SAMPLES[source]) });
  expect([manifest.snapshot, manifest.records]).toEqual([local.manifest.snapshot, local.manifest.records]);
  expect(service.seen.map(({ headers }) => 'range' in headers)).toEqual([false, false, true]);

  service.faults.push('page');
  await expect(imported(source, { url })).rejects.toThrow('answered with a web page');
});
