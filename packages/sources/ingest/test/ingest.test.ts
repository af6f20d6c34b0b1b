import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesOf, folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { serviceWith } from '../../../../fixtures/service.js';
import { readMentions, readSources } from '../../../content/records/src/index.js';
import { ingestSource, listSources, writeMentions } from '../src/index.js';
import { adapterWith, lines, tarOf, treeFor } from './world.js';

const TEXT = 'Every bounded monotone sequence of real numbers has a limit.';
const sourceWith = (...items) => folderWith({ 'a.jsonl': lines(...items) });
const mentionsIn = (root) =>
  Array.from(readMentions(root), ({ value }) => value).sort((a, b) => a.id.localeCompare(b.id));

describe('approval', () => {
  test('a new source is drafted, and nothing is asked of it until a person approves', async () => {
    const { url, seen } = await serviceWith(() => ({ body: lines({ id: '1' }) }));
    const { root, run, approved } = treeFor();
    await expect(run({ url: `${url}/a.jsonl` })).rejects.toMatchObject({
      message: 'manifests/sources.yaml:4: nobody has approved this source',
      remedy: expect.stringContaining('https://example.org/licence'),
    });
    expect(seen).toEqual([]);
    expect(listSources(root, [adapterWith()])).toMatchObject([
      { id: 'book', state: 'drafted', class: 'open' },
    ]);
    await expect(run({ approvedBy: 'bot:helper' })).rejects.toThrow('only a person');

    await approved({ url: `${url}/a.jsonl` });
    expect(readSources(root).get('book')).toMatchObject({
      approved_by: 'github:tester',
      licence_read: { at: 'https://example.org/licence', on: '2026-03-01', by: 'github:tester' },
      snapshots: [{ url: `${url}/a.jsonl`, date: '2026-03-01' }],
    });
  });

  test('comments and other sources stay as they were written', async () => {
    const before = '# Ours\nsources:\n  - id: other # theirs\n    "on": 0012\n    per_item_licence: true\n';
    const { root, approved } = treeFor(adapterWith(), { 'manifests/sources.yaml': before });
    await approved({ from: sourceWith({ id: '1' }) });
    expect(readFileSync(join(root, 'manifests/sources.yaml'), 'utf8').startsWith(before)).toBe(true);
  });

  test('another version of a pinned source needs a new reading, and the old snapshot keeps its own', async () => {
    const { root, run, approved } = treeFor(adapterWith({}, { isPinned: true }));
    await approved({ from: sourceWith({ id: '1' }) });
    const newer = { from: sourceWith({ id: '2' }), today: '2026-05-01' };
    await expect(run(newer)).rejects.toThrow('this source is pinned');
    await approved(newer);
    expect(
      readSources(root)
        .get('book')
        .snapshots.map((each) => each.licence_read?.on),
    ).toEqual(['2026-03-01', undefined]);
  });

  test('a mistyped source gets a suggestion', async () => {
    const options = { adapters: [adapterWith()], cacheDir: folderWith() };
    await expect(ingestSource(folderWith(), 'bok', options)).rejects.toMatchObject({
      remedy: 'Did you mean "book"?',
    });
  });
});

describe('the licence gate', () => {
  test.each([
    ['CC-BY-4.0', 'open', true, true],
    ['CC-BY-SA-4.0', 'open', true, false],
    ['CC-BY-NC-SA-4.0', 'share-alike-nc', false, false],
    ['CC-BY-ND-4.0', 'verbatim', false, false],
    ['GFDL-1.2-or-later', 'gfdl', false, false],
    ['MIT AND CC-BY-NC-4.0', 'share-alike-nc', false, false],
    ['MIT OR GFDL-1.3-only', 'gfdl', false, false],
    ['LicenseRef-public-domain', 'record', false, false],
    ['NOASSERTION', 'record', false, false],
  ])('%s gives the class %s', async (licence, access, inRecord, inMention) => {
    const { root, approved, records } = treeFor(adapterWith({ licence }));
    await approved({ from: sourceWith({ id: '1', text: TEXT }), mentions: true });
    const [record] = records();
    expect([record.class, record.text === TEXT, 'prints' in record]).toEqual([access, inRecord, !inRecord]);
    expect(mentionsIn(root)[0].text === TEXT).toBe(inMention);
  });

  test('an item with no licence of its own keeps no text, where each must have one', async () => {
    const { approved, records } = treeFor(adapterWith({ per_item_licence: true }));
    const items = [{ licence: 'BSD-3-Clause' }, { licence: 'LGPL-2.1-only' }, {}];
    const { manifest } = await approved({
      from: sourceWith(...items.map((item, id) => ({ id: `${id}`, text: TEXT, ...item }))),
    });
    expect(records().map((record) => 'text' in record)).toEqual([true, false, false]);
    expect(manifest.classes).toEqual({ open: 1, record: 2 });
  });

  test('a document cannot give a class that its licence does not', async () => {
    const document = 'sources:\n  - {id: book, licence: GFDL-1.2-only, class: open}\n';
    const { approved, records } = treeFor(adapterWith(), { 'manifests/sources.yaml': document });
    await approved({ from: sourceWith({ id: '1', text: TEXT }) });
    expect(records()[0]).not.toHaveProperty('text');
  });

  test('a mention with text that its class forbids is refused', async () => {
    const mention = { id: 'm2://rec/x/1', source: 'x', kind: 'statement', class: 'gfdl', text: TEXT };
    await expect(writeMentions(folderWith(), 'x', [mention])).rejects.toThrow('its licence does not allow');
  });
});

