// The part of the Java library that the engine covers.
// A native method is written in Go; see natives.go. Here, [] works on lists too.

class Object {
  boolean equals(Object other) { return this == other; }
  native Class getClass();
  int hashCode() { __.guess(); return 1; }
  String toString() { return "Object@1"; }
}

final class Class<T> {}

final class __ {
  static native <T> T same(Object x);
  static native void fail(String exception, String message);
  static native void unsupported(String feature);
  static native void print(String text);
  static native boolean equal(Object a, Object b);
  static native int size(Object list);
  static native void insert(Object list, int i, Object x);
  static native void erase(Object list, int from, int to);
  static native void grow(Object list, int count, Object x);
  static native void fill(Object list, int from, int count, Object x);
  static native void fill(Object list, int from, int count, long x);
  static native void sort(Object list, int from, int count, Object order);
  static native int bound(Object list, int count, Object key, Object order, boolean upper);
  static native <T> List<T> share(List<T> list, T[] array);
  static native <T> List<T> view(List<T> part, List<T> list, int from, int to);
  static native String join(List<String> parts, String gap);
  static native void push(Object heap, Object order, Object x);
  static native <T> T pop(List<T> heap, Object order, int i);
  static native int slot(Object map, Object key);
  static native int add(Object map, Object key, Object x);
  static native <T> T read(Object map, int slot);
  static native <T> T write(Object map, int slot, T x);
  static native void remove(Object map, int slot);
  static native <T> T[] keys(Object map);
  static native <T> T[] buckets(Object map);
  static native void guess();
  static native int changes(Object collection, int more);
  static native Object owner(Object view, Object map);
  static native void arrange(Object map, Object order);
  static native Object order(Object map);
  static native void empty(Object map);
  static native String slice(String s, int from, int to);
  static native char __char(String s, int i);
  static native int search(String s, String part);
  static <T> T present(boolean there, T x) {
    if (!there) fail("NoSuchElementException", "there is no element to take");
    return x;
  }
  static void misplaced() { fail("ArrayStoreException", "Arrays.fill puts a number where a row must be; fill each row by itself"); }
  static <T> T allowed(T x) {
    if (x == null) fail("NullPointerException", "this collection does not allow null");
    return x;
  }
  static <T> T near(Object map, T key, boolean upper, int offset) {
    T[] keys = keys(map);
    int i = bound(keys, keys.length, key, order(map), upper) + offset;
    return i >= 0 && i < keys.length ? keys[i] : null;
  }
  static <T> T end(Object map, boolean last) {
    T[] keys = keys(map);
    return keys.length == 0 ? null : keys[last ? keys.length - 1 : 0];
  }
}

class Throwable {
  String message;
  Throwable() {}
  Throwable(String message) { this.message = message; }
  String getMessage() { return message; }
  void printStackTrace() {}
}
class Error extends Throwable {}
class AssertionError extends Error {}
class Exception extends Throwable {}
class IOException extends Exception {}
class RuntimeException extends Exception {}
class ArithmeticException extends RuntimeException {}
class ArrayStoreException extends RuntimeException {}
class ClassCastException extends RuntimeException {}
class ConcurrentModificationException extends RuntimeException {}
class EmptyStackException extends RuntimeException {}
class IllegalArgumentException extends RuntimeException {}
class IllegalStateException extends RuntimeException {}
class IndexOutOfBoundsException extends RuntimeException {}
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class NegativeArraySizeException extends RuntimeException {}
class NoSuchElementException extends RuntimeException {}
class NullPointerException extends RuntimeException {}
class UnsupportedOperationException extends RuntimeException {}

interface Comparable<T> { int compareTo(T other); }
interface Runnable { void run(); }
interface Supplier<T> { T get(); }
interface Consumer<T> { void accept(T x); }
interface BiConsumer<T, U> { void accept(T a, U b); }
interface Predicate<T> { boolean test(T x); }
interface BiPredicate<T, U> { boolean test(T a, U b); }
interface Function<T, R> { R apply(T x); }
interface BiFunction<T, U, R> { R apply(T a, U b); }
interface UnaryOperator<T> extends Function<T, T> {}
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
interface IntToLongFunction { long applyAsLong(int x); }
interface IntToDoubleFunction { double applyAsDouble(int x); }
interface ToDoubleFunction<T> { double applyAsDouble(T x); }
interface Comparator<T> {
  int compare(T a, T b);
  default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
  default Comparator<T> thenComparing(Comparator<T> next) { return (a, b) -> { int order = compare(a, b); return order != 0 ? order : next.compare(a, b); }; }
  default <U> Comparator<T> thenComparing(Function<T, U> key) { return thenComparing(Comparator.comparing(key)); }
  default Comparator<T> thenComparingInt(ToIntFunction<T> key) { return thenComparing(Comparator.comparingInt(key)); }
  static <A> Comparator<A> naturalOrder() { return (a, b) -> ((Comparable) a).compareTo(b); }
  static <A> Comparator<A> reverseOrder() { return (a, b) -> ((Comparable) b).compareTo(a); }
  static <A, U> Comparator<A> comparing(Function<A, U> key) { return (a, b) -> ((Comparable) key.apply(a)).compareTo(key.apply(b)); }
  static <A> Comparator<A> comparingInt(ToIntFunction<A> key) { return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b)); }
  static <A> Comparator<A> comparingLong(ToLongFunction<A> key) { return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b)); }
  static <A> Comparator<A> comparingDouble(ToDoubleFunction<A> key) { return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b)); }
}
abstract class Enum implements Comparable<Enum> {
  int __ordinal;
  String __name;
  Enum __named(int ordinal, String name) { __ordinal = ordinal; __name = name; return this; }
  int ordinal() { return __ordinal; }
  String name() { return __name; }
  String toString() { return __name; }
  int compareTo(Enum other) { return __ordinal - other.__ordinal; }
}

// Numbers and text

