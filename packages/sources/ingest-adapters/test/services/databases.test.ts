import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { folderWith } from '../../../../../fixtures/folders.js';
import { serviceWith } from '../../../../../fixtures/service.js';
import { imported } from '../imported.js';
import { lmfdbOf, oaiAnswer, oaiRecord, palomarEntry, wikidataOf } from './listings.js';

const fromFile = (source, name, content) =>
  imported(source, { from: join(folderWith({ [name]: content }), name) });

it('reads the names of the OEIS, without reserved numbers', async () => {
  const names =
    '\ufeff# Names\r\nA000040 The primes.\r\n\r\nA400000 allocated for a sequence\r\nA12 Short\r\n';
  const { records, findings } = await fromFile('oeis', 'names.gz', gzipSync(names));
  expect(records).toMatchObject([
    { id: 'A000040', kind: 'object', title: 'The primes.', url: 'https://oeis.org/A000040' },
  ]);
  expect(findings).toMatchObject([{ path: 'names', line: 5 }]);
});

it('reads a checkout of the OEIS, and keeps its terms exact', async () => {
  const entry = `%I A000142
%S A000142 1,-2,
%T A000142 51090942171709440001
%N A000142 Signed and large.
%C A000142 A comment on A000001.
%Y A000142 Cf. A000165, A000142.
%K A000142 sign,easy
%O A000142 0,3
`;
  const from = folderWith({ 'seq/A000/A000142.seq': entry, 'seq/A000/A000143.seq': '%I A000143\n' });
  const { records, findings } = await imported('oeis', { from });
  expect(records).toMatchObject([{ title: 'Signed and large.', refs: ['A000165'] }]);
  expect(records[0].extra).toEqual({
    terms: ['1', '-2', '51090942171709440001'],
    offset: '0',
    keywords: ['sign', 'easy'],
  });
  expect(findings).toMatchObject([{ path: 'seq/A000/A000143.seq' }]);
});

it("takes a Wikidata value as the same thing only if it is a whole page, and that item's alone", async () => {
  const { url } = await serviceWith(
    wikidataOf([
      ['Q10', 'P4215', 'abelian+group', 'Abelian group'],
      ['Q10', 'P6781', 'Definition:Abelian_Group', 'Abelian group'],
      ['Q10', 'P14534', 'CommGroup', 'Abelian group'],
      ['Q10', 'P2812', 'AbelianGroup', 'Abelian group'],
      ['Q10', 'P3285', '20Kxx', 'Abelian group'],
      ['Q9', 'P4215', '%C3%A9tale space'],
      ['Q9', 'P6781', 'Definition:Abelian_Group#Finite'],
      ['Q9', 'P829', 'no number'],
      ['Q11', 'P4215', 'étale+space'],
      ['Q12', 'P829', { type: 'uri', value: 'http://www.wikidata.org/.well-known/genid/1' }],
      ['L3', 'P829', 'A000001'],
    ]),
  );
  const { records } = await imported('wikidata', { url });
  expect(records.map(({ id, ids, related }) => [id, ids, related])).toEqual([
    ['Q9', undefined, { nlab: ['étale space'], proofwiki: ['Definition:Abelian Group'] }],
    [
      'Q10',
      {
        lean: ['CommGroup'],
        nlab: ['abelian group'],
        proofwiki: ['Definition:Abelian Group'],
        wikipedia: ['Abelian group'],
      },
      undefined,
    ],
    ['Q11', undefined, { nlab: ['étale space'] }],
  ]);
  expect(records[1]).toMatchObject({
    title: 'Label of Q10',
    msc: ['20Kxx'],
    extra: { mathworld: ['AbelianGroup'] },
  });
});

it('reads a saved answer of zbMATH, without reviews, withheld fields or deleted records', async () => {
  const fields = `<z:author>Noether, E.; Artin, E.</z:author><z:document_title>Ideals</z:document_title>
<z:classifications><z:classification>13A15</z:classification></z:classifications><z:document_type>j</z:document_type>
<z:doi>10.1000/1</z:doi><z:publication_year>1921</z:publication_year><z:source>A journal 83.</z:source>
<z:zbl_id>0001.00101</z:zbl_id><z:review><z:review_text>A review.</z:review_text></z:review>
<z:links><z:link>https://arxiv.org/abs/math/0101001v2</z:link></z:links>
<z:references><z:reference><z:ref_id>8</z:ref_id></z:reference><z:reference><z:text>Lost</z:text></z:reference></z:references>`;
  const withheld = 'zbMATH Open Web Interface contents unavailable due to conflicting licenses.';
  const list = [
    oaiRecord('Zbl 7', fields),
    oaiRecord(8, `<z:document_title>${withheld}</z:document_title><z:author>${withheld}</z:author>`),
    '<record><header status="deleted"><identifier>oai:zbmath.org:9</identifier></header></record>',
  ];
  const { records, findings } = await fromFile(
    'zbmath',
    'page.xml',
    oaiAnswer(`<ListRecords>${list.join('')}</ListRecords>`),
  );
  const terms = { kind: 'paper', licence: 'CC-BY-SA-4.0', class: 'open' };
  expect(findings).toEqual([]);
  expect(records).toEqual([
    {
      ...{
        ...terms,
        id: '7',
        type: 'article',
        title: 'Ideals',
        locator: 'A journal 83.',
        url: 'https://zbmath.org/7',
      },
      ...{ authors: ['Noether, E.', 'Artin, E.'], date: '1921', msc: ['13A15'], refs: ['8'] },
      ids: { arxiv: ['math/0101001'], doi: ['10.1000/1'], zbmath: ['0001.00101'] },
    },
    { ...terms, id: '8', type: 'document', url: 'https://zbmath.org/8' },
  ]);
});

it("names an object of the LMFDB by its page's path", async () => {
  const { url } = await serviceWith(lmfdbOf(1));
  const { records } = await imported('lmfdb', { url: `${url}/api/ec_curvedata?rank=i0` });
  expect(records).toMatchObject([
    {
      id: 'EllipticCurve/Q/1.a1',
      type: 'ec_curvedata',
      title: '1.a1',
      aliases: ['1a2'],
      extra: { conductor: 1, rank: 0 },
    },
  ]);
});

it("keeps a Palomar result's Lean names as related, since each project has its own", async () => {
  const lines = `${JSON.stringify(palomarEntry(1))}\n{oops\n{"id":"7"}\n`;
  const { records, findings } = await fromFile('palomar', 'saved.jsonl', lines);
  expect(records).toMatchObject([
    {
      ...{
        id: 'PALOMAR-2026-08-05-000001',
        text: 'Each tiling has a fault line.',
        msc: ['05B45'],
        date: '2026-08-05',
      },
      related: { lean: ['main_theorem'] },
      extra: { version: 2, trust: 'high', repository: 'owner/tilings', categories: ['math.CO'] },
    },
  ]);
  expect(records[0].ids).toBeUndefined();
  expect(findings.map(({ line }) => line)).toEqual([2, 3]);
});

it('refuses lines of JSON that end in the middle of one', async () => {
  const line = JSON.stringify(palomarEntry(1));
  await expect(fromFile('palomar', 'a.jsonl', `${line}\n${line.slice(0, 50)}`)).rejects.toThrow(
    'results.jsonl:2: the file is cut short',
  );
});
