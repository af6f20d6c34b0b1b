import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { imported, lemma, proof, r } from './world.js';

const lines = (...parts) => parts.join('\n');

test.each([
  [
    'fonts',
    r`\emph{a \textbf{b}} {\bf c} \texttt{--d\_e} \emph{f \emph{g}}`,
    '*a* ***b*** **c** `--d_e` *f* g',
  ],
  ['dashes and quotes', "a--b --- ``c'' d's", 'a–b — “c” d’s'],
  ['text that would start a block', '1. a\n\n- b\n\n\\# c', '1\\. a\n\n\\- b\n\n\\# c'],
  ['a symbol outside a formula', r`a \Rightarrow b`, r`a $\Rightarrow$ b`],
  ['code that touches code', r`\texttt{a}\verb|$|`, '`a`\u2060`$`'],
  ['a formula with only a tag', r`a $\tag{1}$`, 'a'],
  [
    'a list that goes on',
    r`\begin{enumerate}\setcounter{enumi}{2}\item a\end{enumerate} b \begin{enumerate}[resume]\item c\end{enumerate}`,
    '3. a\n\nb\n\n4. c',
  ],
  ['a footnote that is code', r`a\footnote{\begin{verbatim}$\end{verbatim}}`, 'a¹\n\n¹\n\n```\n$\n```'],
  ['a footnote', r`a\footnote{b $c$} d`, 'a¹ d\n\n¹ b $c$'],
  [
    'nested lists',
    r`\begin{enumerate}\item a \[x\] \begin{enumerate}\item b\end{enumerate}\item c\end{enumerate}`,
    lines('1. a', '', '   $$', '   x', '   $$', '', '   - (a) b', '', '2. c'),
  ],
  [
    'lists with labels',
    r`\begin{enumerate}[label=(\roman*)]\item a\item[*] b\item c\end{enumerate}`,
    lines('- (i) a', r`- \* b`, '- (ii) c'),
  ],
  [
    'a table',
    r`\begin{tabular}{l|r}\hline a & $|b|$ \\ \multicolumn{2}{c}{c|d}\\\hline\end{tabular}`,
    lines('| a | $|b|$ |', '| --- | --: |', r`| c\|d |  |`),
  ],
  [
    'eqnarray',
    r`\begin{eqnarray*}a&=&b\\&<&c\end{eqnarray*}`,
    lines('$$', r`\begin{align*}`, r`a&= b \\`, '&< c', r`\end{align*}`, '$$'),
  ],
  [
    'text within an alignment',
    r`\begin{gather*}a\\\intertext{so}b\end{gather*}`,
    ['a', 'b'].map((row) => lines('$$', r`\begin{gather*}`, row, r`\end{gather*}`, '$$')).join('\n\nso\n\n'),
  ],
  [
    "other packages' commands",
    r`$\mathbbm{1} \nicefrac{a}{\mbox{b}}$`,
    r`$\mathbf{1} {}^{a}\!/\!_{\text{b}}$`,
  ],
  [
    'code',
    '\\begin{lstlisting}[language=Lean]\ndef a := "$"\n\\end{lstlisting}',
    '```lean\ndef a := "$"\n```',
  ],
])('converts %s', async (_, source, markdown) => {
  const result = await imported(lemma('a', ` ${source}`));
  expect([result.markdown(), result.problems]).toEqual([markdown, []]);
  await result.expectSoundTree();
});

test('mathematics and code that look like Markdown reach the page unchanged', async () => {
  const formulas = [r`\{a\}_1 * b_2 * [c](d)`, 'k[[x]]', r`a \| b`];
  const source = r`${formulas.map((tex) => `$${tex}$`).join(' ')} a\_b\_c *d* [e](f) [[g|h]] \$5 \verb|<T>&amp;| \texttt{List<a>} <b>`;
  const html = (await imported(lemma('a', source))).html();
  expect(Array.from(html.matchAll(/<annotation[^>]*>([^<]*)/g), ([, tex]) => tex)).toEqual(formulas);
  expect(html).toContain(
    'a_b_c *d* [e](f) [[g|h]] $5 <code>&lt;T>&amp;amp;</code> <code>List&lt;a></code> &lt;b>',
  );
});

test('emphasis holds next to letters and punctuation', async () => {
  const html = (await imported(lemma('a', r`\textbf{Step 1.}Then un\emph{(tied)}\textbf{x}`))).html();
  expect(html.replaceAll('\u2060', '')).toBe(
    '<p><strong>Step 1.</strong>Then un<em>(tied)</em><strong>x</strong></p>',
  );
});

test.each([
  [r`[On {$[0,1]$} and {]}]\label{a}`, 'On $[0,1]$ and ]'],
  [r`[\'Etale maps, after Erd\H{o}s]\label{a}`, 'Étale maps, after Erdős'],
  [r`\label{lem:sum_of-squares}`, 'Sum of squares'],
  [r`\label{Nat.add_comm}`, 'Nat.add_comm'],
  [r`[\cite{x}]\label{thm:main}`, 'Main'],
  [r` Each \emph{prime} $p_1$ is odd.`, 'Lemma: Each prime $p_1$ is odd.'],
  [`[${'$a+b$ '.repeat(60)}]`, `${'$a+b$ '.repeat(30).trim()}…`],
])('%s is named', async (head, name) => {
  const result = await imported(`\\begin{lemma}${head}\\end{lemma}`);
  expect(result.nodeOf(result.tags[0]).name).toBe(name);
});

