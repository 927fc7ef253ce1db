// The part of the C++ standard library that the engine covers.
// A function without a body is written in Go; see natives.go.

typedef unsigned long size_t, uint64_t, uintmax_t;
typedef long int64_t, ptrdiff_t, ssize_t, intmax_t, int_fast64_t, int_fast32_t;
typedef unsigned uint32_t, uint;
typedef int int32_t;
typedef unsigned short uint16_t;
typedef short int16_t;
typedef unsigned char uint8_t;
typedef char int8_t;
typedef __string string, string_view;
template<class F> using function = F;
template<class T> using decay_t = T;
template<class A, class B> struct pair {};
template<class A> struct tuple {};

const int INT_MAX = 2147483647, INT_MIN = -INT_MAX - 1, INT32_MAX = INT_MAX, INT32_MIN = INT_MIN, __INT_MAX__ = INT_MAX, __INT32_MAX__ = INT_MAX;
const int SHRT_MAX = 32767, SHRT_MIN = -32768, INT16_MAX = SHRT_MAX, INT16_MIN = SHRT_MIN, INT8_MAX = 127, INT8_MIN = -128;
const int CHAR_MAX = 127, CHAR_MIN = -128, USHRT_MAX = 65535, UINT16_MAX = 65535, RAND_MAX = INT_MAX, EXIT_SUCCESS = 0;
const long LONG_MAX = 9223372036854775807, LONG_MIN = -LONG_MAX - 1, INT64_MAX = LONG_MAX, INT64_MIN = LONG_MIN;
const long long LLONG_MAX = LONG_MAX, LLONG_MIN = LONG_MIN, LONG_LONG_MAX = LONG_MAX, LONG_LONG_MIN = LONG_MIN;
const unsigned UINT_MAX = -1, UINT32_MAX = -1;
const size_t ULONG_MAX = -1, ULLONG_MAX = -1, UINT64_MAX = -1, SIZE_MAX = -1;
const float INFINITY = 1.0f / 0, FLT_MAX = 3.40282347e38f;
const double DBL_MAX = 1.7976931348623157e308, HUGE_VAL = INFINITY;
template<class T> struct numeric_limits {
  static T max(); static T min(); static T lowest();
  static T infinity() { return T(0.5) ? T(HUGE_VAL) : 0; }
};

void __fail(string kind, string message);
void __unsupported(string feature);
void assert(bool holds) { if (!holds) __fail("", "this assert fails"); }
template<class T> void free(T* p);

// Numbers

template<class T> T min(T a, T b);
template<class T> T max(T a, T b);
template<class T, class C> T min(T a, T b, C less) { return less(b, a) ? b : a; }
template<class T, class C> T max(T a, T b, C less) { return less(a, b) ? b : a; }
template<class T> T min(initializer_list<T> all) { return *min_element(all.begin(), all.end()); }
template<class T> T max(initializer_list<T> all) { return *max_element(all.begin(), all.end()); }
template<class T> T clamp(T x, T low, T high) { return x < low ? low : high < x ? high : x; }
template<class T> auto abs(T x) { return x < 0 ? -x : +x; }
long labs(long x) { return abs(x); }
long long llabs(long long x) { return abs(x); }
double fabs(double x) { return abs(x); }
double fmin(double a, double b) { return min(a, b); }
double fmax(double a, double b) { return max(a, b); }
double pow(double a, double b); double sqrt(double x); double floor(double x); double ceil(double x); double log(double x); double log2(double x);
double round(double x) { return x < 0 ? -round(-x) : floor(x) + (x - floor(x) >= 0.5); }
template<class T> T __gcd(T a, T b) { return b ? __gcd(b, a % b) : a; }
template<class A, class B> auto gcd(A a, B b) { return abs(__gcd<decltype(a + b)>(a, b)); }
template<class T> T midpoint(T a, T b) { return a + ((long)b - a) / 2; }
int __builtin_popcount(unsigned x) { return x ? x % 2 + __builtin_popcount(x / 2) : 0; }
long __builtin_expect(long x, long likely) { return x; }

// Utilities

