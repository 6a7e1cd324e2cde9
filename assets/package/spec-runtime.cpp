#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

// ---- Numbers of any size. One that is not `known` stands for an item that is not there, or a division by 0.

typedef vector<int> Digits;  // The lowest first, and with no leading zeros.
const long long LARGE = 1000000000000000000;

struct Int {
  bool known = false;
  long long small = 0;  // Only the sign, if there are digits.
  Digits digits;
  Int() {}
  Int(long long value) : known(true), small(value) {}
  Int(int sign, Digits given) : known(true) {
    while (!given.empty() && given.back() == 0) given.pop_back();
    if (given.size() > 18) small = sign, digits = given;
    else for (size_t at = given.size(); at--;) small = small * 10 + sign * given[at];
  }
  int sign() const { return small < 0 ? -1 : 1; }
  Digits size() const {
    Digits own = digits;
    if (digits.empty()) for (long long rest = llabs(small); rest > 0; rest /= 10) own.push_back(rest % 10);
    return own;
  }
};

Int number(const string &text) {
  Digits digits;
  for (size_t at = text.size(); at-- && text[at] != '-';) digits.push_back(text[at] - '0');
  return Int(text[0] == '-' ? -1 : 1, digits);
}

int compare(const Int &a, const Int &b) {
  if (a.digits.empty() && b.digits.empty()) return (a.small > b.small) - (a.small < b.small);
  if (a.sign() != b.sign()) return a.sign();
  if (a.digits.size() != b.digits.size()) return a.digits.size() > b.digits.size() ? a.sign() : -a.sign();
  for (size_t at = a.digits.size(); at--;)
    if (a.digits[at] != b.digits[at]) return a.digits[at] > b.digits[at] ? a.sign() : -a.sign();
  return 0;
}

bool isZero(const Int &a) { return a.known && a.small == 0; }
Int operator-(Int a) { return a.small = -a.small, a; }
Int Abs(const Int &a) { return a.small < 0 ? -a : a; }

Int operator+(const Int &a, const Int &b) {
  if (!a.known || !b.known) return Int();
  if (a.digits.empty() && b.digits.empty() && llabs(a.small + b.small) < LARGE) return a.small + b.small;
  if (compare(Abs(a), Abs(b)) < 0) return b + a;
  Digits sum = a.size(), other = b.size();
  sum.push_back(0);
  int carry = 0;
  for (size_t at = 0; at < sum.size(); at++) {
    const int digit = sum[at] + carry + (at < other.size() ? a.sign() * b.sign() * other[at] : 0);
    carry = digit < 0 ? -1 : digit / 10;
    sum[at] = digit - 10 * carry;
  }
  return Int(a.sign(), sum);
}

Int operator-(const Int &a, const Int &b) { return a + -b; }

Int operator*(const Int &a, const Int &b) {
  if (!a.known || !b.known) return Int();
  if (a.digits.empty() && b.digits.empty() && llabs(a.small) < LARGE / (llabs(b.small) + 1)) return a.small * b.small;
  const Digits left = a.size(), right = b.size();
  Digits product(left.size() + right.size() + 1);
  for (size_t i = 0; i < left.size(); i++)
    for (size_t j = 0; j < right.size(); j++) product[i + j] += left[i] * right[j];
  for (size_t at = 0; at + 1 < product.size(); at++) product[at + 1] += product[at] / 10, product[at] %= 10;
  return Int(a.sign() * b.sign(), product);
}

// Division rounds down.
Int operator/(const Int &a, const Int &b) {
  if (!a.known || !b.known || isZero(b)) return Int();
  const bool isNegative = a.sign() != b.sign();
  if (a.digits.empty() && b.digits.empty()) return a.small / b.small - (isNegative && a.small % b.small != 0);
  Digits quotient = a.size();
  Int rest = 0, divisor = Abs(b);
  for (size_t at = quotient.size(); at--;)
    for (rest = rest * 10 + quotient[at], quotient[at] = 0; compare(rest, divisor) >= 0; quotient[at]++)
      rest = rest - divisor;
  return isNegative ? Int(-1, quotient) - !isZero(rest) : Int(1, quotient);
}

