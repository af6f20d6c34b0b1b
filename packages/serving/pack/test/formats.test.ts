import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importLatex } from '@m2/import-latex';
import { loadTree } from '@m2/tree';
import { describe, expect, it } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { packVolume } from '../src/index.js';
import { editionIn, exampleCopy, lockIn, packed, volumeFile } from './world.js';

const formats = ['latex', 'pretext', 'blueprint'];
const SIGNS = String.raw`50% & #1 a_b ^^5c ~ {x \input{secret} <script>"q"</script> ]]> --`;
const AWKWARD = {
  ...nodeFile(
    'AAAAAA',
    'statement',
    {
      name: `${SIGNS} Erdős ] $\\alpha$ 中`,
      formal: [{ system: 'lean4', decl: "Nat.α_le₂'.«a b».𝓞ᶜ", match: 'exact' }],
      sources: [{ url: 'https://example.org/a_b?c=%20&d#e~{', locator: SIGNS }],
    },
    String.raw`## Statement

${SIGNS} Ğ ñ ệ ≤ ℝ² → 😀${'\u0007'}

$x^α ≤ \R \lt \text{é} % a comment$, $\input{secret}$, $\TextOrMath{\input{secret}}{y}$, $\color{orange} \llbracket x$, $\H o$, $\oiint$.

- [x] one
  - two
    - three
      - four
        - five
- ${'`'}\end{verbatim} ₁${'`'}

| [a] | b |
|---|---|
| $|x|$ | *c* |

> 7. [[Quoted|MMMMMM]], [far](https://example.org/%41#b), [bad](javascript:x).

~~~
\end{verbatim}\input{secret}
~~~

$$\begin{align} a &= b \tag{1} \\c &= d \end{align}$$

$$a \\

b$$
`,
  ),
};

async function example() {
  const root = exampleCopy();
  const report = await packVolume(root, 'first-steps');
  expect(report.findings).toEqual([]);
  return { root, folder: join(root, 'build/volumes/first-steps'), edition: editionIn(root, 'first-steps') };
}