template<class T> void swap(T& a, T& b) { T held = move(a); a = move(b); b = move(held); }
template<class T, class U> T exchange(T& a, U b) { T old = move(a); a = b; return old; }
template<class A, class B> pair<A, B> make_pair(A a, B b) { return {move(a), move(b)}; }
template<class T> pair<T, T> minmax(T a, T b) { return {min(a, b), max(a, b)}; }
template<class T> long ssize(T& all) { return size(all); }
template<class T> bool empty(T& all) { return size(all) == 0; }
template<class T> auto rbegin(T& all) { return __reversed(end(all)); }
template<class T> auto rend(T& all) { return __reversed(begin(all)); }
template<class T> auto cbegin(T& all) { return begin(all); }
template<class T> auto cend(T& all) { return end(all); }
template<class T = void> struct less { template<class A, class B> bool operator()(A& a, B& b) { return a < b; } };
template<class T = void> struct greater { template<class A, class B> bool operator()(A& a, B& b) { return a > b; } };
template<class T = void> struct plus { template<class A, class B> auto operator()(A a, B b) { return a + b; } };
template<class T> struct hash { size_t operator()(T x) { return x; } };
template<class T> struct optional {
  bool full = false;
  T held{};
  optional() {}
  optional(T x) : full(true), held(x) {}
  optional(void* none) {}
  operator bool() { return full; }
  bool has_value() { return full; }
  T& value() { if (!full) __fail("", "this optional has no value"); return held; }
  T& operator*() { return value(); }
  T value_or(T other) { return full ? held : other; }
  void reset() { full = false; }
};
template<class T> optional<T> make_optional(T x) { return x; }

// Sequences. Their iterators are pointers.

template<class T> struct __backward {
  T* after;
  T& operator*() { return after[-1]; }
  T& operator[](long i) { return after[-1 - i]; }
  T* base() { return after; }
  __backward& operator++() { --after; return *this; }
  __backward& operator--() { ++after; return *this; }
  __backward operator++(int) { return {after--}; }
  __backward operator--(int) { return {after++}; }
  __backward operator+(long n) { return {after - n}; }
  __backward operator-(long n) { return {after + n}; }
  long operator-(__backward other) { return other.after - after; }
  bool operator==(__backward other) { return after == other.after; }
  bool operator<(__backward other) { return after > other.after; }
};
template<class T> __backward<T> __reversed(T* after) { return {after}; }
template<class L, class T> void __insert(L& list, long i, T x);
template<class L> void __erase(L& list, long from, long to);
template<class L, class T> void __grow(L& list, long count, T x);
template<class L> void __reserve(L& list, size_t count);
template<class L> size_t __capacity(L& list);
template<class L> void __beyond(L& list, long i);
template<class T> void __fill(T* first, long from, long count, T x);
template<class T> void __sort(T* first, long from, long count, long order);
template<class T> long __bound(T* first, long count, T key, long order, bool upper);
template<class L, class T> void __push(L& heap, long order, T x);
template<class L> void __pop(L& heap, long order, int i);

