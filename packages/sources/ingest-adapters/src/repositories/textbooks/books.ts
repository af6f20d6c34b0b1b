import type { Adapter, Snapshot } from '@m2/ingest';
import { onGitHub } from '../../github.js';
import { readDocument, withDefinitions } from '../latex/document.js';
import { passagesOfLatex } from './latex-book.js';
import { readOpenLogic } from './open-logic.js';
import { itemsOfPassages, type Passage } from './passages.js';
import { passagesOfPretext } from './pretext-book.js';

interface Book {
  readonly id: string;
  readonly name: string;
  readonly by: string;
  readonly repository: string;
  readonly commit: string;
  /** The one that is taken, and the file that states it. */
  readonly licence: string;
  readonly licenceAt: string;
  /** Another that the book offers too. */
  readonly declined?: string;
  readonly files: RegExp;
  readonly read: (snapshot: Snapshot) => Passage[];
}

/**
 * `definitions` stand for those of the book's macros that only TeX itself can follow. `generated` are files that
 * it inputs, and that its build makes.
 */
function latex(entry: string, definitions = '', generated: readonly string[] = []): Book['read'] {
  const rewrite = (text: string) =>
    generated.reduce(
      (rest, name) => rest.replaceAll(`\\input{${name}}`, ''),
      withDefinitions(text, definitions),
    );
  return (snapshot) => passagesOfLatex(snapshot, readDocument(snapshot, entry, rewrite));
}

function pretext(entry: string): Pick<Book, 'files' | 'read'> {
  return {
    files: new RegExp(`^${entry.split('/')[0]}/.+\\.(?:ptx|xml|tex)$`),
    read: (snapshot) => passagesOfPretext(snapshot, entry),
  };
}

const TOP_FILES = /^[^/]+\.(?:tex|sty)$/;
const LEBL = {
  by: 'Jiří Lebl',
  licence: 'CC-BY-SA-4.0',
  declined: 'CC-BY-NC-SA-4.0',
  licenceAt: 'LICENSE.md',
  files: TOP_FILES,
};
const LEBL_MACROS = String.raw`
  \def\myref#1#2{#1~\ref{#2}}\def\myvref#1#2{#1~\ref{#2}}\def\nicefrac#1#2{\frac{#1}{#2}}\def\avoidbreak{}
  \DeclareDocumentCommand\subimport{s m m}{}\def\glsadd#1{}\def\widebar{\overline}\def\capstart{}
  \def\tcboxmath{\boxed}\DeclareDocumentCommand\unit{O{} m}{\ensuremath{#1\,\mathrm{#2}}}
  \DeclareDocumentCommand\unitfrac{O{} m m}{\ensuremath{#1\,\mathrm{#2}/\mathrm{#3}}}
  \DeclareDocumentEnvironment{tasks}{o d()}{\begin{enumerate}}{\end{enumerate}}\DeclareDocumentCommand\task{s}{\item{}}
  \DeclareDocumentEnvironment{mywrapfig}{o m}{\begin{figure}}{\end{figure}}
  \DeclareDocumentEnvironment{mywrapfigsimp}{o m m}{}{}`;
const HOTT_MACROS = String.raw`\def\ocircle{\bigcirc}\def\sslash{\mathbin{/\!/}}\def\trianglelefteqslant{\trianglelefteq}`;
const NAPKIN_MACROS = String.raw`\def\vdotswithin#1{\vdots}`;

