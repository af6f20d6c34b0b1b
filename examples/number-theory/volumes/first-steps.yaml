# Build it with: m2 pack first-steps
id: first-steps
title: From Divisibility to Open Questions
editors: [the m2 project]
kind: book
proofs: main
audience: school
licence: Apache-2.0
targets: [elementary-number-theory]
levels:
  evidence: E1
formats: [html, latex, pretext, blueprint]

# Without an outline, m2 finds an order itself. A chapter whose id is a topic opens with that topic's summary.
outline:
  - id: divisibility-and-remainders
    title: Divisibility and remainders
    sections:
      - title: Divisors
        nodes: [divides-definition, divisibility-rules, division-with-remainder]
      - title: The greatest common divisor
        nodes: [gcd-definition, bezouts-identity, euclidean-algorithm-example]
      - title: Congruences
        nodes:
          - congruence-definition
          - congruence-by-remainders
          - congruent-iff-same-remainder
          - congruence-arithmetic
          - last-digit-exercise
  - id: the-primes
    title: The primes
    sections:
      - title: The primes never end
        nodes: [prime-definition, prime-divisor-exists, euclids-theorem, euclids-proof, euclid-number-30031]
      - title: Every number is made of primes
        nodes: [euclids-lemma, fundamental-theorem-of-arithmetic, factorial-zeros-exercise]
      - title: Fermat's test
        nodes: [fermats-little-theorem, pseudoprime-341]
      - title: How the primes are spread
        nodes:
          - long-prime-gaps
          - bertrands-postulate
          - bounded-prime-gaps
          - dirichlets-theorem
          - primes-4k-plus-3-exercise
  - id: fermat-and-perfect-numbers
    title: Fermat numbers and perfect numbers
    sections:
      - title: Fermat numbers
        nodes: [fermat-number-definition, fermat-product, fermat-numbers-coprime]
      - title: A pattern that breaks
        nodes:
          - fermat-trial-division
          - first-five-fermat-primes
          - fermat-prime-65537
          - fermats-prime-conjecture
          - eulers-factor
          - eulers-counterexample
      - title: Perfect numbers
        nodes: [perfect-number-definition, euclids-perfect-numbers]
  - id: squares-and-irrationality
    title: Squares and irrationality
    sections:
      - title: The diagonal of a square
        nodes: [irrational-number, side-and-diagonal, sqrt-two-irrational, sqrt-two]
      - title: Other roots
        nodes: [sqrt-prime-irrational]
  - id: open-questions
    title: Open questions
    sections:
      - title: Questions about primes
        nodes: [how-many-fermat-primes, twin-prime-conjecture, goldbachs-conjecture, three-primes-from-goldbach]
      - title: The Collatz map
        nodes: [collatz-map-definition, collatz-27, collatz-search, collatz-conjecture]
