const text = (v) => (Array.isArray(v) ? `[${Array.from(v, (x, i) => (i in v ? text(x) : "hole"))}]` : Object.is(v, -0) ? "-0" : typeof v === "string" ? `'${v}'` : `${v}`);
const log = (...values) => console.log(values.map(text).join(" "));
function attempt(f) {
  try { return f() } catch (e) { return e.name }
}

// Where learners' mistakes are.
const shared = new Array(2).fill([]);
shared[0][1] = 5;
const flat = Array(2).fill(0);
flat[0][0] = 7;
log(shared, flat, new Array(2).map(() => 1), Array(2).fill().map((_, i) => i), [1][1], [1][-1] + 1, Math.min(1, undefined), Math.min(1, null));
log(Number.MIN_VALUE > 0, 0 || 5, 0 ?? 5, [10, 9, 1, -2].sort(), new Map([[[1], 2]]).get([1]), Math.min([3], [2]), Math.min([1, 2]), Number.MAX_INTEGER, Number.MAX_VALUE + 1, Number.MAX_SAFE_INTEGER + 2);
const odd = [1];
odd[-1] = 2; odd["1,2"] = 3; odd[[3, 4]] = 4; odd["2"] = 5; odd[1.5] = 6; odd[-0] = 7;
log(odd, odd.length, odd[-1], odd[[1, 2]], odd["3,4"], Object.keys(odd), odd[3 / 2], odd[4 / 2], odd[0, 2], delete odd[0], odd, "-1" in odd, 0 in odd);
for (const i in [5, , 6]) log(i + 1);
const memo = new Map();
memo["a"] = 1;
log(memo.a, memo.size, memo.has("a"), memo.length, [].size, attempt(() => Array(-1)), attempt(() => Array(1.5)), attempt(() => Map()), attempt(() => Math.maxx(1)), Array("2"), Array(1, 2));

// Arrays.
const a = [3, 1, , 2];
log(a.at(-1), a.at(-9), a.at(9), a.concat([4, [5]], 6), a.slice(1, -1), a.slice(-9), a.indexOf(2), a.indexOf(undefined), a.includes(undefined), [NaN].includes(NaN), a.indexOf(3, 1), a.join("-"), [null, [1, [2]]] + "");
log(a.filter((x) => x > 1), a.find((x) => x < 3), a.findIndex((x) => !x), a.some((x) => !x), a.every(Boolean), a.map(String), ["1", "2"].map(parseInt));
log(a.reduce((x, y) => x + y), a.reduceRight((x, y, i) => x + y + i, ""), attempt(() => [].reduce(Math.min)), [[1, [2]], , 3].flat(), [[1, [2]]].flat(Infinity), a.flatMap((x) => [x, x]));
log(a.toReversed(), a.toSorted(), [...a.keys()], [...a.entries()], [...a.values()], a.push(7, 8), a.pop(), a.shift(), a.unshift(0, 0), a.splice(1, 2, 9), a.splice(-1), a.splice(), a.slice(), a.reverse().slice(), a.fill(1, 1, -1));
a.length = 1; a.length = 3;
log(a, Array.of(2), Array.from({ length: 2 }), Array.from({ length: 2, 0: 5 }, (x, i) => [x, i]), Array.from("ab"), Array.from(new Set([1, 1])), Array.from(5), Array.isArray(a), Array.apply(null, Array(2)), [undefined, 2, , 1].sort());
let seed = 1;
const random = (n) => Array.from({ length: n }, () => (seed = (seed * 48271) % 2147483647) % 50);
for (const n of [2, 5, 20, 63]) for (const order of [(x, y) => x - y, (x, y) => x > y, (x, y) => (x < y ? 1 : -1), (x, y) => (x % 3) - 1]) log(random(n).sort(order));
log(random(300).sort((x, y) => (x % 7) - (y % 7)), random(100).sort(), random(100).sort((x, y) => x > y), random(100).sort((x, y) => (x < y ? 1 : -1)));

