import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../../../fixtures/folders.js';
import { leanOptions } from '../../../../../fixtures/lean.js';
import { describeWith } from '../../../../../fixtures/needs.js';
import { checkProject } from '../../../../evidence/verify/src/index.js';
import { imported } from '../imported.js';

const SOURCE = `/-- Twice a number. -/
def Dep.double (n : Nat) := n + n
theorem Dep.le_double (n : Nat) : n ≤ Dep.double n := Nat.le_add_right n n
private theorem hidden : 1 ≤ Dep.double 1 := Dep.le_double 1
@[deprecated Dep.le_double (since := "2026-01-01")] theorem Dep.«82» : 1 ≤ Dep.double 1 := hidden
structure Dep.Box.{u} (α : Type u) where
  item : α
  same : item = item
theorem Dep.odd.{v, u} {α : Sort u} ⦃β : Sort v⦄ [Inhabited α] (f : α → β) :
    let x := "é\\n"; (fun a => f a) = (fun b => f b) ∧ x = x := ⟨rfl, rfl⟩
inductive Dep.Tower | top (below : Dep.Tower)
`;
const DOCUMENT = `sources:
  - {id: dep, kind: library, intake: bind, licence: MIT, class: open, adapter: mathlib/1, modules: [Dep]}
`;

describeWith('lean', 'a Lean library', (lean) => {
  it('gives each public declaration, with the type hash that a build gives its binding', async () => {
    const [dependency, rev] = ['lean/.lake/packages/dep', 'a'.repeat(40)];
    const root = folderWith({
      'manifests/sources.yaml': DOCUMENT,
      'lean/lakefile.toml': 'name = "p"\n[[lean_lib]]\nname = "P"\n',
      'lean/P.lean': 'import Dep\n',
      'lean/lake-manifest.json': JSON.stringify({ packages: [{ type: 'git', name: 'dep', rev }] }),
      [`${dependency}/.git/HEAD`]: rev,
      [`${dependency}/Dep.lean`]: SOURCE,
      [`${dependency}/.lake/build/lib/lean/.keep`]: '',
    });
    execFileSync(lean, ['Dep.lean', '-o', '.lake/build/lib/lean/Dep.olean'], { cwd: join(root, dependency) });
    const [options, project] = [leanOptions(), join(root, 'lean')];
    const { cacheDir } = options;
    const { records, snapshot, manifest } = await imported('dep', {
      root,
      from: project,
      cacheDir,
      lean: options,
    });

    expect(snapshot.commit).toBe(rev);
    expect(records.map(({ id, kind, type }) => `${id} ${kind} ${type}`)).toEqual([
      'Dep.double definition def',
      'Dep.le_double statement theorem',
      'Dep.«82» statement theorem',
      'Dep.Box definition structure',
      'Dep.Box.mk definition constructor',
      'Dep.Box.item definition field',
      'Dep.Box.same statement field',
      'Dep.odd statement theorem',
      'Dep.Tower definition inductive',
      'Dep.Tower.top definition constructor',
    ]);
    expect(records[0]).toMatchObject({
      text: 'Twice a number.',
      locator: 'Dep.lean:2',
      ids: { lean: ['Dep.double'] },
    });
    expect(records[1].extra).toEqual({
      module: 'Dep',
      type: '∀ (n : Nat), n ≤ Dep.double n',
      constants: ['Nat', 'LE.le', 'Dep.double'],
      outside_refs: ['Nat', 'Nat.le_add_right'],
    });
    expect(records[2]).toMatchObject({
      refs: ['Dep.le_double'],
      extra: { deprecated: true, new_name: 'Dep.le_double' },
    });

    const declarations = records.map(({ id }) => id);
    const report = await checkProject({ ...options, project, declarations, kernels: ['lean'] });
    const built = report.declarations.map(([name, { extraction }]) => [name, extraction.type_hash]);
    expect(Object.fromEntries(records.map(({ id, type_hash }) => [id, type_hash]))).toEqual(
      Object.fromEntries(built),
    );

    const folder = join(cacheDir, 'snapshots/dep', readdirSync(join(cacheDir, 'snapshots/dep'))[0]);
    expect((await imported('dep', { root, from: folder })).manifest).toEqual(manifest);
    const whole = readFileSync(join(folder, 'declarations.jsonl'), 'utf8');
    const importOf = (text) => imported('dep', { root, from: folderWith({ 'declarations.jsonl': text }) });
    await expect(importOf(whole.replace(/.*\n$/, ''))).rejects.toThrow('cut short');
    await expect(importOf(whole.replace('"version":1', '"version":2'))).rejects.toThrow('not version 1');
  }, 180_000);

  it('says how to build one that is missing', async () => {
    const from = folderWith({ 'lakefile.toml': 'name = "p"\n' });
    await expect(imported('mathlib', { from, lean: leanOptions() })).rejects.toMatchObject({
      message: expect.stringContaining('has no built module Mathlib'),
      remedy: expect.stringContaining('lake build Mathlib'),
    });
  });
});

