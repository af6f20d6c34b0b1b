export {
  type AutoformReport,
  autoformPath,
  type FormalCandidate,
  formatAutoformReport,
  readAutoformReport,
} from './agents/autoform.js';
export { MODELS_PATH, type ModelEntry, readModelRegister } from './agents/models.js';
export { type Permissions, permissionsOf, ROLE_NAMES, roleOfAgent } from './agents/permissions.js';
export { type Project, parseProject, readProjects } from './agents/projects.js';
export {
  formatRunSummary,
  type RunSummary,
  readRunSummaries,
  runSummaryPath,
  SANITY_CHECKS,
  type SanityCheck,
} from './agents/runs.js';
export { type Crosswalk, readCrosswalk } from './align/crosswalk.js';
export { wantedIdForm } from './align/id-syntax.js';
export { DEDUP_QUEUE, type EdgeProposal, queuePathOf, readProposals } from './align/queues.js';
export { type Curriculum, readCurricula } from './curricula.js';
export { formatImportManifest, importManifestPath, readImportManifests } from './imports/file.js';
export { type ImportLabel, importLabels } from './imports/labels.js';
export type { ImportBlock, ImportCitation, ImportFigure, ImportManifest } from './imports/manifest.js';
export { importPresenter } from './imports/present.js';
export { type CodeCoverage, coveragePath, formatCoverage, readCoverage } from './inventory/coverage.js';
export { OUTCOME_RULES_PATH, readOutcomeRules } from './inventory/outcome-rules.js';
export {
  findRow,
  type InventoryRow,
  isOpenRow,
  isSupersededRow,
  ROW_LAYERS,
  ROW_OUTCOMES,
  type RowOutcome,
  readRows,
  rowFiles,
  rowPath,
} from './inventory/rows.js';
export { type Placed, readJsonLines } from './json-lines.js';
export { isPerson, parsePerson, personSlug } from './people.js';
export { librariesOfRelease, pinDifferences, releaseCountsOf } from './releases/consistency.js';
export { faultsOfPins, LAKE_PIN_PATHS, type LakePins, readLakePins } from './releases/lake.js';
export { formatReleaseLevels, type ReleasedNode, readReleaseLevels } from './releases/levels.js';
export { parseRelease, type Release, type ReleaseCounts, readReleases } from './releases/manifest.js';
export { compareReleases, isReleaseName, releasePaths } from './releases/names.js';
export { changedCounts, type ReleaseNotes, readReleaseNotes } from './releases/notes.js';
export { nextReportPath, type RestoreDrill, readBumpRecords, readRestoreDrills } from './releases/reports.js';
export { parseKeys, readReviewerKeys, reviewerKeysPath } from './reviewer-keys.js';
export {
  isReviewOf,
  MISMATCH_CLASSES,
  parseReviews,
  type Review,
  type ReviewRecords,
  readReviews,
  VERDICTS,
} from './reviews.js';
export { recordCitedBy } from './sources/cited.js';
export {
  accessOf,
  isSourceId,
  licenceOf,
  readSources,
  SOURCES_PATH,
  type SourceDocument,
  type SourceSnapshot,
} from './sources/documents.js';
export {
  ACCESS_CLASSES,
  type AccessClass,
  classOfLicence,
  isShareAlike,
  licenceOptions,
} from './sources/licences.js';
export {
  formatIngestManifest,
  type IngestManifest,
  ingestedSources,
  ingestManifestPath,
  readIngestManifest,
} from './sources/manifests.js';
export {
  type Mention,
  mentionFiles,
  mentionShard,
  mentionsFolder,
  readMentions,
} from './sources/mentions.js';
export { readStockPhrases, STOCK_PHRASES_PATH } from './sources/phrases.js';
export {
  findRecord,
  parseRecordName,
  readSourceRecords,
  recordHash,
  recordsPath,
  recordUri,
  type SourceRecord,
  sourcesWithRecords,
  systemOfSource,
} from './sources/records.js';
