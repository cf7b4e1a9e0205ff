// What the fields of a piece hold: names, values, lists and texts.
//
// Three things keep this folder working on every Arduino compiler. It is C++11. It never asks whether a pointer is
// null, which an AVR compiler cannot tell. And it turns an array into a list only by naming the constructor.
#pragma once
#include "../core/box.h"

namespace box {

namespace engine = ::cachesmith;

using engine::FOREVER;
using engine::Millis;
using engine::Value;

enum Nothing : uint8_t { NONE = engine::NONE };
constexpr KeyName ANY_KEY = KeyName(engine::ANY_KEY);
constexpr StageName THE_REWARD = StageName(engine::THE_REWARD), START_OVER = StageName(engine::START_OVER);

namespace making {

template <class A, class B> struct IsSame { static constexpr bool value = false; };
template <class A> struct IsSame<A, A> { static constexpr bool value = true; };

// For a static_assert that is to fail only where its template is used.
template <class T> struct Never { static constexpr bool value = false; };

template <int n> struct Nth {};

// A setter copies each field of its piece through this, and so changes one of them.
template <class T, class Any> constexpr T pick(Nth<false>, const T& kept, const Any&) { return kept; }
template <class T> constexpr T pick(Nth<true>, const T&, const T& changed) { return changed; }

template <class Name, class Given> constexpr Name named(Given name) {
  static_assert(IsSame<Given, Name>::value || IsSame<Given, Nothing>::value,
                "A name of another kind belongs here: KEY_... for a key, LAMP_... for a lamp, and so on.");
  return Name(name);
}

constexpr Value valueNamed(Value value) { return value; }
constexpr Value valueNamed(DialName dial) { return engine::dialValue(dial); }
constexpr Value valueNamed(CounterName counter) { return engine::counterValue(counter); }
template <class Other> constexpr Value valueNamed(Other) {
  static_assert(Never<Other>::value, "A value belongs here: COUNTER_..., DIAL_... or Value::...");
  return Value();
}

template <class Given> constexpr engine::Operand operand(Given number, Nth<false>) { return number; }
template <class Given> constexpr engine::Operand operand(Given name, Nth<true>) { return engine::valueOf(valueNamed(name)); }
template <class Given> constexpr engine::Operand operand(Given given) { return operand(given, Nth<__is_enum(Given)>()); }

}  // namespace making

// A text is a row of these: words in quotes, and values.
struct TextPiece {
  const char* words;
  uint16_t bytes;
  bool isValue;
  Value value;

  constexpr TextPiece() : words(""), bytes(0), isValue(false), value() {}
  template <size_t size> constexpr TextPiece(const char (&words)[size]) : words(words), bytes(size - 1), isValue(false), value() {}
  template <class Name> constexpr TextPiece(const Name& name) : words(""), bytes(0), isValue(true), value(making::valueNamed(name)) {}
};

namespace making {

// A stretch of an array that the design has declared.
template <class T> struct Span {
  const T* items;
  int first, count;

  constexpr T operator[](int index) const { return items[first + index]; }
  constexpr Span between(int from, int to) const { return Span{items, first + from, to - from}; }
};

template <class T, size_t count> constexpr Span<T> spanOf(const T (&items)[count]) { return Span<T>{items, 0, count}; }

// Names, numbers or the pieces of a text. A few can stand in the setter itself, and more need an array.
template <class T> struct Few {
  static constexpr int ROOM = 12;

  int count;
  bool isArray;
  const T* array;
  T own[ROOM];

  constexpr T operator[](int index) const { return isArray ? array[index] : own[index]; }
};

typedef Few<TextPiece> Text;

template <class T, class Given> constexpr T item(const Given& given, Nth<false>) { return T(given); }
template <class T, class Given> constexpr T item(const Given& given, Nth<true>) { return named<T>(given); }

template <class T, size_t count> constexpr Few<T> few(const T (&array)[count]) { return Few<T>{count, true, array, {}}; }
template <class T, class... Given> constexpr Few<T> few(const Given&... given) {
  static_assert(sizeof...(Given) <= Few<T>::ROOM, "More than 12 of these need an array of their own. Give its name here.");
  return Few<T>{sizeof...(Given), false, nullptr, {item<T>(given, Nth<__is_enum(T)>())...}};
}

template <class T> struct Optional {
  bool isGiven;
  T piece;
};

}  // namespace making
}  // namespace box