final class StrictMath extends Math {}
class Math {
  static native int min(int a, int b); static native long min(long a, long b); static native float min(float a, float b); static native double min(double a, double b);
  static native int max(int a, int b); static native long max(long a, long b); static native float max(float a, float b); static native double max(double a, double b);
  static native double pow(double a, double b); static native double sqrt(double x); static native double log(double x);
  static native double floor(double x); static native double ceil(double x);
  static int abs(int x) { return x < 0 ? -x : x; }
  static long abs(long x) { return x < 0 ? -x : x; }
  static float abs(float x) { return x <= 0 ? 0 - x : x; }
  static double abs(double x) { return x <= 0 ? 0 - x : x; }
  static int round(float x) { return (int) floor(x + 0.5); }
  static long round(double x) { return (long) floor(x + 0.5); }
  static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
  static int floorDiv(int a, int b) { return (int) floorDiv((long) a, b); }
  static long floorDiv(long a, long b) { return a % b != 0 && a < 0 != b < 0 ? a / b - 1 : a / b; }
  static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }
  static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
  static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
  static int clamp(long x, int low, int high) { return (int) min(high, max(x, low)); }
  static long clamp(long x, long low, long high) { return min(high, max(x, low)); }
  static int ceilDiv(int a, int b) { return (int) -floorDiv(-(long) a, b); }
  static int toIntExact(long x) { if ((int) x != x) __.fail("ArithmeticException", x + " does not fit in an int"); return (int) x; }
  static long addExact(long a, long b) { if (a + b < a != b < 0) __.fail("ArithmeticException", "the sum does not fit in a long"); return a + b; }
  static long subtractExact(long a, long b) { if (a - b > a != b < 0) __.fail("ArithmeticException", "the difference does not fit in a long"); return a - b; }
  static int addExact(int a, int b) { return toIntExact((long) a + b); }
  static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
  static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
  static int negateExact(int a) { return toIntExact(-(long) a); }
}
abstract class Number {
  abstract long longValue();
  int intValue() { return (int) longValue(); }
  double doubleValue() { return longValue(); }
  boolean equals(Object other) { return __.equal(this, other); }
  int hashCode() { return intValue(); }
  String toString() { return "" + longValue(); }
}
final class Integer extends Number implements Comparable<Integer> {
  static final int MAX_VALUE = 0x7fffffff, MIN_VALUE = 0x80000000, SIZE = 32;
  static native int min(int a, int b); static native int max(int a, int b);
  static int sum(int a, int b) { return a + b; }
  static int compare(int a, int b) { return Long.compare(a, b); }
  static int signum(int x) { return compare(x, 0); }
  static int bitCount(int x) { return x == 0 ? 0 : 1 + bitCount(x & x - 1); }
  static Integer valueOf(int x) { return x; }
  static String toBinaryString(int x) { return x >>> 1 == 0 ? "" + x : toBinaryString(x >>> 1) + (x & 1); }
  static Integer valueOf(String s) { return parseInt(s); }
  static int parseInt(String s) { return Math.toIntExact(Long.parseLong(s)); }
  static String toString(int x) { return "" + x; }
  static int hashCode(int x) { return x; }
  long longValue() { return this; }
  int compareTo(Integer other) { return compare(this, other); }
}
final class Long extends Number implements Comparable<Long> {
  static final long MAX_VALUE = 0x7fffffffffffffffL, MIN_VALUE = 0x8000000000000000L;
  static native long min(long a, long b); static native long max(long a, long b);
  static long sum(long a, long b) { return a + b; }
  static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
  static Long valueOf(long x) { return x; }
  static String toString(long x) { return "" + x; }
  static int hashCode(long x) { return (int) (x ^ x >>> 32); }
  static long parseLong(String s) {
    long n = 0;
    for (int i = s.startsWith("-") ? 1 : 0; i < s.length(); i++) n = n * 10 + s.charAt(i) - '0';
    if (!s.equals("" + n) && !s.equals("" + -n)) __.unsupported("reading a number from \"" + s + "\"");
    return s.startsWith("-") ? -n : n;
  }
  long longValue() { return this; }
  int hashCode() { return hashCode(this); }
  int compareTo(Long other) { return compare(this, other); }
}
final class Short extends Number { static final short MAX_VALUE = 32767, MIN_VALUE = -32768; long longValue() { return this; } }
final class Byte extends Number { static final byte MAX_VALUE = 127, MIN_VALUE = -128; long longValue() { return this; } }
final class Float { static final float MAX_VALUE = 3.4028235e38f, POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0; }
final class Double extends Number implements Comparable<Double> {
  static final double MAX_VALUE = 1.7976931348623157e308, MIN_VALUE = 4.9e-324, POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0;
  static native double min(double a, double b); static native double max(double a, double b);
  static boolean isInfinite(double x) { return Math.abs(x) > MAX_VALUE; }
  static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : 0; }
  long longValue() { return (long) doubleValue(); }
  int intValue() { return (int) doubleValue(); }
  double doubleValue() { return this; }
  int compareTo(Double other) { return compare(this, other); }
  int hashCode() { __.guess(); return intValue(); }
  String toString() { return "" + doubleValue(); }
}
final class Boolean {
  static final Boolean TRUE = true, FALSE = false;
  static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
  boolean booleanValue() { return this; }
  int hashCode() { return this ? 1231 : 1237; }
  String toString() { return "" + booleanValue(); }
}
final class Character implements Comparable<Character> {
  char charValue() { return this; }
  boolean equals(Object other) { return __.equal(this, other); }
  int hashCode() { return this; }
  int compareTo(Character other) { return this - other; }
  String toString() { return "" + charValue(); }
}
final class String implements Comparable<String> {
  static native String format(String pattern, Object... values);
  static String valueOf(Object x) { return "" + x; }
  static String join(String gap, Iterable<String> parts) { List<String> all = new ArrayList<>(); for (String part : parts) all.add("" + part); return __.join(all, gap); }
  static String join(String gap, String... parts) { return join(gap, Arrays.asList(parts)); }
  native int length();
  String formatted(Object... values) { return format(this, values); }
  boolean isEmpty() { return equals(""); }
  char charAt(int i) { return __.__char(this, i); }
  String substring(int from) { return substring(from, length()); }
  String substring(int from, int to) { return __.slice(this, from, to); }
  int indexOf(String part) { return __.search(this, part); }
  int indexOf(char c) { return indexOf("" + c); }
  boolean contains(String part) { return indexOf(part) >= 0; }
  boolean startsWith(String part) { return indexOf(part) == 0; }
  String concat(String more) { return this + more; }
  String repeat(int n) { return n <= 0 ? "" : (this + this).repeat(n / 2) + (n % 2 == 1 ? this : ""); }
  char[] toCharArray() { char[] all = new char[length()]; for (int i = 0; i < all.length; i++) all[i] = charAt(i); return all; }
  String[] split(String gap) {
    if (gap.length() != 1 || ".$|()[{^?*+\\".contains(gap)) __.unsupported("splitting at a pattern");
    List<String> parts = new ArrayList<>();
    String rest = this;
    for (int i; (i = rest.indexOf(gap)) >= 0; rest = rest.substring(i + 1)) parts.add(rest.substring(0, i));
    for (parts.add(rest); !isEmpty() && !parts.isEmpty() && parts.getLast().isEmpty();) parts.removeLast();
    return __.same(parts.toArray());
  }
  boolean equals(Object other) { return __.equal(this, other); }
  int hashCode() { int h = 0; for (char c : toCharArray()) h = 31 * h + c; return h; }
  int compareTo(String other) {
    for (int i = 0; i < length() && i < other.length(); i++) if (charAt(i) != other.charAt(i)) return charAt(i) - other.charAt(i);
    return length() - other.length();
  }
  String toString() { return this; }
}
class StringBuilder {
  List<String> parts = new ArrayList<>();
  StringBuilder() {}
  StringBuilder(int room) {}
  StringBuilder(String text) { append(text); }
  StringBuilder append(Object x) { parts.add("" + x); return this; }
  StringBuilder __become(String text) { parts.clear(); return append(text); }
  String toString() { if (parts.size() != 1) __become(__.join(parts, "")); return parts[0]; }
  StringBuilder insert(int i, Object x) { return __become(substring(0, i) + x + substring(i, length())); }
  StringBuilder deleteCharAt(int i) { return __become(substring(0, i) + substring(i + 1, length())); }
  StringBuilder reverse() { String text = ""; for (char c : toString().toCharArray()) text = c + text; return __become(text); }
  void setLength(int n) { if (n > length()) __.unsupported("making a StringBuilder longer"); __become(substring(0, n)); }
  String substring(int from, int to) { return toString().substring(from, to); }
  int length() { return toString().length(); }
  char charAt(int i) { return toString().charAt(i); }
}
final class StringBuffer extends StringBuilder {}
final class PrintStream {
  void print(Object x) { __.print("" + x); }
  void print(float x) { __.print("" + x); }
  void print(long x) { __.print("" + x); }
  void print(char x) { __.print("" + x); }
  void println() { __.print("\n"); }
  void println(Object x) { __.print(x + "\n"); }
  void println(float x) { __.print(x + "\n"); }
  void println(long x) { __.print(x + "\n"); }
  void println(char x) { __.print(x + "\n"); }
  void printf(String pattern, Object... values) { __.print(String.format(pattern, values)); }
  void format(String pattern, Object... values) { printf(pattern, values); }
  void flush() {}
}
final class System {
  static final PrintStream out = new PrintStream(), err = out;
  static native void arraycopy(Object from, int i, Object to, int j, int count);
  static void gc() {}
  static String lineSeparator() { return "\n"; }
}
// A program here never shuts down, so its hooks never run.
final class Runtime {
  static Runtime getRuntime() { return new Runtime(); }
  void addShutdownHook(Thread hook) {}
  void gc() {}
}
final class Thread { Thread(Runnable work) {} }
final class Point {
  int x, y;
  Point(int x, int y) { this.x = x; this.y = y; }
  boolean equals(Object other) { return other instanceof Point p && p.x == x && p.y == y; }
  int hashCode() { __.guess(); return x * 1009 + y; }
}
final class Objects {
  static boolean equals(Object a, Object b) { return __.equal(a, b); }
  static int hashCode(Object x) { return x == null ? 0 : x.hashCode(); }
  static int hash(Object... all) { return Arrays.asList(all).hashCode(); }
  static boolean isNull(Object x) { return x == null; }
  static boolean nonNull(Object x) { return x != null; }
  static <T> T requireNonNullElse(T x, T other) { return x != null ? x : requireNonNull(other); }
  static <T> T requireNonNull(T x, String message) { return requireNonNull(x); }
  static <T> T requireNonNull(T x) { if (x == null) __.fail("NullPointerException", "the value is null"); return x; }
}
final class Optional<T> {
  T value;
  Optional(T value) { this.value = value; }
  static <A> Optional<A> of(A x) { return new Optional<>(Objects.requireNonNull(x)); }
  static <A> Optional<A> ofNullable(A x) { return new Optional<>(x); }
  static <A> Optional<A> empty() { return new Optional<>(null); }
  boolean isPresent() { return value != null; }
  boolean isEmpty() { return value == null; }
  T get() { return __.present(value != null, value); }
  T orElseThrow() { return get(); }
  T orElse(T other) { return value != null ? value : other; }
  <R> Optional<R> map(Function<T, R> f) { return new Optional<R>(value == null ? null : f.apply(value)); }
}

