// What a finding leads to. All of it happens in one transaction.
import { isBetter, type Program } from '@m2/lab-programs';
import { POINTS, setCredit } from '../record/computers.js';
import { addEntry } from '../record/notebook.js';
import { isLean, programRow } from '../record/programs.js';
import { addHistory } from '../record/results.js';
import { endTask } from '../record/tasks.js';
import type { Db } from '../store/schema.js';
import { type Claim, type Court, claimOf, rulesOf, updateClaim } from './court.js';
import type { Finding } from './examine.js';
import { mergeIntoMain } from './main.js';
import { gradeReports } from './reports.js';

/** Does nothing if another server was quicker. */
export async function conclude(court: Court, db: Db, id: number, finding: Finding): Promise<void> {
  const pending = await claimOf(db, id);
  if (pending.state !== 'pending') return;
  const { program } = await court.programs.get(db, pending.program);
  await gradeReports(db, rulesOf(court, program), pending, finding.truth);
  const found = {
    score: finding.truth,
    labChecked: Number(finding.labChecked),
    canonical: finding.canonical ?? null,
    theorem: finding.settles?.theorem ?? null,
    settledBy: finding.settles?.by ?? null,
    basis: finding.basis ? JSON.stringify({ ...finding.basis, at: court.now() }) : null,
    wanted: 0,
  };
  await updateClaim(db, id, found);
  const claim = { ...pending, ...found };

  const original = finding.canonical && (await originalOf(db, claim));
  if (original)
    return turnDown(court, db, claim, 'duplicate', `it is the same answer as result ${original.task}`);
  if (!finding.canonical) {
    await turnDown(court, db, claim, 'rejected', finding.reason ?? '');
  } else if (await needsPerson(db, program, claim)) {
    await updateClaim(db, id, {
      state: 'waiting',
      unread: 1,
      reason: 'it checks, and a person will read it',
    });
    if (claim.theorem) await court.listener.theorem(db, program.name, claim.theorem, 'closed');
  } else {
    await updateClaim(db, id, { unread: Number(isLean(program)) });
    await accept(court, db, claim);
  }
  // The lab needs no help with tier 0, but volunteers need checks to build a record on.
  if (program.tier === 0 && finding.labChecked && pending.decidedAt === null)
    await updateClaim(db, id, { wanted: 1, disguise: finding.disguise ?? null });
}

async function originalOf(db: Db, { program, canonical, theorem }: Claim) {
  const standing = db.selectFrom('claims').select('task').where('state', 'in', ['verified', 'waiting']);
  const same = theorem
    ? standing.where('theorem', '=', theorem)
    : standing.where('canonical', '=', canonical);
  return same.where('program', '=', program).limit(1).executeTakeFirst();
}

function isOpenProblem(program: Program, { theorem }: Claim): boolean {
  return program.theorems?.some(({ name, open }) => name === theorem && open) ?? false;
}

function beatsPublished(program: Program, { score }: Claim): boolean {
  return (
    program.published !== undefined && score !== null && isBetter(program, score, program.published.score)
  );
}

async function improves(db: Db, program: Program, { labChecked, score }: Claim): Promise<boolean> {
  if (!labChecked || score === null) return false;
  return isLean(program) || isBetter(program, score, (await programRow(db, program.name)).best ?? undefined);
}

/** A disproof may show only that the statement is not what was meant. */
async function needsPerson(db: Db, program: Program, claim: Claim): Promise<boolean> {
  if (isLean(program)) return claim.settledBy === 'disproof' || isOpenProblem(program, claim);
  return program.tier > 0 && beatsPublished(program, claim) && improves(db, program, claim);
}

export async function accept(court: Court, db: Db, claim: Claim): Promise<void> {
  const { program } = await court.programs.get(db, claim.program);
  const { task, computer, experiment, theorem, hash } = claim;
  const score = claim.score ?? 0;
  const improved = await improves(db, program, claim);
  const isRecord = isLean(program) ? isOpenProblem(program, claim) : beatsPublished(program, claim);
  const isLevel = !isLean(program) && score === program.published?.score;
  const points = POINTS[!improved ? 'verified' : isRecord ? 'record' : isLevel ? 'published' : 'best'];
  const achieved = theorem
    ? `${claim.settledBy === 'disproof' ? 'Disproved' : 'Proved'} ${theorem}`
    : `${score} ${program.unit}`;
  const title = theorem
    ? achieved
    : `${achieved}, ${improved ? "the lab's best so far" : 'verified, and no better'}`;

  await announce(court, db, claim, { state: 'verified', reason: '', title, isResult: improved });
  await setCredit(db, task, computer, {
    points,
    good: 1,
    passed: 1,
    verified: 1,
    improvements: Number(improved),
  });
  if (improved) await mergeIntoMain(court, db, program, claim, achieved);
  if (theorem) await court.listener.theorem(db, program.name, theorem, 'closed');
  const ending = improved
    ? { ending: 'improved' as const, result: { id: task, score, hash } }
    : { ending: 'no better' as const };
  await court.listener.tried(db, { program, experiment, computer, ...ending });
}

/** `blame` is false where the submitter could not have known. */
export async function turnDown(
  court: Court,
  db: Db,
  claim: Claim,
  state: 'rejected' | 'duplicate',
  reason: string,
  blame = state === 'rejected',
): Promise<void> {
  const { program } = await court.programs.get(db, claim.program);
  const { task, computer, experiment } = claim;
  const title = `${state === 'rejected' ? 'Rejected' : 'Duplicate'}: ${reason.split('\n')[0]}`;
  await announce(court, db, claim, { state, reason, title, isResult: false });
  await setCredit(db, task, computer, { bad: Number(blame) });
  const ending = state === 'rejected' ? 'rejected' : 'fruitless';
  await court.listener.tried(db, { program, experiment, computer, ending });
}

/** Makes a verdict public: in the claim, the log, the notebook and the repository. */
async function announce(
  court: Court,
  db: Db,
  claim: Claim,
  verdict: { state: 'verified' | 'rejected' | 'duplicate'; reason: string; title: string; isResult: boolean },
): Promise<void> {
  const { state, reason, title } = verdict;
  const { program, task } = claim;
  const at = court.now();
  const score = state === 'verified' ? claim.score : null;
  await updateClaim(db, claim.id, { state, reason, decidedAt: at });
  await endTask(db, task, { state, endedAt: at, score });
  await addHistory(db, { program, action: 'branch', task, at, text: '' });
  await addEntry(db, {
    ...{ program, title, score, at, text: claim.notes, author: claim.computer },
    branch: await branchOf(db, claim),
    kind: verdict.isResult ? 'result' : 'dead-end',
    result: state === 'verified' ? task : null,
  });
}

export async function branchOf(db: Db, { experiment }: Claim): Promise<string> {
  const row = db.selectFrom('experiments').select('branch').where('id', '=', experiment);
  return (await row.executeTakeFirstOrThrow()).branch;
}
