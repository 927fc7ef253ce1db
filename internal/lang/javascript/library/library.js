// The part of the library that is written in JavaScript. Only the interpreter reads it.
// A first parameter named self is the object that a method is called on. The names that
// start with an underscore and are not defined here are written in Go.

Array.of = (...items) => items;

Array.from = (source, f, that) => {
  const isIterable = _isIterable(source);
  const items = isIterable ? [...source] : Array(Math.max(0, Math.trunc(source.length) || 0));
  for (let i = 0; i < items.length; i++) {
    const item = isIterable ? items[i] : source[i];
    items[i] = f === undefined ? item : _call(f, that, item, i);
  }
  return items;
};

Array.prototype.at = (self, i) => {
  const place = Math.trunc(i) || 0;
  return place < -self.length ? undefined : self[place < 0 ? place + self.length : place];
};

Array.prototype.unshift = (self, ...items) => {
  self.splice(0, 0, ...items);
  return self.length;
};

Array.prototype.forEach = (self, f, that) => {
  for (let i = 0, n = self.length; i < n; i++) if (_has(self, i)) _call(f, that, self[i], i, self);
};

Array.prototype.map = (self, f, that) => {
  const all = Array(self.length);
  for (let i = 0; i < all.length; i++) if (_has(self, i)) all[i] = _call(f, that, self[i], i, self);
  return _like(self, all);
};

Array.prototype.filter = (self, f, that) => {
  const kept = [];
  self.forEach((item, i) => _call(f, that, item, i, self) && kept.push(item));
  return _like(self, kept);
};

Array.prototype.flat = (self, depth = 1) => {
  const all = [];
  self.forEach((item) => (Array.isArray(item) && depth >= 1 ? all.push(...item.flat(depth - 1)) : all.push(item)));
  return all;
};

Array.prototype.findIndex = (self, f, that) => {
  for (let i = 0, n = self.length; i < n; i++) if (_call(f, that, self[i], i, self)) return i;
  return -1;
};

Array.prototype.indexOf = (self, item, from = 0) => {
  for (let i = self.length - self.slice(from).length; i < self.length; i++) if (self[i] === item && _has(self, i)) return i;
  return -1;
};

Array.prototype.includes = (self, item, from = 0) => {
  for (const other of self.slice(from)) if (_sameKey(other, item)) return true;
  return false;
};

_reduce = (items, f, start, first, step) => {
  let hasValue = start.length > 0;
  let total = start[0];
  for (let i = first, n = items.length; i >= 0 && i < n; i += step) {
    if (_has(items, i)) {
      total = hasValue ? f(total, items[i], i, items) : items[i];
      hasValue = true;
    }
  }
  return hasValue ? total : _fail("TypeError", "reduce is given an empty array and no first value");
};

Array.prototype.reduce = (self, f, ...start) => _reduce(self, f, start, 0, 1);
Array.prototype.reduceRight = (self, f, ...start) => _reduce(self, f, start, self.length - 1, -1);
Array.prototype.flatMap = (self, f, that) => self.map(f, that).flat();
Array.prototype.some = (self, f, that) => self.findIndex((item, i) => _has(self, i) && _call(f, that, item, i, self)) >= 0;
Array.prototype.every = (self, f, that) => !self.some((item, i) => !_call(f, that, item, i, self));
Array.prototype.find = (self, f, that) => _found(self, self.findIndex(f, that));
Array.prototype.toString = (self) => self.join();
Array.prototype.toReversed = (self) => _like(self, [...self].reverse());
Array.prototype.toSorted = (self, order) => _like(self, [...self]).sort(order);
Array.prototype.sort = (self, order = Array.isArray(self) ? _textOrder : _numberOrder) => _sort(self, order);
_found = (items, i) => (i < 0 ? undefined : items[i]);
_textOrder = (a, b) => (`${a}` > `${b}`) - (`${a}` < `${b}`);
_numberOrder = (a, b) => (a !== a || b !== b ? (a !== a) - (b !== b) : a - b || 1 / a - 1 / b);

_fillMap = (map, pairs) => [...pairs].forEach((pair) => (pair instanceof Object ? map.set(pair[0], pair[1]) : _fail("TypeError", "a Map is made of pairs")));
_fillSet = (set, items) => [...items].forEach((item) => set.add(item));

Map.prototype.forEach = (self, f, that) => {
  for (const [key, item] of self) _call(f, that, item, key, self);
};

Set.prototype.forEach = (self, f, that) => {
  for (const item of self) _call(f, that, item, item, self);
};

Object.values = (object) => Object.keys(object).map((key) => object[key]);
Object.entries = (object) => Object.keys(object).map((key) => [key, object[key]]);
Object.fromEntries = (entries) => [...entries].reduce((object, [key, item]) => _define(object, key, item), {});
Object.is = (a, b) => _sameKey(a, b) && (a !== 0 || 1 / a === 1 / b);
Object.prototype.hasOwnProperty = (self, key) => Object.hasOwn(self, key);
Object.prototype.valueOf = (self) => self;
Object.prototype.toString = (self) => `[object ${_typeName(self)}]`;

Object.assign = (target, ...sources) => {
  for (const source of sources) for (const key of Object.keys(source ?? {})) target[key] = source[key];
  return target;
};

