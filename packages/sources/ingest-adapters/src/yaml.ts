import type { Snapshot } from '@m2/ingest';
import { isRecord, positionFinder } from '@m2/text';
import { parseYaml } from '@m2/yaml';

/**
 * A piece of YAML, with each scalar as the text that was written. `fault` is called with the line, from 1,
 * if it is not valid.
 */
function yamlOf(text: string, fault: (line: number, message: string) => void): unknown {
  const document = parseYaml(text);
  const [error] = document.errors;
  if (error)
    return fault(positionFinder(text)(error.pos[0]).line, `this is not valid YAML: ${error.message}`);
  try {
    return document.toJS();
  } catch (cause) {
    if (!(cause instanceof ReferenceError)) throw cause;
    return fault(1, `its aliases cannot be followed: ${cause.message}`);
  }
}

/** The fields between a file's first two `---` lines, and what follows. A file with none is reported. */
export function frontMatterOf(snapshot: Snapshot, path: string) {
  const [, front, body = ''] =
    /^\s*?---[ \t]*\n(.*?\n)---[ \t]*(?:\n(.*))?$/s.exec(snapshot.text(path)) ?? [];
  if (front === undefined) return snapshot.report(path, 1, 'the file has no whole front matter');
  const fields = yamlOf(front, (line, message) => snapshot.report(path, line + 1, message));
  if (isRecord(fields)) return { front, fields, body };
  return fields === undefined ? undefined : snapshot.report(path, 1, 'the front matter has no fields');
}

/**
 * The items of a file that is one block list, one at a time. A faulty item is reported. If it is the last,
 * the file is refused, since that is how one looks that is cut short. `faultOf` says what else an item lacks.
 */
export function* yamlItemsOf(
  snapshot: Snapshot,
  path: string,
  faultOf: (item: unknown) => string | undefined,
): Generator<{ item: unknown; line: number }> {
  let [lines, start, count] = [[] as string[], 0, 0];
  function* parsed(fail: (line: number, message: string) => void) {
    const list = yamlOf(lines.join('\n'), (line, message) => fail(start + line - 1, message));
    if (!Array.isArray(list)) return;
    const fault = faultOf(list[0]);
    if (fault) fail(start, fault);
    else yield { item: list[0] as unknown, line: start };
  }
  let indent: string | undefined;
  for (const text of snapshot.lines(path)) {
    count++;
    if (indent === undefined && /^\s*(?:#|---|$)/.test(text)) continue;
    const own = /^( *)-(?:\s|$)/.exec(text)?.[1];
    indent ??= own ?? snapshot.refuse(path, count, 'the file is not a list with a dash before each item');
    if (own === indent) {
      yield* parsed((line, message) => snapshot.report(path, line, message));
      [lines, start] = [[], count];
    }
    lines.push(text);
  }
  yield* parsed((line, message) => snapshot.refuse(path, line, `the file seems cut short: ${message}`));
}