// Collections

interface Iterator<T> {
  boolean hasNext();
  T next();
  default void remove() { __.unsupported("remove on this iterator"); }
}
interface Iterable<T> {
  Iterator<T> iterator();
  default void forEach(Consumer<T> f) { for (T x : this) f.accept(x); }
}
// A __Walk goes through the elements that a collection had at its start.
final class __Walk<T> implements Iterator<T> {
  Collection<T> source;
  T[] all;
  int at, changes;
  __Walk(Collection<T> source) { this.source = source; all = source instanceof Deque ? __.same(source) : source.toArray(); changes = source.__changes(); }
  boolean hasNext() {
    if (source instanceof ArrayDeque && source.__changes() != changes) __.unsupported("changing an ArrayDeque during a loop over it");
    return source instanceof LinkedList || source instanceof PriorityQueue && source.__changes() != changes ? at < source.size() : at != all.length;
  }
  T next() { source.__unchanged(changes); __.present(at < all.length, null); return all[at++]; }
  void remove() { source.__unchanged(changes); if (source instanceof Deque list) list.__take(--at); else source.remove(all[at - 1]); changes = source.__changes(); }
}
abstract class Collection<T> implements Iterable<T> {
  abstract int size();
  abstract boolean add(T x);
  abstract boolean remove(Object x);
  abstract void clear();
  abstract T[] toArray();
  <A> A[] toArray(A[] to) { if (to.length < size()) return __.same(toArray()); System.arraycopy(toArray(), 0, to, 0, size()); return to; }
  int __changes() { return __.changes(this, 0); }
  void __unchanged(int changes) { if (changes != __changes()) __.fail("ConcurrentModificationException", "the collection changed during a loop over it"); }
  Iterator<T> iterator() { return new __Walk<>(this); }
  boolean isEmpty() { return size() == 0; }
  boolean contains(Object x) { for (T y : this) if (__.equal(x, y)) return true; return false; }
  boolean addAll(Collection<T> all) { int old = size(); for (T x : all.toArray()) add(x); return size() != old; }
  boolean removeAll(Collection<T> all) { return removeIf(x -> all.contains(x)); }
  boolean removeIf(Predicate<T> f) { int old = size(); for (Iterator<T> i = iterator(); i.hasNext();) if (f.test(i.next())) i.remove(); return size() != old; }
  Stream<T> stream() { return take -> { int old = __changes(); for (T x : this) if (!take.test(x)) return false; __unchanged(old); return true; }; }
  String toString() { return "[" + String.join(", ", stream().map(x -> "" + x).__list()) + "]"; }
}
abstract class Queue<T> extends Collection<T> {
  abstract T poll();
  abstract T peek();
  boolean offer(T x) { return add(x); }
  T remove() { return __.present(!isEmpty(), poll()); }
  T element() { return __.present(!isEmpty(), peek()); }
}
class Deque<T> extends Queue<T> {
  Deque() {}
  Deque(int room) {}
  Deque(Collection<T> all) { addAll(all); }
  native int size();
  boolean isEmpty() { return size() == 0; }
  boolean add(T x) { __.insert(this, size(), x); return true; }
  void clear() { __.erase(this, 0, size()); }
  T[] toArray() { return __.<T[]>same(this).clone(); }
  int indexOf(Object x) { for (int i = 0; i < size(); i++) if (__.equal(x, this[i])) return i; return -1; }
  boolean remove(Object x) { int i = indexOf(x); if (i >= 0) __take(i); return i >= 0; }
  T __take(int i) { T x = this[i]; __.erase(this, i, i + 1); return x; }
  T poll() { return size() == 0 ? null : __take(0); }
  T peek() { return size() == 0 ? null : this[0]; }
  T pollLast() { return size() == 0 ? null : __take(size() - 1); }
  T peekLast() { return size() == 0 ? null : this[size() - 1]; }
  void addFirst(T x) { __.insert(this, 0, x); }
  void addLast(T x) { add(x); }
  boolean offerFirst(T x) { addFirst(x); return true; }
  boolean offerLast(T x) { return add(x); }
  void push(T x) { addFirst(x); }
  T pop() { return remove(); }
  T pollFirst() { return poll(); }
  T peekFirst() { return peek(); }
  T removeFirst() { return remove(); }
  T getFirst() { return element(); }
  T removeLast() { return __.present(size() > 0, pollLast()); }
  T getLast() { return __.present(size() > 0, peekLast()); }
}
class List<T> extends Deque<T> {
  static <A> List<A> of(A... all) { for (A x : all) __.allowed(x); return __.share(new __Constant<A>(), all.clone()); }
  static <A> List<A> copyOf(Collection<A> all) { return of(all.toArray()); }
  native T get(int i);
  native T set(int i, T x);
  void add(int i, T x) { __.insert(this, i, x); }
  T remove(int i) { return __take(i); }
  List<T> subList(int from, int to) { return __.view(new __SubList<T>(), this, from, to); }
  __Reversed<T> reversed() { return new __Reversed<>(this); }
  void replaceAll(UnaryOperator<T> f) { for (int i = 0; i < size(); i++) set(i, f.apply(get(i))); }
  Object clone() { return new ArrayList<>(this); }
  void sort(Comparator<T> order) { __.sort(this, 0, size(), order); }
  boolean equals(Object other) {
    if (!(other instanceof List list) || list.size() != size()) return false;
    for (int i = 0; i < size(); i++) if (!__.equal(this[i], list[i])) return false;
    return true;
  }
  int hashCode() { int h = 1; for (int i = 0; i < size(); i++) h = 31 * h + Objects.hashCode(this[i]); return h; }
}
final class __Reversed<T> extends Collection<T> {
  List<T> list;
  __Reversed(List<T> list) { this.list = list; }
  int __changes() { return list.__changes(); }
  int size() { return list.size(); }
  T get(int i) { return list.get(size() - 1 - i); }
  T set(int i, T x) { return list.set(size() - 1 - i, x); }
  T getFirst() { return list.getLast(); }
  T getLast() { return list.getFirst(); }
  T[] toArray() { List<T> all = new ArrayList<>(list); Collections.reverse(all); return all.toArray(); }
  Iterator<T> iterator() {
    int changes = __changes();
    return new Iterator<T>() { int at; boolean hasNext() { return at != size(); } T next() { __unchanged(changes); return get(at++); } };
  }
}
// Arrays.asList gives a __Fixed, Collections a __Frozen, and List.of a __Constant. The native set refuses the last two.
class __Fixed<T> extends List<T> {
  boolean add(T x) { __.fail("UnsupportedOperationException", "this list cannot change its size; copy it into a new ArrayList"); return false; }
  void add(int i, T x) { add(x); }
  T __take(int i) { add(null); return null; }
  void clear() { if (size() > 0) add(null); }
}
class __Frozen<T> extends __Fixed<T> {
  void sort(Comparator<T> order) { if (size() > 1) set(0, null); }
  List<T> subList(int from, int to) { return __.view(new __Frozen<T>(), this, from, to); }
}
final class __SubList<T> extends __Fixed<T> {
  boolean add(T x) { __.unsupported("changing the size of a subList"); return false; }
  void addFirst(T x) { add(x); }
}
final class __Constant<T> extends __Frozen<T> {
  void sort(Comparator<T> order) { set(0, null); }
  void clear() { add(null); }
  boolean addAll(Collection<T> all) { return add(null); }
  boolean remove(Object x) { return add(null); }
  boolean removeIf(Predicate<T> f) { return add(null); }
  boolean contains(Object x) { return indexOf(__.allowed(x)) >= 0; }
}
final class ArrayDeque<T> extends Deque<T> {
  boolean add(T x) { __.insert(this, size(), __.allowed(x)); return true; }
  void addFirst(T x) { __.insert(this, 0, __.allowed(x)); }
}
final class ArrayList<T> extends List<T> {
  void sort(Comparator<T> order) { __.sort(this, 0, size(), order); __.changes(this, 1); }
  void forEach(Consumer<T> f) { stream().forEach(f); }
}
final class LinkedList<T> extends List<T> {}
final class Vector<T> extends List<T> {}
final class Stack<T> extends List<T> {
  T push(T x) { add(x); return x; }
  T peek() { if (empty()) __.fail("EmptyStackException", "the stack is empty"); return peekLast(); }
  T pop() { peek(); return pollLast(); }
  boolean empty() { return size() == 0; }
}
final class PriorityQueue<T> extends Queue<T> {
  List<T> heap = new ArrayList<>();
  Comparator<T> order;
  PriorityQueue() {}
  PriorityQueue(int room) {}
  PriorityQueue(Comparator<T> order) { this.order = order; }
  PriorityQueue(int room, Comparator<T> order) { this.order = order; }
  int size() { return heap.size(); }
  boolean isEmpty() { return heap.size() == 0; }
  int __changes() { return heap.__changes(); }
  void forEach(Consumer<T> f) { stream().forEach(f); }
  boolean add(T x) { __.push(heap, order, __.allowed(x)); return true; }
  T peek() { return heap.peek(); }
  T poll() { return heap.size() == 0 ? null : __.pop(heap, order, 0); }
  boolean remove(Object x) { int i = heap.indexOf(x); if (i >= 0) __.pop(heap, order, i); return i >= 0; }
  void clear() { heap.clear(); }
  T[] toArray() { return heap.toArray(); }
}
class Set<T> extends Collection<T> {
  Set() {}
  Set(int room) { __.changes(this, 1); }
  Set(Collection<T> all) { addAll(all); if (all.size() >= 12) __.changes(this, 1); }
  static <A> Set<A> of(A... all) {
    Set<A> set = new __ConstantSet<>();
    for (A x : all) if (set.contains(x)) __.fail("IllegalArgumentException", "Set.of has " + x + " twice"); else __.add(set, x, null);
    return set;
  }
  int size() { return __.size(this); }
  boolean contains(Object x) { return __.slot(this, x) != 0; }
  boolean add(T x) { return __.slot(this, x) == 0 && __.add(this, x, null) != 0; }
  boolean remove(Object x) { int slot = __.slot(this, x); if (slot != 0) __.remove(this, slot); return slot != 0; }
  void clear() { __.empty(this); }
  T[] toArray() { return __.<T>keys(this).clone(); }
}
class HashSet<T> extends Set<T> { T[] toArray() { return __.buckets(this); } }
final class __ConstantSet<T> extends Set<T> {
  boolean contains(Object x) { return __.slot(this, __.allowed(x)) != 0; }
  boolean add(T x) { __.fail("UnsupportedOperationException", "a set from Set.of cannot change"); return false; }
  boolean remove(Object x) { return add(null); }
  void clear() { add(null); }
  T[] toArray() { __.guess(); return __.buckets(this); }
}
final class LinkedHashSet<T> extends HashSet<T> { T[] toArray() { return __.keys(this); } }
final class TreeSet<T> extends Set<T> {
  TreeSet() { __.arrange(this, null); }
  TreeSet(Comparator<T> order) { __.arrange(this, order); }
  TreeSet(Collection<T> all) { __.arrange(this, all instanceof TreeSet ? __.order(all) : null); addAll(all); }
  T first() { return __.present(size() > 0, __.<T>end(this, false)); }
  T last() { return __.present(size() > 0, __.<T>end(this, true)); }
  T pollFirst() { T x = __.end(this, false); if (x != null) remove(x); return x; }
  T pollLast() { T x = __.end(this, true); if (x != null) remove(x); return x; }
  T lower(T x) { return __.near(this, x, false, -1); }
  T floor(T x) { return __.near(this, x, true, -1); }
  T ceiling(T x) { return __.near(this, x, false, 0); }
  T higher(T x) { return __.near(this, x, true, 0); }
}
// These list the keys, entries or values of a map. They cannot change the map.
final class __View<T> extends Set<T> {
  int __changes() { return __.changes(__.owner(this, null), 0); }
  void __current() { if (__changes() != __.changes(this, 0)) __.unsupported("using a keySet or entrySet after its map changed"); }
  int size() { __current(); return __.size(this); }
  boolean contains(Object x) { __current(); return __.slot(this, x) != 0; }
  T[] toArray() { __current(); return __.keys(this); }
  boolean add(T x) { return remove(x); }
  boolean remove(Object x) { __.unsupported("changing a map through its keys or entries"); return false; }
  void clear() { remove(null); }
  void forEach(Consumer<T> f) { stream().forEach(f); }
}
final class __Values<K, T> extends Collection<T> {
  Map<K, T> map;
  __Values(Map<K, T> map) { this.map = map; }
  int __changes() { return __.changes(map, 0); }
  int size() { return map.size(); }
  T[] toArray() { return stream().__list().toArray(); }
  Iterator<T> iterator() {
    Iterator<K> keys = map.keySet().iterator();
    return new Iterator<T>() { boolean hasNext() { return keys.hasNext(); } T next() { return map.get(keys.next()); } };
  }
  void forEach(Consumer<T> f) { stream().forEach(f); }
}
final class __Live<K, V> extends Map.Entry<K, V> {
  Map<K, V> map;
  __Live(Map<K, V> map, K key) { super(key, map.get(key)); this.map = map; }
  V getValue() { return value = map.getOrDefault(key, value); }
  V setValue(V x) { return map.put(key, x); }
}
class Map<K, V> {
  static class Entry<A, B> {
    A key;
    B value;
    Entry(A key, B value) { this.key = key; this.value = value; }
    A getKey() { return key; }
    B getValue() { return value; }
    B setValue(B x) { __.unsupported("setValue on this entry"); return x; }
    boolean equals(Object other) { return other instanceof Entry e && __.equal(key, e.key) && __.equal(value, e.value); }
    int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    String toString() { return key + "=" + getValue(); }
  }
  Map() {}
  // A change beyond one for each key tells __.buckets that the JDK may have laid out the table in another way.
  Map(int room) { __.changes(this, 1); }
  Map(int room, float load) { this(room); }
  Map(Map<K, V> all) { putAll(all); }
  static <A, B> Entry<A, B> entry(A key, B value) { return new Entry<>(__.allowed(key), __.allowed(value)); }
  static <A, B> Map<A, B> ofEntries(Entry<A, B>... all) {
    Map<A, B> map = new __ConstantMap<>();
    for (Entry<A, B> e : all) if (map.containsKey(e.key)) __.fail("IllegalArgumentException", "Map.of has " + e.key + " twice"); else __.add(map, e.key, __.allowed(e.value));
    return map;
  }
  static <A, B> Map<A, B> of() { return ofEntries(); }
  static <A, B> Map<A, B> of(A a, B x) { return ofEntries(entry(a, x)); }
  static <A, B> Map<A, B> of(A a, B x, A b, B y) { return ofEntries(entry(a, x), entry(b, y)); }
  static <A, B> Map<A, B> of(A a, B x, A b, B y, A c, B z) { return ofEntries(entry(a, x), entry(b, y), entry(c, z)); }
  static <A, B> Map<A, B> of(A a, B x, A b, B y, A c, B z, A d, B w) { return ofEntries(entry(a, x), entry(b, y), entry(c, z), entry(d, w)); }
  native int size();
  K[] __listed() { return __.<K>keys(this).clone(); }
  boolean isEmpty() { return size() == 0; }
  void clear() { __.empty(this); }
  boolean containsKey(Object key) { return __.slot(this, key) != 0; }
  boolean containsValue(Object x) { return values().contains(x); }
  V get(Object key) { int slot = __.slot(this, key); return slot == 0 ? null : __.<V>read(this, slot); }
  V getOrDefault(Object key, V other) { int slot = __.slot(this, key); return slot == 0 ? other : __.<V>read(this, slot); }
  V put(K key, V x) {
    int slot = __.slot(this, key);
    V old = slot == 0 ? null : __.<V[]>same(this)[slot];
    __.write(this, slot == 0 ? __.add(this, key, x) : slot, x);
    return old;
  }
  V remove(Object key) { V old = get(key); if (containsKey(key)) __.remove(this, __.slot(this, key)); return old; }
  V putIfAbsent(K key, V x) { V old = get(key); return old != null ? old : put(key, x); }
  void putAll(Map<K, V> all) { int old = size(); all.forEach((key, x) -> put(key, x)); if (size() != old) __.changes(this, 1); }
  V __update(K key, V x) { if (x == null) remove(key); else if (put(key, x) == null) __.changes(this, 1); return x; }
  V __unchanged(int changes, V x) { if (changes != __.changes(this, 0)) __.fail("ConcurrentModificationException", "the map changed while it was computing a value"); return x; }
  V computeIfAbsent(K key, Function<K, V> f) { V old = get(key); return old != null ? old : __update(key, __unchanged(__.changes(this, 0), f.apply(key))); }
  V computeIfPresent(K key, BiFunction<K, V, V> f) { return get(key) == null ? null : compute(key, f); }
  V compute(K key, BiFunction<K, V, V> f) { return __update(key, __unchanged(__.changes(this, 0), f.apply(key, get(key)))); }
  V merge(K key, V x, BiFunction<V, V, V> f) { V old = get(key); return __update(key, old == null ? __.allowed(x) : f.apply(old, __.allowed(x))); }
  void forEach(BiConsumer<K, V> f) { keySet().forEach(key -> f.accept(key, get(key))); }
  Set<K> keySet() { return __view(key -> key); }
  Collection<V> values() { return new __Values<K, V>(this); }
  Set<Entry<K, V>> entrySet() { return this.<Entry<K, V>>__view(key -> new __Live<K, V>(this, key)); }
  <T> Set<T> __view(Function<K, T> f) {
    Set<T> all = new __View<>();
    for (K key : __listed()) __.add(all, f.apply(key), null);
    __.owner(all, this);
    __.changes(all, __.changes(this, 0) - __.changes(all, 0));
    return all;
  }
  String toString() { String s = entrySet().toString(); return "{" + s.substring(1, s.length() - 1) + "}"; }
}
class HashMap<K, V> extends Map<K, V> {
  static <A, B> HashMap<A, B> newHashMap(int room) { return new HashMap<>(room); }
  K[] __listed() { return __.buckets(this); }
}
final class __ConstantMap<K, V> extends Map<K, V> {
  K[] __listed() { __.guess(); return __.buckets(this); }
  boolean containsKey(Object key) { return super.containsKey(__.allowed(key)); }
  V get(Object key) { return super.get(__.allowed(key)); }
  V getOrDefault(Object key, V other) { return containsKey(key) ? get(key) : other; }
  V remove(Object key) { __.fail("UnsupportedOperationException", "a map from Map.of cannot change; copy it into a new HashMap"); return null; }
  V put(K key, V x) { return remove(key); }
  V putIfAbsent(K key, V x) { return remove(key); }
  V computeIfAbsent(K key, Function<K, V> f) { return remove(key); }
  V computeIfPresent(K key, BiFunction<K, V, V> f) { return remove(key); }
  void putAll(Map<K, V> all) { remove(null); }
  void clear() { remove(null); }
}
class Hashtable<K, V> extends HashMap<K, V> {
  K[] __listed() { __.guess(); return __.buckets(this); }
  V get(Object key) { return super.get(__.allowed(key)); }
  V put(K key, V x) { return super.put(__.allowed(key), __.allowed(x)); }
}
final class ConcurrentHashMap<K, V> extends Hashtable<K, V> {
  K[] __listed() { __.unsupported("listing a ConcurrentHashMap"); return null; }
  V __unchanged(int changes, V x) { if (changes != __.changes(this, 0)) __.unsupported("changing a ConcurrentHashMap while it computes a value"); return x; }
}
final class LinkedHashMap<K, V> extends HashMap<K, V> { K[] __listed() { return __.keys(this); } }
final class TreeMap<K, V> extends NavigableMap<K, V> {
  TreeMap() { __.arrange(this, null); }
  TreeMap(Comparator<K> order) { __.arrange(this, order); }
  TreeMap(Map<K, V> all) { __.arrange(this, all instanceof TreeMap ? __.order(all) : null); putAll(all); }
}
class NavigableMap<K, V> extends SortedMap<K, V> {}
class SortedMap<K, V> extends Map<K, V> {
  Entry<K, V> __at(K key) { return key == null ? null : new Entry<K, V>(key, get(key)); }
  K firstKey() { return __.present(size() > 0, __.<K>end(this, false)); }
  K lastKey() { return __.present(size() > 0, __.<K>end(this, true)); }
  K lowerKey(K key) { return __.near(this, key, false, -1); }
  K floorKey(K key) { return __.near(this, key, true, -1); }
  K ceilingKey(K key) { return __.near(this, key, false, 0); }
  K higherKey(K key) { return __.near(this, key, true, 0); }
  Entry<K, V> firstEntry() { return __at(__.<K>end(this, false)); }
  Entry<K, V> lastEntry() { return __at(__.<K>end(this, true)); }
  Entry<K, V> lowerEntry(K key) { return __at(lowerKey(key)); }
  Entry<K, V> floorEntry(K key) { return __at(floorKey(key)); }
  Entry<K, V> ceilingEntry(K key) { return __at(ceilingKey(key)); }
  Entry<K, V> higherEntry(K key) { return __at(higherKey(key)); }
  Entry<K, V> pollFirstEntry() { Entry<K, V> first = firstEntry(); if (first != null) remove(first.key); return first; }
}
final class AbstractMap { static final class SimpleEntry<K, V> extends Map.Entry<K, V> {} }
// LeetCode provides this class from JavaFX.
final class Pair<K, V> extends Map.Entry<K, V> { int hashCode() { return Objects.hashCode(key) * 13 + Objects.hashCode(value); } }

