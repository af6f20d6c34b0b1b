import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../../../fixtures/folders.js';
import { exportOf } from '../../../../../fixtures/mediawiki.js';
import { nodeFile } from '../../../../../fixtures/nodes.js';
import { serviceWith } from '../../../../../fixtures/service.js';
import { imported } from '../imported.js';
import { DUMP, INDEX, NAMING_ARTICLES, WIKIPEDIA, wikipediaOf } from './listings.js';

describe('ProofWiki', () => {
  const pages = [
    [
      'Second Derivative of Square',
      `== Theorem ==
<onlyinclude>
Let $f$ be a [[Definition:Map|map]] with $f'' = {{x}^{2}}$.

Then $f = 0$ {{iff}} $|x| < 1$.
</onlyinclude>
== [[Second Derivative of Square/Proof 1|Proof 1]] ==
{{:Second Derivative of Square/Proof 1}}
[[Category:Calculus]]`,
    ],
    [
      'Second Derivative of Square/Proof 1',
      String.raw`== Theorem ==
{{:Second Derivative of Square}}
== Proof ==
{{begin-eqn}}
{{eqn | l = f''
      | o = \le
      | r = \paren {2 x}
      | c = {{Defof|Mapping}}
}}
{{end-eqn}}
{{qed}}`,
    ],
    ['Definition:Map', '#REDIRECT [[Definition:Mapping]]', 102],
    ['Definition:Mapping', '== Definition ==\nA rule.', 102],
    ['Definition:Mapping/Historical Note', '== Historical Note on Mapping ==\nIt is old.', 102],
    ['Definition:System/Formal Proof', '== Definition ==\nA list.', 102],
    ['Definition:Order', '{{Disambiguation}}\n== Groups ==', 102],
    ['Axiom:Choice', '== Axiom ==\nOne may choose.', 100],
    ['Twin Primes', '== Conjecture ==\nThey go on.'],
    ['Talk:Twin Primes', '== Theorem ==\nIs it?', 1],
  ].map(([title, text, namespace], index) => ({ id: index + 1, title, text, namespace }));
  const importOf = (xml) =>
    imported('proofwiki', { from: join(folderWith({ 'a.xml.gz': gzipSync(xml) }), 'a.xml.gz') });

  it('tells kinds apart, follows redirects, and keeps formulas whole', async () => {
    const { records } = await importOf(exportOf(pages));
    expect(records.map(({ id, kind, type }) => [id, kind, type])).toEqual([
      ['Second Derivative of Square', 'statement', 'theorem'],
      ['Second Derivative of Square/Proof 1', 'proof', 'proof'],
      ['Definition:Mapping', 'definition', 'definition'],
      ['Definition:Mapping/Historical Note', 'section', 'note'],
      ['Definition:System/Formal Proof', 'definition', 'definition'],
      ['Axiom:Choice', 'statement', 'axiom'],
      ['Twin Primes', 'conjecture', 'conjecture'],
    ]);
    expect(records[0]).toMatchObject({
      text: "Let $f$ be a map with $f'' = {{x}^{2}}$.\n\nThen $f = 0$ if and only if $|x| < 1$.",
      refs: ['Definition:Mapping', 'Second Derivative of Square/Proof 1'],
      extra: { categories: ['Calculus'], revision: 10, revised_by: 'Editor' },
      licence: 'CC-BY-SA-3.0',
    });
    expect(records[1]).toMatchObject({
      proves: 'Second Derivative of Square',
      refs: ['Second Derivative of Square', 'Definition:Mapping'],
      text: String.raw`$f'' \le \paren {2 x}$ Definition of Mapping`,
    });
    expect(records[2]).toMatchObject({
      title: 'Mapping',
      aliases: ['Map'],
      url: 'https://proofwiki.org/wiki/Definition:Mapping',
    });
  });

  it('refuses a dump that is cut short', async () => {
    await expect(importOf(exportOf(pages).slice(0, -300))).rejects.toThrow('cut short');
  });
});

describe('Wikipedia', () => {
  const local = () => join(folderWith({ [DUMP]: WIKIPEDIA.dump, [INDEX]: WIKIPEDIA.index }), DUMP);

  it('asks only for the streams of the articles that the tree names, and of their redirects', async () => {
    const { url, seen } = await serviceWith(wikipediaOf());
    const { records, manifest } = await imported('wikipedia', {
      root: folderWith(NAMING_ARTICLES),
      url: `${url}/${DUMP}`,
    });
    expect(seen.map(({ headers }) => 'range' in headers)).toEqual([false, true, true, true, true]);
    expect(records).toMatchObject([
      {
        id: 'Ring & field',
        locator: 'https://en.wikipedia.org/w/index.php?title=Ring_%26_field&oldid=10',
        related: { wikipedia: ['Unit'] },
        refs: ['Group'],
        extra: { description: 'Two structures', categories: ['Algebra'], page_id: 1 },
        text: 'A ring is a group with $a<b$.\n\nUnits\n\nSee Unnamed.',
      },
      { id: 'Group', aliases: ['Groups'], ids: { wikipedia: ['Groups'] } },
    ]);
    expect(
      (await imported('wikipedia', { root: folderWith(NAMING_ARTICLES), from: local() })).manifest,
    ).toEqual(manifest);
  });

  it('reports an article that the dump lacks', async () => {
    const root = folderWith({
      ...NAMING_ARTICLES,
      ...nodeFile('CCCCCC', 'concept', { same_as: { wikipedia: 'Gruop' } }),
    });
    const { records, findings } = await imported('wikipedia', { root, from: local() });
    expect(records).toHaveLength(2);
    expect(findings).toMatchObject([{ message: expect.stringContaining('the tree names "Gruop"') }]);
  });

  it('reads nothing for a tree that names no article', async () => {
    await expect(imported('wikipedia', { from: local() })).rejects.toThrow('the tree names no article');
  });
});
