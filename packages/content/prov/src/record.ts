import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { headCommit, mergeBase } from '@m2/git';
import type { LooseNode } from '@m2/node';
import { parsePerson } from '@m2/records';
import { isProvisionalId } from '@m2/tag';
import { appendRegister, readNodeFile } from '@m2/tree';
import { changesSince, type NodeChange } from './changes.js';
import { changedFields } from './fields.js';
import { type Author, faultOfAuthor, type LogLine, timeOf } from './line.js';
import { appendToLogs, logPathOf } from './log.js';

export interface RecordOptions {
  /** The revision to compare with. By default HEAD, and for a person also the start of the branch. */
  readonly since?: string | undefined;
  readonly dryRun?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** The lines that were added to the log of one node. */
export interface Recorded {
  readonly tag: string;
  readonly path: string;
  readonly lines: readonly LogLine[];
}

type Edit = Pick<NodeChange, 'tag' | 'before' | 'after' | 'logPath' | 'unrecorded'>;

/** Puts to the author's name each field that has changed, and has no new line yet. */
export async function recordChanges(
  root: string,
  given: Author,
  options: RecordOptions = {},
): Promise<Recorded[]> {
  const author = checkAuthor(given);
  const { since, signal } = options;
  const head = await headCommit(root);
  // Earlier commits of a branch may be a person's, so an agent does not claim them unasked.
  const start = since !== undefined || (head && !author.agent) ? await mergeBase(root, since) : head;
  const edits = new Map<string, Edit>();
  for (const commit of new Set([since === undefined ? head : start, start])) {
    for (const change of await changesSince(root, commit, { signal })) {
      const known = edits.get(change.tag);
      const isNew = known?.unrecorded.some(({ field }) => field === '*');
      const more = change.unrecorded.filter(
        ({ field }) => !isNew && !known?.unrecorded.some((each) => each.field === field),
      );
      if (more.length > 0)
        edits.set(change.tag, { ...change, unrecorded: [...more, ...(known?.unrecorded ?? [])] });
    }
  }
  return record(root, [...edits.values()], author, options.dryRun);
}

/**
 * Writes a node's file, and a line in its log for each field that differs from the file that was there.
 * It needs no git, and never claims an edit of someone else's. With `registersBindings: false`, the caller
 * writes the lines of `registers/bindings.reg`.
 */
export function saveNode(
  root: string,
  node: LooseNode,
  given: Author,
  { registersBindings = true } = {},
): readonly LogLine[] {
  const author = checkAuthor(given);
  const { tag, path, text } = node;
  if (!/^nodes\/[^./][^/]*\/[^/]+$/.test(path) || !path.endsWith(`/${tag}.md`)) {
    throw new M2Error('invalid', `${path} is not where the node ${tag} belongs in a tree`, {
      remedy: 'Give parseNode the path from the root of the tree, such as nodePath(tag).',
    });
  }
  const before = readNodeFile(root, { id: tag, path }).node;
  const edit = {
    tag,
    before,
    after: node,
    logPath: logPathOf(node),
    unrecorded: changedFields(before, node),
  };
  // The log goes first: an interrupt may leave a line with no edit, and never an edit with no author.
  const [recorded] = record(root, [edit], author, false, registersBindings);
  writeFileAtomic(join(root, path), text);
  return recorded?.lines ?? [];
}

function checkAuthor({ agent, model, prompt, run, human }: Author): Author {
  const author = { agent, model, prompt, run, human: human === undefined ? undefined : parsePerson(human) };
  const stray = !agent && (model ?? prompt ?? run) !== undefined;
  const fault = stray ? 'a model, a prompt or a run needs an agent' : faultOfAuthor(author);
  if (fault === undefined) return author;
  throw new M2Error('invalid', fault, {
    remedy: 'Name a person; or bot:NAME and the person that it acts for; or NAME@VERSION and its run.',
  });
}

function record(
  root: string,
  edits: readonly Edit[],
  author: Author,
  dryRun = false,
  registersBindings = true,
): Recorded[] {
  const at = timeOf();
  const recorded = edits.map(({ tag, logPath, unrecorded }) => ({
    tag,
    path: logPath,
    lines: unrecorded.map((change) => ({ ...change, ...author, at })),
  }));
  if (dryRun) return recorded;
  appendToLogs(root, new Map(recorded.map(({ path, lines }) => [path, lines])));
  const bound = edits.flatMap((edit) => newBindings(edit, author));
  if (registersBindings && bound.length > 0) appendRegister(root, 'bindings', bound);
  return recorded;
}

/** The register of bindings is what keeps an author from reviewing their own. */
function newBindings({ tag, before, after, unrecorded }: Edit, { human, agent = '' }: Author) {
  // Minting rewrites no register. It moves the log, which names the author too.
  if (isProvisionalId(tag) || !unrecorded.some(({ field }) => field === 'formal' || field === '*')) return [];
  const namesOf = (node: LooseNode | undefined) =>
    (node?.fields.formal ?? []).flatMap(({ system, decl, adapter }) =>
      system === 'lean4' ? [decl, adapter ?? []].flat() : [],
    );
  const [old, fresh] = [namesOf(before), namesOf(after)];
  const dropped = old.filter((name) => !fresh.includes(name));
  return [...new Set(fresh.filter((name) => !old.includes(name)))].map((name, index) => ({
    tag,
    system: 'lean4',
    old: dropped[index] ?? '',
    new: name,
    cause: dropped[index] ? 'rebind' : 'bind',
    mathlib: '',
    author: human ?? agent,
  }));
}
