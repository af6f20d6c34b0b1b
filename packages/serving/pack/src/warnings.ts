import { type Finding, sortFindings } from '@m2/diagnostics';
import { scanBody } from '@m2/node';
import { positionFinder, quote } from '@m2/text';
import type { Makings } from './edition/makings.js';
import { printedSections } from './edition/sections.js';
import { FormulaGate } from './formats/formula.js';
import { hasGlyph } from './formats/tex/characters.js';
import { isOnlyForKatex } from './formats/tex/stand-ins.js';

const UNPRINTABLE_PICTURE = /!\[[^\]\n]*\]\((?![\w./-]+\.(?:png|jpe?g|pdf)\))/g;

/** What the edition shows less well than its author meant. None of it stops the edition. */
export function warningsOf({ library: { tree }, volume, plan, notation: { macros } }: Makings): Finding[] {
  const hasTex = volume.formats?.some((format) => format === 'latex' || format === 'blueprint');
  const gate = new FormulaGate(macros);
  const warnings = plan.members.flatMap((node) => {
    const { path, body, bodyLine } = node;
    const sections = printedSections(tree, volume, node);
    const positionAt = positionFinder(body);
    const warning = (offset: number, message: string, remedy: string) => {
      const { line, col } = positionAt(offset);
      const isPrinted = sections.some(({ start, end }) => start <= offset && offset < end);
      return isPrinted ? { path, line: bodyLine + line - 1, col, rule: 'PCW', message, remedy } : [];
    };
    const formulas = scanBody(body).formulas.flatMap(({ start, tex, display, closed }) => {
      if (!closed) return [];
      if (gate.admit(tex, display) === undefined)
        return warning(start, 'the formula is shown as source', '"m2 check" gives the cause.');
      const remedy = 'KaTeX forgives something here that TeX does not. Write it as for amsmath.';
      return hasTex && isOnlyForKatex(tex, macros)
        ? warning(start, 'LaTeX shows the formula as source', remedy)
        : [];
    });
    if (!hasTex) return formulas;
    const lacking = [...body.matchAll(/[^\0-\x7f]/gu)].find(([character]) => !hasGlyph(character));
    const message = `pdfLaTeX has no ${quote(lacking?.[0] ?? '')}, and prints its code`;
    return [
      formulas,
      lacking ? warning(lacking.index, message, 'Write it otherwise, or add a font to main.tex.') : [],
      Array.from(body.matchAll(UNPRINTABLE_PICTURE), ({ index }) =>
        warning(
          index,
          'LaTeX shows only the description of this picture',
          'Use a PNG, JPEG or PDF file in figures/.',
        ),
      ).flat(),
    ].flat();
  });
  return sortFindings(warnings);
}
