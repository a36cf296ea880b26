# Each program starts at a line like the next.

# -- changes in place
a = b = [0]
a *= 3
a += (1, 2)
print(b)
a = list(range(10))
a[::2] = "abcde"
a[1:4] = reversed(a[1:4])
del a[::3]
print(a)
a[::-1] = a
a[1:1] = a
a[5:2] = [None]
del a[-1::-4]
a[:2] = (x for x in "xyz")
print(a)
s = t = {1, 2}
s |= {3}
s -= {1}
s &= {2, 3}
s ^= {2}
s.update([4], [5])
s.intersection_update([3, 4], [4, 3, 9])
print(sorted(t))
d = e = {1: 2}
d |= {3: 4}
d.update([(5, 6)], x=1)
print(e, d.setdefault(7, []))
a = [3, 1, 2]
a.insert(-1, 0), a.insert(99, 9), a.extend(a), a.remove(1), a.sort(key=lambda x: -x)
print(a)

# -- a slice of the wrong length
a = [0] * 4
a[::2] = [1]

# -- a dictionary that grows in a loop
d = {1: 1}
for k in d:
    d[k + 1] = 1

# -- a dictionary that shrinks in a loop
d = {1: 1, 2: 2, 3: 3}
for k, v in d.items():
    del d[k]

# -- a set that shrinks in a loop
s = {1, 2, 3}
for k in s:
    s.remove(k)

# -- a large dictionary with deletions
d = {}
for i in range(600):
    d[i * 7 % 311, str(i % 5)] = i
    if i % 3 == 0:
        d.pop((i * 5 % 311, "0"), None)
    if i % 50 == 0:
        d.popitem()
e = d.copy()
e[1, "x"] = 0
print(len(d), list(d)[:3], list(e)[-2:], sum(d[k] for k in d), d == e, (1, "x") in d)
d.clear()
d["z"] = d["a"] = d["m"] = 1
print(d)

# -- loops
n = 3
for i in range(n):
    n += 1
    i += 10
print(i, n)
for j in range(0):
    pass
else:
    print("else")
a = [1, 2, 3, 4]
for x in a:
    a.remove(x)
print(a)
for first, *rest in [(1, 2, 3)]:
    print(first, rest)
for x in *a, 9:
    print(x, end=" ")
while (n := n - 2) > 0:
    print(n, sep="", end=",")
print([y for x in a if (y := x * 2) > 4], y, [[x for x in range(x)] for x in range(3)], x)

# -- a loop over a fraction
n = 10
for i in range(n / 2):
    print(i)

# -- a loop from a fraction
for i in range(0.5, 3):
    print(i)

# -- the order of evaluation
def say(x):
    print(x, end=" ")
    return x
{say(1): say(2), say(3): say(4)}
{say(k): say(-k) for k in (5, 6)}
for _ in range(say(7), say(8)):
    pass
a = [0, 1, 2]
i = 0
i, a[i] = 1, 9
a[0], a[a[0]] = a[a[0]], a[0]
print(a, say(1) < say(0) < say(5))

# -- functions
def f(a, b=2, /, c=3, *args, d, e=5, **kwargs):
    "Doc."
    return a, b, c, args, d, e, kwargs
print(f(1, d=4), f(1, 2, 3, 4, *[5], z=1, d=0, **{"y": 2, "a2": 3}), f.__name__)
def grow(x, seen=[]):
    seen.append(x)
    return *seen, 0
print(grow(1), grow(2), [g() for g in [lambda: i for i in range(2)]])
def counter():
    n = 0
    def bump():
        nonlocal n
        n += 1
        return n
    return bump
c = counter()
print(c(), c())
grow.calls = 1
grow.calls += 1
c.tag = "t"
print(grow.calls, c.tag, hasattr(f, "calls"))
if __name__ == "__main__":
    print("main", 1, 2, sep="-", flush=True)

# -- a local that is read too soon
n = 1
def f():
    n += 1
try:
    f()
except UnboundLocalError:
    print("unbound")

