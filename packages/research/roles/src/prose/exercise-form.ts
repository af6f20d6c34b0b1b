import type { LooseNode } from '@m2/node';
import { exerciseSubjects } from '@m2/tree';
import { partsOf, sectionOf } from './nodes.js';
import { isInSteps, STEPS } from './style.js';

/** An exercise of node.v2 or of node.v1. */
export interface Exercise {
  readonly node: LooseNode;
  readonly check: string;
  readonly task: string;
  readonly answer: string;
}

const CHECKS = ['exact', 'numeric', 'choice', 'cas', 'none'];
const OPENING = /^Role: exercise\. About: [^.]+\. Difficulty: [1-5]\. Group: [ABC]\. Check: (\w+)\./;

export function formFor(version: string, tag: string): string {
  return version === 'node.v1'
    ? `Each is a node of kind example with "uses: [${tag}]". Its section "## Example" is the task. Its section "## Remarks" opens with a line such as "${openingFor(tag)}", and then has "### Hint", "### Answer" and "### Solution".`
    : `Each is a node of kind exercise with "about: [${tag}]", "uses: [${tag}]", "difficulty", "math_group" and "check", and the sections Exercise, Hint, Answer and Solution.`;
}

function openingFor(tag: string): string {
  return `Role: exercise. About: ${tag}. Difficulty: 2. Group: B. Check: exact.`;
}

/** The exercise on `target` that a node is, or what is wrong with it. */
export function exerciseIn(node: LooseNode, target: string): Exercise | string {
  const { tag, kind, fields } = node;
  const remarks = sectionOf(node, 'Remarks');
  const isOld = kind !== 'exercise';
  const check = isOld ? OPENING.exec(remarks)?.[1] : fields.check;
  if (!check) return `The Remarks of ${tag} do not open with a line such as "${openingFor(target)}"`;
  const partOf = (name: string) => (isOld ? (partsOf(remarks).get(name) ?? '') : sectionOf(node, name));
  const [about, task] = [exerciseSubjects(node) ?? [], sectionOf(node, isOld ? 'Example' : 'Exercise')];
  const [answer, solution] = [partOf('Answer'), partOf('Solution')];
  if (!CHECKS.includes(check)) return `The check of ${tag} must be one of ${CHECKS.join(', ')}.`;
  if (!about.includes(target)) return `${tag} is not about ${target}.`;
  if (!fields.uses?.includes(target)) return `${tag} does not have ${target} in "uses".`;
  if (!task) return `${tag} has no task.`;
  if (!answer && check !== 'none') return `${tag} has no Answer, which the check ${check} needs.`;
  if (!isInSteps(solution)) return `${tag} has no Solution in ${STEPS}.`;
  return { node, check, task, answer };
}
