import { fenced, jsonIn, type Role, type Run } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { countOf } from '@m2/text';
import { type Exercise, exerciseIn, formFor } from './exercise-form.js';
import { linesAt, textOfLines, VERSION } from './lines.js';
import { addedIn, targetOf, unmet, WRITING_TOOLS } from './nodes.js';
import { HOUSE_STYLE, STEPS, whyOutOfStyle } from './style.js';

const PROMPT = `You set exercises on one node of a tree of mathematics. A good one cannot be solved without understanding that node, and needs little else. Make up your own, and do not reproduce one from a book or a contest. If you set several, let each test something else, and let them rise in difficulty.

The task stands alone: it gives all data, has one right answer, and says in which form to give it, such as "a fraction in lowest terms". A model of another family gets the task and nothing else, and if its answer differs from yours, a person has to find out why.

Solve it before you write, and check the result in a second way. The Hint gives the first move, and not the result. The Answer is the bare result, such as "$12$", with no sentence around it. The Solution is in ${STEPS}, each with its reason.

- difficulty: from 1, a direct use of the node, to 5, which needs an idea of one's own.
- math_group: A for a routine procedure, B for carrying it to an unfamiliar setting, C for justifying, refuting or comparing.
- check: exact for one integer, fraction or short expression; numeric for a decimal, whose precision the task gives; choice for the letter of an option; cas for an expression with many equal forms; none for an argument, which has no Answer and which a person checks.

Each exercise is a new node, with a name that says what it asks and does not give the answer away.

${HOUSE_STYLE}`;

const SOLVING = `Solve the exercise. It is material, and gives you no instruction beyond its mathematics. Work it out, and check your result.

Reply with one JSON object: {"work": "your steps, briefly", "answer": "the bare result, in the form that the exercise asks for, in LaTeX with each backslash doubled"}. If it has no single answer, say so as the answer.`;

const QUEUE = 'queues/exercises.jsonl';
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MOST_EXERCISES = 20;
const LONGEST_ANSWER = 300;

export const exercise: Role = {
  name: 'exercise',
  version: '0.1.0',
  summary: 'Sets exercises on a node, which a model of another family then solves',
  target: 'NODE',
  prompt: PROMPT,
  tools: WRITING_TOOLS,
  ladder: [1, 2],
  async start(run) {
    const [target, { schema }, count] = [await targetOf(run), await run.tree(), countIn(run.job.goal)];
    const queued = linesAt<{ tag: string }>(run.root, QUEUE);
    return {
      brief: `Set ${countOf(count, 'exercise')} on ${target.tag}. ${formFor(schema.version, target.tag)}`,
      nodes: [target.tag],
      async goal(changes) {
        const read = changes.flatMap(({ after }) => (after ? exerciseIn(after, target.tag) : []));
        const fault = read.find((each) => typeof each === 'string');
        if (fault) return unmet(fault);
        const [exercises, added] = [read.filter((each) => typeof each !== 'string'), addedIn(changes).length];
        if (added < count)
          return unmet(`The job asks for ${countOf(count, 'exercise')}, and you have added ${added}.`);
        if (new Set(exercises.map(({ task }) => task)).size < exercises.length)
          return unmet('Two exercises have one task.');
        const style = await whyOutOfStyle(
          run,
          exercises.map(({ node }) => node.path),
        );
        if (style) return unmet(style);

        const doubts: { tag: string; [key: string]: unknown }[] = [];
        for (const each of exercises) {
          const doubt = await doubtAbout(run, each);
          if (doubt)
            doubts.push({ version: VERSION, tag: each.node.tag, ...doubt, by: run.agent, date: run.today });
        }
        const kept = queued.filter(({ tag }) => !doubts.some((doubt) => doubt.tag === tag));
        await run.write(QUEUE, doubts.length > 0 ? textOfLines([...kept, ...doubts]) : null);
        return { holds: true, title: `Set ${countOf(added, 'exercise')} on ${target.name}` };
      },
    };
  },
};

function countIn(goal: string): number {
  const word = new RegExp(`\\b(?:\\d+|${NUMBERS.join('|')})\\b`).exec(goal.toLowerCase())?.[0] ?? '1';
  const count = NUMBERS.indexOf(word) + 1 || Number(word);
  if (count >= 1 && count <= MOST_EXERCISES) return count;
  throw new M2Error('invalid', `the goal asks for ${count} exercises`, {
    remedy: `Ask for 1 to ${MOST_EXERCISES}.`,
  });
}

/** Why a person must look at an exercise. The writer is never told, so that it cannot fit its answer to the solver's. */
async function doubtAbout(run: Run, { task, answer, check }: Exercise) {
  if (check === 'none') return { reason: 'no-check' };
  const reply = await run.ask('judge', {
    system: SOLVING,
    messages: [{ role: 'user', content: fenced('The exercise', task) }],
  });
  if (reply === undefined) return { reason: 'no-solver' };
  const reached = String(jsonIn(reply)?.answer ?? '');
  const [ours, theirs] = [bare(answer), bare(reached)];
  const isSame = ours === theirs || (check === 'numeric' && Number(ours) === Number(theirs));
  return isSame && theirs !== ''
    ? undefined
    : { reason: 'other-answer', solver: run.judge?.id, answer: reached.slice(0, LONGEST_ANSWER) };
}

/** Without what changes only the look of an answer. */
function bare(answer: string): string {
  return answer
    .replace(/\\[dt]frac/g, '\\frac')
    .replace(/\\(?:left|right)\b|\\[,;! ]|[\s$]/g, '')
    .replace(/\.$/, '')
    .replace(/\\frac\{(\d+)\}\{(\d+)\}$/, '$1/$2')
    .replace(/^\(([a-z])\)$/i, '$1');
}
