import { cpSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith, writeFiles } from '../../../fixtures/folders.js';
import { nodeFile } from '../../../fixtures/nodes.js';
import { recordFiles } from '../../../fixtures/records.js';
import { DERIVING_COMMANDS } from '../src/commands/derive/table.js';

const TREE = {
  ...nodeFile('CCCCCC', 'concept', { name: 'Prime', aliases: ['prime'] }),
  ...nodeFile('DDDDDD', 'definition', { name: 'What a prime is', defines: 'CCCCCC' }),
  ...nodeFile('SSSSSS', 'statement', {
    name: 'Many primes',
    aliases: ['many-primes'],
    msc: ['11A41'],
    uses: ['DDDDDD'],
    formal: [{ system: 'lean4', decl: 'many', match: 'exact' }],
    bounds: [{ target: 'QQQQQQ', side: 'lower', value: '3', via: 'PPPPPP' }],
  }),
  ...nodeFile('PPPPPP', 'proof', { name: 'By a product', proves: 'SSSSSS', uses: ['XXXXXX'] }),
  ...nodeFile('QQQQQQ', 'problem', { name: 'How many?' }),
};

function project(files = TREE) {
  const [root, cache] = [folderWith(files), folderWith()];
  return { root, run: (...args) => m2(root, args, { M2_CACHE_DIR: cache }) };
}

function builtProject() {
  const made = project();
  expect(made.run('build').status).toBe(0);
  return made;
}

describe('m2 build', () => {
  it('says what it built, what it left out and what it did not check', () => {
    const { run } = project({ ...TREE, 'nodes/BBB/BBBBBB.md': 'no front matter' });
    const { status, stdout, stderr } = run('build');
    expect(status).toBe(0);
    expect(stderr).toContain('nodes/BBB/BBBBBB.md:1:1:');
    expect(stdout).toMatch(/store +built +build\/store\.db/);
    expect(stdout).toContain('Not checked, and so raising no level: 1 Lean binding.');
    expect(run('build', '-json').json()).toMatchObject({ version: 1, ran: [], findings: [{ line: 1 }] });
    expect(run('build', '--only', 'graph', '--force', '--json').json().ran).toEqual(['graph']);
  });

  it('suggests a step for a mistyped one', () => {
    expect(project().run('build', '--only', 'stroe')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean "store"?'),
    });
  });
});

describe('m2 status', () => {
  it('gives the evidence in words, with names and reasons', () => {
    const { run } = builtProject();
    const { stdout, stderr } = run('status', 'many-primes');
    expect(stderr).toBe('');
    expect(stdout).toMatch(/Evidence +E1 claimed/);
    expect(stdout).toContain('By a product (PPPPPP)');
    expect(stdout).toContain('The binding to many gives no level: Lean has not checked it.');
    expect(run('status', '-json', 'm2://lean/many').json()).toMatchObject({
      tag: 'SSSSSS',
      proof_state: 'unchecked',
    });
  });

  it('asks for a build when there is none, or when the node is newer than it', () => {
    const { root, run } = project();
    expect(run('status', 'prime')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Run: m2 build'),
    });
    run('build');
    writeFiles(root, nodeFile('NNNNNN', 'concept'));
    const { status, stderr } = run('status', 'NNNNNN');
    expect(status).toBe(1);
    expect(stderr).toMatch(/tree has changed.*\n.*has no node NNNNNN/);
  });
});

describe('m2 graph', () => {
  it('answers each query as JSON', () => {
    const { run } = builtProject();
    const json = (...args) => run('graph', ...args, '--json').json();
    expect(json('neighbourhood', '-hops', '1', 'prime')).toEqual({
      tag: 'CCCCCC',
      hops: 1,
      nodes: ['CCCCCC', 'DDDDDD'],
      edges: [{ type: 'defines', from: 'DDDDDD', to: 'CCCCCC' }],
      totals: { nodes: 2, edges: 1 },
    });
    expect(json('closure', '-measure', 'size', 'many-primes')).toMatchObject({
      order: ['DDDDDD', 'XXXXXX', 'PPPPPP', 'SSSSSS'],
      proofs: ['PPPPPP'],
      depth: 2,
      missing: ['XXXXXX'],
    });
    expect(json('rdeps', 'dddddd')).toMatchObject({ tag: 'DDDDDD', needs: ['SSSSSS'], uses: ['SSSSSS'] });
    expect(json('path', 'prime', 'many-primes').path).toEqual(['CCCCCC', 'DDDDDD', 'SSSSSS']);
    expect(json('frontier', '-msc', '11', '-fidelity', 'F0').entries).toMatchObject([{ tag: 'SSSSSS' }]);
    expect(json('frontier', '-evidence', 'E2').total).toBe(0);
    expect(run('graph', 'export', '--format', 'json').json().nodes).toHaveLength(6);
  });

  it('pages a long answer, and says where it goes on', () => {
    const many = Array.from({ length: 101 }, (_, index) => nodeFile(`S${10_000 + index}`, 'statement'));
    const { run } = project(Object.assign({}, TREE, ...many));
    run('build', '--only', 'store');
    const first = run('graph', 'frontier', '--json');
    expect(first.stderr).toContain('Lists stop at 100 of 102. For more, add --offset 100 or --all.');
    const { entries, next_offset } = first.json();
    const rest = run('graph', 'frontier', '--json', '--offset', `${next_offset}`).json();
    const whole = run('graph', 'frontier', '--json', '--all').json();
    expect(whole).toEqual({ ...rest, entries: [...entries, ...rest.entries] });
    expect(
      run('graph', 'closure', 'many-primes', '--offset', '1', '--limit', '2', '--json').json(),
    ).toMatchObject({
      order: ['XXXXXX', 'PPPPPP'],
      totals: { nodes: 4, missing: 1 },
      next_offset: 3,
    });
  });

  it('shows names beside tags', () => {
    const { run } = builtProject();
    expect(run('graph', 'closure', 'many-primes').stdout).toMatch(
      /XXXXXX +missing[\s\S]*E1 +SSSSSS +theorem +Many primes/,
    );
    expect(run('graph', 'frontier', '--open').stdout).toContain('lower bound 3, at E1: Many primes (SSSSSS)');
    expect(run('graph', 'export', 'DDDDDD', '--format', 'mermaid').stdout).toBe(
      'flowchart TD\n  nDDDDDD["What a prime is<br>definition DDDDDD"]\n',
    );
  });

  it('exits with 1 when there is no path, and names the one that goes the other way', () => {
    expect(builtProject().run('graph', 'path', 'many-primes', 'prime')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('m2 graph path CCCCCC SSSSSS'),
    });
  });
});

it('runs each example of the help on the example tree', () => {
  const { root, run } = project(recordFiles({ stacks: [{ id: '00DV', title: "Nakayama's lemma" }] }));
  cpSync(new URL('../../../examples/number-theory', import.meta.url), root, { recursive: true });
  for (const [line] of DERIVING_COMMANDS.flatMap(({ examples }) => examples)) {
    const { status, stderr } = run(...line.split(' | ')[0].split(' ').slice(1));
    const faults = stderr.replace(/^Note: Lean's library was left out.*\n/, '');
    expect({ line, status, faults }).toEqual({ line, status: 0, faults: '' });
  }
});
