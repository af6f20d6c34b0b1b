/** Each entry is a character, and the command that sets it in a formula. */
const SYMBOLS = `
αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa ϰvarkappa λlambda μmu µmu
νnu ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta
ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ℓell ℏhbar ℵaleph ℶbeth ℘wp ℜRe ℑIm ∂partial ∇nabla ∞infty
∅emptyset ∀forall ∃exists ∄nexists ¬neg ∧wedge ∨vee ⊤top ⊥bot ⟂perp ⊢vdash ⊣dashv ⊨models ⊩Vdash ∈in ∉notin ∋ni
⊂subset ⊃supset ⊆subseteq ⊇supseteq ⊊subsetneq ⊋supsetneq ⊈nsubseteq ⊑sqsubseteq ⊒sqsupseteq ∪cup ∩cap ⊔sqcup
⊓sqcap ⊎uplus ∖setminus ⋃bigcup ⋂bigcap ⋀bigwedge ⋁bigvee ⨆bigsqcup ⨁bigoplus ⨂bigotimes ∑sum ∏prod ∐coprod ∫int
∬iint ∮oint √surd ±pm ∓mp ×times ÷div ·cdot ⋅cdot ⬝cdot ∘circ •bullet ∙bullet ∗ast ⋆star ⊕oplus ⊖ominus ⊗otimes
⊙odot ⋉ltimes ⋊rtimes ≀wr ≤leq ≥geq ⩽leqslant ⩾geqslant ≠neq ≪ll ≫gg ≲lesssim ≳gtrsim ≺prec ≻succ ⪯preceq ⪰succeq
≡equiv ≈approx ≃simeq ≅cong ∼sim ≍asymp ∝propto ∣mid ∤nmid ∥parallel ‖Vert ⊲lhd ⊳rhd ⊴unlhd ⊵unrhd ◁lhd ▷rhd
▸blacktriangleright →rightarrow ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ⟶longrightarrow
⟵longleftarrow ⟷longleftrightarrow ⟹Longrightarrow ⟸Longleftarrow ⟺Longleftrightarrow ↦mapsto ⟼longmapsto
↪hookrightarrow ↠twoheadrightarrow ↑uparrow ↓downarrow ⇑Uparrow ⇓Downarrow ↗nearrow ↘searrow ⇝rightsquigarrow
⟨langle ⟩rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⋯cdots ⋮vdots ⋱ddots ∠angle △triangle □square ∎blacksquare ◇Diamond
∴therefore ∵because ♭flat ♯sharp ♮natural ♠spadesuit ♣clubsuit ✓checkmark †dagger ‡ddagger ∁complement`;

const pairs = (table: string) =>
  table
    .trim()
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), entry.slice(1)] as const);

const IN_MATH = new Map<string, string>([
  ...pairs(SYMBOLS).map(([character, name]) => [character, `\\${name}`] as const),
  ...pairs('ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX οo').map(
    ([character, twin]) => [character, `\\mathrm{${twin}}`] as const,
  ),
  ...pairs(
    String.raw`−- ′{}^\prime ″{}^{\prime\prime} °{}^\circ ≢\not\equiv ≔:= ⟦[\![ ⟧]\!] «\scriptstyle\ll »\scriptstyle\gg`,
  ),
]);

const IN_TEXT = new Map<string, string>([
  ...pairs(
    'ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi ȷj §S ¶P £pounds ©copyright ®textregistered ™texttrademark €texteuro',
  ).map(([character, name]) => [character, `\\${name}{}`] as const),
  ...pairs("‘` ’' “`` ”'' „,, –\\textendash{} —\\textemdash{} ‐- ‑\\mbox{-} …\\ldots{} ¡!` ¿?` đd ĐD"),
  ['\u00a0', '\\nobreakspace{}'],
  ['\u00ad', '\\-'],
]);
for (const character of '«»') IN_TEXT.set(character, `{\\ensuremath{${IN_MATH.get(character)}}}`);

const ACCENTS = new Map(
  pairs(
    '\u0300` \u0301\' \u0302^ \u0303~ \u0304= \u0306u \u0307. \u0308" \u030ar \u030bH \u030cv \u0323d \u0326c \u0327c \u0328c \u0331b',
  ),
);

/** Letters that Unicode has in a style of their own, and the command for that style. */
const STYLES: readonly (readonly [RegExp, string])[] = [
  [/[²³¹⁰-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜ-ᶿ]/u, '{}^'],
  [/[₀-ₜᵢ-ᵪⱼ]/u, '{}_'],
  [/[ℂℍℕℙℚℝℤ𝔸-𝕐]/u, '\\mathbb'],
  [/[ℬℰℱℋℐℒℳℛ𝒜-𝒵𝓐-𝓩]/u, '\\mathcal'],
  [/[ℭℌℨ𝔄-𝔷]/u, '\\mathfrak'],
  [/[𝐀-𝐳𝕒-𝕫𝟎-𝟡]/u, '\\mathbf'],
  [/[\u{1d400}-\u{1d7ff}]/u, ''],
];

/**
 * What sets a character beyond ASCII in the fonts that every TeX has, in text and in a formula alike. One that
 * they lack is shown as its code, so that the document still compiles and the gap can be seen.
 */
function texFor(character: string): string {
  const plain = character.normalize('NFKC');
  const style = STYLES.find(([pattern]) => pattern.test(character))?.[1];
  const letter = /^[\w+=()]$/.test(plain) ? plain : IN_MATH.get(plain);
  const text = IN_TEXT.get(character) ?? accented(character);
  const math = IN_MATH.get(character) ?? (style !== undefined && letter && `${style}{${letter}}`);
  if (text === undefined && math) return `\\ensuremath{${math}}`;
  if (text !== undefined) return `\\TextOrMath{${text}}{\\text{${text}}}`;
  if (/[\p{Cf}\p{Cc}\p{Variation_Selector}]/u.test(character)) return '';
  if (/\p{Z}/u.test(character)) return '\\,';
  return `\\mbox{${/^[\w./]+$/.test(plain.replace('⁄', '/')) ? plain.replace('⁄', '/').replace('_', '\\_') : `\\footnotesize[U+${codeOf(character)}]`}}`;
}

export function hasGlyph(character: string): boolean {
  return !texFor(character).includes('[U+');
}

function accented(character: string): string | undefined {
  const [base = '', ...marks] = character.normalize('NFD');
  if (!/[A-Za-z]/.test(base) || marks.length === 0) return undefined;
  // These fonts cannot stack accents, so the first one stands for all.
  const accent = ACCENTS.get(marks[0] ?? '');
  return accent ? `\\${accent}{${base}}` : base;
}

const codeOf = (character: string) =>
  (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');

/** Teaches pdfLaTeX each character of these sources. The sources keep their Unicode, and stay easy to edit. */
export function characterDeclarations(...sources: string[]): string[] {
  const characters = [...new Set(sources.join('').match(/[^\0-\x7f]/gu))].sort();
  return characters.map(
    (character) => `\\DeclareUnicodeCharacter{${codeOf(character)}}{${texFor(character)}}`,
  );
}
