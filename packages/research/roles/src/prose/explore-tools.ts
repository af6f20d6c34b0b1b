import { defineTool, type Run, type Tool } from '@m2/agent-core';
import { type ComputeOptions, readComputation, runComputation, writeHashes } from '@m2/compute';
import { formatFinding, M2Error } from '@m2/diagnostics';
import type { Fields, LooseNode } from '@m2/node';
import { checkNovelty } from '@m2/novelty';
import { quote } from '@m2/text';
import { addedIn } from './nodes.js';

type CertificateKind = NonNullable<Fields['certificate']>['kind'];

/** Those that the prompt describes. */
const CERTIFICATES: readonly CertificateKind[] = ['witness', 'witness-table'];
const USUAL_WALL_S = 60;
const LONGEST_OUTPUT = 6000;

/** Does `work` on the run's budget of computing time, unless the computation's own limit could pass that. */
export function computing<Result>(
  run: Run,
  node: LooseNode,
  work: (options: ComputeOptions) => Promise<Result>,
): Promise<Result> {
  const { machine, signal } = run;
  const record = readComputation(node);
  const wall = Array.isArray(record) ? 0 : (record.limits.wallSeconds ?? USUAL_WALL_S);
  return run.timed('cpu', (seconds) => {
    if (wall > seconds)
      throw new M2Error('refused', `${node.tag} may run for ${wall} s, which is more than the run has left`, {
        remedy: 'Lower engine.resources.wall.',
      });
    return work({
      cacheDir: machine.lean.cacheDir,
      configDir: machine.configDir,
      path: machine.lean.path ?? '',
      signal,
    });
  });
}

export function noveltyOf(run: Run, claim: string) {
  return checkNovelty(claim, {
    ...{ root: run.origin, cacheDir: run.machine.lean.cacheDir, signal: run.signal },
    judge: (prompt) => run.ask(run.judge ? 'judge' : 'model', prompt),
    web: run.job.constraints.web,
  });
}

export function exploringTools(run: Run): Tool[] {
  return [
    defineTool<{ tag: string; certificate?: CertificateKind }>({
      name: 'run_computation',
      description:
        'Runs one of your computations in the sandbox, shows its output, and writes the hashes into its node.',
      parameters: {
        tag: { type: 'string', required: true, description: 'The id of the computation.' },
        certificate: {
          type: 'string',
          enum: CERTIFICATES,
          description: 'The kind of certificate that it writes, if any.',
        },
      },
      async run({ tag, certificate }) {
        const node = addedIn(await run.changes()).find((each) => each.tag === tag);
        if (!node) throw new M2Error('not_found', `you have added no node ${quote(tag)}`);
        const made = await computing(run, node, (options) => runComputation(run.root, node, options)).catch(
          withFindings,
        );
        if (!made.failure) writeHashes(await run.tree(), node, made, certificate);
        return { failure: made.failure, stdout: endOf(made.stdout), stderr: endOf(made.stderr) };
      },
    }),
    defineTool<{ claim: string }>({
      name: 'lookup',
      description:
        'Searches for a claim in what is known. To find no match does not show that there is none.',
      parameters: {
        claim: {
          type: 'string',
          required: true,
          minLength: 1,
          maxLength: 2000,
          description: 'In a sentence or two.',
        },
      },
      run: ({ claim }) => noveltyOf(run, claim),
    }),
  ];
}

/** The model is shown only the message of a refusal. */
function withFindings(error: unknown): never {
  if (!(error instanceof M2Error) || !error.findings[0]) throw error;
  throw new M2Error(error.code, formatFinding(error.findings[0]), {
    remedy: error.findings[0].remedy,
    cause: error,
  });
}

function endOf(output: Uint8Array): string {
  return (
    (output.length > LONGEST_OUTPUT ? '…' : '') + new TextDecoder().decode(output.subarray(-LONGEST_OUTPUT))
  );
}
