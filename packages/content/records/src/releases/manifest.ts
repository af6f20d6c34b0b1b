import { posix } from 'node:path';
import type { Finding } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import { normalizeText } from '@m2/text';
import { COMMIT, type Mapping, parseMapping, readMapping, splitReadings } from './mapping.js';
import { compareReleases, isReleaseName, RELEASES_FOLDER, releasePaths } from './names.js';

type Table<Value> = Readonly<Record<string, Value>>;

export interface ReleaseCounts {
  readonly nodes_live: number;
  readonly by_kind: Table<number>;
  readonly by_evidence: Table<number>;
}

/** The manifest of a release. The keys are those of its file, and a text that is absent there is empty. */
export interface Release {
  readonly release: string;
  /** Of the content. The tag is on a later commit, which adds the files of the release. */
  readonly commit: string;
  readonly date: string;
  readonly toolchain: {
    readonly m2: string;
    readonly lean: string;
    readonly mathlib: string;
    readonly other_libs: Table<string>;
    readonly images: Table<string>;
    readonly models: readonly string[];
    readonly prompts: readonly string[];
  };
  readonly checkers: Table<string>;
  readonly artefacts: Table<{ readonly hash: string; readonly size?: number }>;
  readonly counts: ReleaseCounts;
  readonly archived: Table<string>;
  readonly rebuild_check?: {
    readonly runner: string;
    readonly graph_hash_reproduced: boolean;
    /** Absent if they were not rebuilt. */
    readonly oleans_hash_reproduced?: boolean;
    readonly olean_differences: readonly { readonly file: string; readonly reason: string }[];
  };
}

const HASH = { pattern: /^blake3:[0-9a-f]{64}$/, name: 'a BLAKE3 hash' };

/** The releases in `manifests/releases/`, oldest first. One that cannot be read is a finding. */
export function readReleases(root: string): { releases: Release[]; findings: Finding[] } {
  const { files, skipped } = walkFiles(root, RELEASES_FOLDER);
  const readings = files
    .map((path) => ({ path, name: posix.basename(path, '.yaml') }))
    .filter(({ path, name }) => isReleaseName(name) && path === releasePaths(name).manifest)
    .sort((left, right) => compareReleases(left.name, right.name))
    .map(({ path, name }) => readMapping(root, path, (mapping) => releaseOf(mapping, name)));
  const { values, findings } = splitReadings(readings, skipped, 'R01');
  return { releases: values, findings };
}

/** A manifest from its text, such as an earlier version of it. Undefined if it cannot be read. */
export function parseRelease(text: string, name: string): Release | undefined {
  const parsed = parseMapping(normalizeText(text), '', (mapping) => releaseOf(mapping, name));
  return 'value' in parsed ? parsed.value : undefined;
}

function releaseOf(file: Mapping, name: string): Release {
  const [tools, counts] = [file.mapping('toolchain'), file.mapping('counts')];
  const textAt = (inner: Mapping, key: string) => inner.optional(key);
  const countAt = (inner: Mapping, key: string) => inner.count(key);
  const ownName = { pattern: new RegExp(`^${name.replaceAll('.', '\\.')}$`), name: 'the name of its file' };
  return {
    release: file.text('release', ownName),
    commit: file.text('commit', COMMIT),
    date: file.optional('date'),
    toolchain: {
      m2: tools.optional('m2'),
      lean: tools.optional('lean'),
      mathlib: tools.optional('mathlib'),
      other_libs: tools.table('other_libs', textAt),
      images: tools.table('images', textAt),
      models: tools.texts('models'),
      prompts: tools.texts('prompts'),
    },
    checkers: file.table('checkers', textAt),
    artefacts: file.table('artefacts', (all, key) => {
      const artefact = all.mapping(key);
      return {
        hash: artefact.text('hash', HASH),
        ...(artefact.has('size') && { size: artefact.count('size') }),
      };
    }),
    counts: {
      nodes_live: counts.count('nodes_live'),
      by_kind: counts.table('by_kind', countAt),
      by_evidence: counts.table('by_evidence', countAt),
    },
    archived: file.table('archived', textAt),
    ...(file.has('rebuild_check') && { rebuild_check: rebuildOf(file.mapping('rebuild_check')) }),
  };
}

function rebuildOf(check: Mapping): NonNullable<Release['rebuild_check']> {
  return {
    runner: check.optional('runner'),
    graph_hash_reproduced: check.flag('graph_hash_reproduced'),
    ...(check.has('oleans_hash_reproduced') && {
      oleans_hash_reproduced: check.flag('oleans_hash_reproduced'),
    }),
    olean_differences: check
      .mappings('olean_differences')
      .map((each) => ({ file: each.text('file'), reason: each.optional('reason') })),
  };
}
