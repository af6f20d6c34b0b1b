import type { Budget } from '@m2/lean';
import type { Kernel } from '../kernels/kernel.js';
import type { Workbench } from '../replay/workbench.js';
import { type Examination, examine } from './examine.js';
import type { Subject } from './subject.js';

/** All at once, and then what failed for want of room or time, with its own module alone. */
export async function examineAll(
  bench: Workbench,
  subjects: readonly Subject[],
  setting: { imports: readonly string[]; kernels: readonly Kernel[]; startBudget: () => Budget },
): Promise<Map<Subject, Examination>> {
  const results = new Map<Subject, Examination>();
  const run = async (group: readonly Subject[], imports: readonly string[]) => {
    const found = await examine(bench, group, {
      imports,
      kernels: setting.kernels,
      budget: setting.startBudget(),
    });
    for (const [place, subject] of group.entries()) if (found[place]) results.set(subject, found[place]);
  };
  if (subjects.length > 0) await run(subjects, setting.imports);
  const failed = subjects.filter((subject) =>
    ['clash', 'undecided'].includes(results.get(subject)?.outcome ?? ''),
  );
  const unitOf = ({ step }: Subject) => step?.entry.unit;
  for (const unit of new Set(failed.map(unitOf))) {
    const group = failed.filter((subject) => unitOf(subject) === unit);
    const imports = unit?.libraryImports ?? setting.imports;
    if (group.length < subjects.length || imports.length < setting.imports.length) await run(group, imports);
  }
  return results;
}
