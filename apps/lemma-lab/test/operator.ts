import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { folderWith } from '../../../fixtures/folders.js';

const COMMAND = fileURLToPath(new URL('../../../bin/lemma-lab.js', import.meta.url));

/** Someone with a temporary home folder of these files, who runs the built command there. */
export function operatorWith(files = {}, variables = {}, command = COMMAND) {
  const folder = folderWith(files);
  const env = { PATH: process.env.PATH, HOME: folder, ...variables };
  function start(...args: string[]) {
    const child = spawn(process.execPath, [command, ...args], {
      cwd: folder,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    return { child, closed: once(child, 'close'), stderr: text(child.stderr) };
  }
  async function lab(...args: string[]) {
    const { child, closed, stderr } = start(...args);
    const stdout = await text(child.stdout);
    return { status: (await closed)[0], stdout, stderr: await stderr };
  }
  async function serve(...args: string[]) {
    const { child, closed, stderr } = start(
      'serve',
      '--listen',
      '0',
      '--quiet',
      '--rate',
      '0',
      '--json',
      ...args,
    );
    let printed = '';
    for await (const line of createInterface({ input: child.stdout })) {
      printed += line;
      if (line.endsWith('}')) break;
    }
    if (printed === '') throw new Error(await stderr);
    const stop = (signal) => child.kill(signal) && closed;
    return { ...JSON.parse(printed), stop, stderr };
  }
  return {
    folder,
    lab,
    serve,
    json: async (...args: string[]) => JSON.parse((await lab(...args, '--json')).stdout),
  };
}

/** A cap set with `count` points. Each count gives another answer. */
export function capOf(dimension: number, count: number) {
  const point = (_, index) => [...index.toString(2).padStart(dimension, '0')].join(' ');
  return `${Array.from({ length: count }, point).join('\n')}\n`;
}

export async function handIn(computer, program: string, count: number, notes = '') {
  const brief = await computer.take({ kinds: ['search'], programs: [program] });
  const candidate = capOf(Number(program.split('-')[1]), count);
  return computer.submit(brief, { fileName: 'cap.txt', candidate, score: count, notes });
}