describe('references', () => {
  const source = r`\section{S}\label{sec one}
    \begin{lemma}\label{a_1}\begin{equation}\label{e_1}x\end{equation}\begin{enumerate}\item\label{i} y\end{enumerate}\end{lemma}
    \Cref{a_1,e_1}, \eqref{e_1}, \ref{i}, \autoref{sec one}, \hyperref[a_1]{this}, $\overset{\eqref{e_1}}{=}$`;

  test('are stored as labels', async () => {
    const result = await imported(source);
    expect(result.markdown().replaceAll('\u00a0', ' ')).toContain(
      r`Lemma [[a\_1|TAG]] and ([[e\_1|TAG]]), ([[e\_1|TAG]]), [[i|TAG]], Section [sec one](#sec%20one), [[this|TAG]], `,
    );
    expect(result.markdown()).toContain(r`x \tag{e\_1}`);
    await result.expectSoundTree();
  });

  test("show an author's tag as mathematics", async () => {
    const html = (
      await imported(r`\begin{equation}\tag{$\star$}\label{star}x\end{equation} By \eqref{star}.`)
    ).html();
    expect(html).toMatch(/By \(<a [^>]*>.*⋆.*<\/a>\)/s);
  });

  test('are shown as numbers', async () => {
    const html = (await imported(source)).html();
    expect(Array.from(html.matchAll(/<a [^>]*>([^<]*)/g), ([, text]) => text)).toEqual([
      '1',
      '1',
      '1',
      '1',
      '1',
      'this',
    ]);
    expect(html).toContain('<a href="#sec one">');
    expect(html).toContain(r`x \tag{1}`);
    expect(html).toContain(r`\textup{1}`);
  });

  test('to nothing are reported, and show the label', async () => {
    const result = await imported(lemma('a', '\nSee \\ref{gone}.'));
    expect([result.markdown(), result.problems]).toEqual([
      'See gone.',
      ['main.tex:2: this refers to "gone", which is no label'],
    ]);
  });

  test('to the web leave a statement for its remarks, and stay in a proof', async () => {
    const link = r`\href{https://a.org/x_(y)#z}{here}`;
    const result = await imported(lemma('a', `${link}, www.b.org.`) + proof(link));
    const shown = '[here](https://a.org/x_%28y%29#z)';
    expect(result.markdown()).toBe(`here, \`www.b.org\`.\n\n## Remarks\n\nSee ${shown}.\n\n${shown}`);
    await result.expectSoundTree();
  });
});

test('what is not known is shown as source, counted, and reported at its line', async () => {
  const result = await imported(
    lemma('a', '\n\\odd{one} \\odd{with $x$}\n$\\strange y$\n\\begin{box}kept\\end{box}'),
  );
  expect(result.markdown()).toBe(
    '`\\odd{one}` `\\odd{`with $x$`}` `\\strange y`\n\n`\\begin{box}`\n\nkept\n\n`\\end{box}`',
  );
  expect(result.manifest.unconverted).toEqual({ '\\begin{box}': 1, '\\odd': 2 });
  expect(result.counts).toMatchObject({ formulas: 2, formulas_as_source: 1, unconverted: 3 });
  expect(result.findings.map(({ line, rule }) => `${line} ${rule}`)).toEqual(['2 M05', '3 M06', '4 M05']);
  await result.expectSoundTree();
});

describe('citations', () => {
  const bib = r`@article{Erd:35, author = {Erd{\H o}s, Paul and Szekeres, G.}, title = {On $n$-gons}, journal = {Comp. Math.},
    volume = 2, pages = {463--470}, year = 1935, doi = {10.1/a_b}} @book{unused, title = {U}}`;

  test.each([r`\bibliography{refs}`, ''])('come from BibTeX (%s)', async (command) => {
    const result = await imported({
      'main.tex': lemma('a', r`\cite[p.~3]{Erd:35,gone}`) + command,
      'refs.bib': bib,
    });
    expect(result.markdown()).toBe('\\[[Erd:35](#cite:Erd:35), [gone](#cite:gone), p.\u00a03\\]');
    const markdown =
      'Paul Erdős and G. Szekeres. *On $n$-gons*. Comp. Math., 2, pp.\u00a0463–470, 1935. [doi:10.1/a\\_b](https://doi.org/10.1/a_b).';
    expect(result.manifest.bibliography).toEqual([{ key: 'Erd:35', markdown }]);
    expect(result.problems).toEqual(['main.tex:1: the bibliography has no entry "gone"']);
  });

  test('come from what BibTeX wrote', async () => {
    const bbl = r`\begin{thebibliography}{9}\bibitem[K]{k} A. Author. \newblock {\em Book}.\end{thebibliography}`;
    const result = await imported({
      'main.tex': lemma('a', r`\cite{k}`) + r`\bibliography{refs}`,
      'main.bbl': bbl,
    });
    expect([result.manifest.bibliography, result.problems]).toEqual([
      [{ key: 'k', markdown: 'A. Author. *Book*.' }],
      [],
    ]);
  });
});

test('a picture is copied into the tree, and goes when its figure does', async () => {
  const figure = r`\graphicspath{{art/}}\begin{figure}[h]\label{f}\includegraphics[width=3cm]{my plot}\caption{A plot}\end{figure}`;
  const result = await imported({ 'main.tex': figure + lemma('a'), 'art/my plot.png': 'bytes' });
  const [{ file }] = result.manifest.figures;
  expect(result.manifest.blocks[0]).toMatchObject({
    markdown: `![my plot](${file})\n\n**Figure.** A plot`,
    anchors: [{ label: 'f', number: '1' }],
  });
  expect(readFileSync(join(result.root, file), 'utf8')).toBe('bytes');
  expect(result.html()).toContain(`<img src="${file}" alt="my plot"`);

  const after = await result.again(lemma('a', r`\includegraphics{gone}`));
  expect(after.findings).toMatchObject([{ rule: 'M02', line: 1 }]);
  expect(() => readFileSync(join(result.root, file))).toThrow(/ENOENT/);
});
