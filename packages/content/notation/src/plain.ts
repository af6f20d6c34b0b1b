// Formulas for places that take no markup: titles, the boxes of a figure, the search index.

const pairs = (text: string) => text.split(/\s+/).map((pair) => pair.split(':') as [string, string]);

const SYMBOLS = new Map(
  pairs(`alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ vartheta:θ iota:ι kappa:κ
    lambda:λ mu:μ nu:ν xi:ξ pi:π varpi:ϖ rho:ρ sigma:σ tau:τ upsilon:υ phi:φ varphi:φ chi:χ psi:ψ omega:ω Gamma:Γ
    Delta:Δ Theta:Θ Lambda:Λ Xi:Ξ Pi:Π Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω ell:ℓ infty:∞ le:≤ leq:≤ ge:≥ geq:≥ ne:≠ neq:≠
    in:∈ notin:∉ subset:⊂ subseteq:⊆ supset:⊃ supseteq:⊇ cup:∪ cap:∩ bigcup:⋃ bigcap:⋂ setminus:∖ emptyset:∅
    times:× otimes:⊗ oplus:⊕ bigoplus:⨁ cdot:· circ:∘ bullet:• pm:± to:→ rightarrow:→ longrightarrow:→ mapsto:↦
    leftarrow:← Rightarrow:⇒ implies:⇒ iff:⇔ Leftrightarrow:⇔ cong:≅ simeq:≃ sim:∼ equiv:≡ approx:≈ mid:| nmid:∤ sum:∑ prod:∏
    int:∫ sqrt:√ partial:∂ forall:∀ exists:∃ wedge:∧ vee:∨ langle:⟨ rangle:⟩ ldots:… dots:… cdots:… colon:꞉ ast:*
    backslash:∖ vert:| Vert:‖ lvert:| rvert:| lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ perp:⊥ prime:′ bmod:mod`),
);
const BLACKBOARD = new Map(pairs('C:ℂ H:ℍ N:ℕ P:ℙ Q:ℚ R:ℝ Z:ℤ'));
const UNSEEN =
  /^(?:(?:math|text)[a-z]*|operatorname|boldsymbol|(?:wide)?(?:hat|tilde)|(?:over|under)line|bar|vec|dot|acute|check|left|right|[bB]igg?[lr]?|(?:no)?limits|displaystyle|q?quad|[hm]box|tag|notag|nonumber|emph|rm|bf|it|H|v)$/;
const GROUP = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const FRACTION = new RegExp(String.raw`\\[dt]?frac\s*${GROUP}\s*${GROUP}`, 'g');
const SCRIPT_OR_ROOT = new RegExp(String.raw`([_^]|\\sqrt)\s*${GROUP}`, 'g');
const CALL = new RegExp(String.raw`\\([A-Za-z]+)((?:${GROUP})*)`, 'g');
const ARGUMENT = new RegExp(GROUP, 'g');

/** `$\alpha \le \mathbb{R}$` gives `α ≤ ℝ`. What has no letter of its own keeps its name. */
export function plainName(name: string): string {
  return name
    .replace(/\$\$?((?:\\[\s\S]|[^$\\])+)\$\$?|\\\$/g, (_, tex?: string) => (tex ? plainFormula(tex) : '$'))
    .replace(/\s+/g, ' ');
}

/** Markdown as one line of words. */
export function plainText(markdown: string): string {
  const words = markdown
    .replace(/\[\[((?:[^\]|]|\](?!\]))*)\|[^\]|]*\]\]/g, '$1')
    .replace(/!?\[([^[\]]*)\]\([^()\s]*\)/g, '$1');
  // Outside formulas, the marks of emphasis, code and headings go, and so do the backslashes of escapes.
  const unmarked = words.replace(
    /(\$\$?(?:\\[\s\S]|[^$\\])+\$\$?|\\\$)|\\([^\w\s]|_)|```\w*|[*`]|^#+ /gm,
    '$1$2',
  );
  return plainName(unmarked).trim();
}

/** Without its braces, `a^{p-1}` would read as one less than a power. */
function bracketScript(whole: string, sign: string, part: string): string {
  if (!/.[-+*/=,<>]|\\(?:cdot|times|pm|le|ge|in|to|mid|ne)q?\b/.test(part.trim())) return whole;
  return `${sign}(${part.replace(SCRIPT_OR_ROOT, bracketScript)})`;
}

/** Without its braces, a tree's own `\abs{a - b}` would read as `absa - b`. */
function bracketArguments(whole: string, word: string, groups: string): string {
  const parts = Array.from(groups.matchAll(ARGUMENT), ([, part = '']) =>
    part.replace(CALL, bracketArguments),
  );
  if (SYMBOLS.has(word) || UNSEEN.test(word)) return `\\${word}${parts.map((part) => `{${part}}`).join('')}`;
  return parts.some(Boolean) ? `\\${word}(${parts.join(', ')})` : whole;
}

function plainFormula(tex: string): string {
  const bracketed = (part: string) => (/^\\?\w+$/.test(part) ? part : `(${part})`);
  return tex
    .replace(/\\(?:begin|end)\{[^{}]*\}/g, ' ')
    .replace(/\\pmod\s*(?:\{([^{}]*)\}|(\w))/g, '(mod $1$2)')
    .replace(FRACTION, (_, above: string, below: string) => `{${bracketed(above)}/${bracketed(below)}}`)
    .replace(SCRIPT_OR_ROOT, bracketScript)
    .replace(/\\mathbb\s*\{?([A-Z])\}?/g, (_, letter: string) => `{${BLACKBOARD.get(letter) ?? letter}}`)
    .replace(CALL, bracketArguments)
    .replace(/\\([A-Za-z]+)\*?|\\([\s\S])|[{}&]/g, (_, word?: string, sign = '') => {
      if (word !== undefined) return SYMBOLS.get(word) ?? (UNSEEN.test(word) ? '' : word);
      return /[,;:\s\\]/.test(sign) ? ' ' : sign.replace(/['"`^~=.!]/, '');
    });
}
