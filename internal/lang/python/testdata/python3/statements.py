import math, typing
from array import array
from dataclasses import dataclass
from typing import List, Optional
try:
    from functools import no_such_cache
except ImportError:
    print("not there")


@dataclass
class Point:
    x: int
    y: "Unknown"


def kind(value: Optional[List[int]], other: typing.Any = None) -> int | None:
    local: NeverEvaluated = 0
    match value:
        case None | True:
            return "constant"
        case 0 | -1 | "a" as x:
            return "literal", x
        case math.inf:
            return "infinite"
        case []:
            return "empty"
        case (0, y) | (y, 0) if y > 1:
            return "axis", y
        case [first, *middle, (a, b)]:
            return first, middle, a, b
        case x, *_:
            return "starts", x
        case {"k": [v], 1: _}:
            return "dict", v
        case Point(x=0, y=y):
            return "point", y
        case int(n) if n > 5:
            return "large", n
        case str():
            return "text"
        case (other):
            return "other", other


for value in None, True, 0, -1, "a", "ab", math.inf, [], (0, 2), (3, 0), (0, 1), [1, 2, 3, (4, 5)], [1, [2, 3]], {"k": [7], 1: 0}, {"k": 7}, Point(0, 4), Point(1, 4), 9, 2:
    print(kind(value))
match = 3
print(match)


def leave(how):
    for i in range(3):
        try:
            try:
                if how == "return":
                    return i
                if how == "break":
                    break
                if how == "continue":
                    continue
                if how == "raise":
                    raise KeyError(i)
            except ValueError:
                pass
            finally:
                i += 10
                print("inner", i)
        finally:
            print("outer")
            if how == "raise":
                return "swallowed"
    return "end"


for how in "return", "break", "continue", "raise", "fall":
    print(leave(how))

print(list(zip([1, 2], "ab", strict=True)))
a = array("i", [1, 2]) * 2
a[-1] = True
a.append(5)
a += array("i", [6])
b = a[1:4]
b[0] = -7
print(a, b, a + b, a.pop(), len(a), min(b), a.tolist(), a == a[:], array("d", [1]), array("f", [0.1])[0], array("B"), array("Q", [2**64 - 1]))
for code, n in ("b", 128), ("b", -128), ("B", -1), ("I", 2**32), ("q", 2**63), ("l", -2**63):
    try:
        print(array(code, [n]))
    except OverflowError:
        print("overflow")
print(math.lcm(4, 6), math.lcm(), math.perm(5, 2), math.isclose(1, 1 + 1e-10), math.hypot(3, 4), math.dist((0, 0), (6, 8)), math.fsum([1, 2]))
print(math.log2(1024), math.log10(1000), math.log(1), math.exp(0), round(math.log(10), 9), round(math.log(9, 2), 9), round(math.sin(1), 9), math.e, math.tau)
print(math.fmod(-7, 2), math.frexp(12), math.ldexp(3, 4), math.modf(-2.5), math.ulp(1), math.degrees(math.pi), round(1.1 ** 2.2, 9), 2.0 ** 70, 10.0 ** 9)
x, w, d = 5, 6, {'a': 1.5, '}': 2}
print(f"{x}{{}}{x:>{w}}|{x = }|{x=:03}|{d['a']!r:>6}|{d['}']}|{x!=2}|{x, w}|{ {1: 2}[1] }|{(lambda y: y)(x)}|{x:}|{(z := 3)}", f'''{d["a"]:.2f}
{x if w else 0}''')
for v in (1, (1, 2), [3, [4]], {'k': (1,)}, 'a', None, -2.5):
    match v:
        case ((1)): print('one')
        case (a, ([b])) as c: print(a, b, c)
        case a, *b: print(a, b)
        case {'k': (q,)}: print(q)
        case str() | None: print('s')
        case -2.5 | _: print('other')
