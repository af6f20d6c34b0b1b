import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, run } from './shell.js';

export function install() {
  // Without this pnpm stops to ask before it replaces a node_modules that npm made.
  pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], ownHeaders());
}

/** Where SQLite has to be compiled, node-gyp would download the headers that came with this Node. @returns {Record<string, string>} */
function ownHeaders() {
  const prefix = join(realpathSync(process.execPath), '../..');
  return existsSync(join(prefix, 'include/node/node.h')) ? { npm_config_nodedir: prefix } : {};
}

/** The commands are bundled from the sources, so this needs no library to be built. */
export function bundleCommands() {
  for (const app of ['site', 'cli', 'lemma', 'lemma-lab'])
    run(process.execPath, [`apps/${app}/scripts/build.js`]);
}
