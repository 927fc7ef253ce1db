// The part of the library that is written in JavaScript. Only the interpreter reads it.
// A class here only groups functions: its method map is Array.prototype.map. The names
// that start with an underscore and are not defined here are written in Go.

class Array {
  static of(...items) {
    return items;
  }

  static from(source, f, self) {
    const isIterable = _isIterable(source);
    const items = isIterable ? [...source] : Array(Math.max(0, Math.trunc(source.length) || 0));
    for (let i = 0; i < items.length; i++) {
      const item = isIterable ? items[i] : source[i];
      items[i] = f === undefined ? item : _call(f, self, item, i);
    }
    return items;
  }

  at(i) {
    const place = Math.trunc(i) || 0;
    return place < -this.length ? undefined : this[place < 0 ? place + this.length : place];
  }

  with(i, item) {
    const copy = _like(this, [...this]);
    if (!(i >= -copy.length && i < copy.length)) _fail("RangeError", "the index is outside the array");
    copy[i < 0 ? i + copy.length : i] = item;
    return copy;
  }

  unshift(...items) {
    this.splice(0, 0, ...items);
    return this.length;
  }

  concat(...others) {
    const all = this.slice();
    for (const other of others) {
      const items = Array.isArray(other) ? other : [other];
      const start = all.length;
      all.length += items.length;
      for (let i = 0; i < items.length; i++) if (_has(items, i)) all[start + i] = items[i];
    }
    return all;
  }

  forEach(f, self) {
    for (let i = 0, n = this.length; i < n; i++) if (_has(this, i)) _call(f, self, this[i], i, this);
  }

  map(f, self) {
    const all = Array(this.length);
    for (let i = 0; i < all.length; i++) if (_has(this, i)) all[i] = _call(f, self, this[i], i, this);
    return _like(this, all);
  }

  filter(f, self) {
    const kept = [];
    this.forEach((item, i) => _call(f, self, item, i, this) && kept.push(item));
    return _like(this, kept);
  }

  flat(depth = 1) {
    const all = [];
    this.forEach((item) => (Array.isArray(item) && depth >= 1 ? all.push(...item.flat(depth - 1)) : all.push(item)));
    return all;
  }

  flatMap(f, self) {
    return this.map(f, self).flat();
  }

  reduce(f, ...start) {
    return _reduce(this, f, start, 0, 1);
  }

  reduceRight(f, ...start) {
    return _reduce(this, f, start, this.length - 1, -1);
  }

  some(f, self) {
    return this.findIndex((item, i) => _has(this, i) && _call(f, self, item, i, this)) >= 0;
  }

  every(f, self) {
    return !this.some((item, i) => !_call(f, self, item, i, this));
  }

  findIndex(f, self) {
    for (let i = 0, n = this.length; i < n; i++) if (_call(f, self, this[i], i, this)) return i;
    return -1;
  }

  findLastIndex(f, self) {
    for (let i = this.length - 1; i >= 0; i--) if (_call(f, self, this[i], i, this)) return i;
    return -1;
  }

  find(f, self) {
    const i = this.findIndex(f, self);
    return i < 0 ? undefined : this[i];
  }

  findLast(f, self) {
    const i = this.findLastIndex(f, self);
    return i < 0 ? undefined : this[i];
  }

  indexOf(item, from = 0) {
    for (let i = this.length - this.slice(from).length; i < this.length; i++) if (this[i] === item && _has(this, i)) return i;
    return -1;
  }

  includes(item, from = 0) {
    for (const other of this.slice(from)) if (_sameKey(other, item)) return true;
    return false;
  }

  toReversed() {
    return _like(this, [...this].reverse());
  }

  toSorted(order) {
    return _like(this, [...this]).sort(order);
  }

  sort(order = Array.isArray(this) ? _textOrder : _numberOrder) {
    return _sort(this, order);
  }
}

function _reduce(items, f, start, first, step) {
  let hasValue = start.length > 0;
  let total = start[0];
  for (let i = first, n = items.length; i >= 0 && i < n; i += step) {
    if (_has(items, i)) {
      total = hasValue ? f(total, items[i], i, items) : items[i];
      hasValue = true;
    }
  }
  return hasValue ? total : _fail("TypeError", "reduce is given an empty array and no first value");
}

function _textOrder(a, b) {
  return (`${a}` > `${b}`) - (`${a}` < `${b}`);
}

function _numberOrder(a, b) {
  return a !== a || b !== b ? (a !== a) - (b !== b) : a - b || 1 / a - 1 / b;
}

class Map {
  forEach(f, self) {
    for (const [key, item] of this) _call(f, self, item, key, this);
  }
}

class Set {
  forEach(f, self) {
    for (const item of this) _call(f, self, item, item, this);
  }
}

class Object {
  static values(object) {
    return Object.keys(object).map((key) => object[key]);
  }

  static entries(object) {
    return Object.keys(object).map((key) => [key, object[key]]);
  }

