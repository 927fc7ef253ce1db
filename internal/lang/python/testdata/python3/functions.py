import functools
from functools import cache, lru_cache, partial, reduce


def attempt(f, *args, **named):
    try:
        return f(*args, **named)
    except Exception as e:
        return type(e).__name__


def everything(a, b=2, /, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, more


print(everything(1, d=4), everything(*range(6), **{'d': 0, 'z': 1}), attempt(everything, 1), attempt(everything, d=1), attempt(everything, 1, 2, 3, c=1, d=1))
print(attempt(lambda x: x), attempt(lambda x: x, 1, 2), attempt(lambda x: x, y=1), attempt(5), (lambda *, k=1: k)(), attempt(len, 1), attempt(len))


def remember(x, seen=[]):
    seen.append(x)
    return len(seen)


print(remember(1), remember(2), remember(3, []))
total = 0


def counter():
    n = 0

    def step(by=1):
        nonlocal n
        global total, made_later
        n += by
        total += by
        made_later = n
        return (lambda: lambda: n)()()
    return step


step = counter()
print(step(), step(5), counter()(), total, made_later)
print([f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in range(3)]])


def unbound(kind):
    if kind == 0:
        x = 1
    elif kind == 1:
        for x in []:
            pass
    elif kind == 2:
        x = 2
        del x
    elif kind == 3:
        total += 1
    elif kind == 4:
        return nowhere
    return x


print([attempt(unbound, k) for k in range(6)])


def scopes(x):
    i = 'kept'
    squares = [x * i for x in x for i in range(x) if i != 1]
    if (n := len(squares)) > 1 and [last := v for v in squares]:
        x = n + (n := 10) + n
    y = 0
    y = x and y or y + 1
    for j in range(3):
        j += 10
    return i, squares, x, last, y, j


print(scopes([2, 3]))


def loops():
    out = []
    for i in range(10, 0, -3):
        for j in reversed(range(1, i, 2)):
            if j == 5:
                continue
            if i + j == 10:
                break
            out.append(j)
        else:
            out.append(-i)
    n = 3
    while n:
        n -= 1
    else:
        out.append('end')
    growing = [1]
    for v in growing:
        if v < 4:
            growing.append(v + 1)
    return out, growing, attempt(lambda: [i for i in range(2.0)]), attempt(lambda: [i for i in range(1, 2, 0)]), attempt(lambda: [i for i in 5])


print(loops())


def noisy(x):
    print('<', x, end='> ')
    return x


print(noisy(1) < noisy(2) < noisy(0) < noisy(3), 1 < 2 <= 2 != 3, not 1 in [1], None is not None, noisy(0) or noisy([]) or noisy('x'), noisy(0) and noisy(1))
table = [0, 0]
table[noisy(1)] = noisy(2)
table[noisy(0)] += noisy(3)


def walk(n):
    if n:
        yield from walk(n - 1)
        yield n


g = walk(4)
print(next(g), list(g), next(g, 'done'), attempt(next, g), any(noisy(x) for x in [0, 1, 2]), sum(x * y for x in range(4) for y in range(x)))
calls = 0


def paths(decorate):
    global calls
    calls = 0

    @decorate
    def count(i, j):
        global calls
        calls += 1
        return 1 if i == 0 or j == 0 else count(i - 1, j) + count(i, j - 1)
    return count(9, 9), calls


def memoise(f):
    known = {}

    @functools.wraps(f)
    def wrapper(*args):
        if args not in known:
            known[args] = f(*args)
        return known[args]
    return wrapper


print([paths(d) for d in (cache, lru_cache, lru_cache(None), lru_cache(maxsize=5), lru_cache(0), memoise)])
once = cache(noisy)
print(once(1), once(1), once.cache_clear(), once(1), once(x=2), once(x=2), attempt(once, []), partial(everything, 1, d=2)(3), reduce(lambda a, b: a * b, range(1, 6)))


class Stop(ValueError):
    pass


def guarded(f):
    try:
        try:
            f()
        except (KeyError, ZeroDivisionError):
            print('inner', end=' ')
            raise
        except Stop as e:
            print(e, e.args, repr(e), end=' ')
        else:
            print('else', end=' ')
        finally:
            print('finally', end=' ')
    except LookupError:
        print('lookup', end=' ')
    except:
        print('other', end=' ')
    print()


def throw(e):
    raise e


def check():
    assert 1 > 2, 'no'


for f in lambda: 1, lambda: {}[1], lambda: [][0], lambda: 1 // 0, lambda: throw(Stop('here')), lambda: throw(TypeError), check, lambda: sorted([1, 2], key=lambda x: throw(Stop(x))):
    guarded(f)
