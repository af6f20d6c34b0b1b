import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { itemsOfEach } from './one-of-many.js';
import { rocqDeclarationsIn } from './rocq.js';

/** The release 2.6.0. */
const REPOSITORY = onGitHub('math-comp/math-comp', '7cde45afa55ead3410e17081d9ab4bdd53def3e7');

export const mathComp: Adapter = {
  source: {
    id: 'mathcomp',
    name: 'Mathematical Components',
    kind: 'library',
    home: 'https://math-comp.github.io',
    licence: 'CECILL-B',
    licenceAt: REPOSITORY.page('LICENCE'),
    authored: 'human',
    channel: 'git',
    intake: 'crosswalk',
    intake_reason: 'Only Lean 4 libraries give bindings',
    attribution: `The Mathematical Components library, ${REPOSITORY.home}, CeCILL-B`,
  },
  name: 'mathcomp/1',
  url: REPOSITORY.archive,
  reads: (path) => /^(?!(?:mathcomp\/)?(?:test_suite|etc|docs?)\/).+\/[^/]+\.v$/.test(path),
  isPinned: true,
  read: (snapshot) => itemsOfEach(snapshot, snapshot.files, itemsIn),
};

function* itemsIn(snapshot: Snapshot, path: string): Generator<Item> {
  // Older releases keep the library in a folder of its own name.
  const file = `mathcomp.${path.replace(/^mathcomp\/|\.v$/g, '').replaceAll('/', '.')}`;
  for (const { keyword, isStatement, name, modules, sections, line } of rocqDeclarationsIn(snapshot, path)) {
    yield {
      id: [file, ...modules, name].join('.'),
      kind: isStatement ? 'statement' : 'definition',
      type: keyword.toLowerCase(),
      title: name,
      locator: `${path}:${line}`,
      url: REPOSITORY.line(snapshot, path, line),
      extra: { keyword, module: file, sections },
    };
  }
}
