import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readLines } from '@m2/files';
import {
  isShareAlike,
  isSourceId,
  type Mention,
  mentionFiles,
  mentionShard,
  mentionsFolder,
  readMentions,
} from '@m2/records';
import { compareBytes, quote } from '@m2/text';
import { withWorkFolder } from './work-folder.js';

export interface MentionCounts {
  /** All that were given, and of these the new ones. */
  readonly mentions: number;
  readonly added: number;
  /** Those that this write marked as gone from the source. */
  readonly retired: number;
}

interface MentionOptions {
  /** Whether a mention that is not given again stays as it is. Otherwise it is marked `retired`. */
  readonly isPartial?: boolean | undefined;
}

const MOST_PENDING_CHARACTERS = 4 << 20;

/** Merges mentions into `records/mentions/SOURCE/`. None is ever removed, and a failure changes no file. */
export function writeMentions(
  root: string,
  source: string,
  mentions: Iterable<Mention> | AsyncIterable<Mention>,
  options: MentionOptions = {},
): Promise<MentionCounts> {
  if (!isSourceId(source)) throw new M2Error('invalid', `${quote(source)} is not the id of a source`);
  return withWorkFolder(root, async (work) => {
    const writer = openMentionWriter(root, source, work);
    for await (const mention of mentions) writer.add(mention);
    const { counts, commit } = writer.stage(options);
    commit();
    return counts;
  });
}

/** Sorts through 256 files in `work`, so that it holds a small part of the mentions at a time. */
export function openMentionWriter(root: string, source: string, work: string) {
  const pending = new Map<string, string>();
  const buckets = new Set<string>();
  let pendingCharacters = 0;
  const flush = () => {
    for (const [bucket, text] of pending) appendFileSync(join(work, bucket), text);
    pending.clear();
    pendingCharacters = 0;
  };
  return {
    add(mention: Mention): void {
      if (mention.text && (mention.class !== 'open' || isShareAlike(mention.licence ?? '')))
        throw new M2Error(
          'refused',
          `the mention ${mention.id} holds text, which its licence does not allow`,
        );
      const shard = mentionShard(mention.id);
      const [bucket, line] = [shard.slice(0, 2), `${JSON.stringify(mention)}\n`];
      buckets.add(bucket);
      pending.set(bucket, (pending.get(bucket) ?? '') + line);
      pendingCharacters += line.length;
      if (pendingCharacters > MOST_PENDING_CHARACTERS) flush();
    },
    stage({ isPartial }: MentionOptions): { counts: MentionCounts; commit(): void } {
      flush();
      const folder = join(root, mentionsFolder(source));
      const old = mentionFiles(root, source);
      const bucketOf = (path: string) =>
        /\/([0-9a-f]{2})[0-9a-f]\.jsonl$/.exec(path)?.[1] ?? refuseStray(path);
      const counts = { mentions: 0, added: 0, retired: 0 };
      const changed: string[] = [];
      for (const bucket of new Set([...buckets, ...old.map(bucketOf)])) {
        const given = buckets.has(bucket)
          ? Array.from(readLines(work, bucket), (line): Mention => JSON.parse(line))
          : [];
        const merged = new Map(given.map((mention) => [mention.id, mention]));
        const fresh = new Set(merged.keys());
        counts.mentions += fresh.size;
        for (const { value, path, line } of readMentions(
          root,
          old.filter((each) => bucketOf(each) === bucket),
        )) {
          if (!path.endsWith(`/${mentionShard(value.id)}.jsonl`)) refuseStray(`${path}:${line}`);
          fresh.delete(value.id);
          if (merged.has(value.id)) continue;
          if (!isPartial && !value.retired) counts.retired++;
          merged.set(value.id, isPartial ? value : { ...value, retired: true });
        }
        counts.added += fresh.size;
        for (const [name, text] of filesOf(merged.values())) {
          if (existsSync(join(folder, name)) && readFileSync(join(folder, name), 'utf8') === text) continue;
          writeFileSync(join(work, name), text);
          changed.push(name);
        }
        rmSync(join(work, bucket), { force: true });
      }
      return {
        counts,
        commit() {
          mkdirSync(folder, { recursive: true });
          for (const name of changed) renameSync(join(work, name), join(folder, name));
        },
      };
    },
  };
}

function filesOf(mentions: Iterable<Mention>): Map<string, string> {
  const files = new Map<string, string>();
  for (const mention of [...mentions].sort((a, b) => compareBytes(a.id, b.id))) {
    const name = `${mentionShard(mention.id)}.jsonl`;
    files.set(name, `${files.get(name) ?? ''}${JSON.stringify(mention)}\n`);
  }
  return files;
}

function refuseStray(place: string): never {
  throw new M2Error('refused', `${place}: these mentions are not in the files that their ids name`, {
    remedy: "Another tool wrote them. Move the source's folder away, and import again.",
  });
}
