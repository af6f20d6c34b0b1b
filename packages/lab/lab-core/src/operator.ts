import { M2Error } from '@m2/diagnostics';
import {
  type ExportedProofs,
  type ExportOptions,
  exportProofs,
  type Program,
  type ProgramSpec,
} from '@m2/lab-programs';
import type { ExperimentInfo, LabMethods, ProgramInfo, Release, Signed, Standing } from '@m2/lab-protocol';
import { writeBackup } from './backup.js';
import {
  decide,
  type Recheck,
  recheck,
  strikeVotes,
  type UnreadResult,
  unreadResults,
} from './judging/appeals.js';
import type { Court } from './judging/court.js';
import { setClosed } from './judging/main.js';
import { type PendingClaim, pendingClaims, stopWaiting } from './judging/pending.js';
import { computerOf, standingOf } from './record/computers.js';
import { listPrograms, programInfo, programRow, reviseProgram } from './record/programs.js';
import { addHistory, creditedResults } from './record/results.js';
import { publishRelease } from './releases.js';
import { addFirstSearches, listExperiments, setHead, steer } from './scheduling/experiments.js';
import { leaseOf } from './scheduling/leases.js';
import type { Db } from './store/schema.js';
import { drop } from './work.js';

/** What the person who runs a lab can do. Servers that are running see each change at once. */
export interface Operator {
  programs(): Promise<ProgramInfo[]>;
  /** Refuses another spec under a name that is taken. */
  addProgram(spec: ProgramSpec): Promise<ProgramInfo>;
  /** A closed program gets no new search or experiment. Its results stay, and claims under way are judged. */
  setClosed(program: string, isClosed: boolean): Promise<ProgramInfo>;
  /** Newest first. */
  experiments(program: string): Promise<ExperimentInfo[]>;
  steer(experiment: number, action: LabMethods['steer']['input']['action']): Promise<ExperimentInfo>;
  setHead(program: string, key: string, isHead: boolean): Promise<void>;
  /** A banned key gets no task, its votes and messages are set aside, and its results stand until a recheck. */
  setBanned(key: string, isBanned: boolean): Promise<Standing>;
  recheck(key: string): Promise<Recheck>;
  setHidden(kind: 'message' | 'entry', id: number, isHidden: boolean): Promise<void>;
  /** Oldest first. */
  pending(): Promise<PendingClaim[]>;
  /** Has a server check the pending claims itself, at its next upkeep. */
  stopWaiting(): Promise<void>;
  /** Results that a person has yet to read, oldest first. */
  unread(): Promise<UnreadResult[]>;
  /** Accepts an unread result, or with an objection declines it. */
  decide(task: string, objection?: string): Promise<Recheck>;
  /** Puts the proofs on a program's main on a branch of the tree whose frontier it was made from. */
  exportProofs(program: string, options: ExportOptions): Promise<ExportedProofs>;
  publishRelease(signed: Signed, bundle: Uint8Array): Promise<Release>;
  /** Writes the whole lab, with its private key, to a new file. Returns the number of rows. */
  backUp(path: string): Promise<number>;
}

export function operatorOf(court: Court): Operator {
  const { store, programs } = court;
  return {
    programs: () => store.run((db) => listPrograms(db, programs)),
    addProgram: (spec) => store.transact((db) => addProgram(court, db, spec)),
    setClosed: (name, isClosed) =>
      store.transact(async (db) => {
        const known = await programs.get(db, name);
        await setClosed(db, known.program, isClosed);
        return programInfo(known, await programRow(db, name));
      }),
    experiments: (program) =>
      store.run(async (db) => {
        await programs.get(db, program);
        return listExperiments(db, program, 2 ** 31 - 1);
      }),
    steer: (experiment, action) => store.transact((db) => steer(db, { experiment, action })),
    setHead: (program, key, isHead) =>
      store.transact(async (db) => {
        await programs.get(db, program);
        await setHead(db, program, (await computerOf(db, key)).key, isHead);
      }),
    setBanned: (given, isBanned) =>
      store.transact(async (db) => {
        const { key } = await computerOf(db, given);
        await db
          .updateTable('computers')
          .set({ banned: Number(isBanned) })
          .where('key', '=', key)
          .execute();
        const held = isBanned && (await leaseOf(db, key));
        if (held) await drop(court, db, held, 'expired');
        await strikeVotes(court, db, key);
        return standingOf(await computerOf(db, key));
      }),
    recheck: async (key) => recheck(court, (await store.run((db) => computerOf(db, key))).key),
    setHidden: (kind, id, isHidden) =>
      store.transact(async (db) => {
        const table = db.updateTable(kind === 'message' ? 'messages' : 'entries');
        const changed = table.set({ hidden: Number(isHidden) }).where('id', '=', id);
        const row = await changed.returning('program').executeTakeFirst();
        if (!row) throw new M2Error('not_found', `there is no ${kind} ${id}`);
        await reviseProgram(db, row.program);
      }),
    pending: () => store.run(pendingClaims),
    stopWaiting: () => store.transact((db) => stopWaiting(db, court.now())),
    unread: () => store.run((db) => unreadResults(court, db)),
    decide: (task, objection) => decide(court, task, objection),
    async exportProofs(name, options) {
      const { program } = await store.run((db) => programs.get(db, name));
      return exportProofs(program.spec, await store.run((db) => creditedResults(db, name)), options);
    },
    publishRelease: (signed, bundle) => publishRelease(court, signed, bundle),
    backUp: (path) => writeBackup(court, path),
  };
}

async function addProgram(court: Court, db: Db, given: ProgramSpec): Promise<ProgramInfo> {
  const program = court.programs.make(given);
  const { name } = program;
  const spec = JSON.stringify(given);
  const taken = await db.selectFrom('programs').select('spec').where('name', '=', name).executeTakeFirst();
  if (taken && taken.spec !== spec) {
    throw new M2Error('refused', `the lab has another program named ${name}`, {
      remedy: 'Results were checked against that one, so give this one a new name.',
    });
  }
  if (!taken) {
    await db.insertInto('programs').values({ name, spec, state: 'open', best: null, revision: 0 }).execute();
    await addHistory(db, {
      program: name,
      action: 'start',
      task: null,
      at: court.now(),
      text: readmeOf(program),
    });
    await addFirstSearches(court, db, program);
  }
  return programInfo(await court.programs.get(db, name), await programRow(db, name));
}

function readmeOf({ title, goal, format }: Program): string {
  return `# ${title}\n\n${goal}\n\n## Candidates\n\n${format}\n`;
}
