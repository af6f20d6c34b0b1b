import type { Style } from '@m2/command';
import { M2Error, systemCode } from '@m2/diagnostics';
import type { KernelReport, Refusal, Target } from '@m2/kernel';
import { countOf, listOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';

const EXIT_CODES = { accepted: 0, rejected: 1, declined: 2, fault: 3 };
const MOST_THREADS = 256;

export const kernelCheck = defineCommand({
  name: 'kernel check',
  summary: "Check a Lean export with m2's own kernel",
  details:
    'It needs no Lean. Exit 0 accepts, 1 rejects, 2 declines or cannot read the file, and 3 is a fault in m2.\n' +
    'A decline says nothing about the export: the kernel met one of its limits.',
  args: { file: { description: 'An export in NDJSON format 3.1, gzipped or not' } },
  flags: {
    threads: { type: 'integer', value: 'N', description: 'How many threads check (default: 1)' },
    target: { type: 'list', value: 'NAME', description: 'Require this constant, and list its axioms' },
    axioms: {
      type: 'string',
      choices: ['any', 'standard'],
      description: 'Accept any axiom (default), or only the three standard ones',
    },
    'allow-axiom': { type: 'list', value: 'NAME', description: 'Accept only this and the standard axioms' },
    'keep-going': { type: 'boolean', description: 'Report every refused declaration, not only the first' },
    remember: {
      type: 'boolean',
      description: 'Skip declarations that were accepted before, and remember these',
    },
    'trust-arithmetic': {
      type: 'boolean',
      description: 'Compute Nat.add and its like whatever their definitions, as Lean does',
    },
    timeout: { type: 'integer', value: 'SECONDS', description: 'Decline after this long' },
    'max-steps': { type: 'integer', value: 'N', description: 'Decline a declaration that needs more steps' },
  },
  examples: [
    ['m2 kernel check Init.ndjson.gz --threads 2', 'Check a whole library'],
    [
      'm2 kernel check proof.ndjson --target euclid --axioms standard',
      'Check that a theorem is there, and proved',
    ],
  ],
  async run({ file, threads = 1, timeout, ...flags }, context) {
    if (threads < 1 || threads > MOST_THREADS)
      throw new M2Error('invalid', `--threads must be from 1 to ${MOST_THREADS}`);
    const { checkExportInWorkers } = await import('@m2/kernel/node');
    const signal = context.interruption();
    try {
      const report = await checkExportInWorkers(file, {
        threads,
        signal,
        targets: flags.target,
        axioms: flags.axioms ?? (flags['allow-axiom'].length > 0 ? 'standard' : 'any'),
        allowedAxioms: flags['allow-axiom'],
        keepGoing: flags['keep-going'],
        trustArithmetic: flags['trust-arithmetic'],
        maxSteps: flags['max-steps'],
        timeoutMs: timeout === undefined ? undefined : 1000 * timeout,
        cacheDir: flags.remember ? context.cacheDir : undefined,
        onProgress: ({ done, declarations }) => context.progress('Checking declarations', done, declarations),
      });
      return {
        json: report,
        text: describe(file, report, context.style),
        exitCode: EXIT_CODES[report.outcome],
      };
    } catch (error) {
      if (signal.aborted) throw error;
      const message = error instanceof Error ? error.message : String(error);
      if (systemCode(error))
        throw new M2Error('unavailable', `cannot read ${file}: ${message}`, { cause: error });
      context.log(`m2: this is a fault in m2, and no verdict. Please report it with the export.`);
      context.log(message.split('\n')[0] ?? '');
      return { json: { outcome: 'fault', reason: message }, text: '', exitCode: EXIT_CODES.fault };
    }
  },
});

function describe(file: string, report: KernelReport, style: Style): string {
  const { outcome, refusals, targets, counts, unaccelerated } = report;
  const refusalLine = ({ outcome, line, declaration, reason, rule }: Refusal) =>
    `${line === undefined ? file : `${file}:${line}`}: ${(outcome === 'rejected' ? style.red : style.yellow)(outcome)}` +
    `${declaration === undefined ? '' : ` ${style.bold(declaration)}`}: ${reason} ${style.dim(`[${rule}]`)}`;
  const total = `${countOf(counts.constants, 'constant')} in ${countOf(counts.declarations, 'declaration')}`;
  return [
    refusals.map(refusalLine),
    targets.flatMap(targetLine),
    outcome === 'accepted'
      ? `${style.green('Accepted')} ${total}${counts.remembered > 0 ? `, of which ${counts.remembered} were remembered` : ''}.`
      : [],
    outcome !== 'accepted' && unaccelerated.length > 0
      ? `Not defined as in Lean 4.33, and so only unfolded: ${listOf(unaccelerated)}.\n` +
        'If the export is of another Lean that you trust, try --trust-arithmetic.'
      : [],
  ]
    .flat()
    .join('\n');
}

function targetLine(target: Target): string[] {
  if (target.outcome !== 'accepted') return [];
  const axioms = target.axioms.map(({ name, standard }) => (standard ? name : `${name} (not standard)`));
  return [`${target.kind} ${target.name} rests on ${axioms.length > 0 ? listOf(axioms) : 'no axiom'}.`];
}
