// Puts a question to every piece of a design, and adds up the answers. walks.h walks each kind of piece.
#pragma once
#include "pieces.h"

namespace box {
namespace making {

// A question answers 0 for whatever it has no `of` for.
template <class Answer = int> struct Query {
  typedef Answer Total;
  template <class Any> constexpr Answer of(const Any&) const { return Answer(); }
};

// Parts tell these of themselves, and steps and puzzles of their texts.
template <class Name> struct Owns { int first, count; };
struct UsesPin { int pin; bool canShare; };
struct UsesPins { Few<uint8_t> pins; };
struct OnScreen { Text text; };

template <class Piece> struct Walk {
  template <class Asked> static constexpr typename Asked::Total total(const Piece& it, Asked asked) { return asked.of(it); }
};

template <class Piece, class Asked> constexpr typename Asked::Total total(const Piece& piece, Asked asked) {
  return Walk<Piece>::total(piece, asked);
}

// By halves, since a compiler follows a recursion only so far.
template <class List, class Asked> constexpr typename Asked::Total totalBetween(const List& list, int from, int to, Asked asked) {
  return to - from == 0   ? typename Asked::Total()
         : to - from == 1 ? total(list[from], asked)
                          : totalBetween(list, from, (from + to) / 2, asked) + totalBetween(list, (from + to) / 2, to, asked);
}

template <class T> struct Walk<Span<T>> {
  template <class Asked> static constexpr typename Asked::Total total(const Span<T>& it, Asked asked) { return totalBetween(it, 0, it.count, asked); }
};
template <class T> struct Walk<Few<T>> {
  template <class Asked> static constexpr typename Asked::Total total(const Few<T>& it, Asked asked) { return totalBetween(it, 0, it.count, asked); }
};
template <class T> struct Walk<Optional<T>> {
  template <class Asked> static constexpr typename Asked::Total total(const Optional<T>& it, Asked asked) {
    return it.isGiven ? making::total(it.piece, asked) : typename Asked::Total();
  }
};

template <> struct Walk<UsesPins> {
  template <class Asked> static constexpr typename Asked::Total total(const UsesPins& it, Asked asked, int index = 0) {
    return index == it.pins.count ? typename Asked::Total() : asked.of(UsesPin{it.pins[index], false}) + total(it, asked, index + 1);
  }
};
template <> struct Walk<OwnKey> {
  template <class Asked> static constexpr typename Asked::Total total(const OwnKey& it, Asked asked) { return asked.of(Owns<KeyName>{it.key, 1}); }
};
template <> struct Walk<OwnDial> {
  template <class Asked> static constexpr typename Asked::Total total(const OwnDial& it, Asked asked) { return asked.of(Owns<DialName>{it.dial, 1}); }
};
template <> struct Walk<OwnLamp> {
  template <class Asked> static constexpr typename Asked::Total total(const OwnLamp& it, Asked asked) { return asked.of(Owns<LampName>{it.lamp, 1}); }
};

template <class Wanted> struct IsA : Query<> {
  using Query::of;
  constexpr int of(const Wanted&) const { return 1; }
};

template <class Wanted, class Within> constexpr int countOf(const Within& within) { return total(within, IsA<Wanted>()); }

// For places that `test.holds` at: how many there are, and where the one is that has `before` others before it.
template <class Test> constexpr int countWhere(const Test& test, int from, int to) {
  return to - from == 0 ? 0 : to - from == 1 ? test.holds(from) : countWhere(test, from, (from + to) / 2) + countWhere(test, (from + to) / 2, to);
}

template <class Test> constexpr int placeWhere(const Test& test, int before, int from, int to) {
  return to - from <= 1 ? from
         : before < countWhere(test, from, (from + to) / 2)
             ? placeWhere(test, before, from, (from + to) / 2)
             : placeWhere(test, before - countWhere(test, from, (from + to) / 2), (from + to) / 2, to);
}

constexpr int lesser(int one, int other) { return one < other ? one : other; }
constexpr int greater(int one, int other) { return one > other ? one : other; }

}  // namespace making
}  // namespace box
