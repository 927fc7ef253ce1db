i, j, x, word = 3, -42, 2.5, "it's"
print(f'{i},{j}', f"{i + j:5d}|{j:<6}|{j:^7}|{j:06}|{i:+}|{x:.2f}|{x:8.3e}|{1234567:,}|{1234.5:,.1f}|{0.256:.1%}|{i:b}|{255:x}|{word:*>8}|{word:.2}")
print(f'{word!r} {i=} {x = :.1f} {{{i}}} {[i, j][0]} {i:{i}} {"a" if i else "b"} {i != j} {float("inf"):>5} { {1: 2}[1] }')
print('%d,%d' % (i, j), '%5s|%-5d|%05d|%.1f|%r|%%|%x|%+d' % ('a', 7, -7, x, word, 255, 1), '%s' % [1], '%d' % 2.9, '%s}%d' % (i, j), '%d%%' % (i,), '%d' % (True,))
print('{} {}'.format(i, j), '{1}{0}{n:>3}{{}}'.format('a', 'b', n=1), '{!r:>8}'.format('a'), format(7, '03d'), str(None), str(1.0), str((1,)), str())
print([word, 'a"b', 'both\'"', 'tab\t\n\\', '\x00\x7f\u00e9\u4e2d', r'\n', '\d', 'a' 'b', """x
y""", 'joined \
line'])
print('a,b,,c'.split(','), ' a  b '.split(), '-'.join(map(str, [1, 2])), ' x '.strip(), 'xxayx'.strip('xy'), 'abc'.replace('b', '--'), 'héllo'.find('l'), 'aaa'.count('aa'))
print('ab'.upper(), 'AB'.lower(), 'abc'.startswith('ab'), 'abc'.endswith(('x', 'c')), '12'.isdigit(), '-1'.isdigit(), '7'.rjust(3), '7'.ljust(3, '.'), 'ab'.center(5), '-7'.zfill(4))
print('b' in 'abc', 'a' < 'b' < 'ba', '=' * 3, len('é中'), ord('a'), chr(98), list('ab'), str(i) + '#' + str(j))
print(1, 2, sep='', end='!\n'); print(); print(*[1, 2], sep=', ')
if i: print('one'); print('line')
total = 1 + \
    2 + (3
  + 4)  # a comment
print(total)
