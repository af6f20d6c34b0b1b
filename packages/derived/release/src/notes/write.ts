import { join } from 'node:path';

import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import {
  changedCounts,
  compareReleases,
  librariesOfRelease,
  type Release,
  readReleaseLevels,
  readReleaseNotes,
  releasePaths,
} from '@m2/records';
import { compareBytes, markdownTable } from '@m2/text';
import { allReleases, findRelease } from '../find.js';
import { causeOf, type Levels, NO_RELEASE, resolutionsOf, type Side, sideOf, topicSizes } from './changes.js';

export interface NotesOptions {
  /** Defaults to the release before `to`. */
  readonly from?: string | undefined;
  /** Defaults to the last release. */
  readonly to?: string | undefined;
  /** Takes the place of the summary that is there. */
  readonly summary?: string | undefined;
  /** Writes nothing. */
  readonly dryRun?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

type Rows = (string | number)[][];

const NO_SUMMARY = '<!-- Say here, in a few sentences, what this release brings. -->';

/** Writes the notes of a release again. Its summary stays, and so does each cause whose numbers have not changed. */
export async function writeReleaseNotes(
  root: string,
  options: NotesOptions = {},
): Promise<{ path: string; text: string }> {
  const to = findRelease(root, options.to);
  const isEarlier = ({ release }: Release) => compareReleases(release, to.release) < 0;
  const from =
    options.from === undefined ? allReleases(root).findLast(isEarlier) : findRelease(root, options.from);
  if (from && !isEarlier(from))
    throw new M2Error('invalid', `${from.release} does not come before ${to.release}`);
  const text = await composeNotes(root, from, to, readReleaseLevels(root, to.release), options);
  const path = releasePaths(to.release).notes;
  if (!options.dryRun) writeFileAtomic(join(root, path), text);
  return { path, text };
}

export async function composeNotes(
  root: string,
  from: Release | undefined,
  to: Release,
  levels: Levels,
  { summary, signal }: Pick<NotesOptions, 'summary' | 'signal'>,
): Promise<string> {
  const before = from ? await sideOf(root, from, readReleaseLevels(root, from.release), signal) : NO_RELEASE;
  const after = await sideOf(root, to, levels, signal);
  const old = readReleaseNotes(root, to.release);
  const counts = changedCounts(from?.counts, to.counts).map(({ count, before: was, after: is }) => {
    const kept = old?.counts.find((row) => row.count === count && row.before === was && row.after === is);
    const cause = kept?.cause || causeOf(count, before, after);
    return `| \`${count}\` | ${was} | ${is} | ${signed(is - was)} | ${cause} |`;
  });
  const countsTable = ['| Count | Before | After | Change | Cause |', '|---|---|---|---|---|', ...counts];
  const mention = (tag: string) =>
    `${(after.nodes.get(tag) ?? before.nodes.get(tag))?.name ?? 'Not in the tree'} (${tag})`;
  const sections: [string, string[], Rows][] = [
    ['Topics', ['Topic', 'Before', 'After', 'Change'], topicRows(before, after, mention)],
    ['Evidence', ['Node', 'Before', 'After'], movedRows('evidence', before, after, mention)],
    ['Fidelity', ['Node', 'Before', 'After'], movedRows('fidelity', before, after, mention)],
    ['Resolved', ['Question', 'Outcome', 'By', 'Its evidence'], resolvedRows(before, after, mention)],
    ['Retired', ['Node', 'Reason', 'Successors'], retiredRows(before, after, mention)],
    [
      'Bindings',
      ['Node', 'Cause', 'Old declaration', 'New declaration'],
      bindingRows(before, after, mention),
    ],
    ['Pins', ['Pin', 'Before', 'After'], pinRows(from, to)],
  ];
  const parts = [
    `# Release ${to.release}`,
    from ? `Changes since ${from.release}.` : 'The first release.',
    `## Summary\n\n${(summary ?? old?.summary)?.trim() || NO_SUMMARY}`,
    `## Counts\n\n${counts.length > 0 ? countsTable.join('\n') : 'No change.'}`,
    ...sections.map(([title, head, rows]) => `## ${title}\n\n${markdownTable(head, rows) || 'No change.'}`),
  ];
  return `${parts.join('\n\n')}\n`;
}

type Mention = (tag: string) => string;

function signed(change: number): string {
  return change > 0 ? `+${change}` : String(change);
}

function topicRows(before: Side, after: Side, mention: Mention): Rows {
  const [was, is] = [topicSizes(before), topicSizes(after)];
  return [...new Set([...was.keys(), ...is.keys()])].sort(compareBytes).flatMap((tag) => {
    const [from = 0, to = 0] = [was.get(tag), is.get(tag)];
    return from === to ? [] : [[mention(tag), from, to, signed(to - from)]];
  });
}

function movedRows(scale: 'evidence' | 'fidelity', before: Side, after: Side, mention: Mention): Rows {
  return [...after.levels.values()].flatMap(({ tag, [scale]: level }) => {
    const was = before.levels.get(tag)?.[scale] ?? level;
    return was === level ? [] : [[mention(tag), was || 'none', level || 'none']];
  });
}

function resolvedRows(before: Side, after: Side, mention: Mention): Rows {
  const known = resolutionsOf(before);
  return [...resolutionsOf(after)]
    .filter(([key, { outcome }]) => known.get(key)?.outcome !== outcome)
    .map(([, { question, outcome, by }]) => [
      mention(question),
      outcome,
      mention(by),
      after.levels.get(by)?.evidence ?? '',
    ]);
}

function retiredRows(before: Side, after: Side, mention: Mention): Rows {
  return [...after.nodes].flatMap(([tag, { retired }]) =>
    retired && !before.nodes.get(tag)?.retired
      ? [[mention(tag), retired.reason, (retired.successor ?? []).map(mention).join(', ')]]
      : [],
  );
}

/** A merge may put new lines of the register between old ones, so they are told apart by what they say. */
function bindingRows(before: Side, after: Side, mention: Mention): Rows {
  const keyOf = ({ line: _line, ...record }: Side['bindings'][number]) => JSON.stringify(record);
  const known = new Set(before.bindings.map(keyOf));
  return after.bindings
    .filter((record) => ['rename', 'refactor'].includes(record.cause) && !known.has(keyOf(record)))
    .map((record) => [mention(record.tag), record.cause, record.old, record.new]);
}

function pinRows(from: Release | undefined, to: Release): Rows {
  const pinsOf = (release: Release): [string, string][] => {
    const { m2, lean, images, models, prompts } = release.toolchain;
    const lists = { models: models.join(', '), prompts: prompts.join(', ') };
    return [{ m2, Lean: lean }, librariesOfRelease(release), images, lists].flatMap((each) =>
      Object.entries(each),
    );
  };
  const [was, is] = [new Map(from && pinsOf(from)), new Map(pinsOf(to))];
  return Array.from(new Set([...is.keys(), ...was.keys()]), (pin) => [
    pin,
    was.get(pin) || 'none',
    is.get(pin) || 'none',
  ]).filter(([, old, fresh]) => old !== fresh);
}
