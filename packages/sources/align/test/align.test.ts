import { describe, expect, test } from 'vitest';
import { filesOf, folderWith } from '../../../../fixtures/folders.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { recordFiles } from '../../../../fixtures/records.js';
import { readLogs } from '../../../content/prov/src/index.js';
import { loadTree } from '../../../content/tree/src/index.js';
import {
  addProposal,
  alignSource,
  confirmSameAs,
  decideProposal,
  findDuplicates,
  listProposals,
  matchItems,
  pairUp,
} from '../src/index.js';

const [A, B, C] = ['AAAAAA', 'BBBBBB', 'CCCCCC'];
const BY = { by: 'github:one', today: '2027-02-01' };
const treeOf = (records, ...nodes) => folderWith(Object.assign(recordFiles(records), ...nodes));
const statement = (tag, name, fields = {}, text = '') =>
  nodeFile(tag, 'statement', { name, ...fields }, `## Statement\n\n${text}\n`);
const edgesOf = ({ proposals }) =>
  proposals.map(({ tag, edge, target }) => `${tag} ${edge} ${target}`).sort();
const fieldsOf = async (root, tag) => (await loadTree(root)).nodes.get(tag).fields;

describe('proposals', () => {
  test('an equal name gives same_as, whatever its accents and dashes, and no node changes', async () => {
    const root = treeOf(
      {
        wikidata: [
          { id: 'Q1', title: 'Erdos-Szekeres theorem' },
          { id: 'Q2', title: 'Erdős number' },
        ],
      },
      statement(A, 'The Erdős–Szekeres theorem'),
    );
    const before = filesOf(root);
    expect(edgesOf(await alignSource(root, 'wikidata', { dryRun: true }))).toEqual([`${A} same_as Q1`]);
    expect(await listProposals(root)).toEqual([]);
    await alignSource(root, 'wikidata');
    expect(filesOf(root)).toMatchObject({
      ...before,
      'queues/align/wikidata.jsonl': expect.stringContaining('"Q1"'),
    });
  });

  test('two records that match alike give close_to, and a qualifier tells them apart', async () => {
    const wikidata = ['group theory', 'number theory'].map((field, at) => ({
      id: `Q${at + 1}`,
      title: `Lagrange's theorem (${field})`,
    }));
    const edges = async (name) =>
      edgesOf(await alignSource(treeOf({ wikidata }, statement(A, name)), 'wikidata'));
    expect(await edges("Lagrange's theorem")).toEqual([`${A} close_to Q1`, `${A} close_to Q2`]);
    expect(await edges("Lagrange's theorem (group theory)")).toEqual([`${A} close_to Q2`, `${A} same_as Q1`]);
  });

  test('a record of another MSC class is proposed with a warning', async () => {
    const planetmath = [{ id: 'Herbrand', title: "Herbrand's theorem", msc: ['11R29', '11R18'] }];
    const noteFor = async (msc) =>
      (
        await alignSource(treeOf({ planetmath }, statement(A, "Herbrand's theorem", { msc })), 'planetmath')
      ).proposals.map(({ note }) => note);
    expect(await noteFor(['03B10'])).toEqual(['in MSC 11, and the node in 03']);
    expect(await noteFor(['03B10', '11-XX'])).toEqual([undefined]);
    expect(await noteFor([])).toEqual([undefined]);
  });

  test('a lemma is not the theorem of the same person', async () => {
    const root = treeOf(
      { wikidata: [{ id: 'Q1', title: "Euclid's theorem" }] },
      statement(A, "Euclid's lemma"),
      statement(B, 'Theorem of Euclid'),
    );
    expect(edgesOf(await alignSource(root, 'wikidata'))).toEqual([`${A} close_to Q1`, `${B} same_as Q1`]);
  });

  test('a node is not aligned with the record that it was adopted from, but may be the same as it', async () => {
    const adopted = async (source) => {
      const sources = [{ url: 'https://example.org', mention: `m2://rec/${source}/Q1` }];
      const records = { [source]: [{ id: 'Q1', title: 'Sylow theorem' }] };
      return edgesOf(await alignSource(treeOf(records, statement(A, 'Sylow theorem', { sources })), source));
    };
    expect(await adopted('thousand_plus')).toEqual([]);
    expect(await adopted('wikidata')).toEqual([`${A} same_as Q1`]);
  });

  test('a fresh clone is told to import the snapshot that it records', async () => {
    const root = folderWith({ 'manifests/ingest/stacks.yaml': '' });
    await expect(alignSource(root, 'stacks')).rejects.toMatchObject({
      remedy: expect.stringContaining('m2 ingest stacks --snapshot recorded'),
    });
  });

  test('an id finds its record through the Wikidata item that has both, and a binding through its declaration', async () => {
    const records = {
      wikidata: [
        { id: 'Q1', ids: { nlab: ['prime number'], oeis: ['A000040'] } },
        { id: 'Q2', ids: { lean: ['Nat.sq_pos'] } },
      ],
      oeis: [
        { id: 'A000040', title: 'Unrelated words' },
        { id: 'A000041', title: 'First' },
      ],
    };
    const formal = [{ system: 'lean4', library: 'mathlib', decl: 'Nat.sq_pos', match: 'exact' }];
    const root = treeOf(
      records,
      statement(A, 'First', { same_as: { nlab: 'prime_number' } }),
      statement(B, 'Second', { formal }),
    );
    expect(edgesOf(await alignSource(root, 'oeis'))).toEqual([
      `${A} close_to A000041`,
      `${A} same_as A000040`,
    ]);
    expect(edgesOf(await alignSource(root, 'wikidata'))).toEqual([`${A} same_as Q1`, `${B} same_as Q2`]);
  });

  test('a text finds a record of another name, and a paper is only aligned', async () => {
    const text = 'Every tournament on $2^{n}$ players holds a transitive subtournament with $n + 1$ players.';
    const root = treeOf(
      { arxiv_results: [{ id: '2401.00001#AB12', title: 'Theorem 3', text }] },
      statement(A, 'Lemma 2', {}, text),
    );
    const { proposals } = await alignSource(root, 'arxiv_results');
    expect(proposals).toMatchObject([
      { edge: 'aligned', system: 'arxiv', score: 1, channels: { formula: 1, embedding: 1 } },
    ]);
    await expect(decideProposal(root, proposals[0].id, { ...BY, decision: 'accepted' })).rejects.toThrow(
      'needs its match',
    );
    await decideProposal(root, proposals[0].id, { ...BY, decision: 'accepted', match: 'weaker' });
    expect((await fieldsOf(root, A)).aligned).toEqual([
      { record: 'ax://paper/2401.00001#AB12', match: 'weaker' },
    ]);
  });

  test('two nodes of one record may be one, but a definition is no twin of its concept', async () => {
    const wikidata = [
      { id: 'Q1', title: 'Wilson theorem' },
      { id: 'Q2', kind: 'concept', title: 'Group' },
    ];
    const group = [
      nodeFile(C, 'concept', { name: 'Group' }),
      nodeFile('DDDDDD', 'definition', { name: 'Group', defines: C }),
    ];
    const root = treeOf(
      { wikidata },
      statement(A, "Wilson's theorem"),
      statement(B, 'Theorem of Wilson'),
      ...group,
    );
    expect(edgesOf(await alignSource(root, 'wikidata'))).toEqual([
      `${A} close_to Q1`,
      `${A} duplicate ${B}`,
      `${B} close_to Q1`,
      `${C} same_as Q2`,
    ]);
  });

  test('a later run keeps first dates and an agent’s proposals, and the most used node comes first', async () => {
    const wikidata = [
      { id: 'Q1', title: 'Alpha' },
      { id: 'Q2', title: 'Beta' },
    ];
    const root = treeOf({ wikidata }, statement(A, 'Alpha', { uses: [B] }), statement(B, 'Beta'));
    await alignSource(root, 'wikidata', { today: '2027-01-01' });
    const node = (await loadTree(root)).nodes.get(A);
    addProposal(root, node, {
      edge: 'close_to',
      system: 'wikidata',
      target: 'Q9',
      by: 'writer@1',
      date: '2027-01-02',
    });
    expect(() =>
      addProposal(root, node, { edge: 'same_as', system: 'mathlib', target: 'x', by: 'writer@1', date: '' }),
    ).toThrow('takes no same_as');
    const before = filesOf(root);
    await alignSource(root, 'wikidata', { today: '2027-06-01' });
    expect(filesOf(root)).toEqual(before);
    expect((await listProposals(root)).map(({ target, dependents }) => [target, dependents])).toEqual([
      ['Q2', 1],
      ['Q1', 0],
      ['Q9', 0],
    ]);
  });

  test('duplicates agree in name and text, or in all of their text', async () => {
    const text = (bound) =>
      `Every planar graph with enough vertices has a vertex of degree $d \\le ${bound}$.`;
    const root = treeOf(
      {},
      statement(A, 'Small degree', {}, text(5)),
      statement(B, 'A light vertex', {}, text(5)),
      statement(C, 'Small degree', {}, text(4)),
    );
    const found = await findDuplicates(root);
    expect(edgesOf(found)).toEqual([`${A} duplicate ${B}`]);
    await decideProposal(root, found.proposals[0].id, { ...BY, decision: 'accepted' });
    expect(edgesOf(await findDuplicates(root))).toEqual([]);
  });
});