Int operator%(const Int &a, const Int &b) { return a - b * (a / b); }

#define RELATION(sign) \
  Int operator sign(const Int &a, const Int &b) { return a.known && b.known ? Int(compare(a, b) sign 0) : Int(); }
RELATION(<) RELATION(<=) RELATION(==) RELATION(!=) RELATION(>=) RELATION(>)

Int And(const Int &a, const Int &b) { return isZero(a) || isZero(b) ? Int(0) : a.known && b.known ? Int(1) : Int(); }
Int Or(const Int &a, const Int &b) { return a.known && b.known ? Int(!isZero(a) || !isZero(b)) : Int(); }
Int Min(const Int &a, const Int &b) { return a.known && b.known ? (compare(a, b) < 0 ? a : b) : Int(); }
Int Max(const Int &a, const Int &b) { return -Min(-a, -b); }
Int Gcd(const Int &a, const Int &b) { return !b.known ? b : isZero(b) ? Abs(a) : Gcd(b, a % b); }

Int productModulo(const Int &a, const Int &b, const Int &modulus) {
#ifdef __SIZEOF_INT128__
  if (modulus.known && modulus.digits.empty()) return (long long)((__int128)a.small * b.small % modulus.small);
#endif
  return modulus.known ? a * b % modulus : a * b;
}

Int Power(const Int &base, const Int &exponent, const Int &modulus = Int()) {
  if (!base.known || !exponent.known || exponent.small < 0) return Int();
  if (isZero(exponent)) return 1;
  const Int half = Power(base, exponent / 2, modulus), square = productModulo(half, half, modulus);
  return isZero(exponent % 2) ? square : productModulo(square, base, modulus);
}

// Miller and Rabin's test. These bases leave no doubt below 3 * 10^24.
Int Prime(const Int &a) {
  if (!a.known) return a;
  if (compare(a, 2) < 0) return 0;
  for (int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}) {
    if (isZero(a % base)) return a == base;
    Int odd = a - 1;
    int twos = 0;
    for (; isZero(odd % 2); twos++) odd = odd / 2;
    Int power = Power(base, odd, a);
    bool passes = compare(power, 1) == 0;
    for (; twos-- && !passes; power = productModulo(power, power, a)) passes = compare(power, a - 1) == 0;
    if (!passes) return 0;
  }
  return 1;
}

long long countOf(const Int &a) { return a.small < 0 ? 0 : a.digits.empty() ? a.small : LARGE; }

// A list is one row.
struct Table {
  Int firstRow, firstCol;
  long long rows, cols;
  vector<Int> items;
  Int at(const Int &i, const Int &j) const {
    const Int row = i - firstRow, col = j - firstCol;
    const bool isInside = row.known && col.known && row.small >= 0 && col.small >= 0;
    return isInside && countOf(row) < rows && countOf(col) < cols ? items[row.small * cols + col.small] : Int();
  }
};

// ---- The input, in which values are separated by single spaces and every line ends in LF.

string input;
size_t place = 0;
bool isLineBegun = false;

void reject(const string &cause) {
  const long line = 1 + count(input.begin(), input.begin() + (place > 0 ? place - 1 : 0), '\n');
  fprintf(stderr, "line %ld: %s\n", line, cause.c_str());
  exit(43);
}

void require(const Int &truth, const char *condition) {
  if (isZero(truth)) reject(string("it breaks ") + condition);
}

void skip(char wanted, const char *what) {
  if (place >= input.size() || input[place++] != wanted) reject(string("expected ") + what);
}

void endLine() {
  skip('\n', "the end of the line");
  isLineBegun = false;
}

// The next word, up to one of the `ends`, without consuming it.
string peek(const char *ends = " \n") {
  const size_t start = min(input.size(), place + isLineBegun);
  return input.substr(start, input.find_first_of(ends, start) - start);
}

string take(const char *ends = " \n") {
  const string text = peek(ends);
  if (isLineBegun) skip(' ', "a space and another value");
  place += text.size();
  isLineBegun = true;
  return text;
}

bool lineBegins(size_t start, const string &words) {
  const size_t end = start + words.size();
  return end < input.size() && !input.compare(start, words.size(), words) && (input[end] == ' ' || input[end] == '\n');
}