// Typed arrays.
const t = new Int32Array(3).fill(Infinity);
t[1] = 2 ** 31; t[2] = -1.9; t[3] = 1; t[-1] = 1;
log(t, t[3], t[-1], t.length, t.map((x) => x / 2), t.slice(1), Uint8Array.from([257, -1]), new Int16Array([1e5]), new Uint32Array([-1]), new Float32Array([0.1]), new Float64Array(2).fill(Infinity), new Int8Array([10, 9, -3]).sort(), t.push, Array.isArray(t), t instanceof Int32Array, [...t.filter((x) => x)]);

// Maps, sets and objects.
const key = [], m = new Map([[1, "a"], ["1", "b"], [key, "c"], [NaN, "d"], [undefined, "e"]]).set(-0, "f");
log(m.get(1), m.get("1"), m.get(key), m.get(0 / 0), m.get([][0]), m.get(0), m.delete(1), m.delete(1), m.size, [...m.keys()], [...m.values()], [...m][0]);
const s = new Set([1]);
for (const x of s) if (x < 40) s.add(x + 1);
s.forEach((x) => x % 9 && s.delete(x));
m.clear();
m.forEach(log);
log([...s], s.has(9), m.size);
const o = { b: 1, 2: 1, a: 1, 1: 1, "-1": 1, "01": 1 };
delete o.a;
log(Object.keys(o), Object.entries({ x: 1 }), Object.values(o), o.hasOwnProperty(2), "b" in o, "toString" in o, "toString" in Object.create(null), Object.fromEntries([["k", 2]]).k, Object.assign({}, o, { b: 3 }).b, o + "", o[{}]);
const rows = [[1, -2], [3.5, null]], twice = structuredClone([rows, rows]);
log(JSON.stringify({ rows, s: 'a"\n', u: undefined, n: [NaN, Infinity, undefined, -0] }), JSON.parse(JSON.stringify(rows)), JSON.parse(' {"a": [true, "x\\n", -1e2], "b": {}} ').a, twice, twice[0] === twice[1], twice[0] === rows);

// Numbers and strings.
for (const x of [0, -0, 0.5, -0.5, 2.5, -2.5, 1e21, 1e-7, 123456.789, NaN, -Infinity, "12", " -3 ", "1e2", "0x1f", "", "a", "1_0", "-0x1", "inf", true, null, undefined, [], [4]])
  log(+x, Math.round(x), Math.floor(x), Math.ceil(x), Math.trunc(x), Math.abs(x), Math.sign(x), Math.sqrt(x), isNaN(x), isFinite(x), Number.isInteger(x), Number.isFinite(x), parseInt(x), ~~x, x >>> 0, `${x}`);
log(Math.pow(2, 31) - 1, 10 ** 9, 2 ** -1, (-2) ** 3, 2 ** 3 ** 2, Math.log2(8), Math.log10(1000), (255).toString(2), parseInt("ff", 16), parseFloat("1.5"), Math.max(...[1, 5], 2), Math.min(0, -0), 0.1 + 0.2, 2 ** 53 + 1, 1e308 * 10, 5e-324 / 2, -7 % 7, 7 % -2, 5.5 % 2, 1 % 0);
const w = "12,ab,";
log(w.length, w[1], w[9], w.at(-2), w.charAt(9), w.split(","), w.split(""), w.split(",", 1), w.split(",").map(Number), w.slice(-3), w.substring(4, 1), w.indexOf(",", 3), w.includes("ab"), w.startsWith(1), w.endsWith(","), w.toUpperCase(), " a ".trim(), "ab".repeat(2), "5".padStart(3, 0), "5".padEnd(2), w.concat(1, [2]), "a" < "b", "10" < "9", "10" < 9, "é" + 1);

console.log("text", 1, -0, 0.5, null, undefined, true, [], {}, [1, "a", [2, [3, [4]]]], [, , 1], { a: 1, "b-c": [Infinity] }, new Map([[1, 2]]), new Set(["x"]), new Int32Array(2), new (class P { x = 1 })(), log);
console.log(Array.from({ length: 5 }, () => [1000, 2000, 3000, 4000]));
process.stdout.write("end\n");
