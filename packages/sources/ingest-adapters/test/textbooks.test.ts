import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { imported } from './imported.js';

const read = (source, files) => imported(source, { from: folderWith(files) });
const places = ({ findings }) => findings.map(({ path, line, message }) => `${path}:${line}: ${message}`);

describe('a book in LaTeX', () => {
  const main = String.raw`\documentclass{book}
\newtheorem{ex}{Exercise}\newtheorem{satz}{Theorem}\newtheorem{rmk}{Remark}
\newcommand{\R}{\mathbb{R}}\newcommand{\thmref}[1]{\hyperref[#1]{Theorem~\ref*{#1}}}
\begin{document}
\input{one}
\end{document}`;
  const chapter = String.raw`\section{On $\R$}
\begin{satz}[B\'ezout]\label{main}
In $\R$, 5\% \href{https://example.org}{hold}: \begin{equation}\label{eq} a = b \end{equation}
\end{satz}
\begin{rmk}No record.\end{rmk}
\begin{proof}Clear.\end{proof}
\begin{ex}Use \eqref{eq}.\begin{hint}Think.\end{hint}\end{ex}
\begin{proof}[Proof of \thmref{main}]Again.\end{proof}
% \begin{ex}Hidden.\end{ex}
\begin{ex}Last.\end{ex}`;

  test('has its own environments and macros understood, and its proofs and references joined', async () => {
    const { records, findings } = await read('lebl_scv', { 'scv.tex': main, 'one.tex': chapter });
    expect(findings).toEqual([]);
    expect(records.map(({ id, kind, proves, refs }) => [id, kind, proves ?? refs])).toEqual([
      ['one.tex#main', 'statement', undefined],
      ['one.tex#proof@1', 'proof', 'one.tex#main'],
      ['one.tex#exercise@1', 'exercise', ['one.tex#main']],
      ['one.tex#proof@2', 'proof', 'one.tex#main'],
      ['one.tex#exercise@2', 'exercise', undefined],
    ]);
    expect(records[0]).toMatchObject({
      ...{
        title: 'Bézout',
        locator: 'one.tex:2',
        licence: 'CC-BY-SA-4.0',
        extra: { section: 'On $\\mathbb{R}$' },
      },
      text: String.raw`In $\mathbb{R}$, 5\% hold: \begin{equation*} a = b \end{equation*}`,
    });
    expect(records[2].text).toBe('Use \\eqref{eq}.');
  });

  test('reports a chapter that is cut short or missing, and refuses an entry that is cut short', async () => {
    const files = { 'scv.tex': main.replace('{one}', '{one}\\input{two}'), 'one.tex': chapter.slice(0, -10) };
    const result = await read('lebl_scv', files);
    expect(result.records).toHaveLength(4);
    expect(places(result)).toEqual([
      'scv.tex:5: \\input names "two", and there is no such file to read',
      'one.tex:10: \\begin{ex} is never ended',
    ]);
    await expect(read('lebl_scv', { 'scv.tex': main.slice(0, -14), 'one.tex': chapter })).rejects.toThrow(
      'scv.tex:4: the file is cut short',
    );
  });
});

test('the Open Logic Text has the words, letters and variants of its configuration', async () => {
  const { records } = await read('open_logic', {
    'open-logic-complete.tex': String.raw`\documentclass{memoir}
\setlocalecaption{english}{definition}{Definition}\newtheorem{defn}{\definitionname}
\DeclareDocumentCommand\some{o o}{\exists #1\,#2}\DeclareDocumentCommand\eq{o o}{#1=#2}
\begin{document}
\olimport{content}
\end{document}`,
    'open-logic-config.sty': String.raw`\settexttoken{the member}*{element}{elements}\tagtrue{and,or}`,
    'open-logic-complete-config.sty': String.raw`\tagfalse{or}`,
    'sty/open-logic-formulas.sty': String.raw`\def\olgreekformulas{\lookup{A/\varphi}}`,
    'content/sets/a.tex': String.raw`\documentclass{subfiles}
\begin{document}\olsection{Sets} !!{the
member}
\begin{defn}!!^a{the member} of !!{the member}s \iftag{or}{or}{and}\iftag{or,and}{ so}{} $x !A \some[x][\eq[x][y]]$\end{defn}
\end{document}`,
  });
  expect(records).toMatchObject([
    {
      ...{ locator: 'content/sets/a.tex:4', kind: 'definition', extra: { section: 'Sets' } },
      text: String.raw`An element of elements and so $x {\varphi} \exists x\,{x=y}$`,
    },
  ]);
});

describe('a book in PreTeXt', () => {
  const main = (includes) => String.raw`<pretext xmlns:xi="http://www.w3.org/2001/XInclude">
<docinfo><macros>\newcommand{\R}{\mathbb R}</macros></docinfo>
<book>${includes.map((href) => `<xi:include href="${href}"/>`).join('')}</book></pretext>`;
  const section = String.raw`<section><title>Lines</title>
<theorem xml:id="main"><title>On <m>\R</m></title><idx>lines</idx>
  <statement><p>A <term>line</term> costs $5 if <m>x \lt \R</m>:<md><mrow xml:id="row">a \amp= b</mrow></md></p></statement>
  <proof><p>Clear.</p></proof>
</theorem>
<exercise><task><p>Use <xref ref="row"/>.</p><hint><p>Think.</p></hint></task>
  <image><prefigure><definition>f=1</definition></prefigure></image></exercise>
</section>`;

  test('gives LaTeX without macros, answers or pictures', async () => {
    const { records } = await read('austin_ula', {
      'src/ula.xml': main(['./a/b.xml']),
      'src/a/b.xml': section,
    });
    expect(records).toMatchObject([
      {
        ...{
          id: 'src/a/b.xml#main',
          title: 'On $\\mathbb R$',
          locator: 'src/a/b.xml:2',
          extra: { section: 'Lines' },
        },
        text: String.raw`A \emph{line} costs \$5 if $x <\mathbb R$:\begin{align*}a &= b\end{align*}`,
      },
      { kind: 'proof', proves: 'src/a/b.xml#main', text: 'Clear.' },
      {
        kind: 'exercise',
        refs: ['src/a/b.xml#main'],
        text: '\\begin{enumerate}\n\\item {}Use \\ref{row}.\n\n\\end{enumerate}',
      },
    ]);
  });

  test('reports a file that is cut short, lies outside or includes itself, and refuses such an entry', async () => {
    const files = { 'src/b.xml': section, 'src/cut.xml': section.slice(0, 60) };
    const result = await read('austin_ula', {
      ...files,
      'src/ula.xml': main(['cut.xml', '../../x.xml', 'ula.xml', 'b.xml']),
    });
    expect(result.records).toHaveLength(3);
    expect(places(result)).toEqual([
      expect.stringMatching(/^src\/cut.xml:2: the file is cut short/),
      'src/ula.xml:3: ../x.xml is missing',
      'src/ula.xml:3: src/ula.xml includes itself',
    ]);
    await expect(
      read('austin_ula', { ...files, 'src/ula.xml': main(['b.xml']).slice(0, -10) }),
    ).rejects.toThrow('cut short');
  });
});
