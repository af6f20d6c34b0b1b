import type { Run } from '@m2/agent-core';
import { checkWithStyle } from '@m2/cards';
import { type Finding, formatFinding } from '@m2/diagnostics';

/** A part of each prompt that asks for prose. */
export const HOUSE_STYLE = `# House style

A node is read alone, by someone who came from a search. So introduce each symbol before you use it, state every hypothesis, and never point to a section, a page or "the previous" result: link to its node. Link only to tags that you have seen.

Keep a sentence under 25 words, where a formula counts as one. Do not write "clearly", "obviously", "trivially" or "it is easy to see"; give the reason. A Statement or a Definition has no "we". Use standard LaTeX, and no macro of your own. Write your own sentences, even where a source's would do, and name no theorem, person or date that you are not sure of.`;

export const STEPS = 'numbered steps, each on a line that starts with "1. ", "2. " and so on';

const MOST_FAULTS = 8;

/** Whether a list runs 1, 2, 3 from the margin. A short argument may have one step, and a second list may restart. */
export function isInSteps(text: string): boolean {
  const numbers = Array.from(text.matchAll(/^(\d+)\. +\S/gm), ([, number]) => Number(number));
  return numbers.length > 0 && numbers.every((number, at) => number === 1 || number - 1 === numbers[at - 1]);
}

export async function styleFaults(
  { root, signal }: Run,
  paths: readonly string[],
): Promise<readonly Finding[]> {
  return (await checkWithStyle(root, { paths, signal })).findings;
}

/** Why these files break the house style, leaving out what they did `before`. */
export async function whyOutOfStyle(
  run: Run,
  paths: readonly string[],
  before: readonly Finding[] = [],
): Promise<string | undefined> {
  // Lines move with an edit, so each old fault excuses one that reads the same.
  const keyOf = ({ path, rule, message }: Finding) => `${path} ${rule} ${message}`;
  const excused = before.map(keyOf);
  const faults = (await styleFaults(run, paths)).filter((fault) => {
    const at = excused.indexOf(keyOf(fault));
    if (at >= 0) excused.splice(at, 1);
    return at < 0;
  });
  const lines = faults.slice(0, MOST_FAULTS).map((fault) => `${formatFinding(fault)}. ${fault.remedy}`);
  return lines.length > 0 ? `The house style finds faults:\n${lines.join('\n')}` : undefined;
}
