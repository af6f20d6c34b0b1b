import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { operatorWith } from '../../apps/lemma-lab/test/operator.js';
import { bareClone, run, scratch } from './user.js';

const folder = scratch();

// Where SQLite has no prebuilt binary, this compiles it in a quarter of the time.
const QUICK_COMPILE = { CFLAGS: '-O0', CXXFLAGS: '-O0' };

// As in the README. Without them npm 12 fetches no git URL, and leaves SQLite with no binary.
const ALLOWED = ['--allow-git=all', '--allow-scripts=better-sqlite3'];

const SOURCES = {
  'a packed tarball': (clone: string) => {
    run(clone, 'npm', ['pack', '--pack-destination', folder]);
    return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
  },
  'a git URL': (clone: string) => `git+file://${clone}`,
};

test.each(Object.entries(SOURCES))(
  'from %s, m2 builds a wiki and a lab gets a result',
  async (title, sourceIn) => {
    const name = title.replaceAll(' ', '-');
    const clone = bareClone(folder, `clone-${name}`);
    const prefix = join(folder, `prefix-${name}`);
    run(
      folder,
      'npm',
      ['install', '--global', ...ALLOWED, '--prefix', prefix, sourceIn(clone)],
      QUICK_COMPILE,
    );
    rmSync(clone, { recursive: true });

    const m2 = (cwd: string, ...args: string[]) =>
      run(cwd, join(prefix, 'bin/m2'), args, { M2_CACHE_DIR: join(prefix, 'cache') });
    const tree = join(folder, `tree-${name}`);
    m2(folder, 'init', '--example', tree);
    expect(m2(tree, 'check')).toContain('0 findings');
    m2(tree, 'build');
    expect(m2(tree, 'status', 'euclids-theorem')).toContain('Euclid');
    m2(tree, 'site', 'build', '--out', 'site');
    expect(readFileSync(join(tree, 'site/wiki/euclids-theorem/index.html'), 'utf8')).toContain('<math');

    const operator = operatorWith({}, {}, join(prefix, 'bin/lemma-lab'));
    await operator.lab('init', '--programs', 'capset-3');
    const { url } = await operator.serve();
    const lemma = (...args: string[]) =>
      run(tree, join(prefix, 'bin/lemma'), args, { LEMMA_HOME: join(prefix, 'volunteer') });
    lemma('join', url, '--name', 'laptop');
    lemma('run', '--tasks', '1');
    expect(JSON.parse(lemma('log', '--json')).tasks).toMatchObject([{ program: 'capset-3', score: 9 }]);
  },
);
