import type { Run } from '@m2/agent-core';
import { type Check, checkBindings, type Judge, openBattery } from '@m2/battery';
import { batteryBindings } from '@m2/build';
import { scanLean } from '@m2/lean';
import { normalizeText } from '@m2/text';
import type { Found, Inspection, Workshop } from '../lean/workshop.js';

const [CONSTANTS, TRIVIALITY] = [3, 5];
/** The checks that Lean makes of a theorem. */
const PROBES = [4, TRIVIALITY, 6];
const OPINIONS = [2, 9];

/** The checks of a new binding, or why they cannot be made. No judge is paid for one that Lean faults. */
export async function batteryOf(
  run: Run,
  workshop: Workshop,
  now: Inspection,
  { tag, decl, found, isClaim }: { tag: string; decl: string; found: Found; isClaim: boolean },
): Promise<readonly Check[] | string> {
  const { role, path = '' } = found.extraction;
  let probes: readonly Check[] = [];
  if (isClaim && role === 'proposition') {
    const source = asTheorem(normalizeText(workshop.textOf(workshop.pathOf(path))), decl);
    const result =
      source &&
      (await workshop.withLean(async (lean) => {
        const battery = await openBattery(lean);
        return battery.check({ source, theorems: [decl], signal: lean.signal }).finally(battery.close);
      }));
    probes = result ? (result.reports[0]?.checks ?? []) : [];
    if (probes[0]?.result !== 'pass')
      return `The battery cannot read ${decl}. Write it plainly, as "def Name : Prop := …".`;
  }
  const bindings = batteryBindings(await run.tree(), now.declarations).filter(
    (each) => each.tag === tag && each.decl === decl,
  );
  const checksBy = async (options: Omit<Parameters<typeof checkBindings>[1], 'library'>) =>
    (await checkBindings(bindings, { ...options, library: now.library })).reports[0]?.checks ?? [];
  const byLean = await workshop.withLean((lean) => checksBy({ lean }));
  if (degeneracyIn([...probes, ...byLean])) return [...probes, ...byLean];
  // A build would count opinions in the machine's cache towards F1, and no run raises a level.
  const apart = { ...run.machine.lean, cacheDir: run.scratch };
  const opinions = run.judge ? await checksBy({ lean: apart, judge: judgeOf(run), run: 'never' }) : byLean;
  return byLean.map((check, place) => {
    if (OPINIONS.includes(check.number)) return opinions[place] ?? check;
    const probe = probes.find(({ number }) => number === check.number);
    const hasJunk = check.number === CONSTANTS && check.result !== 'fail' && probe?.findings;
    return probe && (PROBES.includes(check.number) || hasJunk) ? probe : check;
  });
}

/** What Lean has shown to be wrong with it. A model's opinion is left to the reviewer. */
export function degeneracyIn(checks: readonly Check[]): Check | undefined {
  return checks.find(
    ({ number, result, findings }) =>
      (result === 'fail' && number > CONSTANTS && !OPINIONS.includes(number)) ||
      (number === TRIVIALITY && findings?.some((finding) => finding.class === 'M-junk')),
  );
}

function judgeOf(run: Run): Judge {
  return { ask: async (prompt) => ({ text: (await run.ask('judge', prompt)) ?? '' }), close() {} };
}

/** The battery questions theorems. This is the file up to a proposition, which becomes one. */
function asTheorem(source: string, decl: string): string | undefined {
  const { code, declarations } = scanLean(source);
  const { start, end } = declarations.find(({ name }) => name === decl) ?? {};
  if (start === undefined) return undefined;
  const [whole, head = '', name] =
    /^((?:def|abbrev)\s+(\S+)\s*:\s*Prop\s*:=)(?:.|\n(?!\S))*/.exec(code.slice(start, end)) ?? [];
  if (!whole) return undefined;
  // An attribute or a modifier of a definition may not suit a theorem.
  const before = code.slice(0, start).replace(/(?:@\[[^\]]*\]\s*)?(?:noncomputable\s+)?$/, '').length;
  const body = source.slice(start + head.length, start + whole.length);
  return `${source.slice(0, before)}theorem ${name} :${body}\n  := sorry\n`;
}