// The rest of an object in a pattern.
_rest = (object, ...keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.map(String).includes(key)));

// A TypeScript enum. Each name is followed by its value, or by undefined for the next number.
_enum = (...parts) => {
  const object = {};
  for (let i = 0, item = -1; i < parts.length; i += 2) {
    item = parts[i + 1] ?? item + 1;
    object[parts[i]] = item;
    if (typeof item === "number") object[item] = parts[i];
  }
  return object;
};

structuredClone = (value) => _clone(value, new Map());

_clone = (v, copies) => {
  if (typeof v !== "object" || v === null) return typeof v === "function" ? _unsupported("cloning a function") : v;
  if (!copies.has(v)) {
    const type = _typeName(v);
    if (type !== "Object" && !type.endsWith("Array")) _unsupported(`cloning a ${type}`);
    const copy = type === "Object" ? {} : v.slice();
    copies.set(v, copy);
    if (type === "Object") for (const key of Object.keys(v)) copy[key] = _clone(v[key], copies);
    else v.forEach((item, i) => (copy[i] = _clone(item, copies)));
  }
  return copies.get(v);
};

_superMethod = (base, that, name) => (typeof that === "function" ? base : base.prototype)[name];
Function.prototype.call = (self, that, ...args) => _call(self, that, ...args);
Function.prototype.apply = (self, that, args) => _call(self, that, ...Array.from(args ?? []));
Function.prototype.bind = (self, that, ...first) => (...args) => _call(self, that, ...first, ...args);
Error.prototype.toString = (self) => (self.message ? `${self.name}: ${self.message}` : self.name);
Boolean.prototype.toString = (self) => `${self}`;

Math.pow = (x, y) => x ** y;
Math.sign = (x) => (x > 0 ? 1 : x < 0 ? -1 : +x);
Number.isNaN = (x) => x !== x;
Number.isFinite = (x) => typeof x === "number" && Math.abs(x) < Infinity;
Number.isInteger = (x) => Number.isFinite(x) && Math.trunc(x) === x;
Number.isSafeInteger = (x) => Number.isInteger(x) && Math.abs(x) <= Number.MAX_SAFE_INTEGER;
Number.parseInt = (text, base) => parseInt(text, base);
Number.prototype.valueOf = (self) => self;
isNaN = (x) => Number.isNaN(+x);
isFinite = (x) => Number.isFinite(+x);

parseInt = (value, radix) => {
  let text = `${value}`.trim().toLowerCase();
  let base = radix | 0;
  const sign = text[0] === "-" ? -1 : 1;
  if (text[0] === "-" || text[0] === "+") text = text.slice(1);
  if (text.startsWith("0x") && (base === 0 || base === 16)) [text, base] = [text.slice(2), 16];
  base ||= 10;
  let total;
  for (const character of base < 2 || base > 36 ? "" : text) {
    const digit = "0123456789abcdefghijklmnopqrstuvwxyz".indexOf(character);
    if (digit < 0 || digit >= base) break;
    total = (total ?? 0) * base + digit;
  }
  if (total > Number.MAX_SAFE_INTEGER) _unsupported("parseInt of a number this large");
  return total === undefined ? NaN : sign * total;
};

parseFloat = (value) => {
  const number = `${value}`.trim() === "" || typeof value === "boolean" || value === null ? NaN : +value;
  return Number.isNaN(number) || `${value}`.includes("x") ? _unsupported("parseFloat of this text") : number + 0;
};

String.prototype.toString = (self) => self;
String.prototype.valueOf = (self) => self;
String.prototype.at = (self, i) => [...self].at(i);
String.prototype.charAt = (self, i) => self[Math.trunc(i) || 0] ?? "";
String.prototype.concat = (self, ...others) => _template(self, ...others);
String.prototype.includes = (self, part, from) => self.indexOf(part, from) >= 0;
String.prototype.startsWith = (self, part, from) => self.substring(from).slice(0, `${part}`.length) === `${part}`;
String.prototype.endsWith = (self, part, end) => `${part}` === "" || self.substring(0, end).slice(-`${part}`.length) === `${part}`;
String.prototype.padStart = (self, width, fill) => _padding(width - self.length, fill) + self;
String.prototype.padEnd = (self, width, fill) => self + _padding(width - self.length, fill);
String.prototype.repeat = (self, n) => (n <= -1 ? _fail("RangeError", "the count is negative") : Array((Math.trunc(n) || 0) + 1).join(self));
_padding = (width, fill = " ") => (width > 0 ? `${fill}`.repeat(width).slice(0, width) : "");

String.prototype.substring = (self, start, end = self.length) => {
  const from = Math.max(0, start) || 0;
  const to = Math.max(0, end) || 0;
  return self.slice(Math.min(from, to), Math.max(from, to));
};

String.prototype.split = (self, separator, limit) => {
  if (separator === undefined || separator === "") return (separator === "" ? [...self] : [self]).slice(0, limit);
  const parts = [];
  let start = 0;
  for (let end = self.indexOf(separator); end >= 0; end = self.indexOf(separator, start)) {
    parts.push(self.slice(start, end));
    start = end + `${separator}`.length;
  }
  return [...parts, self.slice(start)].slice(0, limit);
};
