// Looks at the built packages as a user's tools would: publint on each, and TypeScript on all their declarations.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { ROOT, run } from './shell.js';
import { workspacePackages } from './workspace.js';

const outside = mkdtempSync(join(tmpdir(), 'm2-outside-'));
process.on('exit', () => rmSync(outside, { recursive: true, force: true }));
for (const scope of ['@m2', '@types']) mkdirSync(join(outside, 'node_modules', scope), { recursive: true });
symlinkSync(join(ROOT, 'node_modules/@types/node'), join(outside, 'node_modules/@types/node'));

const imports = [];
for (const { name, folder, group } of workspacePackages(ROOT)) {
  const pkgDir = join(ROOT, folder);
  const manifest = JSON.parse(readFileSync(join(pkgDir, 'package.json'), 'utf8'));
  if (manifest.private) continue;
  // Only what would be published, since publint would walk all of node_modules.
  const copy = join(outside, 'packed', name);
  for (const part of ['package.json', ...manifest.files])
    cpSync(join(pkgDir, part), join(copy, part), { recursive: true });
  const { messages, pkg } = await publint({ pkgDir: copy, pack: false, level: 'warning', strict: true });
  for (const message of messages) console.error(`${name}: ${formatMessage(message, pkg, { color: false })}`);
  if (messages.length > 0) process.exitCode = 1;
  if (group === 'apps') continue;
  symlinkSync(pkgDir, join(outside, 'node_modules', name));
  imports.push(...Object.keys(manifest.exports).map((subpath) => name + subpath.slice(1)));
}

writeFileSync(
  join(outside, 'user.mts'),
  imports.map((name, at) => `export * as library${at} from '${name}';\n`).join(''),
);
const compilerOptions = {
  strict: true,
  noEmit: true,
  module: 'nodenext',
  target: 'es2023',
  types: ['node'],
  skipLibCheck: false,
};
writeFileSync(join(outside, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['user.mts'] }));
run(join(ROOT, 'node_modules/.bin/tsc'), ['--project', outside]);
console.log(`${imports.length} entry points have sound types from outside.`);