template<class T> struct __sequence {
  typedef T value_type, *iterator, *const_iterator;
  typedef __backward<T> reverse_iterator, const_reverse_iterator;
  typedef size_t size_type;
  size_t size();
  bool empty() { return size() == 0; }
  T* begin() { return &(*this)[0]; }
  T* end() { return begin() + size(); }
  T* data() { return begin(); }
  T* cbegin() { return begin(); }
  T* cend() { return end(); }
  auto rbegin() { return __reversed(end()); }
  auto rend() { return __reversed(begin()); }
  auto crbegin() { return rbegin(); }
  auto crend() { return rend(); }
  T& front() { return (*this)[0]; }
  T& back() { return (*this)[size() - 1]; }
  T& at(size_t i) { if (i >= size()) __beyond(*this, i); return (*this)[i]; }
};
template<class T> struct initializer_list : __sequence<T> {
  T* begin() { return &(*this)[0]; }
  T* end() { return begin() + size(); }
};
template<class T, size_t N> struct array : __sequence<T> {
  void fill(T x) { __fill(begin(), 0, N, x); }
  void swap(array& other) { std::swap(*this, other); }
};
// Only a vector moves its elements when it grows; see dangling.go.
template<class T, int IsVector = 0> struct __growing : __sequence<T> {
  __growing() {}
  __growing(size_t n) { resize(n); }
  __growing(size_t n, T x) { __grow(*this, n, move(x)); }
  template<class It> __growing(It first, It last) { insert(end(), first, last); }
  __growing(initializer_list<T> all) { insert(end(), all); }
  void push_back(T x) { __insert(*this, size(), move(x)); }
  void pop_back() { __erase(*this, size() - 1, size()); }
  void clear() { __erase(*this, 0, size()); }
  void reserve(size_t n) { __reserve(*this, n); }
  size_t capacity() { return __capacity(*this); }
  void shrink_to_fit() { if (capacity() > size()) { __growing held = move(*this); *this = move(held); } }
  void resize(size_t n) { resize(n, T()); }
  void resize(size_t n, T x) { if (n < size()) __erase(*this, n, size()); else __grow(*this, n - size(), move(x)); }
  void assign(size_t n, T x) { clear(); __grow(*this, n, move(x)); }
  template<class It> void assign(It first, It last) { *this = __growing(first, last); }
  void assign(initializer_list<T> all) { *this = __growing(all); }
  void swap(__growing& other) { std::swap(*this, other); }
  T* insert(T* at, T x) { long i = at - begin(); __insert(*this, i, move(x)); return begin() + i; }
  T* insert(T* at, size_t n, T x) { while (n--) at = insert(at, x); return at; }
  T* insert(T* at, initializer_list<T> all) { return insert(at, all.begin(), all.end()); }
  template<class It> T* insert(T* at, It first, It last) {
    long start = at - begin(), i = start;
    __growing all;
    for (; first != last; ++first) all.push_back(T(*first));
    if (size() + all.size() > capacity()) reserve(size() + max(size(), all.size()));
    for (T& x : all) __insert(*this, i++, move(x));
    return begin() + start;
  }
  T* erase(T* at) { return erase(at, at + 1); }
  T* erase(T* first, T* last) { long i = first - begin(); __erase(*this, i, last - begin()); return begin() + i; }
};
template<class T> struct vector : __growing<T, 1> {};
template<class T, size_t N = -1> struct span {
  T* start;
  size_t length;
  span() : start(nullptr), length(0) {}
  span(T* start, size_t n) : start(start), length(n) {}
  span(T* start, T* last) : start(start), length(last - start) {}
  template<class L> span(L& all) : start(std::begin(all)), length(std::size(all)) {}
  size_t size() { return length; }
  bool empty() { return length == 0; }
  T* data() { return start; }
  T* begin() { return start; }
  T* end() { return start + length; }
  auto rbegin() { return __reversed(end()); }
  auto rend() { return __reversed(start); }
  T& operator[](size_t i) { if (i >= length) __fail("", "the span has no element " + to_string(i)); return start[i]; }
  T& front() { return (*this)[0]; }
  T& back() { return (*this)[length - 1]; }
  span subspan(size_t from, size_t n = -1) { return {start + from, n == -1 ? length - from : n}; }
  span first(size_t n) { return subspan(0, n); }
  span last(size_t n) { return subspan(length - n); }
};
template<class T> struct deque : __growing<T> {
  void push_front(T x) { __insert(*this, 0, move(x)); }
  void pop_front() { __erase(*this, 0, 1); }
};
template<class T> struct list : deque<T> {
  T* erase(T* at) { __unsupported("erasing from the middle of a list"); return at; }
  T* insert(T* at, T x) { __unsupported("inserting in the middle of a list"); return at; }
};
template<class T, class C = void> struct queue : deque<T> {
  void push(T x) { push_back(move(x)); }
  void pop() { pop_front(); }
};
template<class T, class C = void> struct stack : __growing<T> {
  void push(T x) { push_back(move(x)); }
  void pop() { pop_back(); }
  T& top() { return back(); }
};
template<class T, class L = void, class C = less<T>> struct priority_queue {
  typedef T value_type;
  vector<T> heap;
  long order;
  priority_queue() : order(__less<T>(C())) {}
  priority_queue(C before) : order(__less<T>(before)) {}
  template<class It> priority_queue(It first, It last) : priority_queue() { for (; first != last; ++first) push(*first); }
  size_t size() { return heap.size(); }
  bool empty() { return heap.size() == 0; }
  T& top() { if (empty()) __fail("", "this priority_queue is empty, so it has no top"); return heap[0]; }
  void push(T x) { __push(heap, order, move(x)); }
  void pop() { if (empty()) top(); __pop(heap, order, 0); }
};
template<class T, class C = less<T>> struct multiset : __growing<T> {
  T* lower_bound(T x) { return std::lower_bound(begin(), end(), x, C()); }
  T* upper_bound(T x) { return std::upper_bound(begin(), end(), x, C()); }
  T* find(T x) { return count(x) ? lower_bound(x) : end(); }
  size_t count(T x) { return upper_bound(x) - lower_bound(x); }
  void insert(T x) { __insert(*this, upper_bound(x) - begin(), x); }
  void erase(T x) { erase(lower_bound(x), upper_bound(x)); }
};

