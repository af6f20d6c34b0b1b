/** Short labels of our own. The official descriptions are under CC BY-NC-SA, and so are nowhere in m2. */
const LABELS = `00 general works|01 history|03 logic|05 combinatorics|06 orders and lattices|08 universal algebra
11 numbers|12 fields|13 commutative rings|14 varieties and schemes|15 matrices and vector spaces|16 noncommutative rings
17 Lie and Jordan algebras|18 categories and homology|19 K-groups|20 groups|22 continuous groups|26 real analysis
28 measures and integrals|30 complex analysis|31 potentials|32 complex manifolds|33 named functions|34 ODEs|35 PDEs
37 dynamics|39 recurrences|40 series|41 approximation|42 Fourier analysis|43 analysis on groups|44 transforms
45 equations with integrals|46 function spaces|47 operators|49 variational problems|51 classical geometry|52 convexity
53 curved spaces|54 point-set topology|55 homotopy and homology|57 manifolds|58 calculus on manifolds|60 probability
62 statistical inference|65 numerical methods|68 computing|70 classical mechanics|74 solids|76 fluids|78 light and fields
80 heat|81 quantum physics|82 statistical physics|83 gravity|85 stars and galaxies|86 earth science|90 optimization
91 games and economics|92 life sciences|93 control|94 codes and information|97 teaching`;

/** The 63 classes of MSC2020. */
export const CLASS_LABELS: ReadonlyMap<string, string> = new Map(
  LABELS.split(/[|\n]/).map((entry) => [`${entry.slice(0, 2)}-XX`, entry.slice(3)]),
);
