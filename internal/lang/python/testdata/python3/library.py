import bisect
import heapq as hq
import itertools
import operator
import queue
import sys
from functools import cmp_to_key
from itertools import *

values = [n * 37 % 23 for n in range(30)]
pairs = [(v % 4, i) for i, v in enumerate(values, 5)]
print(sorted(values), sorted(pairs, key=lambda p: p[0], reverse=True), sorted('hello'), sorted(pairs, key=cmp_to_key(lambda a, b: b[0] - a[0])))
print(min(pairs, key=operator.itemgetter(0)), max(pairs, key=lambda p: p[0]), max(*values), min(1, 2, key=operator.neg), sum([[1], [2]], []), all([]), any([0, '']))
print(list(zip(*[[1, 2], [3, 4], [5]])), list(map(max, [1, 5], [3, 2])), list(filter(None, [0, 1])), list(reversed('ab')), list(reversed(range(1, 8, 3))), list(reversed([1, 2])))
heap = values[:]
hq.heapify(heap)
print(heap, hq.heappushpop(heap, 5), hq.heapreplace(heap, 40), [hq.heappop(heap) for _ in range(9)], heap, hq.nsmallest(2, values), hq.nlargest(2, pairs))
ordered = sorted(values)
bisect.insort(ordered, 8)
print([(bisect.bisect_left(ordered, x), bisect.bisect(ordered, x)) for x in (-1, 5, 8, 30)], bisect.bisect_left(range(10**12), True, lo=1, key=lambda x: x * x > 10**15))
print(list(accumulate(values[:6])), list(accumulate([3, 1, 4], min, initial=2)), list(chain([1], 'a')), list(itertools.chain.from_iterable([[1], [2, 3]])))
print(list(product(range(2), 'ab')), list(product([0, 1], repeat=2)), list(product()), list(combinations(range(4), 2)), list(permutations('abc')), list(permutations([1], 2)))
print(list(islice(count(5, 2), 3)), list(islice('abcdef', 1, None, 2)), list(pairwise([1, 2, 3])), list(repeat(0, 2)), list(starmap(pow, [(2, 3)])), list(zip_longest([1], [2, 3])))
it = iter([1, 2, 3, 4, 5])
print(next(it), list(zip(it, it)), range(3), range(1, 9, 2), len(range(5, 0)), isinstance(True, int), isinstance(1, float), callable(len))

for q in queue.Queue(), queue.PriorityQueue():
    q.put(2), q.put(1)
    print(q.get(), q.qsize(), q.empty(), file=sys.stdout)
sys.stdout.write(f'{sys.float_info.max}\n')
