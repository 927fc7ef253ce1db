# Scopes, the order of evaluation and jumps, where a compiler is most easily wrong.
x = 10
class A:
    y = x + 1
    x = 2
    z = [x for _ in range(2)] if 0 else [i for i in range(x)]
    def m(self): return x
print(A.y, A.x, A.z, A().m())
def f():
    global g
    g = 1
    n = 0
    def h():
        nonlocal n
        n += 1
        def k():
            nonlocal n
            n += 10
        k()
        return n
    x = [x for x in range(3)]
    x = [x for x in x]
    fs = [lambda: i for i in range(3)]
    a = 1
    b = a + (a := 5) + a
    t = [last := v for v in x]
    for i in range(3):
        try:
            if i: print(u)
            u = i
            del u
        except UnboundLocalError: print('unbound')
    else: print('else')
    i = 0
    while i < 3:
        i += 1
        for j in []: pass
        else: continue
    d = {}
    i = d[i] = 7
    i, d[i] = 8, 9
    c = 1 < (a := 2) < (a := 3) < 4
    return h(), x, [q() for q in fs], b, last, d, c, not x, (*x, 1), [*x, *'a'], -a ** 2, not a == 3, 2 ** -a * 2, 0 * -1
print(f(), g)
def w(a, /, b=2, *, c=3, **k): return a, b, c, k
def v(*a, z=1): return a, z
print(w(1, c=5, e=6), v(1, 2, z=3))
def r(n):
    for n in range(n): pass
    p, q = n, n + 1
    p, q = q, p
    [p, q] = q, p + q
    return n, p, q
print(r(3), r(0))
l = [1, 2, 3, 4]; l[1:3] = [9]; l[0:0] = [5, 6]; l.insert(2, 0); del l[0]; l[1:] = l; print(l, 2**53 + 1 > 2.0**53, 0.5 < 2**70, -0.5 > -2**63)
