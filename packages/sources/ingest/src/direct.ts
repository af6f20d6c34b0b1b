import { type Mention, parsePerson, type SourceDocument } from '@m2/records';
import { approveDocument, draftedDocument, recordSnapshot } from './catalogue.js';
import { type IngestOptions, knownAdapter, needsApproval } from './ingest.js';
import { type MentionCounts, openMentionWriter } from './mention-files.js';
import { withWorkFolder } from './work-folder.js';

/**
 * Imports mentions that have no records, under the same approval as any import. `read` gives each to `add`, and
 * returns the hash of what it read. Mentions that it does not give stay as they are.
 */
export async function ingestMentions(
  root: string,
  id: string,
  read: (add: (mention: Mention) => void, source: SourceDocument) => Promise<string>,
  options: Pick<IngestOptions, 'adapters' | 'approvedBy' | 'today' | 'signal'>,
): Promise<MentionCounts> {
  const { today = new Date().toISOString().slice(0, 10), approvedBy, signal } = options;
  const adapter = knownAdapter(root, id, options.adapters);
  const person = approvedBy === undefined ? undefined : parsePerson(approvedBy);
  const work = async (folder: string) => {
    const drafted = draftedDocument(root, id, adapter);
    const source = person ? approveDocument(root, drafted, person, today) : drafted;
    if (!source.approved_by || !source.licence_read.on)
      throw needsApproval(source, 'nobody has approved this source');
    const writer = openMentionWriter(root, id, folder);
    const hash = await read(writer.add, source);
    const { counts, commit } = writer.stage({ isPartial: true });
    recordSnapshot(root, source, adapter, { hash, date: today });
    commit();
    return counts;
  };
  return withWorkFolder(root, work, signal);
}