// Maps and sets. The unordered ones list their keys in sorted order too, and note that this is a guess.

template<class M, class K> long __slot(M& map, K& key);
template<class M, class K, class V> long __add(M& map, K key, V x);
template<class M, class V> void __write(M& map, long slot, V& x);
template<class M> void __remove(M& map, long slot);
template<class K, class M> vector<K>& __keys(M& map);
template<class M> void __arrange(M& map, long order);
template<class M> long __order(M& map);
template<class M> void __empty(M& map);

// A cursor holds a copy of its key, so it stays valid while other keys come and go.
template<class M, class K> struct __cursor {
  M* map;
  bool ended;
  K* key;
  bool backward;
  typename M::__item operator*() { if (ended) __fail("", "this iterator is at the end, where there is no element"); return map->__entry(*key); }
  void go(bool back) {
    long i = ended ? (back ? map->size() : 0) : map->__rank(*key, !back);
    auto next = map->__at(i - back);
    ended = next.ended; key = next.key;
  }
  __cursor& operator++() { go(backward); return *this; }
  __cursor& operator--() { go(!backward); return *this; }
  __cursor operator++(int) { auto old = *this; go(backward); return old; }
  __cursor operator--(int) { auto old = *this; go(!backward); return old; }
  bool operator==(__cursor& other) { return ended || other.ended ? ended == other.ended : __slot(*map, *key) == __slot(*map, *other.key); }
};
template<class K, class M, class C> struct __table {
  typedef __cursor<M, K> iterator, const_iterator, reverse_iterator;
  typedef K key_type;
  size_t size();
  bool empty() { return size() == 0; }
  void clear() { __empty(*this); }
  void reserve(size_t n) {}
  void swap(M& other) { std::swap(__as<M>(*this), other); }
  size_t count(const K& key) { return __slot(*this, key) != 0; }
  bool contains(const K& key) { return __slot(*this, key) != 0; }
  long __rank(K& key, bool upper) { return __bound(__keys<K>(*this).begin(), size(), key, __order(*this), upper); }
  iterator __on(K key) { return {&__as<M>(*this), false, new K(move(key)), false}; }
  iterator __at(size_t i) { return i < size() ? __on(__keys<K>(*this)[i]) : end(); }
  iterator begin() { return __at(0); }
  iterator end() { return {&__as<M>(*this), true, nullptr, false}; }
  iterator rbegin() { auto last = __at(size() - 1); last.backward = true; return last; }
  iterator rend() { return end(); }
  iterator find(const K& key) { return contains(key) ? __on(key) : end(); }
  iterator lower_bound(const K& key) { return __at(__rank(key, false)); }
  iterator upper_bound(const K& key) { return __at(__rank(key, true)); }
  size_t erase(const K& key) { long slot = __slot(*this, key); if (slot) __remove(*this, slot); return slot != 0; }
  iterator erase(iterator at) { *at; erase(*at.key); return ++at; }
  iterator erase(iterator first, iterator last) { while (first != last) first = erase(first); return last; }
};
template<class K, class V, class C> struct __map : __table<K, __map<K, V, C>, C> {
  typedef pair<K, V> value_type;
  typedef V mapped_type;
  typedef pair<const K&, V&> __item;
  __map() { __arrange(*this, __less<K>(C())); }
  __map(C before) { __arrange(*this, __less<K>(before)); }
  __map(initializer_list<pair<K, V>> all) : __map() { for (auto& entry : all) insert(entry); }
  V& __value(long slot) { return __as<V*>(*this)[slot]; }
  pair<const K&, V&> __entry(K& key) { V& x = at(key); return {__as<K*>(*this)[__slot(*this, key) - 1], x}; }
  V& operator[](const K& key) { long slot = __slot(*this, key); return __value(slot ? slot : __add(*this, key, V())); }
  V& at(const K& key) { long slot = __slot(*this, key); if (!slot) __fail("out_of_range", "the map does not have this key"); return __value(slot); }
  auto insert(pair<K, V> entry) { return try_emplace(entry.first, entry.second); }
  auto try_emplace(K key, V x) {
    bool added = !contains(key);
    if (added) __write(*this, __add(*this, key, x), x);
    return make_pair(__on(key), added);
  }
  void insert_or_assign(K key, V x) { (*this)[key] = x; }
};
template<class K, class C> struct __set : __table<K, __set<K, C>, C> {
  typedef K value_type, __item;
  __set() { __arrange(*this, __less<K>(C())); }
  __set(C before) { __arrange(*this, __less<K>(before)); }
  __set(initializer_list<K> all) : __set() { insert(all.begin(), all.end()); }
  template<class It> __set(It first, It last) : __set() { insert(first, last); }
  K __entry(K& key) { return __as<K*>(*this)[__slot(*this, key) - 1]; }
  auto insert(K key) {
    bool added = !contains(key);
    if (added) __add(*this, key, 0);
    return make_pair(__on(move(key)), added);
  }
  template<class It> void insert(It first, It last) { for (; first != last; ++first) insert(K(*first)); }
};
struct __unordered {
  template<class K> bool operator()(K& a, K& b) { __unsupported("a key of this type in an unordered map or set"); return false; }
};
template<class K, class V, class C = less<K>> struct map : __map<K, V, C> {};
template<class K, class V, class H = void> struct unordered_map : __map<K, V, __unordered> {};
template<class K, class C = less<K>> struct set : __set<K, C> {};
template<class K, class H = void> struct unordered_set : __set<K, __unordered> {};

