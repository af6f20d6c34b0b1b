import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '@m2/check';
import { M2Error } from '@m2/diagnostics';
import {
  type Mention,
  mentionFiles,
  type Placed,
  readMentions,
  readSources,
  SOURCES_PATH,
  type SourceDocument,
} from '@m2/records';
import { listOf } from '@m2/text';
import type { Audit } from '../../rule.js';

/** A fault of one import repeats in each of its mentions, and the first few say all. */
const MOST_FOR_A_SOURCE = 20;

/** In the gate, only a change to the catalogue or to what it covers can break these rules. */
export function catalogueApplies({ root, change }: Audit): boolean {
  const paths = [SOURCES_PATH, 'manifests/ingest/', 'records/mentions/'];
  return change ? change.touches(...paths) : paths.some((path) => existsSync(join(root, path)));
}

export function atSource({ line, id }: SourceDocument, message: string, remedy: string): Problem {
  return { path: SOURCES_PATH, line, col: 1, message: `${id} ${message}`, remedy };
}

/** Yields a finding for each mention in which `faultOf` finds one. What models listed has no source document. */
export function* mentionProblems(
  { root, change }: Audit,
  remedy: string,
  faultOf: (mention: Mention, source: SourceDocument | undefined) => string | false | undefined,
): Generator<Problem> {
  const sources = readSources(root);
  const changed = change && !change.touches(SOURCES_PATH) ? new Set(change.files) : undefined;
  const counts = new Map<string, number>();
  for (const { value, path, line } of readMentions(
    root,
    mentionFiles(root).filter((file) => changed?.has(file) ?? true),
  )) {
    const fault = !isModelMention({ value, path, line }) && faultOf(value, sources.get(value.source));
    if (!fault) continue;
    counts.set(value.source, (counts.get(value.source) ?? 0) + 1);
    if ((counts.get(value.source) ?? 0) <= MOST_FOR_A_SOURCE)
      yield {
        path,
        line,
        col: 1,
        message: `the mention ${value.id} ${fault}`,
        remedy,
        involves: [SOURCES_PATH],
      };
  }
}

export function missingRecords(sources: readonly string[]): M2Error {
  return new M2Error('unavailable', `the records of ${listOf(sources)} are not on this machine`, {
    remedy: `Make them: m2 ingest ${sources[0]} --snapshot recorded`,
  });
}

function isModelMention({ value, path }: Placed<Mention>): boolean {
  return value.source.startsWith('model-') && path.startsWith(`records/mentions/${value.source}/`);
}
