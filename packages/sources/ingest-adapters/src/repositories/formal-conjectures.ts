import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { attributedTheoremsIn } from './lean-theorems.js';
import { itemsOfEach } from './one-of-many.js';

const REPOSITORY = onGitHub('google-deepmind/formal-conjectures', 'main');
/** The project's README leaves what it took from these sources under their own terms. */
const LICENCES: Readonly<Record<string, string>> = {
  ...{ Wikipedia: 'CC-BY-SA-4.0', Mathoverflow: 'CC-BY-SA-4.0', OEIS: 'CC-BY-SA-4.0' },
  Arxiv: 'NOASSERTION',
};
const KINDS: Readonly<Record<string, Item['kind']>> = { 'research open': 'conjecture' };

export const formalConjectures: Adapter = {
  source: {
    id: 'formal_conjectures',
    name: 'Formal Conjectures',
    kind: 'library',
    home: REPOSITORY.home,
    licence: 'Apache-2.0',
    licenceAt: `${REPOSITORY.page('README.md')}#licensing`,
    per_item_licence: true,
    authored: 'human',
    channel: 'git',
    intake: 'bind',
    intake_reason: 'A Lean 4 library under an open licence',
    modules: ['FormalConjectures'],
    attribution: `The Formal Conjectures Authors, ${REPOSITORY.home}`,
  },
  name: 'formal_conjectures/1',
  url: REPOSITORY.archive,
  reads: (path) => /^FormalConjectures\/.+\.lean$/.test(path),
  read: (snapshot) => itemsOfEach(snapshot, snapshot.files, statementsIn),
};

function* statementsIn(snapshot: Snapshot, path: string): Generator<Item> {
  const { theorems, moduleDoc } = attributedTheoremsIn(snapshot, path);
  const heading = /^#+ +(.+)$/m.exec(moduleDoc)?.[1]?.trim();
  const links = linksIn(moduleDoc);
  const problem = /\/ErdosProblems\/(\d+)\.lean$/.exec(path)?.[1];
  const statements = theorems.flatMap((theorem) => {
    const [, words = 'test'] = /(?:^|,)\s*category\s+(\w+(?:\s+\w+)?)/.exec(theorem.attributes) ?? [];
    return words === 'test' ? [] : [{ ...theorem, category: words.replace(/\s+/, ' ') }];
  });
  for (const { keyword, name, line, attributes, docstring, statement, category } of statements) {
    const isMain = problem !== undefined && name.split('.').at(-1) === `erdos_${problem}`;
    const { erdos, ...named } = idsIn([...links, ...linksIn(docstring)]);
    const problems = problem ? [problem, ...erdos] : erdos;
    const own = /^\S+\s+([^\s:({[]+)/.exec(statement)?.[1] ?? name;
    yield {
      id: name,
      kind: KINDS[category] ?? 'statement',
      type: category === 'API' ? 'lemma' : keyword,
      // The heading names the file's subject, which a variant or a lemma is not.
      title: heading && (isMain || statements.length === 1 ? heading : `${heading}: ${own}`),
      locator: `${path}:${line}`,
      url: REPOSITORY.line(snapshot, path, line),
      msc: /\bAMS((?:\s+\d+)+)/
        .exec(attributes)?.[1]
        ?.match(/\d+/g)
        ?.map((code) => code.padStart(2, '0')),
      ids: { lean: [name], ...(isMain && { erdos: [problem] }) },
      related: { ...named, erdos: problems.filter((each) => !isMain || each !== problem) },
      extra: {
        category,
        module: path
          .replace(/\.lean$/, '')
          .split('/')
          .map(quotedPart)
          .join('.'),
        statement,
        formal_proofs: Array.from(
          attributes.matchAll(/formal_proof\s[^"]*"([^"]*)"/g),
          ([, url]) => url,
        ).filter(Boolean),
        links,
        posed_by: isMain ? 'Paul Erdős' : undefined,
      },
      licence: LICENCES[path.split('/')[1] ?? ''] ?? 'Apache-2.0',
      text: docstring,
      format: 'markdown',
    };
  }
}

function quotedPart(part: string): string {
  return /^[\p{L}_][\p{L}\d_']*$/u.test(part) ? part : `«${part}»`;
}

function linksIn(markdown: string): string[] {
  const found = markdown.match(/https?:\/\/(?:[^\s()<>[\]`"]|\([^\s()]*\))+/g) ?? [];
  return [...new Set(found.map((link) => link.replace(/[.,;:*]+$/, '')))];
}

function idsIn(links: readonly string[]) {
  const matching = (pattern: RegExp) => links.flatMap((link) => pattern.exec(link)?.[1] ?? []);
  return {
    erdos: matching(/\/\/(?:www\.)?erdosproblems\.com\/(?:forum\/thread\/|latex\/)?(\d+)\b/),
    oeis: matching(/\/\/(?:www\.)?oeis\.org\/(A\d{6})\b/),
    mathoverflow: matching(/\/\/mathoverflow\.net\/q(?:uestions)?\/(\d+)/),
    wikipedia: matching(/\/\/en\.(?:m\.)?wikipedia\.org\/wiki\/([^#?]+)/).map(titleOfPath),
  };
}

function titleOfPath(path: string): string {
  return path
    .replace(/(?:%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString())
    .replaceAll('_', ' ');
}