// Algorithms

template<class It> It next(It at, long n = 1) { for (; n > 0; n--) ++at; for (; n < 0; n++) --at; return at; }
template<class T> T* next(T* at, long n = 1) { return at + n; }
template<class It> It prev(It at, long n = 1) { return next(at, -n); }
template<class It> void advance(It& at, long n) { at = next(at, n); }
template<class It> long distance(It first, It last) { return last - first; }
template<class T, class U> void fill(T* first, T* last, U x) { __fill(first, 0, last - first, (T)x); }
template<class T, class U> void fill(__backward<T> first, __backward<T> last, U x) { fill(last.after, first.after, x); }
template<class T, class U> T* fill_n(T* first, long n, U x) { fill(first, first + max(n, 0L), x); return first + max(n, 0L); }
template<class It, class T> void iota(It first, It last, T x) { for (; first != last; ++first) *first = x++; }
template<class It, class To> To copy(It first, It last, To to) { for (; first != last; ++first, ++to) *to = *first; return to; }
template<class It, class To> To copy_n(It first, long n, To to) { return copy(first, first + n, to); }
template<class It, class To, class F> To transform(It first, It last, To to, F f) { for (; first != last; ++first, ++to) *to = f(*first); return to; }
template<class It, class B, class To, class F> To transform(It a, It last, B b, To to, F f) { for (; a != last; ++a, ++b, ++to) *to = f(*a, *b); return to; }
template<class It, class F> void for_each(It first, It last, F f) { for (; first != last; ++first) f(*first); }
template<class L> struct __appender {
  L* list;
  __appender& operator*() { return *this; }
  __appender& operator++() { return *this; }
  void operator=(typename L::value_type x) { list->push_back(x); }
};
template<class L> __appender<L> back_inserter(L& list) { return {&list}; }
template<class It> void reverse(It first, It last) { for (; first != last && first != --last; ++first) swap(*first, *last); }
template<class It, class T, class F> T accumulate(It first, It last, T sum, F f) { for (; first != last; ++first) sum = f(sum, *first); return sum; }
template<class It, class T> T accumulate(It first, It last, T sum) { return accumulate(first, last, sum, plus<>()); }
template<class It, class To> void partial_sum(It first, It last, To to) { for (To start = to; first != last; ++first, ++to) *to = to == start ? *first : to[-1] + *first; }
template<class It, class F> It find_if(It first, It last, F f) { while (first != last && !f(*first)) ++first; return first; }
template<class It, class T> It find(It first, It last, T x) { while (first != last && !(*first == x)) ++first; return first; }
template<class It, class F> long count_if(It first, It last, F f) { long n = 0; for (; first != last; ++first) n += bool(f(*first)); return n; }
template<class It, class T> long count(It first, It last, T x) { return count_if(first, last, [&](auto& y) { return y == x; }); }
template<class It, class F> bool any_of(It first, It last, F f) { return find_if(first, last, f) != last; }
template<class It, class F> bool none_of(It first, It last, F f) { return !any_of(first, last, f); }
template<class It, class F> bool all_of(It first, It last, F f) { return none_of(first, last, [&](auto& x) { return !f(x); }); }
template<class It, class F> It remove_if(It first, It last, F f) { It to = first; for (; first != last; ++first) if (!f(*first)) *to++ = *first; return to; }
template<class It> It unique(It first, It last) { It to = first; for (It at = first; at != last; ++at) if (to == first || !(to[-1] == *at)) *to++ = *at; return to; }
template<class It, class C> It min_element(It first, It last, C less) {
  It best = first;
  for (; first != last; ++first) if (less(*first, *best)) best = first;
  return best;
}
template<class It, class C> It max_element(It first, It last, C less) { return min_element(first, last, [&](auto& a, auto& b) { return less(b, a); }); }
template<class It> It min_element(It first, It last) { return min_element(first, last, less<>()); }
template<class It> It max_element(It first, It last) { return max_element(first, last, less<>()); }
template<class T, class C> void sort(T* first, T* last, C less) { __sort(first, 0, last - first, __less<T>(less)); }
template<class T, class C> void sort(__backward<T> first, __backward<T> last, C less) { reverse(first, last); sort(last.after, first.after, less); reverse(first, last); }
template<class It> void sort(It first, It last) { sort(first, last, less<>()); }
template<class It, class C> void stable_sort(It first, It last, C less) { sort(first, last, less); }
template<class It> void stable_sort(It first, It last) { sort(first, last); }
template<class It, class F> It partition_point(It first, It last, F f) {
  for (long n = last - first; n > 0;) if (f(first[n / 2])) { first = first + (n / 2 + 1); n -= n / 2 + 1; } else n /= 2;
  return first;
}
template<class It, class T, class C> It lower_bound(It first, It last, T x, C less) { return partition_point(first, last, [&](auto& y) { return less(y, x); }); }
template<class It, class T, class C> It upper_bound(It first, It last, T x, C less) { return partition_point(first, last, [&](auto& y) { return !less(x, y); }); }
template<class It, class T> It lower_bound(It first, It last, T x) { return lower_bound(first, last, x, less<>()); }
template<class It, class T> It upper_bound(It first, It last, T x) { return upper_bound(first, last, x, less<>()); }
template<class It, class T> bool binary_search(It first, It last, T x) { return lower_bound(first, last, x) != upper_bound(first, last, x); }
template<class It> bool next_permutation(It first, It last) {
  It i = last, j = last;
  if (first != last) for (--i; i != first && !(i[-1] < *i);) --i;
  if (i != first) { while (!(i[-1] < *--j)) {} swap(i[-1], *j); }
  reverse(i, last);
  return i != first;
}
template<class It, class T> T reduce(It first, It last, T sum) { return accumulate(first, last, sum); }
template<class It> auto reduce(It first, It last) { return accumulate(first, last, decltype(+*first)()); }

