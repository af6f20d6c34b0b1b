import { printsOf } from '@m2/copycheck';
import { hashOf } from '@m2/hash';
import { recordHash } from '@m2/records';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { commitAll } from '../../../../fixtures/git.js';
import { AGENT, logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { recordFiles } from '../../../../fixtures/records.js';
import { audit, gate, theorem } from './world.js';

const TAG = 'AAAAAA';
const TEXT =
  'Repeatedly deleting the heaviest edge that lies on a cycle of $G$ ends in the unique spanning tree of least weight, whatever the order.';
const TODAY = new Date().toISOString().slice(0, 10);
const DOCUMENT = {
  ...{
    id: 'nlab',
    licence: 'CC-BY-4.0',
    class: 'open',
    authored: 'human',
    channel: 'git',
    attribution: 'Them',
    approved_by: 'github:one',
  },
  licence_read: { at: 'https://example.org', on: TODAY, by: 'github:one' },
  snapshots: [{ hash: 'blake3:1', date: TODAY }],
};
const LIBRARY = { kind: 'library', intake: 'bind', intake_reason: 'Lean 4', modules: ['Made'] };
const CLOSED = { licence: 'GFDL-1.2-only', class: 'gfdl' };
const PRINTED = { id: 'a', ...CLOSED, prints: printsOf(TEXT) };

const catalogue = (changes = {}) => ({
  'manifests/sources.yaml': JSON.stringify({ sources: [{ ...DOCUMENT, ...changes }] }),
});
const mention = (changes = {}) => ({
  'records/mentions/nlab/000.jsonl': JSON.stringify({
    id: 'm',
    source: 'nlab',
    kind: 'statement',
    class: 'open',
    snapshot: 'blake3:1',
    ...changes,
  }),
});
const saying = (text, fields = {}) => nodeFile(TAG, 'statement', fields, `## Statement\n\n${text}\n`);

function imported(document, ...records) {
  const files = recordFiles({ nlab: records });
  const manifest = {
    source: 'nlab',
    adapter: 'a/1',
    snapshot: 'blake3:1',
    records: records.length,
    hash: hashOf(Object.values(files)[0]),
  };
  return { ...catalogue(document), ...files, 'manifests/ingest/nlab.yaml': JSON.stringify(manifest) };
}

function committed(files) {
  const root = folderWith({ ...saying('Own words.'), ...files });
  commitAll(root);
  return root;
}

const PINNED = { pin: 'c0', native_id: 'x', intake: 'bind', licence: 'MIT', authored: 'human' };
const OLD = '2020-01-01';
const BY_AGENT = (field, at = `${OLD}T00:00:00Z`) => logFile(TAG, [field, 'add', { ...AGENT, at }]);
const summary = (copy) => ({ 'runs/r-1.json': JSON.stringify({ id: 'r-1', agent: 'writer@1', copy }) });
const decided = (hash) => ({
  'registers/crosswalk.reg': `${TAG} same_as nlab a%20b confirmed github:one ${OLD} ${hash}\n`,
});
const SAME = saying('Own words.', { same_as: { nlab: 'a b' } });
const takedown = (more) => ({ 'reports/takedowns.jsonl': JSON.stringify({ tag: TAG, date: OLD, ...more }) });
const duplicate = (date) => ({
  'queues/dedup.jsonl': JSON.stringify({
    id: '1',
    tag: TAG,
    edge: 'duplicate',
    system: 'math2',
    target: 'B',
    by: 'x',
    date,
  }),
});

test.each([
  ['L01', 'which GFDL-1.2-only does not give', catalogue(CLOSED), catalogue({ ...CLOSED, class: 'open' })],
  ['L01', 'names no licence', catalogue({ class: 'record' }), catalogue({ licence: '' })],
  ['L01', 'no snapshot blake3:1', imported({}, { id: 'a' }), imported({ snapshots: [] }, { id: 'a' })],
  [
    'L01',
    'does not have the hash',
    imported({}, { id: 'a' }),
    { ...imported({}, { id: 'a' }), ...recordFiles({ nlab: [{ id: 'b' }] }) },
  ],
  ['L01', 'the record "a" holds text', imported(CLOSED, PRINTED), imported(CLOSED, { id: 'a', text: TEXT })],
  [
    'L01',
    'holds text under CC-BY-SA-4.0',
    { ...catalogue(), ...mention({ text: TEXT }) },
    { ...catalogue({ licence: 'CC-BY-SA-4.0' }), ...mention({ text: TEXT }) },
  ],
  [
    'L01',
    'its class is gfdl',
    { ...catalogue(CLOSED), ...mention() },
    { ...catalogue(CLOSED), ...mention({ text: TEXT }) },
  ],
  [
    'L01',
    'sources.yaml:2:1: L01: this is not valid YAML',
    catalogue(),
    { 'manifests/sources.yaml': 'sources:\n  - [' },
  ],
  [
    'L02',
    `${TAG}.md:10:1: L02: this copies nlab:a`,
    imported(CLOSED, PRINTED),
    { ...imported(CLOSED, PRINTED), ...saying(TEXT.replace('G', 'H'), {}) },
  ],
  [
    'L03',
    'has no attribution',
    catalogue({ attribution: '' }),
    catalogue({ attribution: '', licence: 'CC-BY-SA-4.0' }),
  ],
  [
    'L03',
    'which the node does not name',
    ...[{ same_as: { nlab: 'a' } }, {}].map((fields) => ({
      ...imported({}, { id: 'a', text: TEXT, licence: 'CC-BY-4.0' }),
      ...saying(TEXT, fields),
    })),
  ],
  [
    'L04',
    'this is close to nlab:a',
    ...[['Statement'], []].map((sections) => ({
      ...imported({}, { id: 'a', text: TEXT }),
      ...saying(TEXT, { sources: [{ url: 'u', mention: 'm2://rec/nlab/a', sections }] }),
    })),
  ],
  [
    'L05',
    'has no copy check',
    ...[[{ tag: TAG, matches: [] }], []].map((copy) => ({ ...BY_AGENT('body.statement'), ...summary(copy) })),
  ],
  [
    'L05',
    'found this in x:1',
    ...['open', 'gfdl'].map((access) => ({
      ...BY_AGENT('body.statement'),
      ...summary([{ tag: TAG, matches: [{ record: 'x:1', class: access }] }]),
    })),
  ],
  [
    'L06',
    'has no licence',
    ...['MIT', undefined].map((licence) => ({
      ...catalogue({ per_item_licence: true }),
      ...mention({ licence }),
    })),
  ],
  ['L07', 'is still published', { ...takedown(), ...logFile(TAG, ['body', 'quarantine']) }, takedown()],
  ['L07', 'is still published', takedown({ date: TODAY }), takedown({ resolved: '' })],
  ['L08', 'lacks approved_by and a snapshot', catalogue(), catalogue({ approved_by: '', snapshots: [] })],
  ['L08', 'which has no document', { ...catalogue(), ...mention() }, mention()],
  [
    'L09',
    'elected none',
    ...['MIT', 'ISC'].map((election) => catalogue({ licence: 'MIT OR CC-BY-NC-4.0', election })),
  ],
  [
    'L09',
    'whose class is not "open"',
    ...['MIT', 'CC-BY-NC-4.0'].map((election) => catalogue({ licence: '(MIT OR CC-BY-NC-4.0)', election })),
  ],
  [
    'L10',
    'without "eu: true"',
    ...[true, false].map((eu) =>
      catalogue({ licence: 'LicenseRef-public-domain', public_domain: { us: true, eu, basis: 'Old' } }),
    ),
  ],
  [
    'L11',
    'had not been read',
    ...[{ on: OLD }, undefined].map((licence_read) => ({
      ...catalogue({ snapshots: [{ hash: 'blake3:1', date: OLD, licence_read }] }),
      ...mention({ text: TEXT }),
    })),
  ],
  ['L12', `last read on ${OLD}`, catalogue(), catalogue({ licence_read: { on: OLD } })],
  ['F10', 'no valid intake', catalogue(LIBRARY), catalogue({ ...LIBRARY, intake: 'all' })],
  [
    'F10',
    'lacks pin',
    ...['c0', ''].map((pin) => ({ ...catalogue(LIBRARY), ...mention({ ...PINNED, pin }) })),
  ],
  [
    'F11',
    'this copies nlab:a',
    ...['bind', 'link'].map((intake) => ({
      ...imported({ ...LIBRARY, intake }, { id: 'a', text: TEXT }),
      ...saying(TEXT),
    })),
  ],
  ['F12', 'does not say who wrote it', catalogue(LIBRARY), catalogue({ ...LIBRARY, authored: 'elves' })],
  [
    'F12',
    'does not say "authored: ai"',
    ...['human', 'ai'].map((authored) => ({ ...catalogue({ ...LIBRARY, authored }), ...mention(PINNED) })),
  ],
  [
    'A01',
    'not an id of wikidata',
    ...['Q1', 'Q01'].map((wikidata) =>
      saying('Own.', { same_as: { wikidata, oeis: null, arxiv: 'math.NT/0404188v2#T1' } }),
    ),
  ],
  [
    'A02',
    'no person has confirmed it',
    { ...SAME, ...BY_AGENT('same_as'), ...decided('-') },
    { ...SAME, ...BY_AGENT('same_as') },
  ],
  [
    'A02',
    'no person has confirmed it',
    { ...SAME, ...BY_AGENT('same_as', `${TODAY}T00:00:00Z`) },
    { ...SAME, ...BY_AGENT('same_as.nlab') },
  ],
  ['A03', 'do not have "a b"', ...['a b', 'c'].map((id) => ({ ...SAME, ...imported({}, { id }) }))],
  [
    'A03',
    'has changed since',
    ...['Old', 'New'].map((title) => ({
      ...SAME,
      ...imported({}, { id: 'a b', title }),
      ...decided(recordHash({ id: 'a b', kind: 'statement', title: 'Old' })),
    })),
  ],
  ['A04', `open since ${OLD}`, duplicate(TODAY), duplicate(OLD)],
])('%s finds "%s"', async (rule, message, sound, faulty) => {
  const run = (files) =>
    audit(
      rule,
      ['L07', 'L12', 'A02', 'A04'].includes(rule) ? committed(files) : { ...saying('Own words.'), ...files },
    );
  expect(await run(sound)).toMatchObject({ state: 'pass', findings: [] });
  expect((await run(faulty)).findings).toEqual([expect.stringContaining(message)]);
});

describe('L02 in the gate', () => {
  const base = { ...imported(CLOSED, PRINTED), ...saying('Own words.') };

  test('a change can neither drop the import, nor call the text a stock phrase', async () => {
    for (const edits of [{ 'manifests/ingest/nlab.yaml': null }, { 'manifests/stock-phrases.txt': TEXT }])
      expect((await gate('L02', base, { ...saying(TEXT), ...edits })).verdict).toBe('fail');
    expect((await gate('L02', { ...base, 'manifests/stock-phrases.txt': TEXT }, saying(TEXT))).verdict).toBe(
      'pass',
    );
  });

  test('without the records there is no verdict, unless no node changed', async () => {
    const { 'build/records/nlab.jsonl': _, ...bare } = base;
    expect(await gate('L02', bare, saying('Other words.'))).toMatchObject({
      verdict: 'undecided',
      reason: expect.stringContaining('nlab'),
    });
    expect((await gate('L02', bare, { 'README.md': 'Hello' })).verdict).toBe('pass');
  });
});

test('F13 asks for a review of the definitions that a model wrote, and of no others', async () => {
  const declarations = {
    main: theorem({ module: 'Made.Main', uses_constants_in_statement: ['Nat', 'Made.size', 'Made.fact'] }),
    Nat: theorem({ module: 'Init', kind: 'inductive' }),
    'Made.size': theorem({ module: 'Made.Size', kind: 'def' }),
    'Made.fact': theorem({ module: 'Made.Size' }),
  };
  const review = {
    id: 'r-1',
    reviewer: 'github:one',
    decl: 'main',
    statement_hash: 'a',
    type_hash: 'b',
    verdict: 'faithful',
  };
  const findings = async (authored, covers) => {
    const node = saying('Own.', {
      formal: [{ system: 'lean4', library: 'made', decl: 'main', match: 'exact', fidelity_reviews: ['r-1'] }],
    });
    const files = {
      ...node,
      ...catalogue({ ...LIBRARY, authored }),
      [`reviews/AAA/${TAG}.yaml`]: JSON.stringify({ reviews: [{ ...review, covers }] }),
    };
    return (await audit('F13', files, { declarations })).findings;
  };
  expect(await findings('ai', [])).toEqual([expect.stringContaining('no review covers "Made.size" of nlab')]);
  expect([await findings('ai', ['Made.size']), await findings('human', [])]).toEqual([[], []]);
});