long long linesBefore(const string &closing) {
  long long lines = 0;
  for (size_t start = place; start < input.size() && (closing.empty() || !lineBegins(start, closing)); lines++)
    start = min(input.find('\n', start), input.size()) + 1;
  return lines;
}

// A real number is held in units of its last digit.
Int readNumber(size_t decimals) {
  const string word = take();
  const size_t start = word[0] == '-', point = min(word.find('.'), word.size());
  const string fraction = point < word.size() ? word.substr(point + 1) : "";
  const string digits = word.substr(start, point - start) + fraction;
  if (point == start || digits.find_first_not_of("0123456789") != string::npos) reject("expected a number");
  if (fraction.size() > decimals || point + 1 == word.size()) reject("a number has too many decimals");
  if ((word[start] == '0' && point > start + 1) || word == "-0") reject("a number has a leading zero or an odd sign");
  return number(word.substr(0, start) + digits + string(decimals - fraction.size(), '0'));
}

// The words or the characters that a value may be, each with the number that conditions know it by.
typedef map<string, Int> Alphabet;

Int codeIn(const Alphabet &alphabet, const string &word) {
  if (!alphabet.count(word)) reject("\"" + word.substr(0, 30) + "\" is not allowed here");
  return alphabet.at(word);
}

vector<string> charactersOf(const string &text) {
  vector<string> characters;
  for (char byte : text) {
    if ((byte & 0xc0) != 0x80 || characters.empty()) characters.push_back("");
    characters.back() += byte;
  }
  return characters;
}

void readCharacters(Table &table, const Alphabet &alphabet) {
  if (table.cols == 0) return;
  const vector<string> characters = charactersOf(take(alphabet.count(" ") ? "\n" : " \n"));
  if ((long long)characters.size() != table.cols) reject("expected " + to_string(table.cols) + " characters");
  for (const string &one : characters) table.items.push_back(codeIn(alphabet, one));
}

// ---- Conditions on all the items of a list, or all the rounds of a repeat.

struct Distinct {
  set<string> seen;
  bool add(const vector<Int> &values) {
    string key;
    for (const Int &one : values) key += to_string(one.small) + string(one.digits.begin(), one.digits.end()) + " ";
    return seen.insert(key).second;
  }
};

vector<Int> joined(vector<Int> first, const vector<Int> &second) {
  first.push_back(-1);
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Graph {
  vector<pair<long long, long long>> edges;
  map<long long, long long> parents;

  long long root(long long vertex) {
    for (; parents.count(vertex); vertex = parents[vertex])
      if (parents.count(parents[vertex])) parents[vertex] = parents[parents[vertex]];
    return vertex;
  }

  bool hasDirectedCycle() {
    map<long long, vector<long long>> next;
    map<long long, int> waiting;
    for (auto edge : edges) next[edge.first].push_back(edge.second), waiting[edge.first], waiting[edge.second]++;
    vector<long long> ready;
    for (auto one : waiting) if (one.second == 0) ready.push_back(one.first);
    for (size_t at = 0; at < ready.size(); at++)
      for (long long to : next[ready[at]]) if (--waiting[to] == 0) ready.push_back(to);
    return ready.size() < waiting.size();
  }

  bool is(long long vertices, bool simple, bool connected, bool directed, bool acyclic) {
    set<pair<long long, long long>> seen;
    size_t joins = 0;
    for (auto edge : edges) {
      if (!directed && edge.first > edge.second) swap(edge.first, edge.second);
      if (simple && (edge.first == edge.second || !seen.insert(edge).second)) return false;
      const long long from = root(edge.first), to = root(edge.second);
      if (from != to) parents[from] = to, joins++;
    }
    if (acyclic && (directed ? hasDirectedCycle() : joins < edges.size())) return false;
    return !connected || (long long)joins + 1 >= vertices;
  }
};

void readInput();

int main() {
  for (int byte; (byte = getchar()) != EOF;) input += (char)byte;
  readInput();
  if (place < input.size()) place++, reject("expected the end of the input");
  return 42;
}

// ---- This problem's input.