// Views

template<class T> struct __counter {
  T at;
  int step;
  T operator*() { return at; }
  T operator[](long i) { return at + i * step; }
  __counter& operator++() { at += step; return *this; }
  __counter operator+(long n) { return {T(at + n * step), step}; }
  long operator-(__counter other) { return ((long)at - other.at) * step; }
  bool operator==(__counter other) { return at == other.at; }
};
template<class It, class T> struct __numbered {
  It at;
  long index, step;
  tuple<long, T&> operator*() { return {index, *at}; }
  __numbered& operator++() { ++at; index += step; return *this; }
  long operator-(__numbered other) { return at - other.at; }
  bool operator==(__numbered other) { return at == other.at; }
};
template<class It, class T> auto __reversed(__numbered<It, T> n) { return __numbered<decltype(__reversed(n.at)), T>{__reversed(n.at), n.index - n.step, -n.step}; }
template<class It> struct __view {
  It first, last;
  It begin() { return first; }
  It end() { return last; }
  size_t size() { return last - first; }
  bool empty() { return first == last; }
};
template<class It> __view<It> __between(It first, It last) { return {first, last}; }
template<class T> T* __reversed(__backward<T> at) { return at.after; }
template<class T> __counter<T> __reversed(__counter<T> at) { return {T(at.at - at.step), -at.step}; }
namespace views {
  struct __reverse { template<class L> auto operator()(L& all) { return all | *this; } };
  struct __take { long n; };
  struct __drop { long n; };
  __reverse reverse;
  __take take(long n) { return {n}; }
  __drop drop(long n) { return {n}; }
  template<class T, class U> auto iota(T from, U to) { return __between(__counter<T>{from, 1}, __counter<T>{T(to), 1}); }
  template<class T> auto iota(T from) { return iota(from, INT_MAX); }
  struct __enumerate { template<class L> auto operator()(L& all) { return all | *this; } };
  __enumerate enumerate;
}
template<class L> auto operator|(L& all, views::__enumerate) {
  typedef __numbered<decltype(begin(all)), decltype(*begin(all))> It;
  return __between(It{begin(all), 0, 1}, It{end(all), ssize(all), 1});
}
template<class L> auto operator|(L& all, views::__reverse) { return __between(rbegin(all), rend(all)); }
template<class L> auto operator|(L& all, views::__take part) { return __between(begin(all), begin(all) + min(part.n, ssize(all))); }
template<class L> auto operator|(L& all, views::__drop part) { return __between(begin(all) + min(part.n, ssize(all)), end(all)); }
namespace ranges {
  typedef std::views views;
  template<class L> auto reverse_view(L& all) { return all | views::reverse; }
  template<class T, class U> auto iota_view(T from, U to) { return views::iota(from, to); }
  template<class L, class T, class F> auto lower_bound(L& all, T x, less<>, F key) { return partition_point(all, [&](auto& y) { return key(y) < x; }); }
  template<class L, class To> void copy(L& all, To to) { std::copy(begin(all), end(all), to); }
  template<class L, class F> bool any_of(L& all, F f) { return std::any_of(begin(all), end(all), f); }
  template<class L, class F> bool all_of(L& all, F f) { return std::all_of(begin(all), end(all), f); }
  template<class L, class F> void for_each(L& all, F f) { std::for_each(begin(all), end(all), f); }
  template<class L, class F> auto partition_point(L& all, F f) { return std::partition_point(begin(all), end(all), f); }
  template<class L, class T> auto lower_bound(L& all, T x) { return std::lower_bound(begin(all), end(all), x); }
  template<class L, class T> auto upper_bound(L& all, T x) { return std::upper_bound(begin(all), end(all), x); }
  template<class T> T min(initializer_list<T> all) { return std::min(all); }
  template<class T> T max(initializer_list<T> all) { return std::max(all); }
  template<class T> T clamp(T x, T low, T high) { return std::clamp(x, low, high); }
  template<class L, class T> void fill(L& all, T x) { std::fill(begin(all), end(all), x); }
  template<class L> void sort(L& all) { std::sort(begin(all), end(all)); }
  template<class L, class C> void sort(L& all, C less) { std::sort(begin(all), end(all), less); }
  template<class L> void reverse(L& all) { std::reverse(begin(all), end(all)); }
  template<class L> auto min_element(L& all) { return std::min_element(begin(all), end(all)); }
  template<class L> auto max_element(L& all) { return std::max_element(begin(all), end(all)); }
  template<class L> auto min(L& all) { return *min_element(all); }
  template<class L> auto max(L& all) { return *max_element(all); }
  template<class T> T min(T a, T b);
  template<class T> T max(T a, T b);
}

