import { defineTool, type Run, type Tool } from '@m2/agent-core';
import {
  type ComputeOptions,
  readComputation,
  runComputation,
  verifyComputation,
  writeHashes,
} from '@m2/compute';
import { formatFinding, M2Error } from '@m2/diagnostics';
import { editNode, type LooseNode } from '@m2/node';
import { checkNovelty } from '@m2/novelty';
import { quote } from '@m2/text';
import { addedIn } from './nodes.js';

const USUAL_WALL_S = 60;
const LONGEST_OUTPUT = 6000;

/** Does `work` on the run's budget of computing time, unless the computation's own limit could pass that. */
function computing<Result>(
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

/**
 * Runs a computation again, and has its witness checked if its inputs declare one. The node itself gets no
 * `certificate`: the gate wants a run on two architectures for that, and a run has one machine.
 */
export function whyUnverified(run: Run, node: LooseNode): Promise<string | undefined> {
  const { engine, output } = node.fields;
  return computing(run, node, async (options) => {
    const { failure, output: hash, certificate: artefact } = await runComputation(run.root, node, options);
    if (failure) return `it ${failure}`;
    if (hash !== output?.hash) return 'its output does not have the hash in its node; call run_computation';
    if (engine?.inputs?.witness === undefined) return undefined;
    if (!artefact) return 'its inputs declare a witness, and it wrote none';
    const kind = engine.inputs.for === undefined ? 'witness' : 'witness-table';
    const certificate = { kind, artefact, checker: engine.image } as const;
    const certified = editNode({ ...node, kind: 'computation' }, { certificate }, await run.tree());
    const { outcome, findings } = await verifyComputation(run.root, certified, { ...options, stored: true });
    return outcome === 'verified' ? undefined : (findings[0]?.message ?? 'its witness is not accepted');
  })
    .catch(withFindings)
    .catch((error: unknown) => {
      if (error instanceof M2Error) return `${error.message}. ${error.remedy ?? ''}`;
      throw error;
    });
}

export function noveltyOf(run: Run, claim: string, target: string) {
  return checkNovelty(claim, {
    ...{ root: run.origin, cacheDir: run.machine.lean.cacheDir, signal: run.signal },
    judge: (prompt) => run.ask(run.judge ? 'judge' : 'model', prompt),
    except: target,
    web: run.job.constraints.web,
  });
}

export function exploringTools(run: Run, target: string): Tool[] {
  return [
    defineTool<{ tag: string }>({
      name: 'run_computation',
      description:
        'Runs one of your computations in the sandbox, shows its output, and writes the hash of that into its node.',
      parameters: {
        tag: { type: 'string', required: true, description: 'The id of the computation.' },
      },
      async run({ tag }) {
        const node = addedIn(await run.changes()).find((each) => each.tag === tag);
        if (!node) throw new M2Error('not_found', `you have added no node ${quote(tag)}`);
        const made = await computing(run, node, (options) => runComputation(run.root, node, options)).catch(
          withFindings,
        );
        if (!made.failure) writeHashes(await run.tree(), node, made);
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
      run: ({ claim }) => noveltyOf(run, claim, target),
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