describe('decisions', () => {
  const queued = async (...nodes) => {
    const root = treeOf({ nlab: [{ id: '100% pure', title: 'Alpha' }] }, statement(A, 'Alpha'), ...nodes);
    return { root, proposals: (await alignSource(root, 'nlab')).proposals };
  };

  test('an accepted edge is in the node, the log and the register, and leaves the queue', async () => {
    const { root, proposals } = await queued();
    await expect(
      decideProposal(root, proposals[0].id, { by: 'bot:x', decision: 'accepted' }),
    ).rejects.toThrow('only a person');
    await decideProposal(root, proposals[0].id, { ...BY, decision: 'accepted' });
    expect((await fieldsOf(root, A)).same_as).toEqual({ nlab: '100% pure' });
    expect(readLogs(root).get(A).lines).toMatchObject([{ human: 'github:one' }]);
    await confirmSameAs(root, A, 'nlab', BY);
    expect(filesOf(root)['registers/crosswalk.reg'].split('\n').slice(1, 3)).toEqual(
      ['accepted', 'confirmed'].map(
        (decision) =>
          `${A} same_as nlab 100%25%20pure ${decision} github:one 2027-02-01 ${proposals[0].hash}`,
      ),
    );
    expect([await listProposals(root), edgesOf(await alignSource(root, 'nlab'))]).toEqual([[], []]);
    await expect(confirmSameAs(root, A, 'oeis', BY)).rejects.toMatchObject({ remedy: 'It has nlab.' });
  });

  test('a rejected edge is not proposed again, in any form', async () => {
    const { root, proposals } = await queued();
    await decideProposal(root, proposals[0].id, { ...BY, decision: 'rejected' });
    expect(edgesOf(await alignSource(root, 'nlab'))).toEqual([]);
    await expect(decideProposal(root, proposals[0].id, { ...BY, decision: 'rejected' })).rejects.toThrow(
      'no proposal has the id',
    );
  });

  test('a record that another node has gives close_to, which needs a note', async () => {
    const { root, proposals } = await queued(statement(B, 'Beta', { same_as: { nlab: '100% pure' } }));
    expect(edgesOf({ proposals })).toEqual([`${A} close_to 100% pure`]);
    await expect(decideProposal(root, proposals[0].id, { ...BY, decision: 'accepted' })).rejects.toThrow(
      'needs a note',
    );
    await decideProposal(root, proposals[0].id, { ...BY, decision: 'accepted', note: 'The finite case.' });
    expect((await fieldsOf(root, A)).close_to).toEqual([
      { system: 'nlab', id: '100% pure', note: 'The finite case.' },
    ]);
  });
});

test('a declaration is found by the words of its name, among many with a common word', async () => {
  const item = (name) => ({ id: name, kind: 'statement', names: [name] });
  const ours = ['Pigeonhole principle', "Schröder's convergence theorem", 'Isomorphism theorem'].map(item);
  const theirs = [
    'Finset.pigeon_hole',
    'Series.tendsto_schroeder',
    ...Array.from({ length: 300 }, (_, n) => `Order.iso_of_dense_${n}`),
  ].map(item);
  const pairs = pairUp(await matchItems(ours, () => theirs)).filter(({ edge }) => edge === 'same_as');
  expect(pairs.map((pair) => [pair.ours, pair.item.id])).toEqual([
    [0, 'Finset.pigeon_hole'],
    [1, 'Series.tendsto_schroeder'],
  ]);
});
