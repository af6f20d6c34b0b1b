import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findingLines, type Style } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import { countOf } from '@m2/text';
import type { WikiOptions, WikiReport } from '@m2/wiki';
import type { Flag } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';

/** The flags that say which wiki to make, whether it is then written or served. */
export const WIKI_FLAGS = {
  title: {
    type: 'string',
    value: 'TEXT',
    description: 'The title of the site (default: that of its top topic)',
  },
  date: {
    type: 'string',
    value: 'YYYY-MM-DD',
    description: 'A date for the foot of each page (default: none)',
  },
  build: {
    type: 'string',
    value: 'DIR',
    description: 'Show the build in DIR (default: the last "m2 build" here, if unedited)',
  },
  spec: {
    type: 'string',
    value: 'DIR',
    description: 'A folder of Markdown files, shown as the specification',
  },
  store: {
    type: 'string',
    value: 'DIR',
    description: "Show projects' unmerged runs too, from DIR/runs/, such as build",
  },
  content: { type: 'string', value: 'DIR', description: 'Another name for --root' },
} as const satisfies Record<string, Flag>;

export const DEFAULT_PORT = 8000;

export const LISTENING_FLAGS = {
  port: {
    type: 'integer',
    value: 'N',
    description: `The port (default: ${DEFAULT_PORT}; 0 takes any free one)`,
  },
  host: { type: 'string', value: 'HOST', description: 'The address to listen on (default: 127.0.0.1)' },
} as const satisfies Record<string, Flag>;

export const CLOUDFLARE_FLAG = {
  cloudflare: { type: 'boolean', description: 'For Cloudflare Pages: a worker serves the short links' },
} as const satisfies Record<string, Flag>;

type WikiInput = Readonly<Record<keyof typeof WIKI_FLAGS | 'url', string | undefined>>;

const MOST_LISTED = 10;

export async function wikiOf(
  input: WikiInput,
  context: Context,
): Promise<{ root: string; options: WikiOptions }> {
  const { title, date, build, url, spec, store, content } = input;
  const root = await rootOf(content, context);
  const built = build === undefined ? ownBuild(root, context) : { build };
  return { root, options: { assets: context.asset('site'), title, date, url, spec, store, ...built } };
}

/** Anyone can write to `build/`, so it is shown only while this machine's cache knows it for its own. */
function ownBuild(root: string, context: Context): Pick<WikiOptions, 'build' | 'vouchForBuild'> {
  const build = join(root, 'build');
  let hasWarned = false;
  async function vouchForBuild(): Promise<boolean> {
    if (!existsSync(join(build, 'status.json'))) return false;
    const { vouchedBuild } = await import('@m2/build');
    const { cacheDir, configDir } = context;
    const isVouched = (await vouchedBuild(root, { cacheDir, configDir })) !== undefined;
    if (!isVouched && !hasWarned) {
      context.log('build/ is not as m2 built it on this machine, so it is not shown. Run: m2 build');
    }
    hasWarned = !isVouched;
    return isVouched;
  }
  return { build, vouchForBuild };
}

async function rootOf(content: string | undefined, context: Context): Promise<string> {
  if (content === undefined) return context.root();
  if (context.rootFlag !== undefined && context.rootFlag !== resolve(content)) {
    throw new M2Error('invalid', '--content and --root name different trees', {
      remedy: 'Give one of them.',
    });
  }
  const { findRoot } = await import('@m2/tree');
  return findRoot(content, { upwards: false });
}

/** What the site lacks, in a few lines. `--json` and `m2 check` have the whole of it. */
export function lackLines({ findings, dangling, circular, unbuilt }: WikiReport, style: Style): string[] {
  const part = <Item>(items: readonly Item[], heading: string, linesOf: (shown: Item[]) => string[]) => {
    const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
    const lines = [...linesOf(items.slice(0, MOST_LISTED)), ...more].map((line) => `  ${line}`);
    return items.length > 0 ? [style.yellow(heading), ...lines] : [];
  };
  const inOneLine = (tags: string[]) => [tags.join(' ')];
  const faults = [
    ...part(findings, `Left out, for ${countOf(findings.length, 'fault')}:`, (shown) =>
      findingLines(shown, style),
    ),
    ...part(dangling, `Marked on the pages, ${countOf(dangling.length, 'dangling link')}:`, (shown) =>
      shown.map(({ path, target }) => `${path}: ${target}`),
    ),
    ...part(circular, `No closure for ${countOf(circular.length, 'node')} on or above a cycle:`, inOneLine),
  ];
  return [
    ...faults,
    ...(faults.length > 0 ? ['"m2 check" gives the line and the remedy of each.'] : []),
    ...part(
      unbuilt,
      `Status computed from the tree for ${countOf(unbuilt.length, 'node')} newer than the build:`,
      inOneLine,
    ),
  ];
}
