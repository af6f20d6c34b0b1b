export type { Adapter, Gathering, Item, Snapshot, SourceDraft } from './adapter.js';
export { type Adoption, adoptRecord } from './adopt.js';
export { ingestMentions } from './direct.js';
export { type IngestOptions, type IngestResult, ingestSource } from './ingest.js';
export { listSources, type SourceState } from './list.js';
export { type MentionCounts, writeMentions } from './mention-files.js';
