import type { LeanOptions } from '@m2/lean';
import { findNode, loadTree } from '@m2/tree';
import { checkProject } from '@m2/verify';
import { diagnose } from './breaks/diagnose.js';
import type { Break } from './breaks/types.js';
import { projectOf } from './plan.js';
import { requireBinding } from './rebind.js';
import { reportsOfPins } from './report/file.js';

/**
 * What is wrong with one binding under the present pins, and which declarations could take its place.
 * Undefined if nothing is. What the declaration was before comes from the report of the bump. It writes nothing
 * in the tree, and needs the dependencies fetched and built.
 */
export async function diagnoseBinding(
  root: string,
  { tag, decl }: { readonly tag: string; readonly decl: string },
  lean: LeanOptions,
): Promise<Break | undefined> {
  const { library } = requireBinding(findNode(await loadTree(root, { signal: lean.signal }), tag), decl);
  const reports = reportsOfPins(root).map(({ report }) => report);
  const before = reports.flatMap(({ breaks }) => breaks).findLast((each) => each.decl === decl)?.before;
  const setting = { ...lean, project: lean.project ?? projectOf(root), libraries: library ? [library] : [] };
  const { declarations } = await checkProject({ ...setting, declarations: [decl], kernels: ['lean'] });
  const libraries = [...setting.libraries, ...reports.map(({ dependency }) => dependency)];
  const subject = { decl, before, now: new Map(declarations).get(decl) };
  return (await diagnose([subject], { ...setting, libraries }, { findsDuplicates: false })).breaks[0];
}
