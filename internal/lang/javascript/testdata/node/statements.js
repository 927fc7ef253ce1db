#!/usr/bin/env node
const log = (...values) => console.log(JSON.stringify(values.map((v) => (typeof v === "number" || v === undefined ? String(v) : v))));
function attempt(f) {
  try { return f() } catch (e) { return e.name }
}

// Variables that outlive a loop or a call, and those that do not.
function scopes() {
  log(early, hoisted());
  for (var i = 0; i < 3; i++) { var early = i }
  for (k = 0; k < 2; k++);
  const kept = [], shared = [];
  for (let j = 0; j < 3; j++) kept.push(() => j);
  for (var v = 0; v < 3; v++) shared.push(() => v);
  for (const x of [7, 8]) { let y; kept.push(() => x + (y ?? 0)); if (x == 7) y = 100 }
  { function inBlock() { return 5 } }
  function hoisted() { return "up" }
  log(i, early, kept.map((f) => f()), shared.map((f) => f()), inBlock(), typeof j, typeof k);
}
scopes();
log(k, globalThis.k, typeof nothing, typeof Math, typeof Math.min, typeof null, typeof window);
log(attempt(() => { x = 1; let x }), attempt(() => { const f = () => y; f(); let y }), attempt(() => { const c = 1; c++ }), attempt(() => missing));
log(attempt(function () { "use strict"; undeclared = 1 }), attempt(() => { let a = a }), attempt(() => { (5).x = 1; return 1 }), attempt(() => { "use strict"; (5).x = 1 }));
function usesThis() { this.calls = (this.calls || 0) + 1; return calls }
log(usesThis(), usesThis(), this === module.exports);

// Automatic semicolons.
function broken() {
  return
    1
}
let a = 1, b = 2
a
++b
const c = a
  + b
;[a, b] = [b, a]
do a++; while (a < 5) log(broken(), a, b, c)

// Jumps.
outer: for (let i = 0; i < 4; i++) {
  for (let j = 0; ; j++) {
    if (j > i) continue outer;
    if (i == 3) break outer;
    block: { if (j) break block; log(i, j) }
  }
}
for (const v of [0, "0", 1, 2, NaN, null]) {
  let seen = "";
  switch (v) {
    case 0: seen += "zero";
    case 1: { seen += "one"; break }
    default: seen += "other";
    case null: seen += "null"; break;
    case 2: let two = 2; seen += two; continue;
  }
  log(seen);
}
function leave(how) {
  for (let i = 0; i < 2; i++) {
    try {
      try {
        if (how == 0) return i;
        if (how == 1) break;
        if (how == 2) continue;
        if (how == 3) throw { code: 3 };
        if (how == 4) null.x;
        if (how == 5) throw new RangeError("far");
      } catch ({ code, name, message }) {
        log(code, name, how == 5 && message);
      } finally { i += 10 }
    } finally { log("finally", i) }
  }
}
for (let how = 0; how < 7; how++) log(leave(how));
try { try { [].x.y } catch (e) { throw e } } catch (e) { log(e instanceof TypeError, e instanceof Error, e instanceof RangeError) }
try { throw new Error("no") } catch (e) { log(`${e}`) }
try { throw 1 } catch { log("caught") }

// The order of evaluation.
{
  let i = 0, t = [0, 0, 0];
  t[i++] = i++; t[i] += ++i; i += i++; 
  log(t, i, i + (i = 10), i++ + i--, Math.min(i, (i = 1)), (i++, i));
  let u, n = null, z = 0, s = "5";
  u ??= 1; n ||= 2; z &&= 3; z ??= 4; t[5] ??= 6; s++;
  log(u, n, z, t, s, i **= 3, i >>>= 1, i <<= 2, i >= 3, i >> 1);
}

// Patterns, defaults and spreads.
{
  const [p, , q = p + 1, [r, ...rest] = [1, 2, 3]] = [5, 6];
  const { x, y: { z = 9 } = {}, ["k" + 1]: key, ...others } = { x: 1, k1: 2, m: 3, n: 4 };
  const { length } = "abc", { min, max } = Math, [first, second] = new Set([4, 4, 5]);
  log(p, q, r, rest, x, z, key, others, length, min(3, 2), max(), first, second);
  const f = (a, b = a * 2, { c } = { c: 3 }, ...d) => [a, b, c, d];
  log(f(1), f(1, null), f(...[1, undefined], { c: 5 }, 6, ...[7]), (function () { return [...arguments].length + arguments[1] })(1, 2, 3));
  const o = {}; [o.a, o["b"] = 4] = [1]; ({ a: o.c } = o);
  log(o, { ...o, a: 0, ...null, x }, [...[1, , 2], ..."ab"], attempt(() => { const [n] = 5 }));
  const none = null;
  log(none?.a.b, o?.a, o.f?.(), o.z?.[1], none?.[log("no")], f?.(1)[0], o.a?.5:1, attempt(() => o.z.y));
  log(`a${`b${1 + 1}${"}"}`}
${[1, [2]]}\${}\u0041\x41\'${{ a: 1 }.a}`, (function fact(n) { return n ? n * fact(n - 1) : 1 })(20));
}

// Classes.
class Heap {
  #items = []; static made = 0; static { this.made += 10 }
  limit
  constructor(order = (a, b) => a - b) { this.order = order; Heap.made++ }
  get size() { return this.#items.length }
  set size(n) { this.#items.length = n }
  push(...items) { items.forEach((x) => this.#items.push(x)); this.#sort(); return this }
  #sort() { this.#items.sort(this.order) }
  pop() { return this.#items.shift() }
  static of(...items) { return new this().push(...items) }
  get(i) { return this.#items[i] }
}
class MaxHeap extends Heap {
  name = "max" + this.size;
  constructor() { super((a, b) => b - a) }
  pop() { return -super.pop() }
  static of() { return super.of(1, 9) }
}
const Third = class extends MaxHeap {};
const heap = Heap.of(3, 1, 2), third = new Third;
heap.size = 2;
log(heap.pop(), heap.size, heap.get(0), MaxHeap.of().pop(), third.name, Heap.made, Object.keys(heap), third instanceof Heap, heap instanceof Third, attempt(() => Heap()));
function Point(x) { this.x = x }
Point.prototype.valueOf = function () { return this.x };
Point.zero = new Point(0);
const counter = { n: 0, add() { return ++this.n }, get twice() { return this.n * 2 }, toString: () => "c" };
const add = counter.add;
log(new Point(2) + 1, Point.zero < 1, counter.add(), add.call(counter), add.apply(counter), add.bind(counter)(), counter.twice, counter + "", attempt(() => new (() => 1)()), attempt(() => counter.n()));
if (false) { /[/]`/.test("a"); 1n; async () => await 1; function* g() { yield* g() } }
log(6 / 2 / 3, 1_000, 0xff, 0b11, 1e3, .5, 5., 1.5.toString());
