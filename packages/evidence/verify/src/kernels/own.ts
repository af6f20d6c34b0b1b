import { KERNEL_VERSION, type KernelReport } from '@m2/kernel';
import { checkExportInWorkers } from '@m2/kernel/node';
import { STANDARD_AXIOMS } from '../axioms.js';
import { parseName, partsOf } from '../terms/name.js';
import type { Kernel, Opinion } from './kernel.js';

/** `@m2/kernel`. It checks the library's part too, once: it remembers what it has accepted. */
export const ownKernel: Kernel = {
  name: 'm2',
  versionOf: () => `${KERNEL_VERSION}`,
  async check(file, roots, { cacheDir }, { deadline, signal }) {
    const timeoutMs = Math.max(1, Math.ceil(deadline - performance.now()));
    // The kernel looks at the clock itself. This is for a step of its work that is too long to let it.
    const overdue = AbortSignal.timeout(Math.min(timeoutMs + 2000, 2 ** 31 - 1));
    try {
      const report = await checkExportInWorkers(file, {
        targets: roots.map(partsOf),
        keepGoing: true,
        // The export is of a replay, where Init is the toolchain's own.
        trustArithmetic: true,
        timeoutMs,
        cacheDir,
        signal: signal ? AbortSignal.any([signal, overdue]) : overdue,
      });
      const places = new Map(roots.map((root, place) => [root, place]));
      return (root) => opinionOf(report, places.get(root) ?? -1);
    } catch (error) {
      signal?.throwIfAborted();
      const message = overdue.aborted ? 'it ran out of time' : `it failed: ${(error as Error).message}`;
      return () => ({ outcome: 'declined', message });
    }
  },
};

function opinionOf({ targets, refusals }: KernelReport, place: number): Opinion {
  const target = targets[place];
  if (!target) return { outcome: 'declined', message: refusals[0]?.reason ?? 'it did not reach the proof' };
  if (target.outcome !== 'accepted') return { outcome: target.outcome, message: target.reason };
  const forged = target.axioms.find(({ name, standard }) => STANDARD_AXIOMS.includes(name) && !standard);
  if (forged)
    return {
      outcome: 'rejected',
      declaration: forged.name,
      message: 'it is not the standard axiom of that name',
    };
  return { outcome: 'accepted', axioms: target.axioms.map(({ name }) => parseName(name).text) };
}