final class Collections {
  static <T> void sort(List<T> list) { list.sort(null); }
  static <T> void sort(List<T> list, Comparator<T> order) { list.sort(order); }
  static <T> void swap(List<T> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
  static <T> boolean addAll(Collection<T> to, T... all) { return to.addAll(Arrays.asList(all)); }
  static <T> void copy(List<T> to, List<T> from) { for (int i = from.size() - 1; i >= 0; i--) to.set(i, from.get(i)); }
  static <T> void reverse(List<T> list) { for (int i = 0, j = list.size() - 1; i < j;) swap(list, i++, j--); }
  static <T> void fill(List<T> list, T x) { for (int i = 0; i < list.size(); i++) list.set(i, x); }
  static <T> T min(Collection<T> all) { return min(all, Comparator.naturalOrder()); }
  static <T> T max(Collection<T> all) { return max(all, Comparator.naturalOrder()); }
  static <T> T min(Collection<T> all, Comparator<T> order) { return all.stream().min(order).get(); }
  static <T> T max(Collection<T> all, Comparator<T> order) { return all.stream().max(order).get(); }
  static <T> List<T> nCopies(int n, T x) { List<T> list = emptyList(); __.grow(list, n, x); return list; }
  static <T> List<T> emptyList() { return new __Frozen<>(); }
  static <T> List<T> singletonList(T x) { return nCopies(1, x); }
  static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
  static <T> Comparator<T> reverseOrder(Comparator<T> order) { return order.reversed(); }
}
final class Arrays extends __IntArrays implements __LongArrays {
  static <T> void fill(T[] a, T x) { __.fill(a, 0, a.length, x); }
  static <T> void fill(T[] a, int from, int to, T x) { __.fill(a, from, to - from, x); }
  // Java compiles these three for a value of any type, and checks it when it is stored.
  static void fill(Object[] a, Object x) { __.unsupported("filling an array with a value of another type"); }
  static void fill(Object[] a, int from, int to, Object x) { fill(a, x); }
  static void fill(Object[][] a, long x) { if (a.length > 0) __.misplaced(); }
  static void fill(boolean[] a, int from, int to, boolean x) { __.fill(a, from, to - from, x); }
  static void fill(double[] a, int from, int to, double x) { __.fill(a, from, to - from, (Object) x); }
  static void fill(char[] a, int from, int to, char x) { __.fill(a, from, to - from, x); }
  static void fill(short[] a, int from, int to, short x) { __.fill(a, from, to - from, x); }
  static void fill(byte[] a, int from, int to, byte x) { __.fill(a, from, to - from, x); }
  static void fill(float[] a, int from, int to, float x) { __.fill(a, from, to - from, (Object) x); }
  static void fill(float[] a, float x) { fill(a, 0, a.length, x); }
  static void fill(boolean[] a, boolean x) { __.fill(a, 0, a.length, x); }
  static void fill(double[] a, double x) { __.fill(a, 0, a.length, (Object) x); }
  static void fill(char[] a, char x) { __.fill(a, 0, a.length, x); }
  static void fill(short[] a, short x) { __.fill(a, 0, a.length, x); }
  static void fill(byte[] a, byte x) { __.fill(a, 0, a.length, x); }
  static <T> void setAll(T[] a, IntFunction<T> f) { for (int i = 0; i < a.length; i++) a[i] = f.apply(i); }
  static void setAll(int[] a, IntUnaryOperator f) { for (int i = 0; i < a.length; i++) a[i] = f.applyAsInt(i); }
  static <T> void parallelSetAll(T[] a, IntFunction<T> f) { setAll(a, f); }
  static void parallelSetAll(int[] a, IntUnaryOperator f) { setAll(a, f); }
  static void setAll(long[] a, IntToLongFunction f) { for (int i = 0; i < a.length; i++) a[i] = f.applyAsLong(i); }
  static void setAll(double[] a, IntToDoubleFunction f) { for (int i = 0; i < a.length; i++) a[i] = f.applyAsDouble(i); }
  static <T> void sort(T[] a) { __.sort(a, 0, a.length, null); }
  static <T> void sort(T[] a, Comparator<T> order) { __.sort(a, 0, a.length, order); }
  static <T> T[] copyOf(T[] a, int n) { T[] b = __.same(new Object[n]); System.arraycopy(a, 0, b, 0, Math.min(n, a.length)); return b; }
  static <T> List<T> asList(T... all) { return __.share(new __Fixed<T>(), all); }
  static <T> Stream<T> stream(T[] a) { return Stream.of(a); }
  static <T> String toString(T[] a) { return asList(a).toString(); }
  static String toString(boolean[] a) { return toString(__.<Object[]>same(a)); }
  static String toString(double[] a) { return toString(__.<Object[]>same(a)); }
  static String deepToString(int[][] a) { return stream(a).map(row -> toString(row)).__list().toString(); }
  static String deepToString(long[][] a) { return deepToString(__.<int[][]>same(a)); }
  static <T> String deepToString(T[][] a) { return stream(a).map(row -> toString(row)).__list().toString(); }
}

// A stream offers its elements to a function until that returns false.

interface Stream<T> {
  boolean run(Predicate<T> take);
  static <A> Stream<A> of(A... all) { return take -> { for (A x : all) if (!take.test(x)) return false; return true; }; }
  static <A> Stream<A> concat(Stream<A> a, Stream<A> b) { return take -> a.run(take) && b.run(take); }
  static <A> Stream<A> generate(Supplier<A> f) { return IntStream.iterate(0, x -> x).mapToObj(x -> f.get()); }
  default Stream<T> limit(long n) { long[] left = {n}; return take -> n == 0 || run(x -> take.test(x) && --left[0] > 0) || left[0] == 0; }
  default Stream<T> filter(Predicate<T> f) { return take -> run(x -> !f.test(x) || take.test(x)); }
  default <R> Stream<R> map(Function<T, R> f) { return take -> run(x -> take.test(f.apply(x))); }
  default <R> Stream<R> flatMap(Function<T, Stream<R>> f) { return take -> run(x -> f.apply(x).run(take)); }
  default IntStream mapToInt(ToIntFunction<T> f) { return take -> run(x -> take.test(f.applyAsInt(x))); }
  default LongStream mapToLong(ToLongFunction<T> f) { return take -> run(x -> take.test(f.applyAsLong(x))); }
  default IntStream flatMapToInt(Function<T, IntStream> f) { return take -> run(x -> f.apply(x).run(take)); }
  default Stream<T> distinct() { Set<T> seen = new HashSet<>(); return filter(x -> seen.add(x)); }
  default Stream<T> sorted() { return sorted(null); }
  default Stream<T> sorted(Comparator<T> order) { List<T> all = __list(); all.sort(order); return all.stream(); }
  default void forEach(Consumer<T> f) { run(x -> { f.accept(x); return true; }); }
  default void forEachOrdered(Consumer<T> f) { forEach(f); }
  default List<T> __list() { List<T> all = new ArrayList<>(); run(x -> all.add(x)); return all; }
  default List<T> toList() { return __.share(new __Frozen<T>(), __list().toArray()); }
  default <R> R collect(Function<Stream<T>, R> collector) { return collector.apply(this); }
  default <A> A[] toArray(IntFunction<A[]> make) { return __.same(__list().toArray()); }
  default long count() { return __list().size(); }
  default boolean anyMatch(Predicate<T> f) { return !noneMatch(f); }
  default boolean noneMatch(Predicate<T> f) { return run(x -> !f.test(x)); }
  default boolean allMatch(Predicate<T> f) { return run(f); }
  default Optional<T> findFirst() { Optional<T> found = Optional.empty(); run(x -> { found.value = x; return false; }); return found; }
  default Optional<T> reduce(BinaryOperator<T> f) { Optional<T> all = Optional.empty(); forEach(x -> all.value = all.value == null ? x : f.apply(all.value, x)); return all; }
  default T reduce(T first, BinaryOperator<T> f) { for (T x : __list()) first = f.apply(first, x); return first; }
  default Optional<T> min(Comparator<T> order) { return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b); }
  default Optional<T> max(Comparator<T> order) { return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b); }
}
final class Collectors {
  static <T> Function<Stream<T>, List<T>> toList() { return s -> s.__list(); }
  static <T> Function<Stream<T>, Set<T>> toSet() { return s -> { Set<T> all = new HashSet<>(); all.addAll(s.__list()); return all; }; }
  static <T, C extends Collection<T>> Function<Stream<T>, C> toCollection(Supplier<C> make) { return s -> { C all = make.get(); all.addAll(s.__list()); return all; }; }
  static Function<Stream<String>, String> joining(String gap) { return s -> String.join(gap, s.__list()); }
}

