import sys


def leak():
    i = 'before'
    [0 for i in xrange(3)]
    return i


def tabs():
        x = 1
	return x


print 7 / 2, -7 / 2, 7 / 2.0, sys.maxint, 10L * 2, 1 <> 2
print range(3) + [9], map(abs, [-1]), zip([1], [2]), filter(None, [0, 1]), leak(), tabs()
print 'a',
print {1: 2}.has_key(1), sum({1: 2, 3: 4}.itervalues()), list(reversed(xrange(3)))
try:
    [][0]
except IndexError, e:
    print "caught"
