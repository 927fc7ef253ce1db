# The part of the library that is written in Python. The names that start with
# an underscore and are not defined here are builtins, written in Go.
# list_sort is the method sort of a list, and python2_map is map in Python 2.
# A default must be a constant, and _absent means that no argument was given.

def _ignore(*args):
    pass

setrecursionlimit = _ignore

# These two are only here for their attributes, such as stdout_write.
def float_info():
    _unsupported('this use of sys.float_info')

def stdout():
    _unsupported('this use of sys.stdout')

stderr = stdout
stdout_flush = _ignore

def stdout_write(text):
    _print((), '', text)
    return len(text)

def print(*values, sep=None, end=None, file=None, flush=False):
    if file not in (None, stdout):
        _unsupported('printing to a file')
    _print(values, ' ' if sep is None else sep, '\n' if end is None else end)

def pprint(value, **options):
    print(repr(value))

def getattr(value, name, default=_absent):
    found = _attribute(value, name)
    if found is _absent and default is _absent:
        _fail('AttributeError', 'the object has no attribute ' + name)
    return default if found is _absent else found

def hasattr(value, name):
    return _attribute(value, name) is not _absent

# Iteration

def _extreme(name, values, key, default):
    if len(values) == 1:
        values = values[0] if key else _unordered(values[0])
    best = best_key = _absent
    least = name == 'min'
    for x in values:
        k = key(x) if key else x
        if best is _absent or (k < best_key if least else k > best_key):
            best, best_key = x, k
    if best is _absent and default is _absent:
        _fail('ValueError', name + ' is given no values')
    return default if best is _absent else best

def min(first, *rest, key=None, default=_absent):
    return _extreme('min', (first,) + rest, key, default)

def max(first, *rest, key=None, default=_absent):
    return _extreme('max', (first,) + rest, key, default)

def sum(values, start=0):
    for x in _unordered(values):
        start = start + x
    return start

def any(values):
    for x in _unordered(values):
        if x:
            return True
    return False

def all(values):
    for x in _unordered(values):
        if not x:
            return False
    return True

def sorted(values, *, key=None, reverse=False):
    values = list(values if key else _unordered(values))
    list_sort(values, key=key, reverse=reverse)
    return values

def reversed(values):
    if isinstance(values, range):
        return iter(values[::-1])
    if _is_dict_or_view(values):
        values = list(values)
    return _backward(values, len(values))

def _backward(values, i):
    while 0 < i <= len(values):
        i -= 1
        yield values[i]

def enumerate(iterable, start=0):
    for x in iterable:
        yield start, x
        start += 1

def zip(*iterables, strict=False):
    iterators = [iter(x) for x in iterables]
    while iterators:
        row = []
        for it in iterators:
            x = next(it, _absent)
            if x is _absent:
                if strict and (row or any(next(other, _absent) is not _absent for other in iterators[1:])):
                    _fail('ValueError', 'the arguments of zip differ in length')
                return
            row.append(x)
        yield tuple(row)

def map(f, first, *rest):
    return starmap(f, zip(first, *rest)) if rest else (f(x) for x in first)

def filter(f, values):
    return (x for x in values if (f(x) if f else x))

# Numbers

def divmod(a, b):
    return a // b, a % b

def pow(base, exp, mod=None):
    if mod is None:
        return base ** exp
    if exp < 0:
        _unsupported('a modular inverse')
    result = 1 % mod
    while exp:
        if exp & 1:
            result = result * base % mod
        base, exp = base * base % mod, exp >> 1
    return result

def math_pow(x, y):
    return (x + 0.0) ** y

def round(x, ndigits=None):
    if ndigits is None:
        n = floor(x)
        return n + (x - n > 0.5 or x - n == 0.5 and n % 2 == 1)
    if ndigits < 0:
        _unsupported('rounding to tens')
    return x if isinstance(x, int) else float(_float_text(x, 'f', ndigits))

def floor(x):
    return trunc(x) - (trunc(x) > x)

