// Compares what programs can depend on with the files in snapshots/. With --update, records additions.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'oxc-parser';
import { ROOT } from './shell.js';
import { workspacePackages } from './workspace.js';

/** @typedef {Record<string, { type: string, choices?: string[] }>} Flags */
/** @typedef {{ name: string, args?: Record<string, { count?: string }>, flags?: Flags }} Command */

/** One line for each promise, so that a diff shows exactly what was added and what was taken away. */
const SURFACES = {
  'exports.txt': exportLines,
  'commands.txt': () => ['m2', 'lemma', 'lemma-lab'].flatMap(commandLines),
};

for (const [name, linesOf] of Object.entries(SURFACES)) {
  const path = join(ROOT, 'snapshots', name);
  const current = linesOf().sort();
  const recorded = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  const removed = recorded.filter((line) => !current.includes(line));
  const added = current.filter((line) => !recorded.includes(line));
  for (const line of removed) console.log(`snapshots/${name}: removed  ${line}`);
  for (const line of added) console.log(`snapshots/${name}: added    ${line}`);

  if (removed.length > 0)
    refuse('Nothing that was released may be removed. Delete a line by hand only if it never was.');
  else if (added.length === 0) console.log(`snapshots/${name}: ${current.length} lines, unchanged`);
  else if (process.argv.includes('--update')) writeFileSync(path, `${current.join('\n')}\n`);
  else refuse('Each addition is a promise. To make it: pnpm snapshots --update');
}

/** @param {string} message */
function refuse(message) {
  console.error(message);
  process.exitCode = 1;
}

function exportLines() {
  return workspacePackages(ROOT)
    .filter(({ group }) => group !== 'apps')
    .flatMap(({ name, folder }) => {
      /** @type {{ exports: Record<string, Record<string, string>> }} */
      const { exports } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
      return Object.entries(exports).map(([subpath, targets]) => ({
        name: name + subpath.slice(1),
        index: join(ROOT, folder, targets['@m2/source'] ?? ''),
      }));
    })
    .flatMap(({ name, index }) => {
      const entries = parseSync(index, readFileSync(index, 'utf8')).module.staticExports.flatMap(
        (each) => each.entries,
      );
      return entries.map(
        ({ exportName, isType }) => `${name} ${isType ? 'type' : 'value'} ${exportName.name}`,
      );
    });
}

/** @param {string} program */
function commandLines(program) {
  /** @type {{ commands: Command[], flags: Flags }} */
  const help = JSON.parse(
    execFileSync(process.execPath, [join(ROOT, `bin/${program}.js`), '--help', '--json'], {
      encoding: 'utf8',
    }),
  );
  return [{ name: '*', flags: help.flags }, ...help.commands].flatMap(
    (/** @type {Command} */ { name, args = {}, flags = {} }) => [
      `${program} ${name}`,
      ...Object.values(args).map(
        ({ count = 'one' }, index) => `${program} ${name} argument ${index + 1} (${count})`,
      ),
      ...Object.entries(flags).flatMap(([flag, { type, choices = [`(${type})`] }]) =>
        choices.map((choice) => `${program} ${name} --${flag} ${choice}`),
      ),
    ],
  );
}
