import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { contentHash, readNode } from '@m2/node';
import { computeStatuses } from '@m2/status';
import { loadTree } from '@m2/tree';
import { describe, expect, it } from 'vitest';
import { filesOf, folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { commitAll, git } from '../../../../fixtures/git.js';
import { logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { packVolume } from '../src/index.js';
import { editionIn, lockIn, packed, SMALL, treeWith, volumeFile } from './world.js';

const formats = ['latex', 'pretext', 'blueprint'];
const REWRITTEN = nodeFile('MMMMMM', 'statement', {}, '## Statement\n\nQuite otherwise.\n');
const REMARKED = nodeFile('AAAAAA', 'statement', {}, '## Statement\n\nFine.\n\n## Remarks\n\nA slander.\n');
const lockText = (root) => readFileSync(join(root, 'volumes/v.lock'), 'utf8');

function released(files = {}) {
  const root = treeWith({ release: '2027.10', formats }, { '.gitignore': 'build/\n', ...files });
  const commit = commitAll(root);
  git(root, 'tag', '2027.10');
  return { root, commit };
}

function cloneOf(root) {
  const clone = folderWith();
  git(clone, 'clone', root, '.');
  return clone;
}

describe('a volume that pins a release', () => {
  it('gives the same bytes in a clone, after the nodes have moved on', async () => {
    const { root, commit } = released();
    expect(await packVolume(root, 'v')).toMatchObject({ edition: 'v@2027.10', commit, findings: [] });
    const { node } = readNode(SMALL['nodes/MMM/MMMMMM.md'], { path: 'MMMMMM.md' });
    expect(lockIn(root).nodes[2]).toEqual({
      node: 'MMMMMM@2027.10',
      hash: contentHash(node),
      number: '1.2',
      label: 'Lemma',
    });

    writeFiles(root, REWRITTEN);
    rmSync(join(root, 'nodes/DDD'), { recursive: true });
    commitAll(root);
    const clone = cloneOf(root);
    expect((await packVolume(clone, 'v')).findings).toEqual([]);
    expect(editionIn(clone)).toEqual(editionIn(root));
    expect(git(clone, 'status', '--short')).toBe('');
  });

  it('fails PC9 without a lock or with a stale one, until it is updated', async () => {
    const { root } = released();
    const messages = async (options) =>
      (await packVolume(root, 'v', options)).findings.map(({ rule, message }) => `${rule} ${message}`);
    expect(await messages({ check: true })).toEqual(['PC9 the volume pins a release, and has no lock']);
    expect([await messages({}), await messages({ check: true })]).toEqual([[], []]);

    const before = lockText(root);
    writeFiles(root, volumeFile({ release: '2027.10', formats, title: 'Another' }));
    expect(await messages({})).toEqual([
      expect.stringContaining("PC9 the lock is out of date: the volume's file"),
    ]);
    writeFiles(root, REWRITTEN);
    commitAll(root);
    git(root, 'tag', '--force', '2027.10');
    expect(await messages({})).toEqual([expect.stringContaining('MMMMMM has another text')]);
    expect(lockText(root)).toBe(before);
    expect([await messages({ lock: 'update' }), await messages({ check: true })]).toEqual([[], []]);
  });

  it('takes the commit from its manifest, and the levels from its list', async () => {
    const root = treeWith({ release: '2027.10' });
    const commit = commitAll(root);
    writeFiles(root, {
      ...REWRITTEN,
      'manifests/releases/2027.10.yaml': `release: "2027.10"\ncommit: ${commit}\ntoolchain: {m2: v0.1.0}\ncounts: {nodes_live: 5}\n`,
      'manifests/releases/2027.10.levels': 'AAAAAA E5 F2\n',
    });
    expect(await packVolume(root, 'v')).toMatchObject({ commit, findings: [] });
    expect(lockIn(root).nodes.flatMap(({ label }) => label ?? [])).toEqual([
      'Definition',
      'Lemma',
      'Theorem',
    ]);
  });

  it('says so when there is no such release', async () => {
    await expect(packVolume(treeWith({ release: '2027.03' }), 'v')).rejects.toThrow(
      'the tree has no release 2027.03',
    );
  });

  it('does not print what was quarantined after the release, even once it is rewritten', async () => {
    const { root } = released(REMARKED);
    await packVolume(root, 'v');
    expect(editionIn(root)['index.html']).toContain('slander');
    writeFiles(root, logFile('AAAAAA', ['body.remarks', 'quarantine'], ['body.remarks', 'change']));
    expect((await packVolume(root, 'v')).findings).toMatchObject([{ rule: 'PC9' }]);
    await expect(packVolume(root, 'v', { lock: 'follow' })).rejects.toThrow(
      'neither the tree nor its history',
    );
    await packVolume(root, 'v', { lock: 'update' });
    expect(Object.values(editionIn(root)).join()).not.toMatch(/slander|Withheld/);
  });
});

describe('a draft', () => {
  it('follows the tree, and with "follow" its lock, back through the history', async () => {
    const { root, edition } = await packed({ formats }, { '.gitignore': 'build/\n' });
    const commit = commitAll(root);
    writeFiles(root, { ...REWRITTEN, ...volumeFile({ targets: ['MMMMMM'] }) });
    commitAll(root);
    const clone = cloneOf(root);
    expect(await packVolume(clone, 'v', { lock: 'follow' })).toMatchObject({ commit });
    expect(editionIn(clone)).toEqual(edition);

    await packVolume(clone, 'v');
    expect(Object.keys(editionIn(clone))).toEqual(['index.html']);
    expect(editionIn(clone)['index.html']).toContain('Quite otherwise');
  });

  it('is refused when its locked text is nowhere', async () => {
    const { root } = await packed();
    writeFiles(root, REWRITTEN);
    commitAll(root);
    await expect(packVolume(root, 'v', { lock: 'follow' })).rejects.toThrow(
      'neither the tree nor its history',
    );
  });

  it('keeps in its lock what a build found, for a machine that has none', async () => {
    const root = treeWith({ formats });
    const statuses = [...computeStatuses((await loadTree(root)).nodes).values()];
    const raised = statuses.map((status) =>
      status.tag === 'AAAAAA' ? { ...status, evidence: 'E5', proof_state: 'checked' } : status,
    );
    await packVolume(root, 'v', { build: folderWith({ 'status.json': JSON.stringify(raised) }) });
    expect(lockIn(root).nodes[3]).toMatchObject({ label: 'Theorem', evidence: 'E5' });
    const edition = editionIn(root);
    expect(edition['blueprint/src/content.tex'].match(/\\leanok/g)).toHaveLength(2);

    expect((await packVolume(root, 'v', { lock: 'follow' })).status_from_lock).toEqual(['AAAAAA@draft']);
    expect(editionIn(root)).toEqual(edition);
    await packVolume(root, 'v');
    expect(lockIn(root).nodes[3].label).toBe('Claim');
  });

  it.each(['conditional', 'proved_on_open_lemmas', 'stated'])(
    'marks only the statement of a theorem that is %s',
    async (proof_state) => {
      const root = treeWith({ formats: ['blueprint'] });
      const statuses = [...computeStatuses((await loadTree(root)).nodes).values()];
      const raised = statuses.map((status) =>
        status.tag === 'AAAAAA' ? { ...status, proof_state } : status,
      );
      await packVolume(root, 'v', { build: folderWith({ 'status.json': JSON.stringify(raised) }) });
      const marked = editionIn(root)['blueprint/src/content.tex'].match(/\\label\S+(?=.{0,40}\\leanok)/gs);
      expect(marked).toEqual(['\\label{AAAAAA}']);
    },
  );

  it('leaves quarantined text out of every format', async () => {
    const { edition } = await packed(
      { formats },
      { ...REMARKED, ...logFile('AAAAAA', ['body.remarks', 'quarantine']) },
    );
    expect(Object.values(edition).filter((text) => text.includes('Fine.'))).toHaveLength(4);
    expect(Object.values(edition).join()).not.toContain('slander');
  });

  it('writes nothing in a check, and leaves a newer lock untouched', async () => {
    const root = treeWith({ formats });
    const before = filesOf(root);
    await packVolume(root, 'v', { check: true });
    expect(filesOf(root)).toEqual(before);
    writeFiles(root, { 'volumes/v.lock': 'version: 2\n' });
    await expect(packVolume(root, 'v', { lock: 'update' })).rejects.toThrow('has version 2');
    expect([lockText(root), existsSync(join(root, 'build'))]).toEqual(['version: 2\n', false]);
  });
});