def ceil(x):
    return trunc(x) + (trunc(x) < x)

def trunc(x):
    return int(+x)

def fabs(x):
    return abs(x + 0.0)

def isinf(x):
    return abs(x) == inf

def isnan(x):
    return +x != x

def isfinite(x):
    return abs(x) < inf

def gcd(*values):
    a = 0
    for b in values:
        b |= 0
        while b:
            a, b = b, a % b
    return abs(a)

def lcm(*values):
    return reduce(lambda a, b: abs(a * b) // (gcd(a, b) or 1), values, 1)

def perm(n, k=None):
    return factorial(n) if k is None else comb(n, k) * factorial(k)

def isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0):
    return a == b or isfinite(a - b) and abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol)

def _float_sum(values):
    if all(x % 1 == 0 and abs(x) < 2 ** 40 for x in values):
        return sum(values) + 0.0
    return _approximate(sum(values))

def fsum(values):
    return _float_sum(list(values))

def sumprod(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))

def hypot(*values):
    length = sqrt(_float_sum([x * x for x in values]))
    return length if length % 1 == 0 else _approximate(length)

def dist(p, q):
    return hypot(*[x - y for x, y in zip(p, q, strict=True)])

def modf(x):
    return (copysign(0, x) if isinf(x) else fmod(x, 1)), (x if isinf(x) else copysign(trunc(x), x))

def lgamma(x):
    if x < 171:
        return log(abs(gamma(x)))
    return _approximate((x - 0.5) * log(x) - x + log(tau) / 2 + (1 / 12 - (1 / 360 - 1 / 1260 / x / x) / x / x) / x) if x < inf else x

def remainder(x, y):
    r = fmod(abs(x), 2 * y)
    if 2 * r > abs(y):
        r -= abs(y) if 2 * (r - abs(y)) < abs(y) else 2 * abs(y)
    return copysign(1, x) * r

def ulp(x):
    return nextafter(abs(x), inf) - abs(x) if isfinite(x) else abs(x)

def degrees(x):
    return x * (180 / pi)

def radians(x):
    return x * (pi / 180)

def prod(values, *, start=1):
    return reduce(mul, values, start)

def factorial(n):
    if n < 0:
        _fail('ValueError', 'a negative number has no factorial')
    return prod(range(2, n + 1))

def comb(n, k):
    return factorial(n) // (factorial(k) * factorial(n - k)) if k <= n or n < 0 else 0

