import math
import sys
from math import inf


def attempt(f, *args):
    try:
        return f(*args)
    except Exception as e:
        return type(e).__name__


integers = [0, 1, -1, 7, -3, True, 2**31, -2**31 - 1, sys.maxsize, -sys.maxsize - 1, 2**64 + 1, -10**30]
floats = [0.0, -0.0, 2.5, -7.25, 1e9, 1e300, 0.1, inf, -inf, math.nan]
operators = [lambda a, b: a + b, lambda a, b: a - b, lambda a, b: a * b, lambda a, b: a // b, lambda a, b: a % b]
for a in integers + floats:
    for f in operators:
        print(hash(tuple(ord(c) for c in str([attempt(f, a, b) for b in integers + floats]))), end=' ')
    print(a, ''.join(str(int(x)) for b in integers + floats for x in (a < b, a == b, a >= b, a != b)))
    print([attempt(f, a) for f in (int, float, abs, bool, round, math.floor, math.ceil, math.isinf, lambda x: -x, lambda x: ~x)])
for a in integers:
    print([(a & b, a | b, a ^ b) for b in (True, -3, 2**64 + 1)], [(a << n, a >> n) for n in (0, 1, 33, 63, 64)], [a ** n for n in (0, 1, 2, 3)])
print(7 / 2, -7 / 2, 6 / 3, sys.maxsize / 2, attempt(lambda: 1 / 0), attempt(lambda: 1 << -1), attempt(lambda: 1.5 & 1))
print(2 ** -1, 10 ** -3, 2.0 ** 31, 10.0 ** 9, 1.5 ** 3, 9 ** 0.5, math.pow(2, 31) - 1, math.pow(10, 7), pow(3, 200, 1000), -2 ** 2, (-1) ** 10**30)
print(1e16, 1e15, 123456789012345678.0, 1e-4, 1e-5, 1 / 3, 0.1 + 0.2, float('-inf'), float('Infinity'), float(' 2.5 '), 1_000, 0x3f3f3f3f, 0b11, 0o17, .5, 5.)
print(2**53 + 1 == 2.0**53, 2**53 + 1 > 2.0**53, 10**400 < inf, attempt(float, 10**400), int(1e22), sys.maxsize + 1.0)
print(round(0.5), round(1.5), round(-2.5), round(2.675, 2), round(7, 1), divmod(-7, 2), divmod(7.5, -2), int('-12'), int('ff', 16), attempt(int, '1.5'))
print(min(1, 1.0), max(1.0, 1), min(inf, 3, 2), max(0, False), min([3, 1, 2]), max([], default=5), attempt(max, []), attempt(min, 1, None), attempt(min, 1))
print(math.gcd(12, -18), math.comb(40, 20), math.comb(2, 3), math.factorial(25), math.isqrt(10**20 - 1), math.isqrt(0), math.sqrt(2), math.fabs(-3), math.prod([2, 3]))
print((255).bit_length(), bin(-5), (7).bit_count(), (2.0).is_integer(), True + True, +True, {1: 'a'}[1.0], {True: 'b'}[1], {2**70: 'c'}[2.0**70])
import math
print(math.gamma(5), math.exp2(10), math.lgamma(2), [round(f(x), 9) for f in (math.erf, math.erfc, math.gamma, math.lgamma, math.exp2) for x in (-1.5, 0.5, 3.25)], round(math.lgamma(400), 9))
print([math.remainder(x, y) for x in (-7, -5, 0, 1, 3, 5, 5.5, 7) for y in (2, -2, 3, math.inf)])
