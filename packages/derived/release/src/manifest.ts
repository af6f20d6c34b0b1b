import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readImages } from '@m2/compute';
import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { hashOf } from '@m2/hash';
import { readLogs } from '@m2/prov';
import { formatReleaseLevels, type Release, releaseCountsOf, releasePaths } from '@m2/records';
import { compareBytes, normalizeText, quote } from '@m2/text';
import { parseDocument, stringify } from 'yaml';
import { formatOleans } from './oleans.js';
import { dayOf, type ReleaseOptions } from './options.js';
import type { Rebuilt } from './rebuild.js';

export interface MorePins {
  /** Pinned beside the models and prompts that the provenance logs name. */
  readonly models?: readonly string[] | undefined;
  readonly prompts?: readonly string[] | undefined;
  /** Files that are published with the release, by a name such as `site`. */
  readonly artefacts?: Readonly<Record<string, string>> | undefined;
}

const OWN_ARTEFACTS = ['graph', 'levels', 'search', 'oleans'];

export function manifestOf(
  { release, commit }: Pick<Release, 'release' | 'commit'>,
  { root, pins, graphHash, search, levels, oleans, statuses }: Rebuilt,
  given: Release['artefacts'],
  options: ReleaseOptions & MorePins,
): Release {
  const { mathlib = '', ...other_libs } = pins?.libraries ?? {};
  const lines = [...readLogs(root).values()].flatMap((log) => log.lines);
  const named = (key: 'model' | 'prompt', more: readonly string[] = []) =>
    [...new Set([...lines.flatMap((line) => line[key] ?? []), ...more])].sort(compareBytes);
  const replays = statuses.flatMap(({ bindings }) => bindings.flatMap(({ replay }) => replay ?? []));
  return {
    release,
    commit,
    date: dayOf(options),
    toolchain: {
      ...{ m2: options.m2Version, lean: pins?.lean ?? '', mathlib, other_libs, images: imagesOf(root) },
      models: named('model', options.models),
      prompts: named('prompt', options.prompts),
    },
    checkers: Object.fromEntries(
      replays.flatMap(({ checkers, sandbox, probed }) =>
        Object.entries({ ...checkers, sandbox: probed ? sandbox : 'none' }),
      ),
    ),
    artefacts: {
      graph: { hash: graphHash },
      levels: artefactOf(formatReleaseLevels(levels)),
      search,
      ...(oleans && { oleans: { hash: hashOf(formatOleans(oleans)) } }),
      ...given,
    },
    counts: releaseCountsOf(levels),
    archived: {},
  };
}

export function hashArtefacts(files: MorePins['artefacts'] = {}): Release['artefacts'] {
  const entries = Object.entries(files).map(([name, path]) => {
    if (OWN_ARTEFACTS.includes(name) || !/^[a-z][\w-]*$/.test(name))
      throw new M2Error('invalid', `${quote(name)} cannot be the name of a further artefact`);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile())
      throw new M2Error('invalid', `the artefact ${name} is no file: ${path}`);
    return [name, artefactOf(readFileSync(path))] as const;
  });
  return Object.fromEntries(entries);
}

/** What is empty is left out. */
export function formatManifest(release: Release): string {
  const isEmpty = (value: unknown) =>
    value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return stringify({ version: 1, ...release }, (_key, value) => (isEmpty(value) ? undefined : value), {
    lineWidth: 0,
  });
}

/** Keeps all else in the file, comments too. */
export function recordRebuild(root: string, release: string, check: Release['rebuild_check']): void {
  const path = join(root, releasePaths(release).manifest);
  const document = parseDocument(normalizeText(readFileSync(path, 'utf8')));
  document.set('rebuild_check', check);
  writeFileAtomic(path, document.toString({ lineWidth: 0 }));
}

function artefactOf(content: string | Uint8Array) {
  return { hash: hashOf(content), size: Buffer.byteLength(content) };
}

function imagesOf(root: string): Record<string, string> {
  const pinned = readImages(root).flatMap(({ name, ...rest }) =>
    ['amd64', 'arm64'].flatMap((arch) => (rest[arch] ? [[`${name}/${arch}`, `${name}@${rest[arch]}`]] : [])),
  );
  return Object.fromEntries(pinned);
}
