import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { readCurricula } from '@m2/records';
import type { Tree } from '@m2/tree';
import { parseYaml } from '@m2/yaml';
import { isMap, visit } from 'yaml';

const MAX_BYTES = 4 << 20;

/** The nodes of the courses up to a year. A member has the `year` of the nearest mapping around it that has one. */
export function taughtBy({ root, nodes }: Tree, lastYear: number): Set<string> {
  const { curricula, problems } = readCurricula(root, (tag) => nodes.has(tag));
  for (const { path, line, message, remedy } of problems)
    throw new M2Error('refused', `${path}:${line}: ${message}`, { remedy });
  const taught = new Set<string>();
  for (const { path, members } of curricula) {
    visit(parseYaml(readTextIfPresent(root, path, MAX_BYTES) ?? ''), {
      Scalar(_key, { value }, above) {
        const course = above.findLast((each) => isMap(each) && each.has('year'));
        if (members.has(String(value)) && isMap(course) && Number(course.get('year')) <= lastYear)
          taught.add(String(value));
      },
    });
  }
  return taught;
}