const BOOKS: readonly Book[] = [
  {
    ...{ id: 'open_logic', name: 'The Open Logic Text', by: 'The Open Logic Project' },
    ...{ repository: 'OpenLogicProject/OpenLogic', commit: '9620cc73f9c8e0ad003c514a5d3748f29611c4c0' },
    ...{
      licence: 'CC-BY-4.0',
      licenceAt: 'LICENSE.md',
      files: /^(?:(?:content|sty)\/.+|[^/]+)\.(?:tex|sty)$/,
    },
    read: (snapshot) => passagesOfLatex(snapshot, readOpenLogic(snapshot)),
  },
  {
    ...{ id: 'hott_book', name: 'Homotopy Type Theory', by: 'The Univalent Foundations Program' },
    ...{ repository: 'HoTT/book', commit: '578b85cc8d586b1677ec4335148adeb443057d24' },
    ...{ licence: 'CC-BY-SA-3.0', licenceAt: 'README.md', files: TOP_FILES },
    read: latex('hott-online.tex', HOTT_MACROS, ['version.tex']),
  },
  {
    ...{ ...LEBL, id: 'lebl_ra', name: 'Basic Analysis' },
    ...{ repository: 'jirilebl/ra', commit: 'e21ec524ca7d54f800c693b948020c188d21d01f' },
    read: latex('realanal12.tex', LEBL_MACROS),
  },
  {
    ...{ ...LEBL, id: 'lebl_diffyqs', name: 'Notes on Diffy Qs' },
    ...{ repository: 'jirilebl/diffyqs', commit: 'afd4bb788c72216d6a5c8c7be5d713a9fb7d8d88' },
    read: latex('diffyqs.tex', LEBL_MACROS),
  },
  {
    ...{ ...LEBL, id: 'lebl_scv', name: 'Tasty Bits of Several Complex Variables' },
    ...{ repository: 'jirilebl/scv', commit: 'b8512c5940b1581c089991cdbf8e4478149304b5' },
    read: latex('scv.tex', LEBL_MACROS),
  },
  {
    ...{ id: 'napkin', name: 'An Infinitely Large Napkin', by: 'Evan Chen' },
    ...{ repository: 'vEnhance/napkin', commit: '3b108731587d71f0a3887b0b004a8814c423a003' },
    ...{ licence: 'CC-BY-SA-4.0', licenceAt: 'LICENSE.md', files: /^(?:Napkin|tex\/.+)\.tex$/ },
    read: latex('Napkin.tex', NAPKIN_MACROS, [
      'tex/backmatter/all-hints.out',
      'tex/backmatter/all-solns.out',
    ]),
  },
  {
    ...{ id: 'ernst_ibl', name: 'An Inquiry-Based Approach to Abstract Algebra', by: 'Dana C. Ernst' },
    ...{ repository: 'dcernst/IBL-AbstractAlgebra', commit: '499e3156e91750c0d6efe70e67ad85847d12d471' },
    ...{ licence: 'CC-BY-SA-4.0', licenceAt: 'README.md', files: /^Fall2021\/.+\.tex$/ },
    read: latex('Fall2021/IBL-AbstractAlgebra.tex'),
  },
  {
    ...{
      id: 'levin_dmoi',
      name: 'Discrete Mathematics: An Open Introduction, 3rd edition',
      by: 'Oscar Levin',
    },
    ...{ repository: 'oscarlevin/discrete-book', commit: '1e2e26b0be8f47c9862b756ba5d7265b60c47854' },
    ...{ licence: 'CC-BY-SA-4.0', licenceAt: 'LICENSE', ...pretext('source/dmoi.ptx') },
  },
  {
    ...{
      id: 'applied_combinatorics',
      name: 'Applied Combinatorics',
      by: 'Mitchel T. Keller and William T. Trotter',
    },
    ...{
      repository: 'mitchkeller/applied-combinatorics',
      commit: '4e594a7e50da23c56e2f1c155aff48546570f169',
    },
    ...{ licence: 'CC-BY-SA-4.0', licenceAt: 'LICENSE.md', ...pretext('source/main.ptx') },
  },
  {
    ...{ id: 'austin_ula', name: 'Understanding Linear Algebra', by: 'David Austin' },
    ...{ repository: 'davidaustinm/ula', commit: 'a895a539d9972bde1cc85aea5e9516fc7b0f4b25' },
    ...{ licence: 'CC-BY-4.0', licenceAt: 'README.md', ...pretext('src/ula.xml') },
  },
  {
    ...{
      id: 'active_calculus',
      name: 'Active Calculus',
      by: 'Matthew Boelkins, David Austin and Steven Schlicker',
    },
    ...{
      repository: 'active-calculus/active-calculus-single-mbx',
      commit: '08ac58fa40790cc29baa7cfd020f37cd56ec0367',
    },
    ...{ licence: 'CC-BY-SA-4.0', licenceAt: 'source/colophon.xml', ...pretext('source/main.ptx') },
  },
];

export const TEXTBOOKS: readonly Adapter[] = BOOKS.map((book) => {
  const { id, name, by, licence, declined } = book;
  const repository = onGitHub(book.repository, book.commit);
  return {
    source: {
      id,
      name,
      kind: 'textbook',
      home: repository.home,
      ...(declined ? { licence: `${declined} OR ${licence}`, election: licence } : { licence }),
      licenceAt: repository.page(book.licenceAt),
      authored: 'human',
      channel: 'git',
      attribution: `${by}, ${name}, ${repository.home}, ${licence.replace(/^CC-(.+)-/, 'CC $1 ')}`,
    },
    name: `${id}/1`,
    url: repository.archive,
    reads: (path) => book.files.test(path),
    isPinned: true,
    read: (snapshot) =>
      itemsOfPassages(book.read(snapshot), (path, line) => repository.line(snapshot, path, line)),
  };
});
