import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BuildOptions } from '@m2/build';
import type { TreeSubject } from '@m2/check';
import { M2Error } from '@m2/diagnostics';
import type { Audit, Change } from '../rule.js';
import type { BaseCopy } from './base-copy.js';
import { dateOfHead, openHistory } from './history.js';
import { once } from './once.js';

export type InputOptions = Pick<BuildOptions, 'cacheDir' | 'configDir' | 'lean' | 'signal'> & {
  /** A checkout of the arXiv corpus, for rule D05. */
  readonly arxiv?: string | undefined;
  /** The folder of a Wikipedia corpus, for the rules of the group Y. Its own findings have no baseline. */
  readonly wikipedia?: string | undefined;
};

const LAKEFILES = ['lean/lakefile.toml', 'lean/lakefile.lean', 'lakefile.toml', 'lakefile.lean'];

/** The heavy packages load only if a rule needs them, which in the gate is seldom. */
export function openInputs(
  tree: TreeSubject,
  options: InputOptions,
  { change, copy }: { readonly change: Change | undefined; readonly copy: BaseCopy | undefined },
): Audit {
  const { root } = tree;
  return {
    root,
    tree,
    change,
    arxiv: options.arxiv,
    wikipedia: options.wikipedia,
    history: once(() => openHistory(root, options.signal)),
    headDate: once(() => dateOfHead(root, options.signal)),
    trustedRoot: async (...paths) => (copy ? copy.with(paths) : root),
    hasLean: () =>
      options.lean?.project !== undefined ||
      LAKEFILES.some((path) => existsSync(join(root, path)) || change?.touches(path)),
    evidence: once(async () => (await import('@m2/build')).currentEvidence(root, options)),
    async examine(declarations, libraries) {
      const { lean, signal } = options;
      const lakefile = LAKEFILES.find((path) => existsSync(join(root, path)));
      const project = lean?.project ?? (lakefile && dirname(join(root, lakefile)));
      if (!lean || !project) throw new M2Error('unavailable', 'there is no Lean to ask');
      const { checkProject } = await import('@m2/verify');
      return new Map(
        (await checkProject({ signal, ...lean, project, declarations, libraries })).declarations,
      );
    },
    async runsOf(node) {
      const { computationEvidence } = await import('@m2/compute');
      return computationEvidence(root, new Map([[node.tag, node]]), options).get(node.tag);
    },
  };
}
