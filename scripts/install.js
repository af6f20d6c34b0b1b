import { pnpm, run } from './shell.js';

export function install() {
  // Without this pnpm stops to ask before it replaces a node_modules that npm made.
  pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false']);
}

/** The commands are bundled from the sources, so this needs no library to be built. */
export function bundleCommands() {
  for (const app of ['site', 'cli', 'lemma', 'lemma-lab'])
    run(process.execPath, [`apps/${app}/scripts/build.js`]);
}