// Strings. Each method takes its string first.

template<class T> string __text(T x);
string __slice(string s, long from, long to);
char __char(string s, long i);
long __search(string s, string part);
template<class T> string to_string(T x) { return __text(x + 0L); }
string to_string(double x) { return __format("%f", {x}); }
string to_string(float x) { return __format("%f", {x}); }
int stoi(string s) {
  int n = 0, i = s[0] == '-';
  if (s[i] < '0' || s[i] > '9') __unsupported("stoi of this text");
  for (; s[i] >= '0' && s[i] <= '9'; i++) n = n * 10 + (s[i] - '0');
  return s[0] == '-' ? -n : n;
}
struct __letters { string* of; };
void reverse(__letters first, __letters last) { string old = exchange(*first.of, ""); for (char c : old) *first.of = c + *first.of; }
struct __strings {
  static __letters begin(string& s) { return {&s}; }
  static __letters end(string& s) { return {&s}; }
  static const size_t npos = -1;
  static size_t size(string s); static size_t length(string s);
  static bool empty(string s) { return size(s) == 0; }
  static char at(string s, size_t i) { return i == size(s) ? '\0' : __char(s, i); }
  static char front(string s) { return __char(s, 0); }
  static char back(string s) { return __char(s, size(s) - 1); }
  static string c_str(string s) { return s; }
  static string substr(string s, size_t from, size_t n = -1) { return __slice(s, from, from + min(n, size(s) - from)); }
  static size_t find(string s, string part) { return __search(s, part); }
  static size_t find(string s, char c) { return __search(s, __text(c)); }
  static string repeat(size_t n, char c) { return n ? repeat(n / 2, c) + repeat(n / 2, c) + (n % 2 ? __text(c) : "") : ""; }
  static void push_back(string& s, char c) { s += c; }
  static void pop_back(string& s) { s = __slice(s, 0, size(s) - 1); }
  static string append(string& s, string more) { return s += more; }
  static void clear(string& s) { s = ""; }
};

