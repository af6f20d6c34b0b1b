import { defineTool, type Tool } from '@m2/agent-core';
import { budgetOf, openLean } from '@m2/lean';
import { errorsText } from './pins.js';
import type { Workshop } from './workshop.js';

const SCRATCH_SECONDS = 300;

/** It takes the place of the API's method, which sees the last build and not the run's files. */
export function leanCheckTool({ withLean, pathOf }: Workshop): Tool {
  return defineTool<{ source?: string }>({
    name: 'lean_check',
    description:
      'Compiles the project as it is now, or else a scratch file, and returns the errors. It shows no other message: to see a goal write `done`, and to see the type of x write `example : Empty := @x`.',
    parameters: {
      source: {
        type: 'string',
        maxLength: 200_000,
        description: "A whole file, which is not saved. It may import the project's modules.",
      },
    },
    run: ({ source }) =>
      withLean(async (options) => {
        const lean = await openLean(options);
        const startBudget = () => budgetOf(SCRATCH_SECONDS, options.signal);
        const modules = await Promise.all(
          source === undefined
            ? lean.modules().map(lean.compileModule)
            : [lean.compileFile({ module: 'Scratch', source, startBudget, keep: false })],
        );
        const faults = modules.map(({ name, errors, limit }) => {
          const path = source === undefined ? pathOf(`${name.replaceAll('.', '/')}.lean`) : name;
          return limit ? `${path} ${limit.clause}` : errorsText(path, errors);
        });
        return faults.filter(Boolean).join('\n') || 'Lean finds no error. A sorry is no error.';
      }),
  });
}
