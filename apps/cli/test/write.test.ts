import { appendFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { filesOf, folderWith, writeFiles } from '../../../fixtures/folders.js';
import { nodeFile } from '../../../fixtures/nodes.js';

test("a contributor's first node: init, new, check, fmt, mint", () => {
  const parent = folderWith();
  expect(m2(parent, ['init', 'my tree']).stdout).toContain("cd 'my tree'");
  const root = join(parent, 'my tree');
  m2(root, ['new', 'concept', 'Prime', '--alias', 'prime']);
  const path = m2(root, ['new', 'definition', '--defines', 'prime']).stdout.trim();
  appendFileSync(join(root, path), '\nA [[prime|prime]] in $\\N$ has two divisors.\n');

  expect(m2(root, ['check'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`${path}:10:11: B02:`),
  });
  expect(m2(root, ['fmt', '--check'])).toMatchObject({
    status: 1,
    stdout: `${path}\n2 files, 1 not canonical\n`,
  });
  expect(m2(root, ['fmt']).status).toBe(0);
  expect(m2(root, ['mint', '-seed']).stdout).toContain('2 tags minted');
  expect(m2(join(root, 'nodes'), ['check'])).toMatchObject({
    status: 0,
    stdout: '2 files, 0 findings, 0 rules failed\n',
  });
});

test('the example is sound and canonical, and has every kind', () => {
  const root = folderWith();
  m2(root, ['init', '--example']);
  expect(m2(root, ['check', '--json']).json().findings).toEqual([]);
  expect(m2(root, ['fmt', '--check']).status).toBe(0);
  expect(
    new Set(Object.values(filesOf(join(root, 'nodes'))).flatMap((text) => text.match(/^kind: .*/m) ?? []))
      .size,
  ).toBe(12);
});

test('bad input gives findings and no stack trace, and fmt leaves untouched what it cannot parse', () => {
  const unparsable = {
    'nodes/AAA/AAAAAA.md': '---\r\nname: a: b\r\n---\r\n',
    'nodes/BBB/BBBBBB.md': Buffer.from('---\nname: Erd\xf6s\n---\n', 'latin1'),
    'nodes/CCC/CCCCCC.md': '---\nname:  a\nname:  b\n---\n',
  };
  const root = folderWith({
    ...unparsable,
    ...nodeFile('DDDDDD', 'topic', {}, `## Summary\n${'word '.repeat(20_000)}`),
    ...nodeFile('EEEEEE', 'topic', { name: '<script>\x1b]0;title\x07', uses: ['EEEEEE'] }),
    ...nodeFile('FFFFFF', 'topic', {}, '## Summary\n$\\again$'),
    'macros/m2.katex.json': '{"\\\\again": "\\\\again\\\\again"}',
  });
  symlinkSync('..', join(root, 'nodes/AAA/loop'));
  const before = filesOf(root);

  const check = m2(root, ['check', '--json']);
  expect(check).toMatchObject({ status: 1, stderr: '' });
  expect(check.json().findings.map(({ path, line, col, rule }) => `${path}:${line}:${col} ${rule}`)).toEqual([
    'macros/m2.katex.json:1:2 B01',
    'nodes/AAA/AAAAAA.md:2:7 S01',
    'nodes/AAA/loop:1:1 S01',
    'nodes/BBB/BBBBBB.md:2:10 S01',
    'nodes/CCC/CCCCCC.md:3:1 S01',
    'nodes/DDD/DDDDDD.md:1:1 S04',
    'nodes/EEE/EEEEEE.md:5:8 G03',
    'nodes/FFF/FFFFFF.md:8:2 B01',
  ]);
  expect(m2(root, ['fmt'])).toMatchObject({ status: 1, stderr: '' });
  for (const path of Object.keys(unparsable)) expect(filesOf(root)[path]).toBe(before[path]);
  expect(m2(root, ['build']).status).toBe(0);
  expect(m2(root, ['status', 'EEEEEE']).stdout).toContain('<script>\ufffd]0;title\ufffd');
});

test('in GitHub Actions each finding is an annotation, with its path from the repository', () => {
  const repository = folderWith();
  writeFiles(join(repository, 'tree'), nodeFile('AAAAAA', 'topic', { uses: ['BBBBBB'] }));
  const { stdout } = m2(join(repository, 'tree'), ['check'], {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: repository,
  });
  expect(stdout).toMatch(
    /^::error file=tree\/nodes\/AAA\/AAAAAA\.md,line=5,col=8,title=G01::uses names BBBBBB/,
  );
});