# -- generators
def evens():
    try:
        got = yield 0
        yield got
        yield from (4, 6)
    finally:
        print("done")
g = evens()
print(next(g), g.send(2), list(g), list(g))
squares = (x * x for x in range(3))
print(sum(squares), sum(squares), 1 in iter([1]))
def leaky():
    yield next(iter([]))
list(leaky())

# -- exceptions
class Stuck(Exception):
    def __init__(self, generation):
        super().__init__(f"stuck at {generation}")
        self.generation = generation
for error in (Stuck(3), ValueError("a", 1), KeyError("k"), RuntimeError()):
    try:
        raise error from None
    except (Stuck, LookupError) as e:
        print(type(e).__name__, e, repr(e), e.args)
    except Exception as e:
        print(repr(e), str(e))
    finally:
        print("finally")
for attempt in (lambda: 1 / 0, lambda: [][0], lambda: {}["k"], lambda: int("x"), lambda: None.x, lambda: nothing):
    try:
        attempt()
    except Exception as e:
        print(e)
assert 1 == 2, "no"

# -- classes
class Individual:
    count = 0
    def __init__(self, genes):
        self.genes, self._fitness, self.__secret = genes, None, 1
        Individual.count += 1
    @property
    def fitness(self):
        return sum(self.genes)
    @fitness.setter
    def fitness(self, value):
        self._fitness = value
    @classmethod
    def zeros(cls, n):
        return cls([0] * n)
    @staticmethod
    def name():
        return "ind"
    def __lt__(self, other):
        return self.fitness < other.fitness
    def __eq__(self, other):
        return isinstance(other, Individual) and self.genes == other.genes
    def __hash__(self):
        return hash(tuple(self.genes))
    def __len__(self):
        return len(self.genes)
    def __getitem__(self, i):
        return self.genes[i]
    def __repr__(self):
        return f"{type(self).__name__}({self.genes})"
    def __format__(self, spec):
        return format(self.fitness, spec)
    def secret(self):
        return self.__secret
class Elite(Individual):
    def __init__(self, genes):
        super().__init__(genes)
        self.__secret = 2
    @property
    def fitness(self):
        return super().fitness + 10
a, b = Individual([1, 2]), Elite.zeros(2)
print(a < b, a > b, max(a, b), min([b, a]), sorted([b, a], reverse=True), a != Individual([1, 2]), a in [b, Individual([1, 2])])
print(len({a, Individual([1, 2])}), list(a), a[::-1], 2 in a, list(reversed(a)), bool(Individual([])), f"{a:03}", str(b), Individual.count, b.name())
print(b.secret(), isinstance(b, Individual), b.__class__.__name__, Elite, vars(b))
a >= b

# -- equal objects have no hash unless they say so
class A:
    def __eq__(self, other):
        return True
print(A() == 1, 1 == A(), A() != 1)
{A()}

# -- several bases
class A:
    def who(self):
        return "A"
    def __init__(self):
        print("A")
class B(A):
    def __init__(self):
        print("B")
        super().__init__()
class C(A):
    def who(self):
        return "C"
    def __init__(self):
        print("C")
        super(C, self).__init__()
class D(B, C):
    pass
print(D().who())

# -- operators of one's own
class V:
    def __init__(self, x):
        self.x = x
    def __add__(self, o):
        return V(self.x + o.x) if isinstance(o, V) else NotImplemented
    def __radd__(self, o):
        return V(self.x + o)
    def __rmul__(self, k):
        return V(self.x * k)
    def __imul__(self, k):
        self.x *= k
        return self
    def __neg__(self):
        return V(-self.x)
    def __abs__(self):
        return abs(self.x)
    def __float__(self):
        return float(self.x)
    def __round__(self, n=None):
        return 7
    def __call__(self, y):
        return self.x + y
    def __iter__(self):
        yield self.x
    def __enter__(self):
        return self
    def __exit__(self, *error):
        return True
    def __str__(self):
        return f"<{self.x}>"
v = w = V(1)
v *= 3
with v as same:
    1 / 0
