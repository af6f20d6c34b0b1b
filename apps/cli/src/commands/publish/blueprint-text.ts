import { relative, sep } from 'node:path';
import type { BlueprintReport, LeanReport } from '@m2/blueprint';
import { findingLines, type Style } from '@m2/command';
import type { Finding } from '@m2/diagnostics';
import { countOf } from '@m2/text';
import type { Outcome } from '../../framework/command.js';

/** A project has these by the hundred, since nearly all of it uses its first definitions. They are no fault. */
const MINOR = 'implied-edge';
const MOST_MINOR_LISTED = 10;

/** From the current folder, so that a terminal can link to them. */
function fromHere(findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, path: relative('.', finding.path).replaceAll(sep, '/') }));
}

export function blueprintOutcome(
  kinds: Readonly<Record<string, string>>,
  { out, strict }: { readonly out: string | undefined; readonly strict: boolean },
  style: Style,
): (report: BlueprintReport) => Outcome {
  return ({ imported, lean: checked, site }) => {
    const { root: tree, manifest, counts, undrawnBecause } = imported;
    const findings = fromHere(imported.findings);
    const lean = checked && { ...checked, errors: fromHere(checked.errors), drift: fromHere(checked.drift) };
    const asSource = [
      counts.formulas_as_source > 0 && countOf(counts.formulas_as_source, 'formula'),
      counts.unconverted > 0 && countOf(counts.unconverted, 'command'),
      counts.diagrams_as_source > 0 &&
        countOf(counts.diagrams_as_source, 'diagram') + (undrawnBecause ? ` (${undrawnBecause})` : ''),
    ].filter(Boolean);
    const hasClaims = manifest.blocks.some((block) => 'claims' in block && block.claims?.leanok);
    const lines = [
      ...findingLines([...findings, ...(site?.findings ?? []), ...(lean?.errors ?? [])], style),
      ...(lean ? driftLines(kinds, lean, style) : []),
      `${manifest.title}: ${countOf(counts.nodes, 'node')}, ${countOf(counts.proofs, 'proof')}, ${countOf(counts.edges, 'edge')}, ${countOf(findings.length, 'finding')}.`,
      asSource.length > 0 && `Shown as source: ${asSource.join(', ')}.`,
      lean
        ? stateLine(lean)
        : hasClaims && '\\leanok is shown as your claim. To have Lean check it, add --lean PROJECT.',
      site && `Wrote the site to ${out}.`,
    ];
    const faults = [...findings, ...(lean?.errors ?? []), ...(lean?.drift ?? [])].filter(
      ({ rule }) => rule !== MINOR,
    );
    return {
      json: {
        out,
        tree,
        title: manifest.title,
        counts,
        undrawn_because: undrawnBecause,
        findings,
        lean,
        site,
      },
      text: lines.filter((line) => typeof line === 'string').join('\n'),
      exitCode: strict && faults.length > 0 ? 1 : 0,
    };
  };
}

function driftLines(kinds: Readonly<Record<string, string>>, { drift }: LeanReport, style: Style): string[] {
  return Object.entries(kinds).flatMap(([kind, title]) => {
    const all = drift.filter(({ rule }) => rule === kind);
    const shown = kind === MINOR ? all.slice(0, MOST_MINOR_LISTED) : all;
    const more =
      all.length > shown.length ? [`and ${all.length - shown.length} more, which --json lists`] : [];
    return all.length === 0
      ? []
      : [style.yellow(`${title} (${all.length}):`), ...findingLines(shown, style), ...more, ''];
  });
}

function stateLine({ version, states, drift }: LeanReport): string {
  const counts = Object.entries(states)
    .filter(([, count]) => count > 0)
    .map(([state, count]) => `${count} ${state.replaceAll('_', ' ')}`);
  const verdict =
    drift.length > 0 ? `${countOf(drift.length, 'difference')} from the blueprint` : 'The blueprint agrees';
  return `Lean ${version}: ${counts.reverse().join(', ') || 'no node has \\lean'}. ${verdict}.`;
}