describe('a second import', () => {
  test('of the same files changes no byte, on a later day', async () => {
    const { root, run, approved } = treeFor();
    await approved({ from: sourceWith({ id: '1', text: TEXT }), mentions: true });
    const before = filesOf(root);
    const again = await run({
      from: sourceWith({ id: '1', text: TEXT }),
      mentions: true,
      today: '2027-01-01',
    });
    expect([again.isChanged, again.mentions]).toEqual([false, { mentions: 1, added: 0, retired: 0 }]);
    expect(filesOf(root)).toEqual(before);
  });

  test('that fails half-way leaves all as it was', async () => {
    const { root, run, approved } = treeFor();
    await approved({ from: sourceWith({ id: '1' }), mentions: true });
    const before = filesOf(root);
    const cut = folderWith({ 'a.jsonl': `${lines({ id: '2' })}{"id":` });
    await expect(run({ from: cut, mentions: true })).rejects.toThrow('a.jsonl:2: the file is cut short');
    await expect(run({ from: sourceWith() })).rejects.toThrow('has no item');
    await expect(run({ from: folderWith({ 'a.txt': '' }) })).rejects.toThrow('has no file that the adapter');
    expect(filesOf(root)).toEqual(before);
  });

  test.each([
    [false, true],
    [true, undefined],
  ])('retires a mention that is gone, unless it is partial (%s)', async (isPartial, retired) => {
    const { root, approved } = treeFor(adapterWith({}, { isPartial }));
    await approved({ from: sourceWith({ id: '1' }, { id: '2' }), mentions: true });
    await approved({ from: sourceWith({ id: '2' }, { id: '3', proves: '2' }), mentions: true });
    expect(mentionsIn(root).map((each) => [each.native_id, each.retired, each.attached_to])).toEqual([
      ['1', retired, undefined],
      ['2', undefined, undefined],
      ['3', undefined, 'm2://rec/book/2'],
    ]);
  });

  test('of a recorded snapshot comes from the cache, else from its address, and must have its hash', async () => {
    let body = await tarOf({ 'top/a.jsonl': lines({ id: '1' }) });
    const { url, seen } = await serviceWith(() => ({ body }));
    const { run, approved } = treeFor();
    const { manifest } = await approved({ url });
    expect((await run({ snapshot: manifest.snapshot.slice(7, 15) })).manifest).toEqual(manifest);
    expect(seen).toHaveLength(1);
    expect((await run({ snapshot: 'recorded', cacheDir: folderWith() })).manifest).toEqual(manifest);
    body = await tarOf({ 'top/a.jsonl': lines({ id: '2' }) });
    await expect(run({ snapshot: 'recorded', cacheDir: folderWith() })).rejects.toThrow(
      'not that of the snapshot',
    );
  });

  test('leaves a manifest of a newer version alone', async () => {
    const { root, approved } = treeFor();
    writeFiles(root, { 'manifests/ingest/book.yaml': 'version: 2\n' });
    await expect(approved({ from: sourceWith({ id: '1' }) })).rejects.toThrow('a newer m2');
  });
});

test('a repeated id is reported at its place, among thousands', async () => {
  const items = Array.from({ length: 5000 }, (_, id) => ({ id: `${id}` }));
  const { manifest, findings } = await treeFor().approved({ from: sourceWith(...items, { id: '7' }) });
  expect(manifest.records).toBe(5000);
  expect(findings).toMatchObject([{ path: 'a.jsonl', line: 5001, message: 'the id "7" is taken already' }]);
});

test('a listing that failed goes on where it stopped', async () => {
  const { url, faults, seen } = await serviceWith(({ pathname }) => ({ body: lines({ id: pathname }) }));
  const gather = async ({ client, append }) => {
    for (const page of [1, 2, 3, 4]) append('a.jsonl', await client.text(`${url}/${page}`));
  };
  const { approved } = treeFor(adapterWith({}, { gather }));
  faults.push(undefined, undefined, undefined, 'page');
  await expect(approved({ url })).rejects.toThrow('a web page');
  expect((await approved({ url })).manifest.records).toBe(4);
  expect(seen.map((request) => request.url)).toEqual(['/1', '/2', '/3', '/4', '/3', '/4']);
});