print(sum([v, v]), 2 * -v, abs(v), float(v), round(v), v(1), *v, w, same is v, f"{v}", "%s" % v, v.__dict__)
v.__dict__.update(y=2)
v.__dict__["z"] = 3
del v.x
print(v.y, v.z, hasattr(v, "x"))

# -- a list of one's own
import copy
class Genome(list):
    def __init__(self, genes, fitness=None):
        super().__init__(genes)
        self.fitness = fitness
class Plain(list):
    pass
g = Genome([2, 1], 5)
g.append(3)
g.sort()
g[0], g[1] = g[1], g[0]
h = copy.deepcopy(g)
h[1:] = g
print(g, h, h.fitness, g[:1] + g, g + g, [0] + g, g == [2, 1, 3], [2, 1, 3] == g, g == Genome(g), g < h, type(g[:]), len(g), sum(g), isinstance(g, list))
p = Plain("ab")
p += "c"
p.tag = 1
q = copy.copy(p)
q.pop()
x, y, z = p
print(p, q, q.tag, type(p).__name__, "".join(p), sorted([p, q]), [*p], x, p * 2, list(reversed(p)), tuple(p), [q].index(["a", "b"]))

# -- copies
import copy
class Individual:
    def __init__(self, genes):
        self.genes, self.fitness = genes, 0
    def copy(self):
        raise AssertionError
    def __call__(self):
        return 1
a = Individual([[1], {2}])
b, c = copy.copy(a), copy.deepcopy(a)
b.fitness = 7
c.genes[0].append(5)
c.genes[1].add(3)
print(a.fitness, a is b, b.genes is a.genes, a.genes)
row = [0]
twice = copy.deepcopy([row, row])
row.append(row)
ring = copy.deepcopy(row)
print(twice[0] is twice[1], ring[1] is ring, ring is row)
class Own:
    def __deepcopy__(self, memo):
        return "deep"
    def __copy__(self):
        return "shallow"
print(copy.copy(Own()), copy.deepcopy([Own()]), id(a) == id(a), id(a) == id(b))

# -- dataclasses
from dataclasses import dataclass, field, asdict, astuple, replace, fields
from typing import ClassVar, List, Optional
@dataclass(order=True)
class Individual:
    total: ClassVar[int] = 0
    fitness: float
    genes: List[int] = field(default_factory=list, compare=False)
    parent: Optional["Individual"] = field(default=None, repr=False)
    size: int = field(init=False)
    plain = 5
    def __post_init__(self):
        self.size = len(self.genes)
@dataclass(frozen=True)
class City:
    x: int
    y: int = 0
@dataclass
class Elite(Individual):
    rank: int = 1
a = Individual(0.5, [1])
print(a, a == Individual(0.5, [2]), a < Individual(1), Individual(1).genes is Individual(1).genes, Elite(2, rank=3), [f.name for f in fields(a)])
print(asdict(a), astuple(City(1)), replace(City(1), y=2), len({City(1), City(1, 0)}), City.y)
for attempt in (lambda: setattr(City(1), "x", 2), lambda: City(), lambda: City(1, z=2), lambda: City(1, 2, 3), lambda: {a}, lambda: City(1) < City(2)):
    try:
        attempt()
    except (AttributeError, TypeError) as e:
        print(type(e).__name__)
@dataclass
class Shared:
    genes: list = []

# -- hints
from typing import Any, Callable, Generic, NamedTuple, Sequence, TypeVar, Union, Tuple, NewType, cast
from collections.abc import Iterable
from abc import ABC, abstractmethod
T = TypeVar("T")
Grid = list[list[int]]
Fitness = Callable[[Grid], Union[int, float]]
Maybe = Tuple[int, ...] | None
Gene = NewType("Gene", int)
class Item(NamedTuple):
    value: int
    weight: float = 1.0
    def ratio(self) -> float:
        return self.value / self.weight
class Problem(ABC, Generic[T]):
    @abstractmethod
    def score(self, genes: Sequence[T]) -> float: ...
class Sum(Problem[int]):
    def score(self, genes: Iterable[int] | None = None) -> Any:
        total: int = sum(genes)
        return total
