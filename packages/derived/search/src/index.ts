export type { SearchContents } from './corpus/document.js';
export { writeSearchCorpus } from './corpus/write.js';
export type { SearchHit, SearchPage, SearchQuery } from './find.js';
export type { Resolution } from './identifiers.js';
export type { Page } from './page.js';
export type { PremiseHit, PremiseQuery } from './premises.js';
export { openRecordSearch, type RecordHit, type RecordQuery, type RecordSearch } from './records/search.js';
export { openSearch, type Search, type SearchOptions } from './search.js';
