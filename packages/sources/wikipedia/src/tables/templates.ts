/**
 * - `theorem`, `proof`, `equation`, `term`: it holds an item. `defn` holds what a term means.
 * - `box`: it holds blocks of the article. `open` and `close` stand around such blocks.
 * - `anchor`: its parameters are anchors. `main`: it sends the reader to another article. `note`: a footnote.
 * - `text`: it shows words or a formula. `ignore`: it shows nothing of mathematics.
 */
export const TEMPLATE_ROLES = [
  'theorem',
  'proof',
  'equation',
  'term',
  'defn',
  'box',
  'open',
  'close',
  'anchor',
  'main',
  'note',
  'text',
  'ignore',
] as const;

export type TemplateRole = (typeof TEMPLATE_ROLES)[number];

/** A `*` at the start or the end of a name stands for any text. */
export const TEMPLATES: Record<TemplateRole, string> = {
  theorem: 'math theorem, theorem',
  proof: 'math proof, proof',
  equation: 'equation box 1, equation box 2, equation box',
  term: 'term',
  defn: 'defn',
  box: `quote, quotation, blockquote, cquote, quote box, quote frame, block indent, indent, center, hidden, collapse,
    show, box, columns-list, plainlist, plain list`,
  open: 'collapse top, cot, hidden begin, hidden start',
  close: 'collapse bottom, cob, hidden end',
  anchor: 'anchor, anchors, vanchor, visible anchor',
  main: 'main, main article, see also, also, further, further information, details, see, excerpt',
  note: 'efn, efn-*, refn, notetag, sfn, sfnp, sfnm, r',
  text: `math, mvar, var, tmath, bigmath, sfrac, frac, fraction, sqrt, radic, abs, mabs, norm, mset, angbr, overline,
    overbar, bracket, brace, floor, ceil, vec, mathcal, mathbb, bra, ket, open-open, open-closed, closed-open, closed-closed, sup, sub, su, subsup, isup,
    !, !!, =, pipe, ', 's, (, ), !(, )!, pi, tau, phi, varphi, sigma, lambda, mu, theta, epsilon, gamma, xi, times,
    minus, qed, nbsp, thinsp, hairsp, space, spaces, pad, ndash, mdash, snd, spaced ndash, nowrap, nobr, em, strong,
    dfn, small, big, numblk, equationref, equationnote, ordered list, unordered list, bulleted list, unbulleted list,
    annotated link, gli, lang, lang-*, langx, transl, convert, cvt, val, e, circa, ill, abbr, code, chem, oeis,
    harv, harvnb, harvtxt, harvs, harvp, slink, section link`,
  ignore: `#*, defaultsort:*, displaytitle:*, cite *, citation, citation needed, cn, fact, clarify, dubious, which,
    who, when, by whom, why, vague, page needed, dead link, webarchive, isbn, issn, doi, arxiv, mr, rp, ref, note,
    mathworld, planetmath*, springer, springereom, eom, nlab, mactutor*, mathgenealogy, reflist, notelist, refbegin,
    refend, short description, use *, about, for, other uses, redirect*, distinguish, hatnote, technical, cleanup*,
    refimprove*, unreferenced*, more *, no footnotes, multiple issues, expand *, empty section, confusing, merge*,
    original research, infobox*, *sidebar, *navbox, *stub, portal*, commons*, wik*, authority control, clear, -,
    div col*, col*, toc*, compact toc, glossary, glossary end, multiple image, good article, featured article,
    lowercase*, italic title, pp-*`,
};
