import { randomUUID } from 'node:crypto';
import { M2Error } from '@m2/diagnostics';
import type { Context } from '../program.js';
import { runInSandbox } from '../sandboxed-node.js';

/** What runs beside an operator's module. Each method sends its results, or else a `fault`. */
const HOST = `
const { source, method, args } = input;
const fault = (error) => send({ fault: String(error?.message ?? error) });
async function check(module, candidate) {
  let score;
  try {
    score = await module.check(candidate, { seed });
  } catch (error) {
    return { error: String(error?.message ?? error), line: error?.line };
  }
  if (!Number.isFinite(score)) throw new Error('check must return a number or throw, and gave ' + score);
  return { score };
}
const methods = {
  describe(module) {
    if (typeof module.check !== 'function') throw new Error('it must export the function check');
    send({ program: module.program, searches: module.searches });
  },
  check: async (module, candidate) => send(await check(module, candidate)),
  optional: async (module, name, ...rest) => send({ result: await module[name]?.(...rest) }),
  async solve(module, { seconds, starts, parameters }, sign) {
    const end = performance.now() + 1000 * seconds;
    let best = -Infinity;
    async function offer(candidate) {
      const { score } = await check(module, candidate);
      if (sign * score > best) {
        best = sign * score;
        send({ candidate, score });
      }
      return score !== undefined;
    }
    const valid = [];
    for (const start of starts) if (await offer(start)) valid.push(start);
    for await (const candidate of module.solve?.({ seconds, starts: valid, parameters }) ?? []) {
      if (typeof candidate === 'string') await offer(candidate);
      if (performance.now() >= end) break;
    }
  },
};
async function unloadable(error) {
  let line = /data:text\\/javascript;base64,[^:]*:(\\d+)/.exec(error?.stack)?.[1];
  // The error of an import has no place for a fault of syntax, which only Node's own report gives.
  if (!line && error instanceof SyntaxError) {
    const { spawnSync } = await import('node:child_process');
    const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: source });
    line = /^\\[stdin\\]:(\\d+)/.exec(stderr)?.[1];
  }
  send({ fault: String(error?.message ?? error), line: line && Number(line) });
}
await load(source).then((module) => methods[method](module, ...args), unloadable).catch(fault);
`;

type Reply = Readonly<Record<string, unknown>>;

interface Call {
  readonly source: string;
  readonly method: 'describe' | 'check' | 'optional' | 'solve';
  readonly args?: readonly unknown[];
  readonly seconds: number;
  /** Without it, one reply is required. */
  readonly onReply?: (reply: Reply) => void;
}

/** Resolves to the last reply. Throws `unavailable` if the module fails, which says nothing of a candidate. */
export async function callModule(call: Call, context: Context): Promise<Reply> {
  const { source, method, args = [], seconds, onReply } = call;
  let last: Reply | undefined;
  const ending = await runInSandbox(
    {
      code: HOST,
      input: { source, method, args },
      seed: context.seed ?? randomUUID(),
      seconds,
      onValue(value) {
        last = Object(value) as Reply;
        onReply?.(last);
      },
    },
    context,
  );
  if (last?.fault !== undefined) {
    // Node's own words hold the whole module, in base 64.
    const [, imported] =
      /^Failed to resolve module specifier (".*?") from "data:/.exec(`${last.fault}`) ?? [];
    const cause = imported ? `it imports ${imported}, and may import only Node's own modules` : last.fault;
    const place = Number.isInteger(last.line) ? ` at line ${last.line}` : '';
    throw new M2Error('unavailable', `the program's module failed${place}: ${cause}`);
  }
  if (!last && !onReply) throw new M2Error('unavailable', `the program's module ${ending}, with no answer`);
  return last ?? {};
}
