import { M2Error } from '@m2/diagnostics';
import { readAutoformReport } from '@m2/records';

/** How the models that stated a node differed. Where they did is where a reviewer should look. */
export interface Candidates {
  /** The model of each run that stated what is bound. */
  readonly agreeing: readonly string[];
  readonly dissent: readonly { readonly model: string; readonly statement: string }[];
  /** Runs that gave no statement, or why the report cannot be read. */
  readonly failures: readonly string[];
}

/** Undefined unless the node's report is about this very statement. */
export function candidatesOf(
  root: string,
  tag: string,
  closureHash: string | undefined,
): Candidates | undefined {
  try {
    const { candidates = [], winner } = readAutoformReport(root, tag) ?? {};
    const bound = candidates.find(({ run }) => run === winner)?.lean;
    if (!bound || bound.closure_hash !== closureHash) return undefined;
    const all = candidates.map((each) => ({ ...each, model: each.model ?? each.run }));
    return {
      agreeing: all.flatMap(({ model, lean }) => (lean?.group === bound.group ? model : [])),
      dissent: all.flatMap(({ model, lean }) => {
        if (!lean || lean.group === bound.group) return [];
        const own = lean.definitions.filter((text) => !bound.definitions.includes(text));
        return { model, statement: [...own, lean.statement].join('\n') };
      }),
      failures: all.flatMap(({ model, lean, outcome, reason }) =>
        lean ? [] : `${model}: ${reason ?? outcome}`,
      ),
    };
  } catch (error) {
    // It is only an aid, and must not keep a node from its review.
    if (error instanceof M2Error) return { agreeing: [], dissent: [], failures: [error.message] };
    throw error;
  }
}
