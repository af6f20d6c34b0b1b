import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { createFileAtomic, readTextIfPresent, walkFiles, writeFileAtomic } from '@m2/files';
import { registerHeader, registerPath } from './registers.js';
import { isTree } from './root.js';
import { STARTER_MACRO_FILES } from './starter-macros.js';

const IGNORED = ['/build/', '/_site/', '.lake/'];
/** Git may be set to check files out with CRLF. A node would then not be canonical, and code would lose its hash. */
const ATTRIBUTES = ['/nodes/**/*.md text eol=lf', '/compute/** -text'];

const README = `# A tree of mathematics

Each file under \`nodes/\` is one concept, definition, statement, proof or example.

| Command | Does |
|---|---|
| \`m2 new concept "Prime number"\` | Starts a node |
| \`m2 check\` | Reports what is wrong, and where |
| \`m2 prov record --by github:LOGIN\` | Logs your edits, as the gate asks |
| \`m2 audit --changed\` | Tells whether a branch passes the gate |
| \`m2 site serve\` | Shows the wiki, and follows your edits |
| \`m2 mint\` | Gives new nodes their permanent tags |
`;

interface InitOptions {
  readonly template?: string | undefined;
  /** Files to copy into `.github/workflows/`. */
  readonly workflows?: readonly string[] | undefined;
}

export interface InitResult {
  readonly root: string;
  readonly created: readonly string[];
  /** Files that were there already, and stay as they were. */
  readonly kept: readonly string[];
}

/** Makes `folder` a tree: an empty one, or a copy of the tree at `template`. No file is overwritten. */
export function initTree(folder: string, { template, workflows }: InitOptions = {}): InitResult {
  const root = resolve(folder);
  if (existsSync(root) && !statSync(root).isDirectory())
    throw new M2Error('invalid', `${root} is not a folder`);
  if (isTree(root)) {
    throw new M2Error('refused', `${root} is a tree already`, {
      remedy: 'Name another folder, or add a node: m2 new',
    });
  }

  const files = new Map<string, string | Uint8Array>([
    ['README.md', README],
    ...STARTER_MACRO_FILES,
    [registerPath('tags'), registerHeader('tags')],
  ]);
  for (const path of template === undefined ? [] : walkFiles(template, '.').files) {
    files.set(path, readFileSync(join(template ?? '', path)));
  }
  for (const path of workflows ?? []) files.set(`.github/workflows/${basename(path)}`, readFileSync(path));

  const result = { root, created: [] as string[], kept: [] as string[] };
  for (const [path, content] of files)
    result[createFileAtomic(join(root, path), content) ? 'created' : 'kept'].push(path);
  mkdirSync(join(root, 'nodes'), { recursive: true });
  addLines(root, '.gitignore', IGNORED);
  addLines(root, '.gitattributes', ATTRIBUTES);
  return result;
}

function addLines(root: string, name: string, wanted: readonly string[]): void {
  const path = join(root, name);
  const lines = readTextIfPresent(root, name, 1 << 20)?.split('\n');
  const missing = wanted.filter((line) => !lines?.includes(line)).map((line) => `${line}\n`);
  const old = lines ? readFileSync(path, 'utf8') : '';
  writeFileAtomic(path, old + (/[^\n]$/.test(old) ? '\n' : '') + missing.join(''));
}
