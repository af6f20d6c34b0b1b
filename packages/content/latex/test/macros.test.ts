import { expect, test } from 'vitest';
import { read } from './outline.js';

const r = String.raw;

test.each([
  ['an optional argument', r`\newcommand{\p}[2][n]{#2_#1} $\p{x} \p[i]y$`, '$x_n y_i$'],
  ['a macro that is defined after its user', r`\def\a{\b\b}\def\b{x} $\a$`, '$xx$'],
  [
    'delimited arguments',
    r`\def\pair(#1,#2){\langle#1;#2\rangle} $\pair(a,{b,c})$`,
    r`$\langle a;{b,c}\rangle$`,
  ],
  ['one letter of a word as the argument', r`\newcommand\v[1]{\vec{#1}} $\v ab$`, r`$\vec{a}b$`],
  ['a definition within a definition', r`\newcommand\mk[1]{\def\x##1{#1##1}}\mk{a} \x b`, 'ab'],
  ['an operator', r`\DeclareMathOperator*{\argmax}{arg\,max} $\argmax_x$`, r`$\operatorname*{arg\,max}_x$`],
  [
    'a paired delimiter',
    r`\DeclarePairedDelimiter\abs\lvert\rvert $\abs*{x}\abs[\big]{y}$`,
    r`$\left\lvert x\right\rvert \left\lvert y\right\rvert $`,
  ],
  [
    'xparse',
    r`\NewDocumentCommand\f{s o m}{\IfBooleanT{#1}{*}\IfNoValueTF{#2}{#3}{#2#3}} \f{a} \f*[b]{c}`,
    'a *bc',
  ],
  [
    "brackets that nest in xparse's arguments, and not in LaTeX's",
    r`\NewDocumentCommand\f{o d()}{#2:#1} \newcommand\g[1][]{#1:} \f[a[b]{[}c](d(e)) \g[a[b]c`,
    'd(e):a[b]{[}c a[b:c',
  ],
  [
    'a wrapped command of LaTeX',
    r`\let\oldsqrt\sqrt \renewcommand\sqrt[1]{\oldsqrt{#1\,}} $\sqrt2$`,
    r`$\sqrt{2\,}$`,
  ],
  ['providecommand', r`\newcommand\a{1}\providecommand\a{2}\providecommand\b{3} \a\b`, '13'],
  ['a local definition', r`\def\a{1}{\def\a{2}\gdef\b{3}\a}\a\b`, '{2}13'],
  [
    'a macro as a script',
    r`\newcommand\ab{\mathrm{ab}c} $G^\ab \bar\ab$`,
    r`$G^{\mathrm{ab}c}\bar{\mathrm{ab}c}$`,
  ],
  [
    'ensuremath and xspace',
    r`\newcommand\R{\ensuremath{\mathbb R}\xspace} \R is $\R$, \R.`,
    r`$\mathbb R$ is $\mathbb R$, $\mathbb R$.`,
  ],
  [
    'a loop over letters',
    r`\foreach \x in {A,...,C}{\expandafter\xdef\csname c\x\endcsname{\noexpand\mathcal{\x}}} $\cB$`,
    r`$\mathcal{B}$`,
  ],
  ['a star', r`\makeatletter\def\a{\@ifstar\a@s\a@n}\def\a@s{S}\def\a@n{N}\makeatother \a* \a`, 'S N'],
  ['switches', r`\newif\ifdraft \drafttrue \ifdraft a\iffalse b\ifdraft c\fi\else d\fi\else e\fi`, 'ad'],
  ['the branch for the web', r`\newif\ifplastex\plastexfalse \ifplastex web\else print\fi`, 'web'],
  ['ifthenelse', r`\newcommand\a[1]{\ifthenelse{\equal{#1}{}}{none}{#1}} \a{} \a{x}`, 'none x'],
  [
    'an environment',
    r`\newenvironment{key}[1]{\begin{lemma}[#1]}{!\end{lemma}}\begin{key}{T}x\end{key}`,
    '<Lemma 1{T}>x!</>',
  ],
  [
    'a bracket that is no option',
    r`\def\two{[1]} $\begin{matrix}\two\\ \two\end{matrix}$`,
    r`$\begin{matrix}{}[1]\\ {}[1]\end{matrix}$`,
  ],
  ['accents', r`\'etale Erd\H{o}s \v Cech na\"{\i}ve Stra\ss e`, 'étale Erdős Čech naïve Straße'],
])('expands %s', (_, source, expected) => {
  expect(read(source)).toMatchObject({ text: expected, problems: [] });
});

test("a blueprint's commands keep their meaning when its PDF defines them away", () => {
  const source = r`\newcommand{\lean}[1]{}\newcommand{\leanok}{}\newcommand{\uses}[1]{\ignorespaces}\lean{a}\uses{b}\leanok`;
  expect(read(source).text).toBe(r`\lean{a}\uses{b}\leanok`);
});

test('in a paper, \\lean may be a macro for code', () => {
  expect(read(r`\newcommand{\lean}[1]{\lstinline{#1}}\lean{simp}`).text).toBe('«code:simp»');
});

test('a macro that builds boxes stays under its own name', () => {
  expect(read(r`\def\widebar#1{\setbox0\hbox{#1}\box0} $\widebar{x}$`).text).toBe(r`$\widebar{x}$`);
});

test.each([
  ['itself', r`\def\a{\a}`],
  ['itself twice', r`\def\a{x\a\a}`],
  ['itself by way of another', r`\def\a{\b}\def\b{\a}`],
  ['an argument that doubles', r`\def\a{\b{x}}\def\b#1{\b{#1#1}}`],
  ['a million copies', r`\def\t#1{#1#1#1#1#1#1#1#1#1#1}\def\a{\t{\t{\t{\t{\t{\t{\t{\relax}}}}}}}}`],
])('a macro that expands to %s is reported where it is used, and the rest is read', (_, definitions) => {
  const { text, problems } = read(`${definitions}\nbefore\n\\a\nafter`);
  expect(problems).toEqual([r`main.tex:3: the macro \a expands without end, or to far too much`]);
  expect(text).toMatch(/^before x*\\a ?after$/);
});

test('an environment that begins itself is reported', () => {
  const { problems, text } = read(r`\newenvironment{a}{\begin{a}}{}\begin{a} inside \end{a}`);
  expect(problems[0]).toContain('expands without end');
  expect(text).toContain('inside');
});
