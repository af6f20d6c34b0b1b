// npm runs this before it packs the checkout, and when it installs m2 from a git URL.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { bundleCommands } from './install.js';
import { pnpm, ROOT, run } from './shell.js';

// pnpm runs `prepare` after each of its own installs, which must not start another one.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // It is meant for the outer install, and npm 11 refuses it in one that is not global.
  delete process.env.npm_config_allow_scripts;
  installAndBundle();
  repairGlobalGitInstall();
}

function installAndBundle() {
  // The outer npm's settings would otherwise reach the inner commands.
  const local = { CI: 'true', npm_config_global: 'false', npm_config_location: 'project' };
  if (!existsSync(join(ROOT, 'node_modules/.modules.yaml'))) {
    pnpm(
      [
        'install',
        '--frozen-lockfile',
        '--ignore-scripts',
        '--prod=false',
        '--filter',
        '@m2/cli...',
        '--filter',
        '@m2/lemma...',
        '--filter',
        '@m2/lemma-lab...',
      ],
      local,
    );
  }
  bundleCommands();
}

/**
 * While npm prepares a git clone for `install --global`, its inner install inherits `--global` and
 * links the target to the clone, which it then deletes. Put a real folder with the dependencies back,
 * or npm reports success and leaves `m2` a dead link.
 */
function repairGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_, npm_config_global, npm_config_global_prefix } = process.env;
  if (!_PACOTE_NO_PREPARE_ || npm_config_global !== 'true' || !npm_config_global_prefix) return;
  const { name, version, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const target = join(
    npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    name,
  );
  const isLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(target) !== realpathSync(ROOT)) return;

  unlinkSync(target);
  mkdirSync(target);
  writeFileSync(join(target, 'package.json'), JSON.stringify({ name, version, dependencies }));
  run('npm', ['install', '--global=false', '--prefix', target, '--ignore-scripts', '--no-package-lock']);
}
