import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { M2Error } from '@m2/diagnostics';
import { readTextFile, writeFileAtomic } from '@m2/files';
import { scanLean } from '@m2/lean';
import { parse, TomlError } from 'smol-toml';
import { MAX_CONFIG_BYTES } from './manifest.js';

type Table = Record<string, unknown>;

/** Makes a project's lakefile ask for `ref` of a dependency, and changes no other byte. The file is never run. */
export function pinInLakefile(project: string, dependency: string, ref: string): void {
  const file = existsSync(join(project, 'lakefile.lean')) ? 'lakefile.lean' : 'lakefile.toml';
  const read = readTextFile(project, file, MAX_CONFIG_BYTES);
  if (!read.ok)
    throw new M2Error('refused', `${file}: ${read.problem.message}`, { remedy: read.problem.remedy });
  const text = (file === 'lakefile.lean' ? pinInLean : pinInToml)(read.text, dependency, ref);
  if (text === undefined) {
    throw new M2Error('refused', `${file} does not require ${dependency} in a form that m2 can edit`, {
      remedy: 'Give its revision as a plain string in its "require".',
    });
  }
  writeFileAtomic(join(project, file), text);
}

/** Tries each place where the revision could stand, and takes the edit after which the file says what is wanted. */
export function pinInToml(text: string, dependency: string, ref: string): string | undefined {
  const wanted = parsed(text);
  const entry = [wanted?.require].flat().find((each) => (each as Table | undefined)?.name === dependency) as
    | Table
    | undefined;
  if (!entry) return undefined;
  const holder = (entry.source ?? entry) as Table;
  const isByVersion = 'version' in entry && !('git' in entry) && holder === entry;
  const [key, value] = isByVersion ? ['version', `git#${ref}`] : ['rev', ref];
  const isNew = !(key in holder);
  holder[key] = value;

  const string = String.raw`(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')`;
  const literal = JSON.stringify(value);
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const edits: [pattern: string, put: (found: string) => string][] = isNew
    ? [
        [String.raw`\b(?:name|url)[ \t]*=.*`, (found) => `${found}${lineEnd}${key} = ${literal}`],
        [String.raw`\b(?:name|url)[ \t]*=[ \t]*${string}`, (found) => `${found}, ${key} = ${literal}`],
      ]
    : [[String.raw`(?<=\b${key}["']?[ \t]*=[ \t]*)${string}`, () => literal]];
  for (const [pattern, put] of edits) {
    for (const { 0: found, index } of text.matchAll(new RegExp(pattern, 'g'))) {
      const edited = text.slice(0, index) + put(found) + text.slice(index + found.length);
      if (isDeepStrictEqual(parsed(edited), wanted)) return edited;
    }
  }
  return undefined;
}

const STRING = '"[^"]*"';
const REQUIRE = new RegExp(
  String.raw`(?<![\w.'])require\s+(?:${STRING}\s*/\s*)?(?<name>${STRING}|«[^»]*»|[\p{L}\p{N}_'.]+)` +
    String.raw`(?<version>\s*@\s*(?:git\s*)?${STRING})?` +
    String.raw`(?:\s+from\s+git\s+(?<url>${STRING})(?:\s*@\s*(?<rev>${STRING}))?)?(?<other>\s*(?:@(?!\[)|from\b|\+\+))?`,
  'dgu',
);

export function pinInLean(text: string, dependency: string, ref: string): string | undefined {
  const nameAt = (place: [number, number] = [0, 0]) => text.slice(...place).replace(/["«»]/g, '');
  const matches = [...scanLean(text).code.matchAll(REQUIRE)].filter(
    ({ indices }) => nameAt(indices?.groups?.name) === dependency,
  );
  const { name, version, url, rev, other } = matches[0]?.indices?.groups ?? {};
  if (matches.length !== 1 || !name || other) return undefined;
  const put = (start: number, end: number, part: string) => text.slice(0, start) + part + text.slice(end);
  const literal = JSON.stringify(ref);
  if (rev) return put(...rev, literal);
  if (url) return put(url[1], url[1], ` @ ${literal}`);
  return put(...(version ?? [name[1], name[1]]), ` @ git ${literal}`);
}

function parsed(text: string): Table | undefined {
  try {
    return parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}