// Printing. Whatever only makes input and output faster does nothing.

void __print(string text);
string __format(string pattern, vector<double> values);
struct __setting { char which; int to; };
__setting setw(int n) { return {'w', n}; }
__setting setprecision(int n) { return {'p', n}; }
const __setting fixed{'f', 1}, left{'l', 1}, right{'l', 0};
struct ios {
  static bool sync_with_stdio(bool on = true) { return true; }
  template<class T> ios* tie(T other) { return this; }
};
typedef ios ios_base;
struct ostream : ios {
  bool shown = false;
  int width = 0, digits = 6, isFixed = 0, isLeft = 0;
  string kept;
  ostream() {}
  ostream(bool shown) : shown(shown) {}
  string str() { return kept; }
  ostream& operator<<(string text) {
    if (width > (int)text.size()) text = isLeft ? text + string(width - text.size(), ' ') : string(width - text.size(), ' ') + text;
    if (shown) __print(text); else kept += text;
    width = 0;
    return *this;
  }
  ostream& operator<<(char x) { return *this << __text(x); }
  ostream& operator<<(unsigned char x) { return *this << __text(x); }
  ostream& operator<<(int x) { return *this << __text(x); }
  ostream& operator<<(unsigned x) { return *this << __text(x); }
  ostream& operator<<(long x) { return *this << __text(x); }
  ostream& operator<<(size_t x) { return *this << __text(x); }
  ostream& operator<<(double x) { return *this << __format("%." + to_string(digits) + (isFixed ? "f" : "g"), {x}); }
  ostream& operator<<(__setting s) { (s.which == 'w' ? width : s.which == 'p' ? digits : s.which == 'f' ? isFixed : isLeft) = s.to; return *this; }
  void flush() {}
};
template<class T> struct ostream_iterator {
  ostream& out;
  string gap = "";
  ostream_iterator& operator*() { return *this; }
  ostream_iterator& operator++() { return *this; }
  void operator=(T x) { out << x << gap; }
};
typedef ostream ostringstream;
struct stringstream : ostream {
  stringstream() {}
  stringstream(string text) { str(text); }
  void str(string text) { __unsupported("reading from a stringstream"); }
  template<class T> stringstream& operator>>(T& to) { str(""); return *this; }
  operator bool() { return true; }
};
ostream cout(true), cerr(true), clog(true);
struct istream : ios {
  template<class T> istream& operator>>(T& to) { ignore(); return *this; }
  void ignore(long count = 1, int last = 0) { __unsupported("reading input"); }
  operator bool() { return true; }
};
istream cin;
const string endl = "\n", flush = "";
int puts(string text) { __print(text + "\n"); return 0; }
const int stdout = 1;
int fflush(int file) { return 0; }
int putchar(char c) { __print(__text(c)); return c; }
