import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT } from './shell.js';

/** Kept between runs of the tests, like the Lean toolchain and our Lean program in it. */
export const TEST_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'm2-tests');
const TEST_LEAN = join(TEST_CACHE, 'lean');
const TEST_GRPCURL = join(TEST_CACHE, 'grpcurl');

/** The programs that some suites need, beyond Node and git. */
export const PROGRAMS = {
  bubblewrap: {
    find: () => onPath('bwrap'),
    debian: 'bubblewrap',
    remedy: 'on Linux, install bubblewrap (Debian: apt-get install bubblewrap)',
  },
  bzip2: {
    find: () => onPath('bzip2'),
    debian: 'bzip2',
    remedy: 'install bzip2 (Debian: apt-get install bzip2)',
  },
  chromium: {
    find: () => process.env.M2_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
    debian: 'chromium',
    remedy: 'install Chromium (Debian: apt-get install chromium), or set M2_CHROMIUM to its path',
  },
  curl: {
    find: () => onPath('curl'),
    debian: 'curl',
    remedy: 'install curl (Debian: apt-get install curl)',
  },
  grpcurl: {
    find: () => onPath('grpcurl') ?? [join(TEST_GRPCURL, 'bin/grpcurl')].find((path) => existsSync(path)),
    remedy: 'install micromamba and run npm test again, or put grpcurl on the PATH',
  },
  gpg: {
    find: () => onPath('gpg'),
    debian: 'gnupg',
    remedy: 'install GnuPG (Debian: apt-get install gnupg)',
  },
  ssh: {
    find: () => onPath('ssh-keygen'),
    debian: 'openssh-client',
    remedy: 'install OpenSSH (Debian: apt-get install openssh-client)',
  },
  namespaces: {
    find: () =>
      process.getuid?.() === 0
        ? (onPath('ip') ?? ['/usr/sbin/ip'].find((path) => existsSync(path)))
        : undefined,
    debian: 'iproute2',
    remedy: 'run as root on Linux, with Lean, PostgreSQL and iproute2 (Debian: apt-get install iproute2)',
  },
  postgres: {
    find: () => debianPostgres() ?? onPath('initdb'),
    debian: 'postgresql',
    remedy: 'install PostgreSQL (Debian: apt-get install postgresql), with initdb on the PATH',
  },
  tex: {
    find: () => onPath('latex') && onPath('dvisvgm'),
    debian: ['texlive-latex-base', 'texlive-pictures', 'dvisvgm'],
    remedy: 'install TeX (Debian: apt-get install texlive-latex-base texlive-pictures dvisvgm)',
  },
  lean: {
    find: () => process.env.M2_LEAN ?? [join(TEST_LEAN, 'bin/lean')].find((path) => existsSync(path)),
    remedy: 'install elan or micromamba and run npm test again, or set M2_LEAN to bin/lean of Lean 4.33.0',
  },
};

/** What cannot be installed is left to the suites, which say what they lack. */
export function installMissingPrograms() {
  installFromDebian();
  installGrpcurl();
  installLean();
}

/** Debian has no package of it. */
function installGrpcurl() {
  if (PROGRAMS.grpcurl.find() || !onPath('micromamba')) return;
  console.log('Installing for the tests: grpcurl');
  rmSync(TEST_GRPCURL, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  spawnSync('micromamba', ['create', '--yes', '--quiet', '--prefix', TEST_GRPCURL, ...channel, 'grpcurl'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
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
  if (status !== 0 || process.env.M2_LEAN) return;
  rmSync(TEST_LEAN, { force: true });
  symlinkSync(JSON.parse(stdout.toString()).root, TEST_LEAN);
}

/** Only as root on a system with apt, as in a container. */
function installFromDebian() {
  const missing = Object.values(PROGRAMS).flatMap((each) =>
    'debian' in each && !each.find() ? each.debian : [],
  );
  if (missing.length === 0 || process.getuid?.() !== 0 || !onPath('apt-get')) return;
  console.log(`Installing for the tests: ${missing.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...missing]]) {
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

/** Debian keeps the server's programs off the PATH. */
function debianPostgres() {
  const folder = '/usr/lib/postgresql';
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((version) => join(folder, version, 'bin/initdb'))
    .findLast((path) => existsSync(path));
}

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
