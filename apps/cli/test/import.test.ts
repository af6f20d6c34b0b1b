import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith, writeFiles } from '../../../fixtures/folders.js';
import { nodeFile } from '../../../fixtures/nodes.js';

const WEB = String.raw`\title{Primes}
\begin{lemma}\label{Nat.two_le'}$2 \le p$\end{lemma}
\begin{theorem}\label{thm:Euclid}\uses{Nat.two_le'}Infinitely many.\end{theorem}
\begin{proof}Multiply.\end{proof}
`;

test('imports a project, after which a label names its node in every command', () => {
  const project = folderWith({ 'blueprint/src/web.tex': WEB });
  const root = join(project, 'tree');
  const dry = m2(project, ['import', 'latex', '.', '--into', 'tree', '--dry-run', '--json']).json();
  expect(dry).toMatchObject({ dry_run: true, edges_from: 'uses' });
  expect([dry.counts.edges, dry.changes.added.length, existsSync(root)]).toEqual([1, 3, false]);
  expect(m2(project, ['import', 'latex', 'blueprint/src/web.tex', '--into', 'tree'])).toMatchObject({
    status: 0,
    stdout:
      'Primes: 2 nodes (2 labelled), 1 proof, 1 edge from \\uses\nNode files in tree: 3 added, 0 changed, 0 removed\n',
  });

  writeFiles(root, nodeFile('AAAAAA', 'concept', {}, '## Summary\n\n[[This|thm:Euclid]].'));
  expect(m2(root, ['check']).stdout).toContain('Run "m2 fmt"');
  for (const command of ['fmt', 'check', 'build']) expect(m2(root, [command]).status).toBe(0);
  expect(m2(root, ['status', 'thm:Euclid']).stdout).toContain('Euclid');
  expect(m2(root, ['graph', 'rdeps', "Nat.two_le'"]).stdout).toContain('Euclid');
  expect(m2(root, ['graph', 'closure', 'blueprint:thm:Euclid']).stdout).toContain("Nat.two_le'");
  expect(m2(root, ['status', 'thm:euclid']).stderr).toContain('Did you mean "thm:Euclid"?');
});

test('a finding names the LaTeX file from the current folder, and the rest is imported', () => {
  const project = folderWith({ 'src/paper.tex': WEB.replace("\\uses{Nat.two_le'}", '\\uses{gone}') });
  const { status, stdout } = m2(project, ['import', 'latex', 'src/paper.tex', '--into', 'tree']);
  expect(status).toBe(1);
  expect(stdout).toContain('src/paper.tex:3:40: M07: \\uses names "gone", which is no label');
  expect(stdout).toContain('3 added');
});

test.each([
  [['gone.tex', '--into', 'tree'], 'there is no file or folder gone.tex'],
  [['a.tex', '--into', 'a.tex'], 'is not a folder'],
  [['a.tex', '--into', 'tree', '--id', '../x'], 'cannot name an import'],
])('%j is refused, and writes nothing', (args, message) => {
  const folder = folderWith({ 'a.tex': WEB });
  expect(m2(folder, ['import', 'latex', ...args]).stderr).toContain(message);
  expect(existsSync(join(folder, 'tree'))).toBe(false);
});