def isqrt(n):
    if n < 0:
        sqrt(-1)
    root = n | 0
    while root * root > n:
        root = (root + n // root) // 2
    return root

def float_is_integer(x):
    return x % 1 == 0

def int_bit_count(n):
    return bin(n).count('1')

def bin(n):
    return ('-0b' if n < 0 else '0b') + _digits(abs(n), 2)

def add(a, b):
    return a + b

def sub(a, b):
    return a - b

def mul(a, b):
    return a * b

def neg(a):
    return -a

def itemgetter(first, *rest):
    return lambda x: tuple(x[i] for i in (first,) + rest) if rest else x[first]

# Lists, dicts and sets

copy = _copy
list_copy = _copy
dict_copy = _copy
set_copy = _copy

def list_sort(values, *, key=None, reverse=False):
    items = list(values)
    values.clear()  # as in CPython, while the keys are computed
    keys = [key(x) for x in items] if key else items
    values += items
    if reverse:
        values.reverse()
        keys.reverse()
    _sort(values, keys)
    if reverse:
        values.reverse()

def list_index(values, x, start=0, stop=None):
    for i in range(len(values))[start:stop]:
        if values[i] == x:
            return i
    _fail('ValueError', repr(x)[:60] + ' is not in the list')

def list_count(values, x):
    return sum(item == x for item in values)

def list_remove(values, x):
    del values[list_index(values, x)]

def deque_appendleft(values, x):
    values.insert(0, x)

def deque_extendleft(values, more):
    for x in list(more):
        values.insert(0, x)

def deque_rotate(values, n=1):
    for _ in range(-n % len(values) if values else 0):
        values.append(values.popleft())

def _pairs(d):
    return [x for pair in d.items() for x in pair]

def dict_update(d, more=_absent, **named):
    if more is not _absent:
        for key, x in more.items() if isinstance(more, dict) else more:
            d[key] = x
    for key in named:
        d[key] = named[key]

def dict_setdefault(d, key, default=None):
    if key not in d:
        d[key] = default
    return d[key]

def dict_pop(d, key, default=_absent):
    x = d.get(key, default)
    if key in d or x is _absent:
        del d[key]
    return x

def dict_popitem(d):
    return OrderedDict_popitem(d)

def dict_fromkeys(keys, value=None):
    return {key: value for key in keys}

def OrderedDict(*args):
    d = _ordered_dict()
    d.update(*args)
    return d

def OrderedDict_popitem(d, last=True):
    key = _end_key(d, last)
    return key, d.pop(key)

def OrderedDict_move_to_end(d, key):
    d[key] = d.pop(key)

def Counter(values=''):
    counts = _counter()
    counts.update(values)
    return counts

def Counter_update(counts, values):
    for x in values:
        counts[x] += values[x] if isinstance(values, dict) else 1

def Counter_most_common(counts, n=None):
    return sorted(counts.items(), key=itemgetter(1), reverse=True)[:n]

def namedtuple(name, fields):
    return _namedtuple(name, fields.replace(',', ' ').split() if isinstance(fields, str) else fields)

def dataclass(cls=None, *, order=False, frozen=False, slots=False):
    if cls is None:
        return lambda cls: _dataclass(cls, order, frozen)
    return _dataclass(cls, order, frozen)

def set_remove(s, x):
    if x not in s:
        _fail('KeyError', repr(x)[:60] + ' is not in the set')
    s.discard(x)

def set_pop(s):
    if len(s) > 1:
        _unsupported('relying on which element a set pops')
    x = _end_key(s, True)
    s.discard(x)
    return x

def _set_operator(operator, a, b, in_place):
    result = a if in_place else set(a)
    _forget_order(result)
    for x in list(_unordered(result if operator == '&' else b)):
        if operator == '|' or operator == '^' and x not in result:
            result.add(x)
        elif operator != '&' or x not in b:
            result.discard(x)
    return frozenset(result) if isinstance(a, frozenset) else result

def set_update(a, b):
    a |= set(b)

def set_union(a, b):
    return a | set(b)

def set_intersection(a, b):
    return a & set(b)

def set_difference(a, b):
    return a - set(b)

def set_issubset(a, b):
    return a <= set(b)

# array

def array_array(typecode, initializer=_absent):
    return _typed_array(typecode, () if initializer is _absent else initializer)

def array_append(a, x):
    list_append(a, _typed_element(a, x))

def array_insert(a, i, x):
    list_insert(a, i, _typed_element(a, x))

def array_extend(a, values):
    if _typecode(values) not in (None, _typecode(a)):
        _fail('TypeError', 'the arrays have different types')
    for x in list(values):
        array_append(a, x)

def array_remove(a, x):
    list_pop(a, list_index(a, x))

def _array_operator(operator, a, b, in_place):
    if operator == '*':
        return _typed_array(_typecode(a), list(a) * b)
    if not _typecode(b):
        _fail('TypeError', 'only an array can be added to an array')
    result = a if in_place else a[:]
    array_extend(result, b)
    return result

array_count = list_count
array_index = list_index
array_pop = list_pop
array_reverse = list_reverse
array_tolist = list

# match

def _match_any(x):
    return True

# It returns what each pattern is matched with, or None. Star counts from 1, and is 0 if there is none.
def _match_sequence(x, count, star):
    if not (isinstance(x, (list, tuple, range, deque)) or _typecode(x)) or len(x) < count - (star > 0) or len(x) > count and not star:
        return None
    items = list(x)
    if star:
        end = len(items) - count + star
        items[star - 1:end] = [items[star - 1:end]]
    return items + [None]

def _match_part(x, key):
    if isinstance(x, dict):
        return x.get(key, _absent)
    if isinstance(key, str):
        return _attribute(x, key)
    return x if key == 0 and isinstance(x, (int, float, str, list)) else _unsupported('a class pattern without names')

# functools

def cache(f):
    return _cache(f, None)

def lru_cache(maxsize=128, typed=False):
    if callable(maxsize):
        return _cache(maxsize, 128)
    if typed:
        _unsupported('a typed cache')
    return lambda f: _cache(f, maxsize)

def wraps(f):
    return lambda wrapper: wrapper

def partial(f, *first, **named):
    return lambda *args, **more: f(*first, *args, **{**named, **more})

def reduce(f, values, result=_absent):
    for x in values:
        result = x if result is _absent else f(result, x)
    if result is _absent:
        _fail('TypeError', 'reduce is given no values')
    return result

def cmp_to_key(compare):
    class Key:
        def __init__(self, x):
            self.x = x

        def __lt__(self, other):
            return compare(self.x, other.x) < 0

        def __eq__(self, other):
            return compare(self.x, other.x) == 0
    return Key

# queue, heapq and bisect

def _queue(items, add, remove):
    class Queue:
        def put(self, x):
            add(items, x)

        def get(self):
            return remove(items) if items else _unsupported('waiting on an empty queue')

        def empty(self):
            return not items

        def qsize(self):
            return len(items)

        @property
        def queue(self):
            return items

        put_nowait, get_nowait = put, get
    return Queue()

def Queue():
    return _queue(deque(), list_append, deque_popleft)

def PriorityQueue():
    return _queue([], heappush, heappop)

def heapify(heap):
    for i in reversed(range(len(heap) // 2)):
        _sift(heap, i)

def heapreplace(heap, x):
    x, heap[0] = heap[0], x
    _sift(heap, 0)
    return x

def heappushpop(heap, x):
    return heapreplace(heap, x) if heap and heap[0] < x else x

def nsmallest(n, values, key=None):
    return sorted(values, key=key)[:max(n, 0)]

def nlargest(n, values, key=None):
    return sorted(values, key=key, reverse=True)[:max(n, 0)]

def _bisect(a, x, lo, hi, key, right):
    if hi is None:
        hi = len(a)
    while lo < hi:
        middle = (lo + hi) // 2
        y = key(a[middle]) if key else a[middle]
        if not x < y if right else y < x:
            lo = middle + 1
        else:
            hi = middle
    return lo

def bisect_left(a, x, lo=0, hi=None, *, key=None):
    return _bisect(a, x, lo, hi, key, False)

def bisect_right(a, x, lo=0, hi=None, *, key=None):
    return _bisect(a, x, lo, hi, key, True)

def insort_left(a, x):
    a.insert(bisect_left(a, x), x)

def insort_right(a, x):
    a.insert(bisect_right(a, x), x)

bisect = bisect_right
insort = insort_right

# itertools

def accumulate(values, func=None, *, initial=None):
    total = _absent
    for x in values if initial is None else chain([initial], values):
        total = x if total is _absent else (func or add)(total, x)
        yield total

def chain(*iterables):
    return chain_from_iterable(iterables)

def chain_from_iterable(iterables):
    return (x for values in iterables for x in values)

def count(start=0, step=1):
    while True:
        yield start
        start += step

def repeat(x, times=None):
    return (x for _ in (count() if times is None else range(times)))

def islice(values, *bounds):
    start, stop, step = ((0,) * (len(bounds) == 1) + bounds + (1,))[:3]
    for i, x in zip(count() if stop is None else range(stop), values):
        if i >= (start or 0) and (i - (start or 0)) % (step or 1) == 0:
            yield x

def pairwise(values):
    last = _absent
    for x in values:
        if last is not _absent:
            yield last, x
        last = x

def starmap(f, rows):
    return (f(*row) for row in rows)

def zip_longest(*iterables, fillvalue=None):
    rows = [list(x) for x in iterables]
    return (tuple(row[i] if i < len(row) else fillvalue for row in rows) for i in range(max(map(len, rows), default=0)))

def product(*iterables, repeat=1):
    return _product([tuple(x) for x in iterables] * repeat)

def _product(pools):
    return (start + (x,) for start in _product(pools[:-1]) for x in pools[-1]) if pools else iter([()])

def combinations(values, r):
    return _pick(tuple(values), r, False)

def permutations(values, r=None):
    values = tuple(values)
    return _pick(values, len(values) if r is None else r, True)

def _pick(pool, r, any_order):
    if r == 0:
        yield ()
    for i in range(len(pool) if 0 < r <= len(pool) else 0):
        for rest in _pick(pool[:i * any_order] + pool[i + 1:], r - 1, any_order):
            yield (pool[i],) + rest

# Strings

def str_strip(s, characters=None):
    return s.lstrip(characters).rstrip(characters)

def str_count(s, part):
    return len(s.split(part)) - 1 if part else len(s) + 1

def str_index(s, part):
    if part not in s:
        _fail('ValueError', repr(part) + ' is not in the string')
    return s.find(part)

def str_startswith(s, start):
    return any(s[:len(x)] == x for x in (start if isinstance(start, tuple) else [start]))

def str_endswith(s, end):
    return any(s[len(s) - len(x):] == x for x in (end if isinstance(end, tuple) else [end]))

def str_isdigit(s):
    return s != '' and s.lower().strip('0123456789') == ''

def str_ljust(s, width, fill=' '):
    return s + fill * (width - len(s))

def str_rjust(s, width, fill=' '):
    return fill * (width - len(s)) + s

def str_center(s, width, fill=' '):
    gap = width - len(s)
    return (fill * (gap // 2 + (gap & width & 1)) + s).ljust(width, fill)

def str_zfill(s, width):
    signed = s[:1] in ('+', '-')
    return s[:signed] + s[signed:].rjust(width - signed, '0')

def format(x, spec=''):
    if not spec:
        return str(x)
    rest, fill, align, sign = spec, '', '', ''
    if rest[1:2] in ('<', '>', '^'):
        fill, rest = rest[0], rest[1:]
    if rest[:1] in ('<', '>', '^'):
        align, rest = rest[0], rest[1:]
    if rest[:1] in ('+', '-', ' '):
        sign, rest = rest[0].strip('-'), rest[1:]
    if rest[:1] == '0' and not fill:
        fill, align = '0', align or '='
    kind = rest.lstrip('0123456789,.')
    width, precision = (rest[:len(rest) - len(kind)] + '.').split('.')[:2]
    grouped = width.endswith(',')
    if isinstance(x, str) and kind in ('', 's') and align != '=':
        text, align = x[:int(precision)] if precision else x, align or '<'
    elif not isinstance(x, (int, float)):
        _fail('ValueError' if isinstance(x, str) else 'TypeError', repr(x)[:60] + ' cannot have the format ' + spec)
    else:
        if x < 0 or x == 0 and copysign(1, x) < 0:
            sign = '-'
        if kind in ('f', 'e', '%'):
            text = _float_text(abs(x) * (100 if kind == '%' else 1), kind.replace('%', 'f'), int(precision or 6)) + '%' * (kind == '%')
        elif precision or kind not in ('', 'd', 'b', 'x') or grouped and (align == '=' or kind in ('b', 'x')):
            _unsupported('the format ' + spec)
        elif kind and isinstance(x, float):
            _fail('ValueError', 'the float ' + repr(x) + ' cannot have the format ' + spec)
        else:
            text = _digits(abs(x), {'d': 10, 'b': 2, 'x': 16}[kind]) if kind else str(abs(x))
        if grouped:
            for i in range(len(text) - len(text.lstrip('0123456789')) - 3, 0, -3):
                text = text[:i] + ',' + text[i:]
    gap = (fill or ' ') * (int(width.rstrip(',') or 0) - len(sign + text))
    if align == '=':
        return sign + gap + text
    left = {'<': 0, '^': len(gap) // 2}.get(align, len(gap))
    return gap[:left] + sign + text + gap[left:]

def str_format(s, *args, **named):
    text = _plain_format(s, args)
    if text is not None:
        return text
    parts, position = [], 0
    pieces = s.replace('{{', '\x01').split('{')
    for piece in pieces[1:]:
        end = piece.find('}')
        name, spec = (piece[:end] + ':').split(':')[:2]
        name, conversion = (name + '!').split('!')[:2]
        if end < 0 or '.' in name or '[' in name:
            _unsupported('this use of format')
        x = args[int(name or position)] if name.isdigit() or not name else named[name]
        position += 1
        parts += format({'r': repr, 's': str}[conversion](x) if conversion else x, spec), _unescape(piece[end + 1:])
    return _unescape(pieces[0]) + ''.join(parts)

def _unescape(s):
    return s.replace('\x01', '{').replace('}}', '}')

def _percent(s, args):
    args = list(args) if isinstance(args, tuple) else [args]
    parts = []
    while '%' in s:
        start = s.find('%')
        rest = s[start + 1:].lstrip('0123456789.-+')
        parts.append(s[:start])
        spec, kind, s = s[start + 1:len(s) - len(rest)], rest[:1], rest[1:]
        if kind == '%':
            parts.append('%')
            continue
        if kind not in ('s', 'r', 'd', 'i', 'f', 'e', 'x'):
            _unsupported('the format %' + kind)
        if not args:
            _fail('TypeError', 'the format string needs more values')
        x = args.pop(0)
        align = '<' if '-' in spec else '>' * (kind in 'sr')
        if align:
            spec = align + spec.replace('-', '').lstrip('0')
        if kind in 'sr':
            x, kind = str(x) if kind == 's' else repr(x), 's'
        elif kind in 'di':
            x, kind = trunc(x), 'd'
        parts.append(format(x, spec + kind))
    if args:
        _fail('TypeError', 'the format string is given too many values')
    return ''.join(parts) + s

# numpy

float64 = float
int64 = int

def _shape(x):
    return (len(x),) + (_shape(x[0]) if len(x) else ()) if isinstance(x, (list, tuple, ndarray)) else ()

def _flat(x, shape):
    if _shape(x) != shape:
        _unsupported('a numpy array with rows of different lengths')
    return [y for row in x for y in _flat(row, shape[1:])] if shape else [x]

def array(rows, dtype=None):
    items = _flat(rows, _shape(rows))
    if dtype not in (None, int, float) or not _shape(rows) or any(isinstance(x, bool) for x in items):
        _unsupported('this kind of numpy array')
    return ndarray('d' if dtype is float or dtype is None and any(isinstance(x, float) for x in items) else 'q', rows)

def full(shape, fill_value, dtype=None):
    for n in reversed([shape] if isinstance(shape, int) else shape):
        fill_value = [fill_value] * n
    return array(fill_value, dtype)

def zeros(shape, dtype=float):
    return full(shape, 0, dtype)

def ones(shape, dtype=float):
    return full(shape, 1, dtype)

def zeros_like(rows, dtype=None):
    return full(_shape(rows), 0, dtype or type(_flat(array(rows), _shape(rows))[0]))

def ndarray_tolist(x):
    return [ndarray_tolist(row) for row in x] if isinstance(x, ndarray) else x

# Python 2

python2_xrange = range
python2_long = int
python2_izip = zip
python2_imap = map
dict_iteritems = dict_items
dict_iterkeys = dict_keys
dict_itervalues = dict_values

def dict_has_key(d, key):
    return key in d

def python2_range(*args):
    return list(range(*args))

def python2_zip(*iterables):
    return list(zip(*iterables))

def python2_map(f, values):
    return [f(x) for x in values]

def python2_filter(f, values):
    return list(filter(f, values))

def python2_round(*args):
    _unsupported('round in Python 2')

def python2_floor(x):
    return float(floor(x))

def python2_ceil(x):
    return float(ceil(x))
