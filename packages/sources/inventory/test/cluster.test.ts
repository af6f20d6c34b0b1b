import { isTag } from '@m2/tag';
import { describe, expect, it } from 'vitest';
import { filesOf, writeFiles } from '../../../../fixtures/folders.js';
import { rowsWith } from '../../../../fixtures/inventory.js';
import { AGENT, logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { clusterMentions, countRows, listQueue, namesUnder } from '../src/index.js';
import { inventoryOf, PERSON } from './world.js';

const declared = (name, more = {}) => ({ [`mathlib:${name}`]: { ids: { lean: [name] }, ...more } });
const linked = { 'nlab:a': { ids: { wikidata: ['Q1'] } }, 'wikidata:Q1': { name: 'One' } };
const unlinked = { 'nlab:a': {}, 'wikidata:Q1': { name: 'One' } };

describe('the passes', () => {
  it('joins by own ids and by shared ones, and only links what is related', async () => {
    const { row, rowsOf, counts } = await inventoryOf({
      'erdosproblems:1': { kind: 'problem', name: 'Problem 1' },
      'formal_conjectures:main': { ids: { erdos: ['1'] }, msc: ['11'] },
      'formal_conjectures:variant': { related: { erdos: ['1'] } },
      'thousand_plus:Q5': { ids: { wikidata: ['Q5'], lean: ['x', 'y'] } },
      'nlab:five': { ids: { wikidata: ['Q5'] } },
      ...declared('x'),
      ...declared('y'),
    });
    expect(counts).toMatchObject({ mentions: 7, rows: 3, added: 3, linked: 1, close: 0 });
    expect(row('formal_conjectures:main')).toMatchObject({
      kind: 'problem',
      name: 'Problem 1',
      msc: ['11-XX'],
      spread: 2,
    });
    expect(row('formal_conjectures:variant').related).toEqual([row('erdosproblems:1').id]);
    expect(rowsOf('thousand_plus:Q5', 'nlab:five', 'mathlib:x', 'mathlib:y')).toBe(1);
    expect(row('mathlib:x').spread).toBe(2);
  });

  it.each([
    ['one declaration under both', { ids: { lean: ['x'] } }, { ids: { lean: ['x'] } }, declared('x')],
    [
      'a third list with both declarations',
      { ids: { lean: ['x'] } },
      { ids: { lean: ['y'] } },
      { 'mathlib_100:7': { ids: { lean: ['x', 'y'] } } },
    ],
    [
      'two declarations of one type',
      { ids: { lean: ['x'] } },
      { ids: { lean: ['y'] } },
      { ...declared('x', { type_hash: 'h' }), ...declared('y', { type_hash: 'h' }) },
    ],
  ])('keeps two theorems of one list apart despite %s, and queues them', async (_, first, second, rest) => {
    const { root, rowsOf } = await inventoryOf({
      'thousand_plus:Q1': first,
      'thousand_plus:Q2': second,
      ...rest,
    });
    expect(rowsOf('thousand_plus:Q1', 'thousand_plus:Q2')).toBe(2);
    expect((await listQueue(root, 'cluster'))[0].note).toMatch(/^shares an id with/);
  });

  it('keeps two Wikidata items apart, whoever names them', async () => {
    const { rowsOf } = await inventoryOf({
      'nlab:a': { ids: { wikidata: ['Q1'], lean: ['x'] } },
      'proofwiki:b': { ids: { wikidata: ['Q2'], lean: ['x'] } },
    });
    expect(rowsOf('nlab:a', 'proofwiki:b')).toBe(2);
  });

  it('joins equal texts of one kind and class, and equal types of statements only', async () => {
    const { rowsOf } = await inventoryOf({
      'arxiv:1#A': { hash: 'h', msc: ['11A41'] },
      'arxiv:2#A': { hash: 'h', msc: ['05C15', '11B25'] },
      'arxiv:3#A': { hash: 'h', msc: ['20D20'] },
      'arxiv:4#A': { hash: 'h', msc: ['11A41'], kind: 'definition' },
      ...{ ...declared('s', { type_hash: 't' }), ...declared('t', { type_hash: 't' }) },
      ...{
        ...declared('d', { type_hash: 'u', kind: 'definition' }),
        ...declared('e', { type_hash: 'u', kind: 'definition' }),
      },
    });
    expect([rowsOf('arxiv:1#A', 'arxiv:2#A'), rowsOf('arxiv:1#A', 'arxiv:3#A', 'arxiv:4#A')]).toEqual([1, 3]);
    expect([rowsOf('mathlib:s', 'mathlib:t'), rowsOf('mathlib:d', 'mathlib:e')]).toEqual([1, 2]);
  });

  it("gives a model's mention no row of its own, and lets it join none", async () => {
    const { root, row, rowsOf, counts, decide } = await inventoryOf({
      'book:a': { name: "Euler's theorem", msc: ['11A07'] },
      'book:b': { name: 'Another' },
      'model-x:1': { name: 'Euler theorem', msc: ['11A05'] },
      'model-x:2': { name: 'Invented', msc: ['11A05'], ids: { wikidata: ['Q9'] } },
      'model-y:2': { name: 'Invented', msc: ['11A05'], ids: { wikidata: ['Q9'] } },
      'model-y:3': { ids: { book: ['b', 'a'] } },
    });
    expect(counts).toMatchObject({ rows: 2, waiting: 2 });
    expect([rowsOf('book:a', 'model-x:1'), rowsOf('book:a', 'book:b')]).toEqual([1, 2]);
    expect(row('book:a').msc).toEqual(['11A07']);
    expect(namesUnder(root, '11A').map(({ name }) => name)).toEqual(["Euler's theorem"]);
    expect(namesUnder(root, '11A05')).toEqual([]);
    await expect(decide('book:a', 'split', { mentions: ['model-x:1'] })).rejects.toThrow('mentions alone');
  });

  it('lists proofs and their claims in the row of what they prove, and survives a loop of them', async () => {
    const proof = (target) => ({ kind: 'proof', attached_to: `ax://paper/1#${target}` });
    const { row, counts } = await inventoryOf({
      ...{ 'arxiv:1#S': {}, 'arxiv:1#P': proof('S'), 'arxiv:1#C': { attached_to: 'ax://paper/1#P' } },
      ...{ 'arxiv:1#X': proof('Y'), 'arxiv:1#Y': proof('X') },
    });
    expect(row('arxiv:1#S')).toMatchObject({ proofs: ['ax://paper/1#P'], local: ['ax://paper/1#C'] });
    expect(counts).toMatchObject({ rows: 1, unattached: 2 });
  });
});

describe('ids', () => {
  it('are the same in another tree, are registered, and are never a tag', async () => {
    const { id } = (await inventoryOf(unlinked)).row('nlab:a');
    const again = await inventoryOf(unlinked);
    expect([isTag(id), again.row('nlab:a').id]).toEqual([true, id]);
    expect(filesOf(again.root)[`registers/inventory/${id.slice(0, 3)}.reg`]).toContain(`\n${id}\n`);
    for (const files of [nodeFile(id, 'concept'), { 'registers/tags.reg': `${id} abcdef0 concept\n` }])
      expect((await inventoryOf(unlinked, files)).row('nlab:a').id).not.toBe(id);
  });

  it('outlive a join, and come back when it is undone', async () => {
    const { root, row, next } = await inventoryOf(unlinked);
    const [before, ids] = [filesOf(root), ['nlab:a', 'wikidata:Q1'].map((name) => row(name).id)];
    expect(await next(linked)).toMatchObject({ rows: 1, added: 0, merged: 1, grown: 1 });
    const kept = row('nlab:a').id;
    expect(row(`m2://inv/${ids.find((id) => id !== kept)}`).outcome).toEqual({
      value: 'merged',
      target: [kept],
      rule: 'identifiers',
    });
    expect(await next(linked)).toMatchObject({ written: 0 });
    await next(unlinked);
    expect(filesOf(root)).toEqual(before);
  });

  it('stay with a row whose mentions are retired or gone', async () => {
    const { row, next } = await inventoryOf(unlinked);
    const gone = row('wikidata:Q1');
    await next({ 'nlab:a': { retired: true }, 'nlab:never': { retired: true } });
    expect(row('nlab:a').outcome).toMatchObject({ value: 'out_of_scope', rule: 'withdrawn' });
    expect(row(gone.id)).toEqual(gone);
    expect(() => row('nlab:never')).toThrow('names no row');
  });

  it.each([
    ['{"id":', 'the line is not a JSON object'],
    [
      '{"version":2,"id":"7K3QX2M9R2","mentions":[],"kind":"a","layer":"formal","spread":1}',
      'a newer m2 wrote this row',
    ],
    [
      '{"id":"7K3QX2M9R2","mentions":[],"kind":"a","layer":"formal","spread":1,"outcome":null}',
      "the outcome's",
    ],
  ])('are safe from a file with the line %s', async (line, message) => {
    const { root } = await inventoryOf(unlinked);
    writeFiles(root, { 'records/inventory/7K3.jsonl': `\n${line}\n` });
    const before = filesOf(root);
    await expect(clusterMentions(root)).rejects.toThrow(`records/inventory/7K3.jsonl:2: ${message}`);
    expect(filesOf(root)).toEqual(before);
  });
});

describe('the rules', () => {
  it('keep a declaration open only while a test selects it', async () => {
    const bound = (tag, decl) =>
      nodeFile(tag, 'statement', { formal: [{ system: 'lean4', decl, match: 'exact' }] });
    const mentions = Object.assign(
      {},
      ...['human', 'main', 'used', 'byAgent', 'asked'].map((name) => declared(name)),
    );
    const { row, decide, next } = await inventoryOf(mentions);
    expect(row('mathlib:main').outcome).toEqual({ value: 'formal_only', rule: 'formal-only' });
    await decide('mathlib:asked', 'asked');
    const all = {
      ...mentions,
      'nlab:a': { ids: { lean: ['human'] } },
      'mathlib_100:1': { ids: { lean: ['main'] } },
    };
    await next(all, {
      ...{ ...bound('AAAAAA', 'used'), ...nodeFile('BBBBBB', 'statement', { uses: ['AAAAAA'] }) },
      ...{
        ...bound('CCCCCC', 'byAgent'),
        ...nodeFile('DDDDDD', 'statement', { uses: ['CCCCCC'] }),
        ...logFile('DDDDDD', ['uses', 'add', AGENT]),
      },
    });
    expect(Object.keys(mentions).map((name) => row(name).candidate)).toEqual([
      'formal-human',
      'formal-main',
      'formal-used',
      undefined,
      'formal-asked',
    ]);
    await next(all, nodeFile('EEEEEE', 'statement', { inventory: [row('mathlib:main').id] }));
    expect(row('mathlib:main').outcome).toEqual({ value: 'node', target: ['EEEEEE'], rule: 'formal-main' });
  });

  it('put research on record, and align it while a node has the edge', async () => {
    const mentions = {
      ...{
        'arxiv:1#A': { locator: '1v1#thm-1' },
        'arxiv:1#B': { kind: 'exercise' },
        'arxiv:1#C': { kind: 'context' },
      },
      ...{ 'arxiv:1#D': { kind: 'unknown' }, 'palomar:p': {}, 'zbmath:1': { kind: 'paper' } },
    };
    const { root, row, next } = await inventoryOf(mentions);
    expect(Object.keys(mentions).map((name) => row(name).outcome?.rule)).toEqual([
      ...[
        'research-default',
        'research-exercise',
        'research-context',
        undefined,
        'research-results',
        'research-paper',
      ],
    ]);
    expect(countRows(root).layers.research).toEqual({ rows: 6, open: 1 });
    await next(
      mentions,
      nodeFile('AAAAAA', 'statement', { aligned: [{ record: 'ax://paper/1v1#thm-1', match: 'exact' }] }),
    );
    expect(row('arxiv:1#A').outcome).toEqual({
      value: 'aligned',
      target: ['AAAAAA'],
      rule: 'research-aligned',
    });
    await next(mentions, nodeFile('AAAAAA', 'statement'));
    expect(row('arxiv:1#A').outcome.rule).toBe('research-default');
  });
});

describe("a person's decision", () => {
  it('survives a join, and two decided rows are never joined', async () => {
    const { row, rowsOf, decide, next } = await inventoryOf(unlinked);
    const { id, outcome } = await decide('nlab:a', 'out_of_scope', { reason: 'a person' });
    await next(linked);
    expect(row('wikidata:Q1')).toMatchObject({ id, outcome });
    await next(unlinked);
    expect(rowsOf('nlab:a', 'wikidata:Q1')).toBe(1);

    const other = await inventoryOf(unlinked);
    for (const name of Object.keys(unlinked)) await other.decide(name, 'record');
    expect(await other.next(linked)).toMatchObject({ rows: 2, merged: 0, close: 1 });
  });

  it('is kept when it was written by hand, beside the name of a rule', async () => {
    const outcome = { value: 'record', rule: 'formal-only', by: PERSON };
    const written = rowsWith({ '7K3QX2M9R2': { mentions: ['m2://rec/mathlib/x'], outcome, note: 'mine' } });
    const { row } = await inventoryOf(declared('x'), written);
    expect(row('mathlib:x')).toMatchObject({ id: '7K3QX2M9R2', layer: 'formal', outcome, note: 'mine' });
  });

  it('changes only when asked to, and leaves its history', async () => {
    const { root, decide } = await inventoryOf(unlinked);
    await decide('nlab:a', 'deferred', { until: '2027-02-01', reason: 'a book' });
    expect(['2027-02-01', '2027-02-02'].map((today) => countRows(root, { today }).open)).toEqual([1, 2]);
    await expect(decide('nlab:a', 'record')).rejects.toThrow(`${PERSON} has decided`);
    const { outcome, history } = await decide('nlab:a', 'open', { replace: true });
    expect([outcome, history.map(({ op }) => op)]).toEqual([undefined, ['deferred', 'open']]);
  });

  it('merges and splits rows for good', async () => {
    const { row, rowsOf, decide, next } = await inventoryOf({ ...linked, 'book:b': {} });
    const split = await decide('nlab:a', 'split', { mentions: ['nlab:a'] });
    expect(split.outcome.target).toEqual([row('nlab:a').id, row('wikidata:Q1').id].sort());
    await decide('book:b', 'merged', { into: 'wikidata:Q1' });
    expect(await next({ ...linked, 'book:b': {} })).toMatchObject({ rows: 2, written: 0 });
    expect([rowsOf('nlab:a', 'wikidata:Q1'), rowsOf('book:b', 'wikidata:Q1')]).toEqual([2, 1]);
    await expect(decide(split.id, 'record')).rejects.toThrow('was split');
  });

  it("moves the row from one node's list to another's", async () => {
    const { root, decide } = await inventoryOf(unlinked, {
      ...nodeFile('AAAAAA', 'statement'),
      ...nodeFile('BBBBBB', 'statement'),
    });
    const { id } = await decide('nlab:a', 'node', { nodes: ['AAAAAA'] });
    expect(filesOf(root)['nodes/AAA/AAAAAA.md']).toContain(`inventory: [${id}]`);
    await decide(id, 'member', { nodes: ['BBBBBB'], replace: true });
    expect(
      ['AAA/AAAAAA', 'BBB/BBBBBB'].map((path) => filesOf(root)[`nodes/${path}.md`].includes(id)),
    ).toEqual([false, true]);
  });

  it.each([
    ['out_of_scope', {}, 'needs --reason'],
    ['deferred', { reason: 'x', until: '2027-02-30' }, 'is not a date'],
    ['record', { into: 'wikidata:Q1' }, '--into does not go with record'],
    ['merged', { into: 'nlab:a' }, 'into itself'],
    ['split', { mentions: ['nlab:a'] }, 'no mention behind'],
    ['record', { by: 'bot:x' }, 'only a person'],
  ])('is refused as %s with %j', async (decision, more, message) => {
    const { root, decide } = await inventoryOf(unlinked);
    const before = filesOf(root);
    await expect(decide('nlab:a', decision, more)).rejects.toThrow(message);
    expect(filesOf(root)).toEqual(before);
  });
});