  static fromEntries(entries) {
    const object = {};
    for (const [key, item] of entries) object[key] = item;
    return object;
  }

  static assign(target, ...sources) {
    for (const source of sources) for (const key of Object.keys(source ?? {})) target[key] = source[key];
    return target;
  }

  static is(a, b) {
    return _sameKey(a, b) && (a !== 0 || 1 / a === 1 / b);
  }

  hasOwnProperty(key) {
    return Object.hasOwn(this, key);
  }

  valueOf() {
    return this;
  }

  toString() {
    return `[object ${_typeName(this)}]`;
  }
}

// The rest of an object in a pattern.
function _rest(object, ...keys) {
  const rest = { ...object };
  for (const key of keys) delete rest[key];
  return rest;
}

// A TypeScript enum. Each name is followed by its value, or by undefined for the next number.
function _enum(...parts) {
  const object = {};
  for (let i = 0, item = -1; i < parts.length; i += 2) {
    item = parts[i + 1] ?? item + 1;
    object[parts[i]] = item;
    if (typeof item === "number") object[item] = parts[i];
  }
  return object;
}

function structuredClone(value) {
  const copies = new Map();
  const clone = (v) => {
    if (typeof v !== "object" || v === null) return typeof v === "function" ? _unsupported("cloning a function") : v;
    if (!copies.has(v)) {
      const type = _typeName(v);
      if (type !== "Object" && !type.endsWith("Array")) _unsupported(`cloning a ${type}`);
      const copy = type === "Object" ? {} : v.slice();
      copies.set(v, copy);
      if (type === "Object") for (const key of Object.keys(v)) copy[key] = clone(v[key]);
      else v.forEach((item, i) => (copy[i] = clone(item)));
    }
    return copies.get(v);
  };
  return clone(value);
}

class Function {
  call(self, ...args) {
    return _call(this, self, ...args);
  }

  apply(self, args) {
    return _call(this, self, ...Array.from(args ?? []));
  }

  bind(self, ...first) {
    return (...args) => _call(this, self, ...first, ...args);
  }
}

class Error {
  toString() {
    return this.message ? `${this.name}: ${this.message}` : this.name;
  }
}

class Math {
  static pow(x, y) {
    return x ** y;
  }

  static sign(x) {
    return x > 0 ? 1 : x < 0 ? -1 : +x;
  }
}

class Number {
  static isNaN(x) {
    return x !== x;
  }

  static isFinite(x) {
    return typeof x === "number" && Math.abs(x) < Infinity;
  }

  static isInteger(x) {
    return Number.isFinite(x) && Math.trunc(x) === x;
  }

  static isSafeInteger(x) {
    return Number.isInteger(x) && Math.abs(x) <= Number.MAX_SAFE_INTEGER;
  }

  static parseInt(text, base) {
    return parseInt(text, base);
  }

  valueOf() {
    return this;
  }
}

function isNaN(x) {
  return Number.isNaN(+x);
}

function isFinite(x) {
  return Number.isFinite(+x);
}

function parseInt(value, radix) {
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
}

function parseFloat(value) {
  const number = `${value}`.trim() === "" || typeof value === "boolean" || value === null ? NaN : +value;
  return Number.isNaN(number) || `${value}`.includes("x") ? _unsupported("parseFloat of this text") : number + 0;
}

class Boolean {
  toString() {
    return `${this}`;
  }
}

class String {
  toString() {
    return this;
  }

  valueOf() {
    return this;
  }

  at(i) {
    return [...this].at(i);
  }

  charAt(i) {
    return this[Math.trunc(i) || 0] ?? "";
  }

  concat(...others) {
    return others.reduce((text, other) => `${text}${other}`, this);
  }

  substring(start, end = this.length) {
    const from = Math.max(0, start) || 0;
    const to = Math.max(0, end) || 0;
    return this.slice(Math.min(from, to), Math.max(from, to));
  }

  includes(part, from) {
    return this.indexOf(part, from) >= 0;
  }

  startsWith(part, from) {
    return this.substring(from).slice(0, `${part}`.length) === `${part}`;
  }

  endsWith(part, end) {
    return `${part}` === "" || this.substring(0, end).slice(-`${part}`.length) === `${part}`;
  }

  padStart(width, fill) {
    return _padding(width - this.length, fill) + this;
  }

  padEnd(width, fill) {
    return this + _padding(width - this.length, fill);
  }

  split(separator, limit) {
    if (separator === undefined || separator === "") return (separator === "" ? [...this] : [this]).slice(0, limit);
    const parts = [];
    let start = 0;
    for (let end = this.indexOf(separator); end >= 0; end = this.indexOf(separator, start)) {
      parts.push(this.slice(start, end));
      start = end + `${separator}`.length;
    }
    return [...parts, this.slice(start)].slice(0, limit);
  }
}

function _padding(width, fill = " ") {
  return width > 0 ? `${fill}`.repeat(width).slice(0, width) : "";
}
