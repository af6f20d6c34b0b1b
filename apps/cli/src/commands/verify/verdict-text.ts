import { columns, type Style } from '@m2/command';
import { countOf, listOf } from '@m2/text';
import type { Answer, BatchResult, BatchSummary, Verdict, Verified } from '@m2/verify';

const SHOWN_ERRORS = 5;
const SHOWN_UNSOLVED = 10;

const ANSWER_WORDS: Readonly<Record<Answer['state'], string>> = {
  confirmed: 'It is provably the expected answer.',
  restates_question: 'It restates the question, and needs review.',
  needs_review: 'It needs review: a kernel cannot tell whether this answers the question.',
};

export function verdictText(verdict: Verdict, style: Style): string {
  const body =
    verdict.verdict === 'accepted' ? acceptanceLines(verdict, style) : failureLines(verdict, style);
  return [headline(verdict, style), ...body, style.dim(conditionsOf(verdict))].join('\n');
}

function conditionsOf({ lean, sandbox, allowedAxioms }: Verdict | BatchSummary): string {
  return [
    `Lean ${lean}`,
    sandbox.runtime === 'none' ? 'no sandbox' : `sandbox ${sandbox.runtime}`,
    ...(allowedAxioms.length > 0 ? [`allowed: ${listOf(allowedAxioms)}`] : []),
  ].join('; ');
}

export function resultLine(result: BatchResult, style: Style): string {
  return `${result.id ?? `line ${result.line}`}  ${headline(result, style).split('\n')[0]}`;
}

export function summaryText(summary: BatchSummary): string {
  const { lines, resumed, problems, solved, unsolved, samples, counts, passAtK, timeoutSeconds } = summary;
  const earlier = resumed > 0 ? ` (${resumed} finished earlier)` : '';
  const rows = [
    ...Object.entries(counts).map(([outcome, count]) => [outcome.replaceAll('_', ' '), `${count}`]),
    ...Object.entries(passAtK).map(([k, rate]) => [`pass@${k}`, `${(rate * 100).toFixed(1)}%`]),
  ];
  const { fewest, most } = samples;
  const more = unsolved.length - SHOWN_UNSOLVED;
  return [
    `\n${countOf(lines, 'line')}${earlier}; ${solved} of ${countOf(problems, 'problem')} solved`,
    columns(rows, '  '),
    `${fewest < most ? `${fewest} to ` : ''}${countOf(most, 'sample')} a problem; ${timeoutSeconds} s a sample; ${conditionsOf(summary)}`,
    unsolved.length > 0 &&
      `Unsolved: ${unsolved.slice(0, SHOWN_UNSOLVED).join(', ')}${more > 0 ? `, and ${more} more` : ''}`,
    counts.broken_challenge &&
      'A broken challenge counts as unsolved. Mend it before you report these rates.',
    counts.bad_line && 'A bad line counts as no sample. Give "" as the solution where a model gave none.',
  ]
    .filter(Boolean)
    .join('\n');
}

function headline(result: Verdict | BatchResult, { green, yellow, red }: Style): string {
  if (result.verdict === 'accepted')
    return result.needsReview ? yellow('Accepted, and needs review') : green('Accepted');
  const label = result.verdict === 'refused' ? red('Refused') : yellow('No verdict');
  return `${label} (${result.cause.replaceAll('_', ' ')}): ${result.message}`;
}

function acceptanceLines(
  { targets, answers, kernels, declined, fresh }: Verified,
  { bold, dim }: Style,
): string[] {
  const names = Object.keys(kernels);
  return [
    ...targets.flatMap(({ name, statement, axioms }) => [
      indented(`${bold(name)} : ${statement}`),
      dim(`    axioms: ${axioms.join(', ') || 'none'}`),
    ]),
    ...answers.flatMap(({ hole, value, definitions, state }) => [
      indented(`answer for ${bold(hole)}: ${value}`),
      ...definitions.map((definition) => indented(`  where ${definition}`)),
      `    ${ANSWER_WORDS[state]}`,
    ]),
    `Checked by ${countOf(names.length, 'kernel')}: ${listOf(names)}${fresh ? ', from an empty environment' : ''}.`,
    ...Object.entries(declined).map(([name, reason]) => `The kernel ${name} declined: ${reason}`),
  ];
}

function failureLines(
  { difference, errors = [] }: Exclude<Verdict, Verified>,
  { red, green }: Style,
): string[] {
  const more = errors.length - SHOWN_ERRORS;
  return [
    ...(difference
      ? [
          green('  challenge'),
          indented(difference.challenge, '    '),
          red('  solution'),
          indented(difference.solution, '    '),
        ]
      : []),
    ...errors.slice(0, SHOWN_ERRORS).map(({ line, col, message }) => indented(`${line}:${col}: ${message}`)),
    ...(more > 0 ? [`  and ${countOf(more, 'more error')}`] : []),
  ];
}

/** No line of a submission's may start at the margin, where it could pass for ours. */
function indented(text: string, margin = '  '): string {
  return margin + text.replaceAll('\n', `\n${margin}  `);
}