describe("Mathlib's lists", () => {
  const listOf = (stem, text) =>
    imported(`mathlib_${stem}`, { from: folderWith({ [`docs/${stem}.yaml`]: text }) });

  it('give theorems, however far they are formalised', async () => {
    const { records, findings } = await listOf(
      '100',
      `82:
  title  : Cubes
  decl   : Theorems100.«82».cubes
  links  :
  author : A. One (first), B. Two and C. Three <!-- and others -->
  note   : See the archive.
5:
  title  : Primes
6:
  title  : Incompleteness
  links  :
    result: https://example.org/a.lean
7:
5:
  title  : Again
`,
    );
    expect(records).toMatchObject([
      {
        id: '82',
        ids: { lean: ['Theorems100.«82».cubes'] },
        authors: ['A. One', 'B. Two', 'C. Three'],
        text: 'See the archive.',
      },
      { id: '5', locator: 'docs/100.yaml:7', extra: { status: 'missing' } },
      { id: '6', extra: { status: 'elsewhere', links: ['https://example.org/a.lean'] } },
    ]);
    expect(findings.map(({ line }) => line)).toEqual([13, 14]);
  });

  it('take a Wikidata item as the theorem only where the key has no suffix', async () => {
    const text =
      'Q1:\n  title: A&ndash;B\n  statement: AB\n  date: 2021\nQ1X:\n  title: C\n  decls: [c, d]\n';
    const { records } = await listOf('1000', text);
    expect(records.map(({ title, ids, related, extra }) => [title, ids, related, extra.status])).toEqual([
      ['A–B', { lean: ['AB'], thousand_plus: ['Q1'], wikidata: ['Q1'] }, undefined, 'stated'],
      ['C', { lean: ['c', 'd'], thousand_plus: ['Q1X'] }, { wikidata: ['Q1'] }, 'proved'],
    ]);
  });

  it('give topics under their sections', async () => {
    const text =
      "Algebra:\n  Groups:\n    group: 'Group'\n    order: ''\n  rings: 'Mathlib/Ring.html'\n  2:\n";
    const { records } = await listOf('undergrad', text);
    expect(records.map(({ id, locator, related, extra }) => [id, locator, related, extra])).toEqual([
      [
        'Algebra/Groups/group',
        'docs/undergrad.yaml:3',
        { lean: ['Group'] },
        { sections: ['Algebra', 'Groups'], place: 1 },
      ],
      [
        'Algebra/Groups/order',
        'docs/undergrad.yaml:4',
        undefined,
        { sections: ['Algebra', 'Groups'], place: 2 },
      ],
      [
        'Algebra/rings',
        'docs/undergrad.yaml:5',
        undefined,
        { sections: ['Algebra'], place: 3, link: 'Mathlib/Ring.html' },
      ],
      ['Algebra/2', 'docs/undergrad.yaml:6', undefined, { sections: ['Algebra'], place: 4 }],
    ]);
  });

  it('keep a topic whose name comes twice', async () => {
    const { records } = await listOf('overview', "A:\n  its dual: 'a'\n  its dual: 'b'\n");
    expect(records.map(({ id }) => id)).toEqual(['A/its dual', 'A/its dual (2)']);
  });

  it('are refused at the line where they stop being YAML', async () => {
    await expect(listOf('overview', "A:\n  b: 'open")).rejects.toThrow(
      'docs/overview.yaml:2: this is not valid YAML',
    );
  });
});
