import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { onPath, PROGRAMS, TEST_BIN, TEST_CACHE, TEST_LEAN } from './programs.js';
import { ROOT } from './shell.js';

const BUF = '@bufbuild/buf@1';

/** What cannot be had is left to the suites, which say what they lack. */
export function installMissingPrograms() {
  mkdirSync(TEST_BIN, { recursive: true });
  const missing = Object.values(PROGRAMS).filter(({ find }) => !find());
  if (onPath('apt-get')) (process.getuid?.() === 0 ? installFromDebian : unpackFromDebian)(missing);
  if (!PROGRAMS.grpc.find()) installGrpcClient();
  installLean();
}

/** @typedef {readonly { remedy: string, debian?: string | string[], unpacked?: string[] }[]} Missing */

/** @param {string} program @param {string[]} args */
function succeeds(program, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
}

/** As root, as in a container. @param {Missing} missing */
function installFromDebian(missing) {
  const packages = missing.flatMap(({ debian = [] }) => debian);
  if (packages.length === 0) return;
  console.log(`Installing for the tests: ${packages.join(', ')}`);
  succeeds('apt-get', ['-qq', 'update']);
  succeeds('apt-get', ['-qq', 'install', '--yes', '--no-install-recommends', ...packages]);
}

/** Without root, apt can still download small programs, which then run from the cache. @param {Missing} missing */
function unpackFromDebian(missing) {
  const wanted = missing.filter(({ unpacked }) => unpacked);
  const packages = wanted.flatMap(({ debian = [] }) => debian);
  if (packages.length === 0) return;
  console.log(`Unpacking for the tests, in ${TEST_CACHE}: ${packages.join(', ')}`);
  const [state, root] = [join(TEST_CACHE, 'apt'), join(TEST_CACHE, 'debian')];
  for (const folder of ['lists', 'archives']) mkdirSync(join(state, folder, 'partial'), { recursive: true });
  const settings = [`Dir::State::Lists=${state}/lists`, `Dir::Cache=${state}`, 'Debug::NoLocking=1'];
  const apt = ['-qq', ...settings.flatMap((setting) => ['-o', setting])];
  succeeds('apt-get', [...apt, 'update']);
  succeeds('apt-get', [
    ...apt,
    'install',
    '--yes',
    '--download-only',
    '--no-install-recommends',
    ...packages,
  ]);
  for (const name of readdirSync(join(state, 'archives')).filter((each) => each.endsWith('.deb')))
    succeeds('dpkg-deb', ['--extract', join(state, 'archives', name), root]);
  rmSync(state, { recursive: true });
  for (const name of wanted.flatMap(({ unpacked = [] }) => unpacked)) wrap(root, name);
}

/** Puts a script on the tests' PATH that runs an unpacked program with its libraries. @param {string} root @param {string} name */
function wrap(root, name) {
  const program = [join(root, 'usr/bin', name), join(root, 'bin', name)].find((path) => existsSync(path));
  if (!program) return;
  // It tells GnuPG where its agent is.
  if (name === 'gpgconf') writeFileSync(`${program}.ctl`, `rootdir = ${join(root, 'usr')}\n`);
  const script = `#!/bin/sh
root=$(dirname "$0")/../${basename(root)}
for folder in "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-*; do libraries=$folder\${libraries:+:$libraries}; done
LD_LIBRARY_PATH=$libraries exec "$root${program.slice(root.length)}" "$@"
`;
  writeFileSync(join(TEST_BIN, name), script, { mode: 0o755 });
}

/** Debian has neither. grpcurl comes from conda-forge, and buf from its makers' npm package. */
function installGrpcClient() {
  const folder = join(TEST_CACHE, 'grpc');
  console.log('Installing for the tests: a gRPC client');
  rmSync(folder, { recursive: true, force: true });
  const conda = ['create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge', 'grpcurl'];
  const program = succeeds('micromamba', [...conda, '--prefix', folder])
    ? join(folder, 'bin/grpcurl')
    : succeeds('npm', ['install', '--silent', '--ignore-scripts', '--prefix', folder, BUF]) &&
      join(folder, 'node_modules/.bin/buf');
  if (program) relink(program, join(TEST_BIN, basename(program)));
}

/** With m2's own command, which also builds our Lean program ahead of the tests. */
function installLean() {
  const env = { ...process.env, M2_CACHE_DIR: TEST_CACHE, M2_LEAN: PROGRAMS.lean.find() };
  const args = [join(ROOT, 'bin/m2.js'), 'lean', 'install', '--json'];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status === 0 && !process.env.M2_LEAN) relink(JSON.parse(stdout.toString()).root, TEST_LEAN);
}

/** @param {string} target @param {string} path */
function relink(target, path) {
  rmSync(path, { force: true });
  symlinkSync(target, path);
}