describe('the HTML edition', () => {
  it('has no script, an anchor for each node, and no link that leads nowhere', async () => {
    const { root, edition } = await example();
    const page = edition['index.html'];
    const ids = Array.from(page.matchAll(/ id="([^"]+)"/g), ([, id]) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const tags = lockIn(root, 'first-steps')
      .nodes.slice(1)
      .map(({ node }) => node.replace('@draft', ''));
    expect(ids).toEqual(
      expect.arrayContaining([...tags, ...Array.from(page.matchAll(/href="#([^"]+)"/g), ([, id]) => id)]),
    );
    expect(page).not.toMatch(/<script|class="(?:dangling|bad-math)"/);
  });

  it('cites a node outside the volume, on the wiki if there is one', async () => {
    const files = {
      ...nodeFile('XXXXXX', 'example'),
      ...nodeFile('AAAAAA', 'statement', {}, '## Statement\n\nSee [[it|XXXXXX]].\n'),
    };
    expect((await packed({}, files)).page).toMatch(
      /<a href="#cited-XXXXXX">it<\/a>[\s\S]*id="cited-XXXXXX">\[C1\][\s\S]*m2:\/\/XXXXXX/,
    );
    expect((await packed({ wiki: 'https://example.org/w' }, files)).page).toContain(
      '<a href="https://example.org/w/node/XXXXXX/">it</a>',
    );
  });
});

it('warns of what a format cannot show as it was written', async () => {
  const { report } = await packed({ formats }, AWKWARD);
  expect(report.warnings.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '12 pdfLaTeX has no "😀", and prints its code',
    '14 the formula is shown as source',
    '14 the formula is shown as source',
    '14 LaTeX shows the formula as source',
  ]);
});

describe('the PreTeXt edition', () => {
  it('has the nearest element for each node, and a target for each reference', async () => {
    const xml = (await example()).edition['pretext/main.ptx'];
    expect(xml).toMatch(
      /<theorem xml:id="m2-B18RNM8G4T">\n<title>Euclid's theorem<\/title>\n<statement>[\s\S]*?<\/statement>\n<proof xml:id="m2-NCA30FZ0Y7">/,
    );
    expect(xml).toContain('<example xml:id="m2-DN43JZSA3Z">');
    const ids = Array.from(xml.matchAll(/xml:id="([^"]+)"/g), ([, id]) => id);
    expect(ids).toEqual(expect.arrayContaining(Array.from(xml.matchAll(/ ref="([^"]+)"/g), ([, id]) => id)));
  });

  it("keeps a user's text as text", async () => {
    const { edition, page } = await packed({ formats, title: SIGNS }, AWKWARD);
    const xml = edition['pretext/main.ptx'];
    expect(xml).toContain('&lt;script&gt;&quot;q&quot;&lt;/script&gt; ]]&gt;');
    expect(xml.replace(/&(?:amp|lt|gt|quot);|\n/g, '')).not.toMatch(/&|\p{Cc}|javascript/u);
    const open = [];
    for (const [, closes, name, isEmpty] of xml.matchAll(/<(\/?)([a-z-]+)[^<>]*?(\/?)>/g)) {
      if (closes) expect(open.pop()).toBe(name);
      else if (!isEmpty) open.push(name);
    }
    expect(open).toEqual([]);
    expect(page).not.toContain('<script');
  });

  it('lists the notation', async () => {
    const defined = nodeFile('DDDDDD', 'definition', {
      defines: 'CCCCCC',
      notation: [{ macro: '2\\mathbb{Z}', meaning: 'the evens' }],
    });
    expect((await packed({ formats }, defined)).edition['pretext/main.ptx']).toMatch(
      /<notation><usage><m>2\\mathbb\{Z\}<\/m><\/usage><description>the evens<[\s\S]*<notation-list\/>/,
    );
  });
});

describe('the blueprint', () => {
  /** Each statement with its role, its Lean names, what it uses and what each of its proofs uses. */
  async function graphOf(root, tags, nameOf) {
    const { nodes } = await loadTree(root);
    const named = (used = []) => used.map(nameOf).sort();
    return tags.map((tag) => {
      const { fields } = nodes.get(tag);
      const proofs = [...nodes.values()].filter((node) => node.fields.proves === tag && nameOf(node.tag));
      return {
        ...{
          tag: nameOf(tag),
          role: fields.role,
          name: fields.name.replaceAll('’', "'"),
          uses: named(fields.uses),
        },
        lean: fields.formal?.map(({ decl }) => decl),
        proofs: Object.fromEntries(proofs.map((proof) => [nameOf(proof.tag), named(proof.fields.uses)])),
      };
    });
  }

  async function importedBack(root, id) {
    const into = folderWith();
    const { findings, manifest } = await importLatex({
      entry: join(root, 'build/volumes', id, 'blueprint/src/web.tex'),
      into,
    });
    expect(findings).toEqual([]);
    const labels = new Map(
      manifest.blocks.flatMap((block) =>
        block.tag ? [[block.tag, (block.labels ?? [block.anchors[0].label])[0]]] : [],
      ),
    );
    const numbered = manifest.blocks.filter(({ type }) => type === 'node');
    const { nodes } = lockIn(root, id);
    const members = nodes.map(({ node }) => node.replace('@draft', ''));
    const items = members.filter((_, index) => nodes[index].number);
    expect(numbered.map(({ number }) => number)).toEqual(nodes.flatMap(({ number }) => number ?? []));
    const graph = await graphOf(root, items, (tag) => (members.includes(tag) ? tag : undefined));
    expect(
      await graphOf(
        into,
        numbered.map(({ tag }) => tag),
        (tag) => labels.get(tag),
      ),
    ).toEqual(graph);
    return { into, graph };
  }

  it('imports back to the same graph, and so does a volume of that import', async () => {
    const { into, graph } = await importedBack((await example()).root, 'first-steps');
    expect(graph.find(({ tag }) => tag === 'B18RNM8G4T')).toMatchObject({
      uses: ['NADW0DP5ZQ'],
      lean: ['NumberTheory.infinitely_many_primes'],
      proofs: { NCA30FZ0Y7: ['20DW1EFY1R', '569FFS03Q6', 'NADW0DP5ZQ', 'ZK0AKMHTFE'] },
    });
    writeFiles(into, volumeFile({ kind: 'book', targets: ['import:blueprint'], formats }));
    expect(await packVolume(into, 'v')).toMatchObject({
      findings: [],
      counts: { chapters: 5, items: graph.length },
    });
    await importedBack(into, 'v');
  });

  it('makes no edge of a mere link, and keeps a Lean name whole', async () => {
    const files = {
      ...nodeFile('AAAAAA', 'statement', {
        formal: [{ system: 'lean4', decl: "Nat.α_le₂'", match: 'exact' }],
      }),
      ...nodeFile('MMMMMM', 'statement'),
      ...nodeFile('PPPPPP', 'proof', { proves: 'AAAAAA' }, '## Proof\n\nUnlike [[that|MMMMMM]].\n'),
    };
    await importedBack((await packed({ formats, targets: ['AAAAAA', 'MMMMMM'] }, files)).root, 'v');
  });
});

describeWith('tex', 'the LaTeX edition', () => {
  /** The log of the last run. */
  function compile(cwd, name, runs) {
    const args = ['-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', name];
    for (let run = 0; run < runs; run++) {
      const { status, stdout } = spawnSync('pdflatex', args, { cwd, encoding: 'utf8' });
      expect(status, stdout.slice(-1500)).toBe(0);
    }
    return readFileSync(join(cwd, `${name}.log`), 'utf8');
  }

  it('of the example compiles cleanly, to the numbers of the lock', async () => {
    const { root, folder, edition } = await example();
    expect(compile(join(folder, 'latex'), 'main', 2)).not.toMatch(
      /undefined|multiply|Overfull|Missing character|m2 Warning/,
    );
    const aux = readFileSync(join(folder, 'latex/main.aux'), 'utf8');
    for (const { node, number } of lockIn(root, 'first-steps').nodes.filter((each) => each.number))
      expect(aux).toContain(`\\newlabel{${node.replace('@draft', '')}}{{${number}}`);
    expect(edition['latex/m2.sty']).toBe(readFileSync(join(root, 'macros/m2.sty'), 'utf8'));
    expect(edition['latex/00README.json']).toBeUndefined();
  }, 60_000);

  it("of an article is an arXiv tree, in which a user's text stays text", async () => {
    const { root, edition } = await packed(
      { formats, kind: 'article', title: `${SIGNS} ≤ ő`, editors: [SIGNS] },
      AWKWARD,
    );
    expect(JSON.parse(edition['latex/00README.json'])).toMatchObject({
      process: { compiler: 'pdflatex' },
      texlive_version: '2025',
    });
    expect(edition['latex/main.tex']).toContain(
      String.raw`50\% \& \#1 a\_b \textasciicircum{}\textasciicircum{}5c`,
    );
    expect(edition['latex/main.tex']).toContain(
      String.raw`\DeclareUnicodeCharacter{2082}{\ensuremath{{}_{2}}}`,
    );
    // There is no file "secret", so a run that tried to read it would stop.
    const log = compile(join(root, 'build/volumes/v/latex'), 'main', 2);
    expect(log).toContain('\\oiint is unknown');
    expect(log).not.toContain('Missing character');
    expect(compile(join(root, 'build/volumes/v/blueprint/src'), 'print', 1)).toContain('Output written');
  }, 60_000);
});
