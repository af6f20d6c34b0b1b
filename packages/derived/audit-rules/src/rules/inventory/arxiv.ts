import type { Problem } from '@m2/check';
import { M2Error } from '@m2/diagnostics';
import {
  type Mention,
  mentionFiles,
  mentionShard,
  mentionsFolder,
  type Placed,
  readMentions,
} from '@m2/records';
import type { Audit, AuditRule } from '../../rule.js';

const FOLDER = mentionsFolder('arxiv');
const IMPORT_AGAIN = 'Run: m2 corpus import --source arxiv --corpus DIR';
const LOCATOR = /^(?:\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?\/\d{7})v\d+#[\w.:-]+$/;

/** Not the mentions of whole papers, whose titles are CC0. */
function* itemMentions(root: string): Generator<Placed<Mention>> {
  for (const placed of readMentions(root, mentionFiles(root, 'arxiv')))
    if (placed.value.id.includes('#')) yield placed;
}

function hasItems({ root }: Audit): boolean {
  for (const _ of itemMentions(root)) return true;
  return false;
}

export const everyItem: AuditRule = {
  id: 'D05',
  severity: 'hard',
  summary: 'Each item of each arXiv paper has a mention',
  explanation:
    'It reads the checkout that `--arxiv` names. Each statement, definition, proof and the like in the latest version of a paper must have a tag and a mention. A proof must have `attached_to`, which is `unknown` or a mention. In the gate it applies when those mentions change.',
  appliesTo: (audit) =>
    audit.arxiv !== undefined || ((audit.change?.touches(`${FOLDER}/`) ?? true) && hasItems(audit)),
  async *checkInputs({ root, arxiv }) {
    if (arxiv === undefined)
      throw new M2Error('unavailable', 'it needs a checkout of the corpus: --arxiv DIR');
    const mentions = [...itemMentions(root)];
    const retired = new Map(mentions.map(({ value }) => [value.id, value.retired === true]));
    const problem = (path: string, line: number, message: string, remedy = IMPORT_AGAIN): Problem => ({
      ...{ path, line, col: 1, message, remedy, involves: [`${FOLDER}/`] },
    });
    for (const {
      value: { id, kind, attached_to: target },
      path,
      line,
    } of mentions) {
      if (kind === 'proof' && !target) yield problem(path, line, `the proof ${id} is attached to nothing`);
      if (target && target !== 'unknown' && !retired.has(target))
        yield problem(path, line, `${id} is attached to ${target}, which is no mention`);
    }
    for (const paper of (await import('@m2/inventory')).readArxivPapers(arxiv)) {
      if (paper instanceof M2Error) {
        yield problem(FOLDER, 1, `in the corpus, ${paper.message}`, paper.remedy);
        continue;
      }
      for (const { local, line } of paper.untagged)
        yield problem(
          FOLDER,
          1,
          `in the corpus, ${paper.path}:${line}: ${local} has no tag`,
          'Give the objects of the corpus their tags, and import again.',
        );
      for (const { id } of paper.items)
        if (retired.get(id) !== false)
          yield problem(`${FOLDER}/${mentionShard(id)}.jsonl`, 1, `${id} has no live mention`);
    }
  },
};

export const noClosedText: AuditRule = {
  id: 'D06',
  severity: 'hard',
  summary: 'No mention holds words of an arXiv paper that is only on record',
  explanation:
    'A mention of an item whose class is `record` has no `name`, `text`, `text_ref`, `aliases` or `cites`. Nor may text hide in its other fields: a locator is `IDvN#LOCAL`, `label`, `number`, `env` and `head` are single words of at most 40 characters, `hash` is a SHA-256, and the locator of a cited result is a short reference.',
  appliesTo: hasItems,
  *checkInputs({ root }) {
    for (const { value, path, line } of itemMentions(root)) {
      if (value.class !== 'record') continue;
      const fields: Record<string, unknown> = { ...value };
      const breaks = (pattern: RegExp, given: unknown) =>
        [given ?? []].flat().some((text) => typeof text !== 'string' || !pattern.test(text));
      const cited = [fields.cited ?? []].flat().map((each) => Object(each).locator ?? []);
      const faults = [
        ...['name', 'text', 'text_ref', 'aliases', 'cites'].filter((key) => fields[key] !== undefined),
        ...['locator', 'also'].filter((key) => breaks(LOCATOR, fields[key])),
        ...['label', 'number', 'env', 'head'].filter((key) => breaks(/^\S{0,40}$/, fields[key])),
        ...(breaks(/^sha256:[0-9a-f]{64}$/, fields.hash) ? ['hash'] : []),
        ...(breaks(/^[\w. -]{0,32}$/, cited.flat()) ? ['cited'] : []),
      ];
      for (const key of faults)
        yield {
          path,
          line,
          col: 1,
          message: `"${key}" of ${value.id} could hold the paper's text`,
          remedy: IMPORT_AGAIN,
        };
    }
  },
};
