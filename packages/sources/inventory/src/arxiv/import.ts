import { setImmediate } from 'node:timers/promises';
import { M2Error } from '@m2/diagnostics';
import { createHasher } from '@m2/hash';
import { type IngestOptions, ingestMentions, type MentionCounts } from '@m2/ingest';
import {
  type AccessClass,
  accessOf,
  type Mention,
  mentionFiles,
  readMentions,
  type SourceDocument,
} from '@m2/records';
import { type ArxivItem, type ArxivPaper, readArxivPapers } from './paper.js';
import { paperFiles } from './plane.js';

export interface ArxivImport extends MentionCounts {
  readonly papers: number;
  readonly attached: number;
  readonly restated: number;
  readonly untagged: number;
  /** Each file that could not be read, with its line. Its mentions stay as they were. */
  readonly problems: readonly string[];
}

const IMPORTER = 'arxiv_items/1';

/** Writes a mention for each item in the analysis plane of `corpus`, with none of its text. */
export async function importArxivItems(
  root: string,
  corpus: string,
  options: Pick<IngestOptions, 'adapters' | 'approvedBy' | 'today' | 'signal'>,
): Promise<ArxivImport> {
  paperFiles(corpus);
  const counts = { papers: 0, attached: 0, restated: 0, untagged: 0, retired: 0, problems: [] as string[] };
  const read = async (add: (mention: Mention) => void, source: SourceDocument) => {
    const [papers, ids, hasher] = [new Set<string>(), new Set<string>(), createHasher()];
    for (const paper of readArxivPapers(corpus)) {
      await setImmediate();
      options.signal?.throwIfAborted();
      if (paper instanceof M2Error) {
        counts.problems.push(paper.message);
        continue;
      }
      papers.add(paper.id);
      counts.untagged += paper.untagged.length;
      for (const item of paper.items) {
        const mention = mentionOf({ ...paper, class: strictest(paper, source) }, item);
        add(mention);
        ids.add(item.id);
        hasher.update(JSON.stringify(mention));
        counts.restated += item.also.length;
        if (item.attachedTo) counts.attached++;
      }
    }
    counts.papers = papers.size;
    // A checkout may have only some papers, so only a paper that was read can lose an item.
    for (const { value: old } of readMentions(root, mentionFiles(root, 'arxiv'))) {
      if (old.retired || ids.has(old.id) || !papers.has(paperOf(old.id) ?? '')) continue;
      add({ ...old, retired: true });
      counts.retired++;
    }
    return hasher.digest();
  };
  const { mentions, added } = await ingestMentions(root, 'arxiv', read, options);
  return { mentions: mentions - counts.retired, added, ...counts };
}

/** The paper of an item's mention. Undefined for any other mention, that of a whole paper too. */
export function paperOf(mention: string): string | undefined {
  return /^ax:\/\/paper\/([^#]+)#/.exec(mention)?.[1];
}

/** The source's document can make a class stricter. */
function strictest({ licence }: ArxivPaper, source: SourceDocument): AccessClass {
  return accessOf({ ...source, per_item_licence: true }, licence).class;
}

function mentionOf(paper: ArxivPaper, item: ArxivItem): Mention {
  const token = (text: string | undefined) => (text && /^\S{1,40}$/.test(text) ? text : undefined);
  const mention = {
    ...{ id: item.id, source: 'arxiv', locator: item.locator, native_id: `${paper.id}#${item.tag}` },
    ...{
      kind: item.kind,
      type: token(item.type),
      name: paper.class === 'record' ? undefined : item.name?.replace(/\s+/g, ' ').trim(),
    },
    ...{
      msc: paper.msc.length > 0 ? paper.msc : undefined,
      class: paper.class,
      licence: paper.licence,
      by: IMPORTER,
    },
    ...{ label: token(item.label), number: token(item.number), env: token(item.env), head: token(item.head) },
    text_ref: paper.class === 'record' ? undefined : `${paper.path}#${item.locator.split('#')[1]}`,
    hash: /^sha256:[0-9a-f]{64}$/.test(item.hash ?? '') ? item.hash : undefined,
    attached_to: item.attachedTo,
    also: item.also.length > 0 ? item.also : undefined,
  };
  return mention as Mention;
}
