import { didYouMean } from '@m2/diagnostics';
import { isRecord, quote } from '@m2/text';
import { manifestPath } from '../corpus/paths.js';
import { fault, parseYaml, readText } from '../corpus/text-files.js';
import { HEADING_ROLES, HEADINGS, type HeadingRole } from './headings.js';
import { TEMPLATE_ROLES, TEMPLATES, type TemplateRole } from './templates.js';
import { CUE_TYPES, type Waiver } from './waivers.js';

export interface Tables {
  template(name: string): TemplateRole | undefined;
  heading(text: string): HeadingRole | undefined;
  readonly waivers: readonly Waiver[];
}

/** The built-in tables, under what the corpus at `root` adds to them. */
export function readTables(root?: string): Tables {
  return {
    template: lookUp(ownRoles(root, 'templates.yaml', TEMPLATE_ROLES), TEMPLATES),
    heading: lookUp(ownRoles(root, 'headings.yaml', HEADING_ROLES), HEADINGS),
    waivers: readWaivers(root),
  };
}

export const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();

/** The corpus goes before the built-in table. Within each, a whole name goes first, then the first pattern. */
function lookUp<Role extends string>(own: [string, Role][], builtIn: Partial<Record<Role, string>>) {
  const usual = (Object.entries(builtIn) as [Role, string][]).flatMap(([role, names]) =>
    names.split(/,\s+/).map((name): [string, Role] => [name, role]),
  );
  const [first, second] = [own, usual].map((entries) => {
    const [whole, patterns] = [new Map(entries), entries.filter(([name]) => name.includes('*'))];
    const fits = (pattern: string, key: string) =>
      pattern.startsWith('*') ? key.endsWith(pattern.slice(1)) : key.startsWith(pattern.slice(0, -1));
    return (key: string) => whole.get(key) ?? patterns.find(([pattern]) => fits(pattern, key))?.[1];
  });
  return (name: string) => first?.(keyOf(name)) ?? second?.(keyOf(name));
}

export function readManifest(root: string | undefined, name: string) {
  const path = manifestPath(name);
  return { path, ...parseYaml((root && readText(root, path)) ?? '', path) };
}

function ownRoles<Role extends string>(root: string | undefined, name: string, roles: readonly Role[]) {
  const { path, value, lineOf } = readManifest(root, name);
  if (value === null) return [];
  if (!isRecord(value)) throw fault(path, 1, 'this is no mapping', 'Write one "NAME: ROLE" on each line.');
  return Object.entries(value).map(([key, given]): [string, Role] => {
    const role = roles.find((each) => each === given);
    if (role) return [keyOf(key), role];
    const remedy = didYouMean(String(given), roles) ?? `Use one of: ${roles.join(', ')}.`;
    throw fault(path, lineOf(key), `${quote(key)} has no known role`, remedy);
  });
}

function readWaivers(root: string | undefined): Waiver[] {
  const { path, value, lineOf } = readManifest(root, 'waivers.yaml');
  const remedy = 'Write a list. Each entry has an id, a reason, and one or more of page, cue and label.';
  if (value === null) return [];
  if (!Array.isArray(value)) throw fault(path, 1, 'this is no list', remedy);
  return value.map((entry, index) => {
    const { id, reason, page, cue, label, ...others } = isRecord(entry)
      ? entry
      : ({} as Record<string, unknown>);
    const problem = [
      Object.keys(others).length > 0 && `has the unknown key ${quote(Object.keys(others)[0] ?? '')}`,
      (typeof id !== 'string' || !id) && 'has no id',
      (typeof reason !== 'string' || !reason.trim()) && 'has no reason',
      page !== undefined && !Number.isInteger(page) && 'has a page that is no number',
      cue !== undefined &&
        !CUE_TYPES.some((each) => each === cue) &&
        `has a cue other than ${CUE_TYPES.join(', ')}`,
      label !== undefined && typeof label !== 'string' && 'has a label that is no text',
      (page ?? cue ?? label) === undefined && 'would cover every cue',
    ].find(Boolean);
    if (problem) throw fault(path, lineOf(index), `this waiver ${problem}`, remedy);
    return entry as Waiver;
  });
}
