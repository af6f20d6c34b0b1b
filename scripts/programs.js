import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Kept between runs of the tests, like the Lean toolchain and our Lean program in it. */
export const TEST_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'm2-tests');
export const TEST_LEAN = join(TEST_CACHE, 'lean');
/** Programs that were fetched for the tests. It comes last on their PATH. */
export const TEST_BIN = join(TEST_CACHE, 'bin');

/** The programs that some suites need, beyond Node and git. Those in `unpacked` run without being installed. */
export const PROGRAMS = {
  bubblewrap: {
    find: () => onPath('bwrap'),
    debian: 'bubblewrap',
    remedy: 'on Linux, install bubblewrap (Debian: apt-get install bubblewrap)',
  },
  bzip2: {
    find: () => onPath('bzip2'),
    debian: 'bzip2',
    unpacked: ['bzip2'],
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
    unpacked: ['curl'],
    remedy: 'install curl (Debian: apt-get install curl)',
  },
  grpc: {
    find: () => onPath('grpcurl', 'buf'),
    remedy: 'put grpcurl or buf on the PATH',
  },
  gpg: {
    find: () => onPath('gpg'),
    debian: 'gnupg',
    unpacked: ['gpg', 'gpgconf'],
    remedy: 'install GnuPG (Debian: apt-get install gnupg)',
  },
  ps: {
    find: () => onPath('ps'),
    debian: 'procps',
    unpacked: ['ps'],
    remedy: 'install ps (Debian: apt-get install procps)',
  },
  ssh: {
    find: () => onPath('ssh-keygen'),
    debian: 'openssh-client',
    unpacked: ['ssh-keygen'],
    remedy: 'install OpenSSH (Debian: apt-get install openssh-client)',
  },
  namespaces: {
    find: () =>
      process.getuid?.() === 0
        ? (onPath('ip') ?? ['/usr/sbin/ip'].find((path) => existsSync(path)))
        : undefined,
    debian: 'iproute2',
    remedy: 'run as root on Linux, with iproute2 (Debian: apt-get install iproute2)',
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

/** Debian keeps the server's programs off the PATH. */
function debianPostgres() {
  const folder = '/usr/lib/postgresql';
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((version) => join(folder, version, 'bin/initdb'))
    .findLast((path) => existsSync(path));
}

/** @param {string[]} names */
export function onPath(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), TEST_BIN];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
