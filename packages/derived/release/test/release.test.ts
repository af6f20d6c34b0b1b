import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditTree } from '@m2/audit-rules';
import { markFields } from '@m2/prov';
import { readReleases, readRestoreDrills } from '@m2/records';
import { loadTree } from '@m2/tree';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { filesOf, folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { cutRelease, drillRestore, resolvePast, verifyRelease, writeReleaseNotes } from '../src/index.js';
import { cloneOf, edit, optionsOn, release, repositoryWith, textOf } from './world.js';

const BOOK = [{ book: 'isbn:9780199219865', locator: 'Theorem 4' }];
const PAPER = [{ doi: '10.1000/1', locator: 'Theorem 1' }];
const tags = (kinds) =>
  Object.entries(kinds)
    .map(([tag, kind]) => `${tag} 0000000 ${kind}\n`)
    .join('');
const KINDS = { AAAAAA: 'statement', BBBBBB: 'conjecture', CCCCCC: 'statement', TTTTTT: 'topic' };
const LOG = {
  field: '*',
  op: 'add',
  agent: 'writer@1',
  run: 'r',
  human: 'github:editor',
  model: 'model-a',
  prompt: 'write@1',
  at: '2027-01-05T10:00:00Z',
};
const FIRST = {
  ...nodeFile(
    'AAAAAA',
    'statement',
    { topics: ['TTTTTT'], sources: BOOK },
    '## Statement\n\nThe first text.\n',
  ),
  ...nodeFile('BBBBBB', 'conjecture', {
    name: 'A | *question*',
    sources: BOOK,
    history: { posed_by: 'Euler' },
  }),
  ...nodeFile('CCCCCC', 'statement', { topics: ['TTTTTT'], sources: BOOK }),
  ...nodeFile('TTTTTT', 'topic'),
  'prov/CCC/CCCCCC.jsonl': `${JSON.stringify(LOG)}\n`,
  'registers/tags.reg': tags(KINDS),
};
const SECOND = {
  ...nodeFile('AAAAAA', 'statement', {
    topics: ['TTTTTT'],
    sources: PAPER,
    resolves: [{ target: 'BBBBBB', outcome: 'proved' }],
  }),
  ...nodeFile('CCCCCC', 'statement', {
    retired: { date: '2027-10-01', reason: 'duplicate', successor: ['AAAAAA'] },
  }),
  'registers/retired.reg': 'CCCCCC 2027-10-01 duplicate AAAAAA\n',
  'registers/bindings.reg': 'AAAAAA lean4 old_name new_name rename - -\n',
};
const [MANIFEST, LEVELS, NOTES] = ['yaml', 'levels', 'md'].map(
  (ending) => `manifests/releases/2027.10.${ending}`,
);

describe('with two releases', () => {
  const origin = mkdtempSync(join(tmpdir(), 'm2-origin-'));
  const failing = async (root, more = {}) =>
    (await verifyRelease(root, optionsOn('2027-10-05', more))).checks
      .filter(({ state }) => state === 'fails')
      .map(({ name }) => name);

  beforeAll(async () => {
    const root = repositoryWith(FIRST);
    await release(root, '2027-09-06', { models: ['model-b'] });
    writeFiles(root, SECOND);
    commitAll(root);
    await release(root, '2027-10-04');
    git(origin, 'clone', '--bare', root, '.');
  }, 120_000);
  afterAll(() => rmSync(origin, { recursive: true }));

  it('pins the models and prompts of the logs, and those that it is given', () => {
    const [first, second] = readReleases(cloneOf(origin)).releases;
    expect(first.toolchain).toMatchObject({
      m2: '1.2.3',
      lean: '',
      models: ['model-a', 'model-b'],
      prompts: ['write@1'],
    });
    expect(second).toMatchObject({ release: '2027.10', counts: { nodes_live: 3, by_evidence: { E3: 2 } } });
  });

  it('says in the notes what changed, and keeps what a person wrote', async () => {
    const root = cloneOf(origin);
    expect(textOf(root, NOTES).split('\n')).toEqual(
      expect.arrayContaining([
        '| `nodes_live` | 4 | 3 | -1 | 1 retired |',
        '| `by_evidence.E1` | 2 | 0 | -2 | 1 went to E3, 1 retired |',
        '| Node TTTTTT (TTTTTT) | 2 | 1 | -1 |',
        '| Node AAAAAA (AAAAAA) | E1 | E3 |',
        '| A \\| \\*question\\* (BBBBBB) | E0 | E3 |',
        '| A \\| \\*question\\* (BBBBBB) | proved | Node AAAAAA (AAAAAA) | E3 |',
        '| Node CCCCCC (CCCCCC) | duplicate | Node AAAAAA (AAAAAA) |',
        '| Node AAAAAA (AAAAAA) | rename | old_name | new_name |',
      ]),
    );
    edit(root, NOTES, '| -1 | 1 retired |', '| -1 | One was a copy |');
    edit(root, NOTES, 'A summary.', 'Mine.\n\n## More\n\nOf mine.');
    const edited = textOf(root, NOTES);
    edit(root, NOTES, /## Topics.*/s, '');
    await writeReleaseNotes(root);
    expect(textOf(root, NOTES)).toBe(edited);
  });

  it('reproduces both in a fresh clone, and records it', async () => {
    const root = cloneOf(origin);
    for (const { release, artefacts } of readReleases(root).releases) {
      const { graph_hash, checks } = await verifyRelease(
        root,
        optionsOn('2027-10-05', { release, record: 'other' }),
      );
      expect(graph_hash).toBe(artefacts.graph.hash);
      expect(checks.filter(({ state }) => state !== 'holds')).toEqual([]);
    }
    expect(readReleases(root).releases[1].rebuild_check).toMatchObject({
      runner: 'other',
      graph_hash_reproduced: true,
    });
    expect((await auditTree(root, { select: { planes: ['release'] } })).verdict).toBe('pass');
  });

  it.each([
    ['the graph hash', MANIFEST, /(graph:\s+hash: blake3:)\w{8}/, '$100000000', ['tag', 'graph']],
    ['a level', LEVELS, 'AAAAAA E3', 'AAAAAA E5', ['nodes', 'levels']],
    ['a pin', MANIFEST, '  m2: ', '  lean: v4.33.0\n  m2: ', ['tag', 'pins']],
  ])('fails after a change of %s', async (_, path, from, to, names) => {
    const root = cloneOf(origin);
    edit(root, path, from, to);
    expect(await failing(root)).toEqual(names);
  });

  it('fails when the manifest is pointed at other content, or the tag is', async () => {
    const root = cloneOf(origin);
    edit(root, 'nodes/AAA/AAAAAA.md', 'Some text', 'Other text');
    const commit = commitAll(root);
    git(root, 'tag', '--force', '2027.10');
    expect(await failing(root)).toEqual(['tag']);
    edit(root, MANIFEST, /commit: .*/, `commit: ${commit}`);
    expect(await failing(root)).toEqual(['tag', 'graph', 'nodes']);
  });

  it('restores a release, and records a backup that is damaged or too old as a failure', async () => {
    const root = cloneOf(origin);
    const backups = folderWith({ damaged: 'No bundle.' });
    git(root, 'bundle', 'create', join(backups, 'old'), '2027.09');
    for (const from of [undefined, join(backups, 'damaged'), join(backups, 'old')])
      await drillRestore(root, optionsOn('2027-10-05', { from, runner: 'here' }));
    expect(readRestoreDrills(root).drills.map(({ path, passed }) => [path, passed])).toEqual([
      ['reports/restore/2027-10-05.yaml', true],
      ['reports/restore/2027-10-05-2.yaml', false],
      ['reports/restore/2027-10-05-3.yaml', false],
    ]);
  });

  it('resolves a node at a release and at a commit of its history', async () => {
    const root = cloneOf(origin);
    const past = await resolvePast(root, 'm2://AAAAAA@2027.09');
    expect(past).toMatchObject({ release: '2027.09', levels: { evidence: 'E1' } });
    expect(past.node.body).toContain('The first text.');
    expect(await resolvePast(root, `m2://AAAAAA@${past.commit.slice(0, 8)}`)).toMatchObject({
      hash: past.hash,
    });
    expect(await resolvePast(root, 'm2://release/2027.10')).toMatchObject({
      release: { release: '2027.10' },
    });
    expect(await resolvePast(root, 'm2://AAAAAA')).toBeUndefined();
    await expect(resolvePast(root, 'm2://DDDDDD@2027.09')).rejects.toThrow('has no node DDDDDD');
    await expect(resolvePast(root, 'm2://AAAAAA@2027.11')).rejects.toThrow('no release 2027.11');
    const proposal = git(root, 'commit-tree', '-p', 'HEAD', '-m', 'Propose', 'HEAD^{tree}');
    await expect(resolvePast(root, `m2://AAAAAA@${proposal}`)).rejects.toThrow('has no commit');
  });

  it('withholds from a past version what has gone into quarantine since', async () => {
    const root = cloneOf(origin);
    const selection = [{ node: (await loadTree(root)).nodes.get('AAAAAA'), fields: ['body.statement'] }];
    const body = async () => (await resolvePast(root, 'm2://AAAAAA@2027.09')).node.body;
    markFields(root, 'quarantine', selection, 'github:editor');
    expect(await body()).not.toContain('The first text.');
    markFields(root, 'confirm', selection, 'github:editor');
    expect(await body()).toContain('The first text.');
  });
});

it('makes no tag until the content is as it was, the summary is written and the audit passes', async () => {
  const root = repositoryWith({ ...FIRST, 'registers/tags.reg': '' });
  const cut = (more = {}) => cutRelease(root, optionsOn('2027-10-04', more));
  await cut();
  await expect(cut()).rejects.toThrow('has no summary');
  await expect(cut({ name: '2027.11' })).rejects.toThrow('has no tag yet');
  edit(root, NOTES, /<!--.*-->/, 'Mine.');
  expect(await cut()).toMatchObject({ stage: 'refused', audit: { verdict: 'fail' } });

  writeFiles(root, FIRST);
  await expect(cut()).rejects.toThrow('not committed: registers/tags.reg');
  commitAll(root);
  await expect(cut()).rejects.toThrow('registers/tags.reg changed after the commit');
  expect(git(root, 'tag')).toBe('');
  await cut({ restart: true });
  expect((await cut()).stage).toBe('tagged');
  expect(git(root, 'show', `2027.10:${NOTES}`)).toContain('Mine.');
  await expect(cut()).rejects.toThrow('nothing has been committed since the release 2027.10');
  git(root, 'commit', '--allow-empty', '--message=Go on');
  expect((await cut()).release.release).toBe('2027.10.1');
}, 60_000);

it('does not let a release without Lean claim a level of it', async () => {
  const formal = [{ system: 'lean4', decl: 't', match: 'exact' }];
  const root = repositoryWith(nodeFile('AAAAAA', 'statement', { formal }));
  await cutRelease(root, optionsOn('2027-10-04'));
  edit(root, LEVELS, 'AAAAAA E1', 'AAAAAA E5');
  const { checks } = await verifyRelease(root, optionsOn('2027-10-04'));
  expect(checks).toContainEqual(expect.objectContaining({ name: 'levels', state: 'fails' }));
});

it('leaves nothing behind when git makes no commit', async () => {
  const root = repositoryWith(FIRST);
  const hooks = folderWith();
  writeFileSync(join(hooks, 'pre-commit'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  git(root, 'config', 'core.hooksPath', hooks);
  await expect(cutRelease(root, optionsOn('2027-10-04'))).rejects.toThrow('git made no commit');
  expect([filesOf(root), git(root, 'status', '--porcelain')]).toEqual([FIRST, '']);
});

it.each([
  ['leanprover/lean4:v4.34.0-rc1', {}, 'is no stable release'],
  ['leanprover/lean4:v4.33.0', { lean: {} }, 'Lean did not run'],
])('refuses a project on %s', async (toolchain, more, message) => {
  const root = repositoryWith({ ...FIRST, 'lakefile.toml': 'name = "a"\n', 'lean-toolchain': toolchain });
  await expect(cutRelease(root, optionsOn('2027-10-04', more))).rejects.toThrow(message);
});
