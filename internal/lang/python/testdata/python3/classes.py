import copy
import heapq
from dataclasses import dataclass
from functools import cache
from typing import List, NamedTuple


def attempt(f, *args):
    try:
        return f(*args)
    except Exception as e:
        return type(e).__name__


size = 2


class Base(object):
    """A class with state of both kinds."""
    size = size + 1
    shared = {}
    doubled = [n * 2 for n in range(size)]

    def __init__(self, n=0):
        self.n: int = n

    def name(self):
        return 'base', size, self.size

    @staticmethod
    def twice(x):
        return 2 * x

    @classmethod
    def make(cls):
        return cls(7)

    @property
    def next(self):
        return self.n + 1

    @cache
    def slow(self, k):
        self.n += 1
        return k

    def __private(self):
        return 1

    def public(self):
        return self.__private()


class Child(Base):
    def __init__(self, n):
        super().__init__(n * 2)
        self.f = lambda: 5

    def name(self):
        return 'child', super(Child, self).name(), Base.name(self)


a, b = Base(), Child.make()
a.shared[1] = 2
a.size += 10
Base.added = 4
print(a.name(), b.name(), b.n, b.next, b.f(), b.shared, b.added, Base.doubled, a.twice(2), Base.twice(3), a.public())
print(a.slow(1), a.slow(1), b.slow(1), a.n, b.n, isinstance(b, Base), isinstance(a, (int, Child)), type(b) is Child, type(1) == int, a == b, {a: 1, b: 2}[b])
print(attempt(lambda: a.nothing), attempt(Child), attempt(lambda: a < b), attempt(lambda: a[0]), attempt(lambda: None.x), hasattr(a, 'f'), getattr(a, 'f', 3), getattr(b, 'n'))
method = a.name
twin = copy.deepcopy(a)
twin.n = 50
print(method(), twin.n, a.n)


class Cell:
    def __init__(self, cost, label):
        self.cost, self.label = cost, label

    def __lt__(self, other):
        return self.cost < other.cost

    def __eq__(self, other):
        return self.cost == other.cost

    def __hash__(self):
        return hash((self.cost,))

    def __repr__(self):
        return f'{self.label}{self.cost}'


cells = [Cell(n * 7 % 4, chr(97 + n)) for n in range(12)]
heap = []
for cell in cells:
    heapq.heappush(heap, cell)
print([heapq.heappop(heap) for _ in cells], sorted(cells, reverse=True), max(cells), len(set(cells)), cells[1] > cells[0], cells[0] != cells[4])


class Grid:
    def __init__(self):
        self.cells = {}

    def __getitem__(self, key):
        return self.cells.get(key, 0)

    def __setitem__(self, key, value):
        self.cells[key] = value

    def __len__(self):
        return len(self.cells)

    def __iter__(self):
        yield from self.cells

    def __call__(self, x):
        return -x


grid = Grid()
print(bool(grid), grid(1))
grid[1, 2] += 3
print(grid[1, 2], len(grid), list(grid), (1, 2) in grid)


@dataclass(order=True, frozen=True)
class State:
    need: int
    path: str = ''


@dataclass
class Box:
    items: List[int]

    def __post_init__(self):
        self.count = len(self.items)


class Pair(NamedTuple):
    low: int
    high: int = 9

    def width(self):
        return self.high - self.low


print(State(1) < State(1, 'a'), State(need=2), {State(1): 5}[State(1)], Box([1]) == Box([1]), Box([1, 2]).count, attempt(lambda: {Box([])}), Pair(1), Pair(1).width(), max(Pair(1), Pair(0)))
