import type { Adapter, Item } from '@m2/ingest';
import { normalTitle, type Page, readPages } from '@m2/mediawiki';
import { linksIn, placeOf, targetOf, titlesIn } from './pages.js';
import { parseProofWiki } from './proofwiki-text.js';

const HOME = 'https://proofwiki.org';
const FILE = 'latest.xml';
const NAMESPACE = /^(Definition|Axiom):/;
const PROOF = /^(?!Definition:)(.+)\/(?:[^/]+ )?Proof(?: [^/]+)?$/;
/** By the start of a page's first heading. */
const KINDS: readonly (readonly [RegExp, Item['kind']])[] = [
  [/^(?:historical|linguistic|technical) note|^also (?:known|defined|presented)/, 'section'],
  [/^examples?/, 'example'],
  [/^(?:theorem|lemma|corollary|proposition|proof rule)/, 'statement'],
  [/^(?:conjecture|hypothesis)/, 'conjecture'],
  [/^(?:problem|open question|classic problem)/, 'problem'],
];

export const proofwiki: Adapter = {
  source: {
    id: 'proofwiki',
    name: 'ProofWiki',
    kind: 'wiki',
    home: HOME,
    licence: 'CC-BY-SA-3.0 OR GFDL-1.3-or-later',
    election: 'CC-BY-SA-3.0',
    licenceAt: `${HOME}/wiki/ProofWiki:Copyrights`,
    authored: 'human',
    channel: 'dump',
    attribution: `ProofWiki contributors, ${HOME}, CC BY-SA 3.0`,
  },
  name: 'proofwiki/1',
  url: `${HOME}/xmldump/${FILE}.gz`,
  reads: FILE,
  async *read(snapshot) {
    const titles = await titlesIn(snapshot, FILE, isKept);
    for await (const page of readPages(snapshot.chunks(FILE), FILE))
      if (!targetOf(page) && isKept(page)) yield itemOf(page, titles);
  },
};

/** Lists and pages that tell meanings apart have no heading, or say what they are. */
function isKept({ namespace, title, text }: Page): boolean {
  return (namespace === 0 || NAMESPACE.test(title)) && /^==/m.test(text) && !/\{\{\s*disambig/i.test(text);
}

function itemOf(page: Page, { resolve, redirectsTo }: Awaited<ReturnType<typeof titlesIn>>): Item {
  const id = normalTitle(page.title);
  const { blocks, sections, named } = parseProofWiki(page.text);
  const [, proved] = PROOF.exec(id) ?? [];
  const [kind, type]: [Item['kind'], string] = proved
    ? ['proof', 'proof']
    : sortOf(id, sections[0]?.heading ?? '');
  // The page of a proof opens with its theorem again.
  const main = (proved && sections.find(({ heading }) => /\bproof\b/i.test(heading))) || sections[0];
  const nameOf = (title: string) => title.replace(NAMESPACE, '');
  return {
    ...{ id, kind, type, title: nameOf(id), ...placeOf(HOME, page) },
    aliases: redirectsTo(id).whole.map(nameOf),
    refs: [...linksIn(blocks, 'page'), ...named].flatMap((title) => resolve(title) ?? []),
    proves: proved && resolve(proved),
    extra: { categories: linksIn(blocks, 'category'), revision: page.revision, revised_by: page.author },
    text: main?.text(),
    format: 'markdown',
  };
}

function sortOf(title: string, heading: string): [kind: Item['kind'], type: string] {
  const [, namespace] = NAMESPACE.exec(title) ?? [];
  for (const [pattern, kind] of KINDS) {
    const [word] = pattern.exec(heading.toLowerCase()) ?? [];
    if (word && (!namespace || kind === 'section' || kind === 'example'))
      return [kind, kind === 'section' ? 'note' : word.replace(/s(?<=examples)$/, '')];
  }
  if (namespace) return namespace === 'Axiom' ? ['statement', 'axiom'] : ['definition', 'definition'];
  return ['unknown', 'page'];
}