value, weight = item = Item(4, weight=2.0)
print(item, item.ratio(), Item(1), item._replace(value=1), item[0], item == (4, 2.0), {item: 1}[4, 2.0], max(item, Item(9)), Sum().score([Gene(1)]), cast(int, 2))
Problem()

# -- enumerations
from enum import Enum, auto
class Move(Enum):
    UP = auto()
    DOWN = auto()
    def other(self):
        return Move.DOWN if self is Move.UP else Move.UP
print(Move.UP, repr(Move.DOWN), list(Move), len(Move), Move(2).name, Move["UP"].value, Move.UP.other(), Move.UP == 1, {Move.UP: 1}[Move.UP], Move.UP in Move)
Move(3)

# -- decorators and caches
import functools
@functools.lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
@functools.cache
def once(x, y=0):
    print("worked out")
    return x
def logged(f):
    @functools.wraps(f)
    def wrapper(*args, **kwargs):
        wrapper.calls += 1
        return f(*args, **kwargs)
    wrapper.calls = 0
    return wrapper
@logged
def add(a, b):
    return a + b
@functools.total_ordering
class Rank:
    def __init__(self, n):
        self.n = n
    def __eq__(self, other):
        return self.n == other.n
    def __lt__(self, other):
        return self.n < other.n
    @functools.cached_property
    def double(self):
        print("doubling")
        return 2 * self.n
    @functools.lru_cache
    def plus(self, k):
        return self.n + k
    def __hash__(self):
        return self.n
r = Rank(1)
print(fib(80), fib.cache_info(), once(1), once(1), add(1, b=2), add.calls, add.__name__, r >= Rank(1), r <= Rank(0), r.double, r.double, r.plus(2))
once([1])

# -- heaps and queues
import heapq, bisect
from collections import deque, OrderedDict, Counter, defaultdict
heap = [5, 3, 8, 1, 9, 2, 7, 3]
heapq.heapify(heap)
heapq.heappush(heap, 4)
print(heap, [heapq.heappop(heap) for _ in range(3)], heap)
ranked = [1, 5]
bisect.insort(ranked, 3)
q = deque(maxlen=3)
q.extend(range(5)), q.appendleft(9), q.rotate(1)
q[1] = 7
print(ranked, q, q.pop(), q.popleft(), q.maxlen)
o = OrderedDict.fromkeys("abc")
o.move_to_end("a"), o.move_to_end("c", last=False)
c = Counter("aab")
c.update("bb"), c.subtract({"a": 3})
c["z"] += 1
del c["nothing"]
same = c
c += Counter("q")
tree = defaultdict(lambda: defaultdict(int))
tree[1][2] += 3
print(list(o), same, {k: dict(v) for k, v in tree.items()}, dict(sorted(c.items())), (lambda **k: k)(**c))

# -- a generator of one's own is its own
import random
a, b = random.Random(1), random.Random(1)
print([a.random() for _ in range(3)] == [b.random() for _ in range(3)])

# -- texts that look like code
class A:
    # class B: f"{
    __x = "class C: __y {z}, /"

    def get(self, __y=f"{1:>{2}}" '{}'):
        return self.__x, __y, f"""{self.__x!r:.3}
{{"}}"""
__free = 1
f"{__free}"
print(A().get(), A._A__x, __free, 7 / 2, (lambda a, /: a)(1), f"{'é'}={__free=}")

# -- calling a built-in base by its name
from collections import namedtuple
class Stuck(Exception):
    def __init__(self, n):
        Exception.__init__(self, f"at {n}")
class Ring(list):
    def __init__(self, genes):
        list.__init__(self, genes)
    def __getitem__(self, i):
        return list.__getitem__(self, i % len(self))
    def append(self, gene):
        list.append(self, -gene)
ring, point = Ring([1, 2]), namedtuple("P", "x y")(1, 2)
ring.append(3)
print(Stuck(4), ring[5], ring, point + point, (0,) + point, "%d %d" % point, "ab".replace("", "é", 2), "é".replace("", "-"))
