import { didYouMean } from '@m2/diagnostics';
import { listOf, quote } from '@m2/text';
import type { NodeSubject, Problem, Rule } from '../rule.js';

export const sections: Rule = {
  id: 'B03',
  severity: 'hard',
  summary: 'A body has the sections of its kind, in their order',
  checkNode(subject) {
    // After one misplaced section the others would only repeat the finding.
    const [first] = problemsOf(subject);
    return first ? [first] : [];
  },
};

function* problemsOf({ node, outline, schema, atBody }: NodeSubject): Iterable<Problem> {
  const rules = schema.sections[node.kind];
  if (!rules) return;
  const { allowed, required } = rules;
  const problem = (offset: number, message: string, remedy: string) => ({
    ...atBody(offset),
    message,
    remedy,
  });

  const conflict = conflictIn({ node, outline });
  if (conflict !== undefined) {
    const remedy = 'Keep one side, and delete the lines of <, = and >.';
    yield problem(conflict, 'the body holds an unresolved merge conflict', remedy);
  }

  const stray = node.body.slice(0, outline.sections[0]?.start).search(/\S/);
  if (stray >= 0)
    yield problem(stray, 'there is text before the first section', `Start the body with "## ${allowed[0]}".`);

  const seen: string[] = [];
  for (const { name, heading, start } of outline.sections) {
    const previous = seen.at(-1);
    if (heading.level === 1) {
      yield problem(
        start,
        'a body has no heading of level 1',
        'The title is the "name" field. Sections start with "##".',
      );
    } else if (!allowed.includes(name)) {
      const remedy =
        (/^proof\b/i.test(name) && node.kind === 'statement'
          ? `A proof is a node of its own. Run: m2 new proof --proves '${node.tag}'`
          : didYouMean(name, allowed)) ??
        `Use ${listOf(allowed, 'or')}, or make it a "###" heading within one.`;
      yield problem(start, `a node of kind ${node.kind} has no section ${quote(name)}`, remedy);
    } else if (seen.includes(name)) {
      yield problem(start, `the section "${name}" appears twice`, 'Join the two.');
    } else if (previous !== undefined && allowed.indexOf(name) < allowed.indexOf(previous)) {
      yield problem(
        start,
        `the section "${name}" comes after "${previous}"`,
        `The order is ${allowed.join(', ')}.`,
      );
    }
    seen.push(name);
  }
  for (const name of required) {
    if (!seen.includes(name)) yield problem(0, `the section "${name}" is missing`, `Add "## ${name}".`);
  }
}

/** Where git's markers start. Code may show some on purpose. */
function conflictIn({ node: { body }, outline }: Pick<NodeSubject, 'node' | 'outline'>): number | undefined {
  if (!body.includes('\n>>>>>>> ')) return undefined;
  const isCode = new Uint8Array(body.length);
  for (const { start, end } of outline.code) isCode.fill(1, start, end);
  return Array.from(body.matchAll(/^<{7} /gm), ({ index }) => index).find((index) => !isCode[index]);
}
