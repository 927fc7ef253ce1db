import copy
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple


def attempt(f, *args):
    try:
        return f(*args)
    except Exception as e:
        return type(e).__name__


shared = [[0] * 2] * 3
shared[0][1] = 5
apart = [[0] * 2 for _ in range(3)]
apart[-1][-2] = 5
print(shared, apart, [1] * -1, 2 * [1, 2], (1,) * 2, [1] + [2], attempt(lambda: [1] + (2,)), attempt(lambda: [1] * 2.0))
bounds = [None, -7, -2, 0, 1, 4, 9]
for values in [0, 1, 2, 3, 4], 'héllo', range(10, 0, -2):
    print([len(values[a:b:c]) * 100 + sum(map(ord, str(list(values[a:b:c])))) % 100 for a in bounds for b in bounds for c in (None, 2, -1, -3)])
    print([attempt(lambda: values[i]) for i in (-6, -5, 4, 5, True, 1.0, None, 10**20)], values[::-1], 4 in range(0, 9, 2), 5 in range(0, 9, 2))

a = b = [3, 1, 2]
a += (4, 5)
a *= 2
a[1:3] = [9]
a[::2] = 'abcde'
a[len(a):] = a
del a[0], a[-3:]
a.insert(-1, 0), a.insert(99, 7), a.remove('b'), a.reverse(), a.extend(range(2))
print(b, a.pop(), a.pop(0), a.pop(-2), a.index('c'), a.count(9), a is b, a.copy() is a, attempt([].pop), attempt(a.index, 77), attempt(lambda: a.find))
a.clear()
a.append(a)
print(a, a == a, [1, 2] < [1, 2, 0], (1, 'b') > (1, 'a'), [1] == (1,), attempt(lambda: (1, None) < (1, 2)), (1, None) < (2, 2))

first, *middle, last = range(5)
(x, y), [z] = 'ab', [1]
i = 0
row = [5, 6]
i, row[i] = 1, 9
row[0], row[1] = row[1], row[0]
print(first, middle, last, x, y, z, row, [*row, *'ab'], (*row, 1), {**{1: 2}, 3: 4})

d = {(0, 1): 2, 'k': [1]}
d[0, 1] += 5
d.setdefault('n', []).append(1)
d.update({1: 2}, z=3)
print(d, d.get(5), d.get(5, 6), d.pop('k'), d.pop('k', 0), attempt(d.pop, 'k'), d.popitem(), list(d), d.items(), len(d.values()), (0, 1) in d.keys())
print(attempt(lambda: d[[1]]), attempt(lambda: d[9]), dict([(1, 2)]), dict.fromkeys('ab', 0), {1: 2, 3: 4} == {3: 4, 1: 2}, list(reversed(d)))
many = {n: n * n for n in range(500)}
for n in range(0, 500, 3):
    del many[n]
many.update((n, 0) for n in range(900, 0, -2))
print(len(many), sum(many.values()), list(many)[::40], attempt(lambda: [many.pop(k) for k in many]))

groups = defaultdict(lambda: defaultdict(int))
groups[1][2] += 3
groups[4]
print({k: dict(v) for k, v in groups.items()}, groups[1], groups.get(7), 7 in groups, isinstance(groups, dict))
counts = Counter('abracadabra')
print(counts['a'], counts['z'], len(counts), counts.most_common(2))
recent = OrderedDict([(1, 1), (2, 2), (3, 3)])
recent.move_to_end(1)
print(recent.popitem(last=False), list(recent.items()))
q = deque([1, 2])
q.append(3), q.appendleft(0), q.extend([4]), q.extendleft([8, 9]), q.rotate(2)
print(q, q.popleft(), q.pop(), q[0], q[-1], len(q), bool(deque()), attempt(deque().popleft), attempt(lambda: q[1:]), attempt(lambda: [q.pop() for _ in q]))
Point = namedtuple('Point', 'x, y')
p = Point(1, y=2)
print(p, p.x, p[1], p == (1, 2), {p: 1}[1, 2], attempt(Point, 1), attempt(lambda: p.z), isinstance(p, tuple))

# The order of a set of integers, or of tuples of them, is that of CPython.
cells = set()
for n in range(300):
    cells.add((n * 7 % 13 - 3, n * 11 % 17))
    if n in (3, 4, 5, 20, 90):
        print(cells)
print(list(cells)[::9], {n * 37 % 101 - 20 for n in range(40)}, set([8, 0, 16, -1, 2**61]), {9, 1})
s, t = {1, 2, 3}, {3, 4}
print([sorted(u) for u in (s | t, s & t, s - t, s ^ t, s.union([9]))], s <= s, s < s, s >= {1}, max(s), sum(t), set(), attempt(s.remove, 7), {frozenset(s): 1}[frozenset([3, 2, 1])])

deep, flat = copy.deepcopy(shared), copy.copy(apart)
deep[0][0] = flat[0][0] = 8
print(deep, shared, flat, apart)
