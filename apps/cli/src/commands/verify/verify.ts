import { dirname } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { defineCommand } from '../../framework/command.js';
import { KERNEL_FLAG, leanOptionsOf, NO_SANDBOX_FLAG, PROJECT_FLAG } from './lean-options.js';
import { WORKERS_FLAG, withWorkers } from './workers.js';

const EXIT_CODES = { accepted: 0, refused: 1, no_verdict: 2 } as const;

export const verify = defineCommand({
  name: 'verify',
  summary: 'Decide whether a Lean proof proves a given statement',
  details:
    'Exit 0 accepts, 1 refuses, and 2 gives no verdict. The solution runs in a sandbox, and only its terms\n' +
    'are believed, once the kernels have checked them. A batch exits 0 if every line is accepted.',
  args: {
    challenge: { count: 'optional', description: 'The trusted statement, with sorry for its proof' },
    solution: { count: 'optional', description: 'The untrusted file, or only a proof' },
  },
  flags: {
    ...PROJECT_FLAG,
    theorem: { type: 'list', value: 'NAME', description: 'What to check (default: all that ends in sorry)' },
    timeout: { type: 'integer', value: 'SECONDS', description: 'For each solution (default: 120)' },
    'allow-axiom': {
      type: 'list',
      value: 'NAME',
      description: "Allow an axiom of the challenge's or the library's",
    },
    answers: { type: 'string', value: 'FILE', description: 'The right answers, in Lean or JSON' },
    ...KERNEL_FLAG,
    fresh: {
      type: 'boolean',
      description: "Have Lean's kernel also check what the proof uses of the library",
    },
    batch: { type: 'string', value: 'FILE', description: 'Grade JSON lines of {id, challenge, solution}' },
    resume: { type: 'boolean', description: 'With --batch: skip the lines that an earlier run finished' },
    ...WORKERS_FLAG,
    jobs: {
      type: 'integer',
      value: 'N',
      description: 'How many at a time (default: from cores and free memory)',
    },
    ...NO_SANDBOX_FLAG,
  },
  examples: [
    ['m2 verify Challenge.lean Solution.lean', 'Check one proof'],
    ['m2 verify --batch attempts.jsonl --json', 'Grade many, one verdict to a line'],
  ],
  async run({ challenge, solution, batch, answers, resume, ...flags }, context) {
    const files =
      batch === undefined && challenge && solution && !resume && !flags['external-workers']
        ? { challenge, solution }
        : undefined;
    if (!files && (batch === undefined || challenge !== undefined || answers !== undefined)) {
      throw new M2Error('invalid', 'give a challenge and a solution, or --batch FILE alone', {
        remedy:
          '--resume and --external-workers go with --batch. In a batch, each line has its own "answers".',
      });
    }
    const [{ findProject }, { openVerifier, verifyBatch }, { readAnswers, readInput }, words] =
      await Promise.all([
        import('@m2/lean'),
        import('@m2/verify'),
        import('./read-input.js'),
        import('./verdict-text.js'),
      ]);
    const project = flags.project ?? findProject(dirname(batch ?? challenge ?? ''));
    const options = { ...leanOptionsOf(context), project, confine: !flags['no-sandbox'], jobs: flags.jobs };
    const {
      theorem: theorems,
      'allow-axiom': allowAxioms,
      timeout: timeoutSeconds,
      kernel: kernels,
      fresh,
    } = flags;
    const settings = { theorems, allowAxioms, timeoutSeconds, kernels, fresh };

    if (files) {
      const texts = { challenge: readInput(files.challenge), solution: readInput(files.solution, 'refused') };
      const request = {
        ...settings,
        ...texts,
        answers: answers === undefined ? undefined : readAnswers(answers),
      };
      const verdict = await (await openVerifier(options)).verify(request);
      return {
        json: verdict,
        text: words.verdictText(verdict, context.style),
        exitCode: EXIT_CODES[verdict.verdict],
      };
    }
    const believedKeys = resume ? (await import('@m2/signing')).believedKeys(context.configDir) : [];
    let done = 0;
    const summary = await withWorkers(flags, context, (elsewhere) =>
      verifyBatch(batch ?? '', {
        ...options,
        elsewhere,
        believedKeys,
        settings,
        resume,
        onResult(result) {
          context.stream({ json: result, text: words.resultLine(result, context.style) });
          context.progress('Verified', ++done);
        },
      }),
    ).catch((error) => {
      if (options.signal?.aborted) context.log('Stopped. To go on, run it again with --resume.');
      throw error;
    });
    const { accepted = 0, needs_review: unreviewed = 0 } = summary.counts;
    context.stream({ json: { summary }, text: words.summaryText(summary) });
    return { json: undefined, text: '', exitCode: accepted + unreviewed === summary.lines ? 0 : 1 };
  },
});
