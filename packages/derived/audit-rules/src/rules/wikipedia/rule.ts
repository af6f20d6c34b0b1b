import type { Problem } from '@m2/check';
import type { StoredPage, viewCorpus } from '@m2/wikipedia';
import type { AuditRule } from '../../rule.js';

export interface Corpus extends Omit<ReturnType<typeof viewCorpus>, 'pages' | 'page'> {
  readonly pages: readonly StoredPage[];
}

/** A rule on a Wikipedia corpus, which is no tree. The paths of its problems start at the corpus. */
export interface WikipediaRule extends AuditRule {
  checkCorpus(corpus: Corpus): Iterable<Problem>;
  /** How many things it looks at, if not each stored article. With none, it has not passed. */
  countIn?(corpus: Corpus): number;
}

export const at = (path: string, line = 1) => ({ path, line, col: 1 });
