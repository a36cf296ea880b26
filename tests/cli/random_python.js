// Random Python expressions, from a seed. Most have a value, and some raise an error.

/** Each kind of value, and the ways to make one. A capital stands for an expression of that kind. */
const RULES = {
  I: ['I + I', 'I - I', 'I * I', 'I // I', 'I % I', '-I', '~I', 'I & I', 'I | I', 'I ^ I', 'I << P', 'I >> P', 'I ** P', 'abs(I)', 'len(L)', 'len(S)', 'sum(L)', 'int(F)', 'round(F)', 'round(I, -P)', 'max(L, default=I)', 'min(I, I)', 'L[N]', 'S.find(S)', 'S.count(S)', 'L.count(N)', 'B + I', 'math.floor(F)', 'math.gcd(I, I)', 'I.bit_length()', 'D.get(N, I)', 'len(T)'],
  F: ['F + F', 'F - I', 'F * F', 'F / F', 'I / I', 'F // F', 'F % F', 'float("%.12g" % F ** N)', '-F', 'round(F, N)', 'float(I)', 'float(str(F))', 'math.sqrt(abs(F))', 'sum([F, F, F])', 'math.fsum([F, F, F])', 'math.hypot(F, F)', 'max(F, F)', 'statistics.mean([F, F, F])', 'statistics.stdev([F, F, I])'],
  B: ['I < I', 'F >= F', 'N == F', 'S < S', 'L <= L', 'L == L', 'N in L', 'S in S', 'T <= T', 'not L', 'B and B', 'B ^ B', 'any(L)', 'S.startswith(S)', 'S.endswith(S)', 'S.isalnum()', 'S.isupper()', 'D == D', 'N in D', 'D.keys() == T', 'N in range(N, N, N)', 'N < N <= N'],
  S: ['S + S', 'S * N', 'S[N:N]', 'S[N::N]', 'S[N]', 'str(F)', 'str(L)', 'repr(S)', 'bin(I)', 'S.strip(S)', 'S.title()', 'S.upper()', 'S.replace(S, S)', 'S.join(S.split(S))', 'S.center(P * 2)', 'S.zfill(P)', 'str(S.rsplit(None, N))', 'str(S.partition(S))', 'format(F, "G")', 'format(I, "H")', 'f"{F:G}|{S!r:>9}"', '"%E" % F', '"{1} {0:H}".format(I, L)', 'str(D)'],
  L: ['L + L', 'L * N', 'L[N:N]', 'L[N:N:N]', 'L[::N]', 'sorted(L, key=abs, reverse=B)', 'list(range(N, N, N))', 'list(reversed(L))', '[x * I for x in L if x % 2]', '[*L, I]', 'sorted(T)', 'list(D)', 'list(D.values())', 'list(tuple(L)[N::N])', 'list(itertools.accumulate(L))', 'heapq.nsmallest(N, L)', '[a - b for a, b in zip(L, L)]', 'list(divmod(I, I))'],
  T: ['set(L)', 'T | T', 'T & T', 'T - T', 'T ^ T', '{*L, I}', 'D.keys() - L'],
  D: ['dict(zip(L, L))', 'dict(enumerate(L))', '{**D, I: I}', 'D | D', 'dict(collections.Counter(L))', '{k % 3: v for k, v in D.items()}'],
};

export function randomExpressions(seed, count) {
  let state = seed;
  const below = (bound) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * bound);
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const small = () => below(13) - 5;
  const shape = () => pick(['', '>', '*^', '_<', '=']) + pick(['', '+', ' ']) + pick(['', '', '#']) + pick(['', '0']) + pick(['', '7', '12']);
  const leaves = {
    N: small,
    P: () => below(5),
    I: () => pick([small(), small(), below(2000), `${below(99) + 1}${'0'.repeat(below(20))} + ${below(99)}`]),
    F: () => pick([`${below(200) - 100}.${below(1000)}`, `${below(99)}e${below(40) - 22}`, `${small()}.5`]),
    B: () => pick(['True', 'False']),
    S: () => `'${some(5, () => pick([...'aabB1 ,é'])).join('')}'`,
    L: () => `[${some(12, small)}]`,
    T: () => `set([${some(5, small)}])`,
    D: () => `{${some(12, () => `${small()}: ${small()}`)}}`,
  };
  const specs = {
    G: () => shape() + pick(['', ',']) + pick(['', '.0', '.2', '.9']) + pick(['', 'f', 'e', 'g', '%']),
    H: () => shape() + pick(['', ',', '_']) + pick(['', 'd', 'b', 'X']),
    E: () => pick(['', '-', '+', '0']) + pick(['', '9']) + pick(['', '.3']) + pick([...'defgs']),
  };
  const make = (kind, depth) => (depth === 0 || !RULES[kind] || below(6) === 0 ? leaves[kind]() : pick(RULES[kind]).replace(/\b[A-Z]\b/g, (part) => specs[part]?.() ?? `(${make(part, depth - 1)})`));
  return Array.from({ length: count }, () => make(pick([...'IFFBSSSLLD']), 1 + below(3)));
}
