import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { describeWith } from '../../../../fixtures/needs.js';
import { installCaller, markedSleep, USERS, userWith } from './users.js';

const MB = 1024 ** 2;
const FILES = { 'secret.txt': 'planted', 'input/given.txt': 'given', 'work/.keep': '' };

/**
 * Every probe stops itself at 200 processes, 1 GB and 10 s, so a broken sandbox fails a test and harms nothing.
 * `repeat` takes steps until then, and stays alive for the rest of the 10 s, so that only a limit can end it early.
 */
const PRELUDE = `
const fs = require('fs'), { spawn } = require('child_process'), MB = 2 ** 20;
const [MOST_PROCESSES, MOST_BYTES] = [200, 1e9];
setTimeout(() => process.exit(99), 10000 - performance.now()).unref();
const tried = (act) => { try { act(); return 'done'; } catch (error) { return error.code; } };
const repeat = (most, step) => { let count = 0; setInterval(() => count < most && tried(() => step(count++)), 2); };`;

describeWith('bubblewrap', 'a probe in bubblewrap', () => {
  let caller: Awaited<ReturnType<typeof installCaller>>;
  beforeAll(async () => {
    caller = await installCaller();
  });
  afterAll(() => caller.remove());

  describe.each(USERS)('started by $name', ({ id }) => {
    const setUp = () => {
      const user = userWith(caller, id, FILES);
      const [input, work] = [join(user.home, 'input'), join(user.home, 'work')];
      const folders = { readable: [input, caller.node, ...caller.libraries], writable: work };
      const probe = (code: string, limits = {}, options = {}) =>
        user.run(
          {
            ...folders,
            command: [caller.node, '-e', PRELUDE + code],
            limits: { wallSeconds: 20, ...limits },
          },
          options,
        );
      const shell = (script: string, limits = {}) => ({
        ...folders,
        command: ['sh', '-c', script] as const,
        limits,
      });
      return { ...user, input, work, probe, shell };
    };

    test('reads its input and writes in its folder, whose files stay the user’s', async () => {
      const { run, shell, work } = setUp();
      const result = await run(shell('mkdir made && cp ../input/given.txt made/copy'));
      expect(result).toMatchObject({ ending: 'exit', exitCode: 0, stderr: '' });
      expect(readFileSync(join(work, 'made/copy'), 'utf8')).toBe('given');
      for (const name of ['.', 'made', 'made/copy'])
        expect(statSync(join(work, name)).uid).toBe(id ?? process.geteuid?.());
    });

    test('cannot read a file planted in the home, nor the caller’s environment', async () => {
      const { probe, home } = setUp();
      const code = `fs.symlinkSync('../secret.txt', 'link' + process.pid);
        const paths = [${JSON.stringify(join(home, 'secret.txt'))}, '../secret.txt', 'link' + process.pid];
        console.log(paths.map((path) => tried(() => fs.readFileSync(path))).join(), process.env.PLANTED_VARIABLE);`;
      expect((await probe(code)).stdout).toBe('ENOENT,ENOENT,ENOENT undefined\n');
      expect((await probe(code, {}, { confine: false })).stdout).toBe('done,done,done undefined\n');
    });

    test('cannot write outside its folder', async () => {
      const { probe, home, input } = setUp();
      const { stdout } = await probe(`
        console.log(['../input/given.txt', '../input/new'].map((path) => tried(() => fs.writeFileSync(path, 'x'))).join());
        tried(() => fs.writeFileSync('../new', 'x'));
        tried(() => fs.writeFileSync('../secret.txt', 'x'));`);
      expect(stdout).toBe('EROFS,EROFS\n');
      expect(readdirSync(input)).toEqual(['given.txt']);
      expect(readFileSync(join(home, 'secret.txt'), 'utf8')).toBe('planted');
      expect(existsSync(join(home, 'new'))).toBe(false);
    });

    test('has three writable places and no other', async () => {
      const { probe, work } = setUp();
      const { stdout } = await probe(`
        const places = fs.readFileSync('/proc/self/mountinfo', 'utf8').trim().split('\\n').map((line) => line.split(' '))
          .filter((fields) => fields[5].startsWith('rw')).map((fields) => fields[4].replaceAll('\\\\040', ' '));
        console.log(JSON.stringify(places.filter((place) => fs.statSync(place).isDirectory())));`);
      // /dev/pts is the sandbox's own, and cannot hold files.
      expect(JSON.parse(stdout).sort()).toEqual(['/dev/pts', '/dev/shm', '/tmp', work].sort());
    });

    test('cannot remount its input, also from a namespace of its own', async () => {
      const { run, shell, input } = setUp();
      const remount = 'mount -o remount,bind,rw ../input';
      const { stdout } = await run(
        shell(`${remount}; echo $?; unshare -Urm ${remount}; echo $?; touch ../input/new; echo $?`),
      );
      // 32 is mount's "mount failure"; a missing program would give 127.
      expect(stdout).toBe('32\n1\n1\n');
      expect(readdirSync(input)).toEqual(['given.txt']);
    });

    test('cannot reach a listener on loopback', async () => {
      const { probe } = setUp();
      let visits = 0;
      const listener = createServer((socket) => socket.end(String(++visits))).listen(0, '127.0.0.1');
      onTestFinished(() => void listener.close());
      await once(listener, 'listening');
      const code = `require('net').connect(${listener.address().port}, '127.0.0.1')
        .on('data', (visit) => console.log('visit ' + visit)).on('error', ({ code }) => console.log(code));`;
      expect((await probe(code)).stdout).toBe('ECONNREFUSED\n');
      expect((await probe(code, {}, { confine: false })).stdout).toBe('visit 1\n');
    });

    test('that forks ends at its limit, and no process survives', async () => {
      const { probe } = setUp();
      const { seconds, count } = markedSleep();
      const { ending, stdout } = await probe(
        `repeat(MOST_PROCESSES - 1, () => spawn('sleep', ['${seconds}'], { detached: true, stdio: 'ignore' })
          .on('error', () => {}).on('spawn', () => process.stdout.write('.')));`,
        { processes: 40 },
      );
      expect({ ending, survivors: count() }).toEqual({ ending: 'processes', survivors: 0 });
      expect(stdout).toMatch(/^\.{20,56}$/);
    });

    test('that forks faster than any poll is held by the kernel', async () => {
      const { run, shell } = setUp();
      const { sleep, count } = markedSleep();
      const script = `for _ in $(seq 199); do ${sleep} & printf .; done`;
      const { exitCode, stdout } = await run(shell(script, { processes: 10 }));
      expect(exitCode).not.toBe(0);
      expect(stdout).toMatch(/^\.{9,26}$/);
      expect(count()).toBe(0);
    });

    test('that allocates ends at its limit', async () => {
      const { ending, stdout } = await setUp().probe(
        `const held = [];
        repeat(MOST_BYTES / (2 * MB) - 50, () => process.stdout.write(held.push(Buffer.alloc(2 * MB, 1)) && '.'));`,
        { memoryBytes: 150 * MB },
      );
      expect(ending).toBe('memory');
      expect(stdout.length * 2).toBeGreaterThan(100);
      expect(stdout.length * 2).toBeLessThan(800);
    });

    test('whose children allocate ends at the limit for all of them', async () => {
      const { ending } = await setUp().probe(
        `const child = 'globalThis.held = Buffer.alloc(60e6, 1); setTimeout(() => {}, 9000)';
        repeat(4, () => spawn(process.execPath, ['-e', child]));`,
        { memoryBytes: 200 * MB },
      );
      expect(ending).toBe('memory');
    });

    const FILLERS = {
      'one file': (place) =>
        `repeat(MOST_BYTES / MB - 1, () => fs.appendFileSync('${place}/file', Buffer.alloc(MB)));`,
      'many files': (place) =>
        `repeat(MOST_BYTES / MB - 1, (count) => fs.writeFileSync('${place}/' + count, Buffer.alloc(MB)));`,
      'empty files': (place) =>
        `repeat(2000, (count) => { for (let n = 0; n < 50; n++) fs.writeFileSync('${place}/' + count + '-' + n, ''); });`,
      'deleted files': (place) => `repeat(MOST_BYTES / MB - 1, () => {
        const file = fs.openSync('${place}/file', 'w');
        fs.unlinkSync('${place}/file');
        fs.writeSync(file, Buffer.alloc(MB));
      });`,
    };
    describe.each(['.', '/tmp', '/dev/shm'])('that fills %s', (place) => {
      test.each(Object.entries(FILLERS))('with %s ends at its limit', async (_way, filler) => {
        expect((await setUp().probe(filler(place), { diskBytes: 4 * MB })).ending).toBe('disk');
      });
    });

    test.each(['stdout', 'stderr'])('that prints endlessly to %s ends at its limit', async (stream) => {
      const result = await setUp().probe(
        `repeat(MOST_BYTES / 65536 - 1, () => process.${stream}.write(Buffer.alloc(65536, 'y')));`,
        { outputBytes: 100_000 },
      );
      expect(result.ending).toBe('output');
      expect(result[stream]).toBe('y'.repeat(100_000));
    });

    test('that waits ends at its time limit, with children that left its session', async () => {
      const { run, shell } = setUp();
      const { sleep, count } = markedSleep();
      const script = `trap '' TERM HUP; (setsid ${sleep} &); echo waiting; ${sleep}`;
      const running = run(shell(script, { wallSeconds: 2 }));
      await expect.poll(count, { timeout: 9000 }).toBe(2);
      expect(await running).toMatchObject({ ending: 'wall', exitCode: 137, stdout: 'waiting\n' });
      expect(count()).toBe(0);
    });

    test('that exits leaves no child behind', async () => {
      const { run, shell } = setUp();
      const { sleep, count } = markedSleep();
      const result = await run(shell(`(setsid ${sleep} &); sleep 0.2; exit 3`));
      expect(result).toMatchObject({ ending: 'exit', exitCode: 3 });
      expect(count()).toBe(0);
    });

    test('dies with its caller', async () => {
      const { start, shell } = setUp();
      const { sleep, count } = markedSleep();
      const child = start(shell(`(setsid ${sleep} &); ${sleep}`));
      await expect.poll(count, { timeout: 9000 }).toBe(2);
      child.kill('SIGKILL');
      // Well before the sleeps would end by themselves.
      await expect.poll(count, { timeout: 5000 }).toBe(0);
    });
  });
});
