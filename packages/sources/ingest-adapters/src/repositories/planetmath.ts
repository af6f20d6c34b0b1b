import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { plainTitle } from '../tex.js';
import { readDocument, withDefinitions } from './latex/document.js';
import { latexOf } from './latex/write.js';
import { itemsOfEach } from './one-of-many.js';

const REPOSITORY = onGitHub('planetmath/20_Group_theory_and_generalizations', 'master');
const HOME = 'https://planetmath.org';
const KINDS: Readonly<Record<string, Item['kind']>> = {
  ...{ theorem: 'statement', corollary: 'statement', result: 'statement', axiom: 'statement' },
  ...{ definition: 'definition', conjecture: 'conjecture', example: 'example', topic: 'topic' },
  ...{ proof: 'proof', derivation: 'proof' },
};
/** The site's own commands, whose package is not in the repositories. */
const LINKS = String.raw`
  \def\PMlinkname#1#2{#1}\def\PMlinkid#1#2{#1}\def\PMlinkexternal#1#2{#1}\def\PMlinktofile#1#2{#1}
  \def\PMlinkescapetext#1{#1}\def\PMlinkescapeword#1{}\def\PMlinkescapephrase#1{}
  \def\htmladdnormallink#1#2{#1}`;

export const planetMath: Adapter = {
  source: {
    id: 'planetmath',
    name: 'PlanetMath',
    kind: 'wiki',
    home: HOME,
    licence: 'CC-BY-SA-3.0',
    licenceAt: REPOSITORY.page('LICENSE'),
    authored: 'human',
    channel: 'git',
    attribution: `PlanetMath, ${HOME}, CC BY-SA 3.0`,
  },
  name: 'planetmath/1',
  url: REPOSITORY.archive,
  reads: (path) => /^[^/]+\.tex$/.test(path),
  isPartial: true,
  read: (snapshot) => itemsOfEach(snapshot, snapshot.files, entryIn),
};

function* entryIn(snapshot: Snapshot, path: string): Generator<Item> {
  const source = snapshot.text(path);
  if (!/^[^%\n]*\\end\s*\{document\}/m.test(source))
    snapshot.refuse(
      path,
      source.trimEnd().split('\n').length,
      'the file is cut short: it has no \\end{document}',
    );
  const fields = Array.from(
    source.matchAll(/^[ \t]*\\pm([a-z]+)\{(.*)\}[ \t]*$/gm),
    ([, key, rest = '']) => ({ key, rest }),
  );
  const all = (wanted: string) => fields.filter(({ key }) => key === wanted).map(({ rest }) => rest.trim());
  // The second argument is a number, or the entry's own name.
  const firsts = (key: string) => all(key).map((rest) => plainTitle(rest.replace(/\}\{[^{}]*$/, '')));
  const [id = snapshot.refuse(path, 1, 'the entry has no \\pmcanonicalname')] = all('canonicalname');
  const type = all('type')[0]?.toLowerCase() ?? '';
  const { body } = readDocument(snapshot, path, (text, file) =>
    file === path ? withDefinitions(text, LINKS) : '',
  );
  const linked = source.matchAll(/\\PMlinkname\{(?:[^{}]|\{[^{}]*\})*\}\{(\w+)\}/g);
  yield {
    id,
    kind: KINDS[type] ?? 'unknown',
    type,
    title: plainTitle(all('title')[0] ?? ''),
    aliases: firsts('synonym'),
    locator: `${path}:1`,
    url: `${HOME}/${encodeURIComponent(id.toLowerCase())}`,
    authors: [...firsts('author'), ...firsts('owner')],
    date: /^\d{4}-\d\d-\d\d/.exec(all('modified')[0] ?? '')?.[0],
    msc: all('classification').flatMap((rest) => /^msc\}\{(.+)/.exec(rest)?.[1] ?? []),
    refs: [...all('related'), ...Array.from(linked, ([, name = '']) => name)],
    extra: { defines: all('defines').map(plainTitle) },
    text: latexOf(body),
    format: 'latex',
  };
}
