import { type Finding, M2Error } from '@m2/diagnostics';
import { readTopicMap, type TopicMap } from '@m2/msc';
import { type CodeCoverage, type InventoryRow, readCoverage, readRows, rowFiles } from '@m2/records';

/** The inventory, and the last report of `m2 coverage`. */
export interface Corpus {
  /** By id, in order. */
  readonly rows: ReadonlyMap<string, InventoryRow>;
  readonly coverage: readonly CodeCoverage[];
  /** Empty where there are no rows. */
  readonly topics: TopicMap['entries'];
  /** The files that had to be left out, from their first bad line on. */
  readonly findings: readonly Finding[];
}

export function readCorpus(root: string): Corpus {
  const corpus = {
    rows: new Map<string, InventoryRow>(),
    coverage: [] as CodeCoverage[],
    topics: new Map() as Corpus['topics'],
    findings: [] as Finding[],
  };
  const attempt = (rule: string, read: () => void) => {
    try {
      read();
    } catch (error) {
      const [, path, line, message = ''] =
        /^(.+?):(\d+)(?::\d+)?: (.*)$/s.exec(error instanceof M2Error ? error.message : '') ?? [];
      if (!path || !(error instanceof M2Error)) throw error;
      corpus.findings.push({ path, line: Number(line), col: 1, rule, message, remedy: error.remedy ?? '' });
    }
  };
  for (const path of rowFiles(root)) {
    attempt('I02', () => {
      for (const { value } of readRows(root, [path])) corpus.rows.set(value.id, value);
    });
  }
  attempt('coverage', () => corpus.coverage.push(...readCoverage(root)));
  attempt('coverage', () => {
    if (corpus.rows.size > 0) corpus.topics = readTopicMap(root).entries;
  });
  return corpus;
}