// For int and long:

interface IntPredicate { boolean test(int x); }
interface IntConsumer { void accept(int x); }
interface IntSupplier { int getAsInt(); }
interface IntFunction<R> { R apply(int x); }
interface ToIntFunction<T> { int applyAsInt(T x); }
interface ToIntBiFunction<T, U> { int applyAsInt(T a, U b); }
interface IntUnaryOperator { int applyAsInt(int x); }
interface IntBinaryOperator { int applyAsInt(int a, int b); }
final class OptionalInt {
  boolean full;
  int value;
  static OptionalInt of(int x) { return IntStream.of(x).min(); }
  static OptionalInt empty() { return new OptionalInt(); }
  boolean isPresent() { return full; }
  int getAsInt() { __.present(full, null); return value; }
  int orElseThrow() { return getAsInt(); }
  int orElse(int other) { return full ? value : other; }
}
interface IntStream {
  boolean run(IntPredicate take);
  static IntStream of(int... all) { return Arrays.stream(__.<int[]>same(all)); }
  static IntStream generate(IntSupplier f) { return iterate(0, x -> x).map(x -> f.getAsInt()); }
  default IntStream flatMap(IntFunction<IntStream> f) { return take -> run(x -> f.apply(x).run(take)); }
  static IntStream range(int from, int to) { return iterate(from, x -> x < to, x -> x + 1); }
  static IntStream rangeClosed(int from, int to) { return iterate(from, x -> x <= to, x -> x + 1); }
  static IntStream iterate(int first, IntUnaryOperator next) { return iterate(first, x -> true, next); }
  static IntStream iterate(int first, IntPredicate more, IntUnaryOperator next) {
    return take -> { for (int x = first; more.test(x); x = next.applyAsInt(x)) if (!take.test(x)) return false; return true; };
  }
  default IntStream filter(IntPredicate f) { return take -> run(x -> !f.test(x) || take.test(x)); }
  default IntStream map(IntUnaryOperator f) { return take -> run(x -> take.test(f.applyAsInt(x))); }
  default IntStream limit(long n) { long[] left = {n}; return take -> n == 0 || run(x -> take.test(x) && --left[0] > 0) || left[0] == 0; }
  default IntStream sorted() { return boxed().sorted().mapToInt(x -> x); }
  default <R> Stream<R> mapToObj(IntFunction<R> f) { return take -> run(x -> take.test(f.apply(x))); }
  default LongStream mapToLong(IntToLongFunction f) { return take -> run(x -> take.test(f.applyAsLong(x))); }
  default LongStream asLongStream() { return take -> run(x -> take.test(x)); }
  default Stream<Integer> boxed() { return mapToObj(x -> x); }
  default void forEach(IntConsumer f) { run(x -> { f.accept(x); return true; }); }
  default void forEachOrdered(IntConsumer f) { forEach(f); }
  default int[] toArray() { List<Integer> all = boxed().__list(); int[] a = new int[all.size()]; for (var i = 0; i < a.length; i++) a[i] = all[i]; return a; }
  default long count() { return toArray().length; }
  default boolean anyMatch(IntPredicate f) { return !noneMatch(f); }
  default boolean noneMatch(IntPredicate f) { return run(x -> !f.test(x)); }
  default boolean allMatch(IntPredicate f) { return run(f); }
  default OptionalInt findFirst() { return limit(1).min(); }
  default OptionalInt reduce(IntBinaryOperator f) {
    OptionalInt all = new OptionalInt();
    run(x -> { all.value = all.full ? f.applyAsInt(all.value, x) : x; return all.full = true; });
    return all;
  }
  default int reduce(int first, IntBinaryOperator f) { for (int x : toArray()) first = f.applyAsInt(first, x); return first; }
  default int sum() { return reduce(0, (a, b) -> a + b); }
  default OptionalInt min() { return reduce((a, b) -> Math.min(a, b)); }
  default OptionalInt max() { return reduce((a, b) -> Math.max(a, b)); }
}
abstract class __IntArrays {
  static void fill(int[] a, int x) { __.fill(a, 0, a.length, x); }
  static void fill(int[][] a, long x) { if (a.length > 0) __.misplaced(); }
  static void fill(int[] a, __index from, __index to, int x) { __.fill(a, from, to - from, x); }
  static void sort(int[] a, __index from, __index to) { __.sort(a, from, to - from, null); }
  static void sort(int[] a) { __.sort(a, 0, a.length, null); }
  static int[] copyOf(int[] a, __index n) { return copyOfRange(a, 0, n); }
  static int[] copyOfRange(int[] a, __index from, __index to) { int[] b = new int[to - from]; System.arraycopy(a, from, b, 0, Math.min(to, a.length) - from); return b; }
  static IntStream stream(int[] a) { return take -> { for (int x : a) if (!take.test(x)) return false; return true; }; }
  static IntStream stream(int[] a, __index from, __index to) { return take -> { for (var i = from; i < to; i++) if (!take.test(a[i])) return false; return true; }; }
  static boolean equals(int[] a, int[] b) { return toString(a).equals(toString(b)); }
  static __index hashCode(int[] a) { return stream(a).boxed().__list().hashCode(); }
  static String toString(int[] a) { return a == null ? "null" : stream(a).boxed().__list().toString(); }
}
