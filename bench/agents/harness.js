// What the suites of the roles run on. The tests run them with a scripted model, and bench/agents.js also with a real one.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { jobOf, runRole, runStatus } from '@m2/agent-core';
import { playProvider } from '@m2/gateway';

/**
 * @typedef {readonly [name: string, input: object]} Call
 * @typedef {object} Script What the scripted models say.
 * @property {readonly (readonly Call[] | string)[]} turns The calls of each turn, or a reply as it is. After the last, the model reports that it is stuck.
 * @property {(prompt: string, model: string) => string | object | undefined} [aside] The reply to a call outside the turns, such as a judge's. By default a pass.
 *
 * @typedef {Script & { name: string, reason: string | RegExp, job?: object }} WrongAttempt `reason` is in a tool's refusal, or in the goal's.
 * @typedef {object} Item
 * @property {string} name
 * @property {Record<string, unknown>} job Its target, and any goal, budget or constraints.
 * @property {Script} reference The goal must hold after it.
 * @property {readonly WrongAttempt[]} [wrong]
 * @property {(result: import('@m2/agent-core').RunResult) => boolean} [isRight] What else must hold of a good result.
 *
 * @typedef {object} Suite
 * @property {string} role
 * @property {boolean} [needsLean]
 * @property {boolean} [needsSandbox]
 * @property {Record<string, string>} files The tree, whose `build/` stays out of git.
 * @property {(root: string, machine: import('@m2/agent-core').AgentMachine) => Promise<unknown>} [prepare] After the commit, such as a build.
 * @property {readonly Item[]} items
 */

const MODELS = `models:
  - {id: writer, family: first, provider: local, tier: 1, input: 1, output: 1}
  - {id: referee, family: second, provider: local, tier: 1, input: 1, output: 1}
`;

/** Makes a repository of these files, with the scripted models in its register. @param {string} root @param {Record<string, string>} files */
export function commitTree(root, files) {
  for (const [path, text] of Object.entries({
    '.gitignore': 'build/\n.lake/\n',
    'manifests/models.yaml': MODELS,
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const identity = ['-c', 'user.name=m2', '-c', 'user.email=m2@localhost', '-c', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '--initial-branch=main'],
    ['add', '--all'],
    ['commit', '--allow-empty', '--message=Start'],
  ])
    execFileSync('git', [...identity, ...args], { cwd: root, stdio: 'pipe' });
}

/** A provider on loopback that follows a script. A turn is told by the conversation, so that it can serve a resumed run. @param {Script} script */
export async function scriptedModels({ turns, aside }) {
  const provider = await playProvider(({ body }) => {
    /** @type {{ model: string, messages: { role: string, content: string }[] }} */
    const { model, messages } = JSON.parse(body);
    if (!messages[0]?.content.includes('## report_stuck')) {
      const reply = aside?.(messages.map(({ content }) => content).join('\n'), model) ?? {
        verdict: 'pass',
        reason: 'It holds.',
      };
      return { text: typeof reply === 'string' ? reply : JSON.stringify(reply) };
    }
    const turn = turns[messages.filter(({ role }) => role === 'assistant').length] ?? [
      ['report_stuck', { reason: 'the script has ended' }],
    ];
    return {
      text:
        typeof turn === 'string'
          ? turn
          : JSON.stringify({ tool_calls: turn.map(([name, input]) => ({ name, input })) }),
    };
  });
  /** @type {import('@m2/agent-core').ModelChoice} */
  const models = {
    env: { M2_LOCAL_BASE_URL: provider.baseUrl },
    network: 'offline',
    model: 'writer',
    judge: 'referee',
  };
  /** All that the models were told after their first message. */
  const told = () =>
    provider.requests
      .flatMap(({ body }) =>
        JSON.parse(body)
          .messages.slice(2)
          .flatMap((/** @type {{ role: string, content: string }} */ each) =>
            each.role === 'user' ? each.content : [],
          ),
      )
      .join('\n');
  return { ...provider, models, told };
}

/** @param {string} role @param {object} fields */
export function jobFor(role, fields) {
  return jobOf({ role, on_behalf_of: 'schedule:suite', budget: { usd: 2 }, ...fields });
}

/**
 * Runs a role with a script. `said` has every refusal by a tool or by the goal, and the run's own reason.
 * @param {import('@m2/agent-core').AgentMachine} machine
 * @param {string} root
 * @param {import('@m2/agent-core').Role} role
 * @param {object} job
 * @param {Script} script
 * @param {Partial<import('@m2/agent-core').RunOptions>} [options]
 */
export async function runScripted(machine, root, role, job, script, options = {}) {
  const provider = await scriptedModels(script);
  try {
    const result = await runRole(machine, root, role, jobFor(role.name, job), {
      ...options,
      models: { ...provider.models, ...options.models },
    });
    const { steps } = await runStatus(machine, result.summary.id);
    const said = [provider.told(), ...steps.map(({ what }) => what), result.summary.reason].join('\n');
    return { ...result, said, requests: provider.requests };
  } finally {
    provider.close();
  }
}
