import { isBetter, type Program } from '@m2/lab-programs';
import type { Core } from '../core.js';
import { addEntry } from '../record/notebook.js';
import { isLean, programRow, reviseProgram } from '../record/programs.js';
import { addHistory, mergedResults } from '../record/results.js';
import type { Db } from '../store/schema.js';
import { type Claim, claimOf, updateClaim } from './court.js';

export async function mergeIntoMain(core: Core, db: Db, program: Program, claim: Claim, achieved: string) {
  const at = core.now();
  const merge = { program: program.name, action: 'merge', task: claim.task, at } as const;
  const position = await addHistory(db, { ...merge, text: `Merge task ${claim.task}: ${achieved}` });
  await updateClaim(db, claim.id, { position });
  await takeStock(core, db, program);
}

/** In a construction, the best of the other results that the lab has checked takes its place. */
export async function removeFromMain(core: Core, db: Db, program: Program, claim: Claim): Promise<void> {
  const wasBest = (await mergedResults(db, program.name)).at(-1)?.id === claim.task;
  await updateClaim(db, claim.id, { position: null });
  if (!isLean(program) && !wasBest) return;
  const text = `Revoke task ${claim.task}`;
  await addHistory(db, { program: program.name, action: 'revoke', task: claim.task, at: core.now(), text });
  const next = await db
    .selectFrom('claims')
    .select('id')
    .where('state', '=', 'verified')
    .where('program', '=', program.name)
    .where('labChecked', '=', 1)
    .orderBy('score', program.direction === 'more' ? 'desc' : 'asc')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (isLean(program) || !next) return takeStock(core, db, program);
  const heir = await claimOf(db, next.id);
  await mergeIntoMain(core, db, program, heir, `${heir.score} ${program.unit}`);
}

/** Sets the program's number from main, and closes or reopens it. */
async function takeStock(core: Core, db: Db, program: Program): Promise<void> {
  const { name, theorems, unit } = program;
  const merged = await mergedResults(db, name);
  const best = (theorems ? merged.length || null : merged.at(-1)?.score) ?? null;
  const before = await programRow(db, name);
  const wasClosedByHand = before.state === 'closed' && !isDone(program, before.best);
  await reviseProgram(db, name, {
    best,
    state: wasClosedByHand || isDone(program, best) ? 'closed' : 'open',
  });
  if (!isDone(program, best) || before.state === 'closed') return;
  await addEntry(db, {
    ...{ program: name, kind: 'summary', branch: 'main', score: best, at: core.now() },
    title: `The program ${name} is closed`,
    text: theorems ? 'Every theorem is settled.' : `A result has ${best} ${unit}, which is proven optimal.`,
  });
}

/** The operator's decision. A program that is done stays closed. */
export async function setClosed(db: Db, program: Program, isClosed: boolean): Promise<void> {
  const { best } = await programRow(db, program.name);
  await reviseProgram(db, program.name, { state: isClosed || isDone(program, best) ? 'closed' : 'open' });
}

function isDone(program: Program, best: number | null): boolean {
  const { theorems, published } = program;
  const goal = theorems ? theorems.length : published?.optimal ? published.score : undefined;
  return best !== null && goal !== undefined && !isBetter(program, goal, best);
}
