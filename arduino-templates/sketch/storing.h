// Has the compiler lay the pieces of a design out in flash, as the studio does for an image.
//
// A template cannot be handed a piece. So it is handed a type, always called `At`, whose get() fetches that piece.
#pragma once
#include "nesting.h"
#include "spelling.h"

namespace box {
namespace making {

// Its record() is the engine's form of the piece. There is one for each kind in stored-records.h.
template <class Piece, class At> struct Store;

// The same for a record that a design never writes, but may have need of. `At` is the box or a stage.
template <class Record, class At> struct Implied;

// Fetches the piece of one kind from a Step, a Part or a Puzzle.
template <class Kind, Kind kind, class At> struct Member;

template <class Record, class Inner> struct StoreMember {
  static constexpr Record record() { return Record(Store<typename Inner::Piece, Inner>::record()); }
};

// These two refuse a piece, in checks.h and in the exported spares.h.
template <class Piece, class At> struct Check {};
template <class Record, class At> struct NeedsSpares {};

template <int... index> struct Indexes {};
template <class First, class Second> struct Joined;
template <int... first, int... second> struct Joined<Indexes<first...>, Indexes<second...>> {
  typedef Indexes<first..., (int(sizeof...(first)) + second)...> All;
};
template <int count> struct Below : Joined<typename Below<count / 2>::All, typename Below<count - count / 2>::All> {};
template <> struct Below<1> { typedef Indexes<0> All; };
template <> struct Below<0> { typedef Indexes<> All; };

template <class T> constexpr int sizeOf(const Span<T>& list) { return list.count; }
template <class T> constexpr T itemOf(const Span<T>& list, int index) { return list[index]; }

struct OwnsLock : Query<> {
  using Query::of;
  constexpr int of(const Owns<LockName>&) const { return 1; }
};

struct PartsThat {
  Span<Part> parts;
  bool areLocks;
  constexpr int holds(int index) const { return (total(parts[index], OwnsLock()) > 0) == areLocks; }
  constexpr int count() const { return countWhere(*this, 0, parts.count); }
  constexpr Part operator[](int index) const { return parts[placeWhere(*this, index, 0, parts.count)]; }
};

// The locks come last, so that they hear every key.
constexpr Part itemOf(const Span<Part>& parts, int index) {
  return index < PartsThat{parts, false}.count() ? PartsThat{parts, false}[index] : PartsThat{parts, true}[index - PartsThat{parts, false}.count()];
}

template <class At, class Given, class T, T Given::*field> struct FieldOf {
  static constexpr T get() { return At::get().given.*field; }
};
template <class At> struct PieceIn {
  static constexpr decltype(At::get().piece) get() { return At::get().piece; }
};
template <class At, class T, int place> struct ItemOf {
  static constexpr int index = place;
  static constexpr T get() { return itemOf(At::get(), place); }
};

// Equal texts and lists are stored once.
template <class Item, class Plain, Plain... plain> struct Constants { static const Item items[sizeof...(plain)] PROGMEM; };
template <class Item, class Plain, Plain... plain> const Item Constants<Item, Plain, plain...>::items[sizeof...(plain)] PROGMEM = {plain...};

template <class Record, class... Each> struct Records { static constexpr Record items[sizeof...(Each)] PROGMEM = {Each::record()...}; };
template <class Record, class... Each> constexpr Record Records<Record, Each...>::items[sizeof...(Each)] PROGMEM;

template <class Record, class... Each> constexpr engine::List<const Record> listOf(Nth<true>) {
  return engine::List<const Record>(Records<Record, Each...>::items);
}
template <class Record, class...> constexpr engine::List<const Record> listOf(Nth<false>) { return {}; }

template <class Record, class Piece, class At, int... index> constexpr engine::List<const Record> storeEach(Indexes<index...>) {
  return listOf<Record, Store<Piece, ItemOf<At, Piece, index>>...>(Nth<(sizeof...(index) > 0)>());
}

template <class Record, class Piece, class At> constexpr engine::List<const Record> storeList() {
  return (void)Check<Span<Piece>, At>(), storeEach<Record, Piece, At>(typename Below<sizeOf(At::get())>::All());
}

// A list of those that say that they are needed.
template <class... All> struct Stores {};
template <class Record, class... Taken> constexpr engine::List<const Record> storeNeeded(Stores<Taken...>, Stores<>) {
  return listOf<Record, Taken...>(Nth<(sizeof...(Taken) > 0)>());
}
template <bool isNeeded, class Next, class... Taken> struct WithNeeded : Stores<Taken...> {};
template <class Next, class... Taken> struct WithNeeded<true, Next, Taken...> : Stores<Taken..., Next> {};
template <class Record, class... Taken, class Next, class... Rest> constexpr engine::List<const Record> storeNeeded(Stores<Taken...>, Stores<Next, Rest...>) {
  return storeNeeded<Record>(WithNeeded<Next::isNeeded, Next, Taken...>(), Stores<Rest...>());
}

template <class Record, class Stored> constexpr const Record* storeIf(Nth<true>) { return Records<Record, Stored>::items; }
template <class Record, class Stored> constexpr const Record* storeIf(Nth<false>) { return nullptr; }

template <class Record, class Piece, class At> constexpr const Record* storeOptional() {
  return storeIf<Record, Store<Piece, PieceIn<At>>>(Nth<At::get().isGiven>());
}

template <class Plain, class At> constexpr engine::List<const engine::Stored<Plain>> storeNumbers(Indexes<>) { return {}; }
template <class Plain, class At, int first, int... rest> constexpr engine::List<const engine::Stored<Plain>> storeNumbers(Indexes<first, rest...>) {
  return engine::List<const engine::Stored<Plain>>(Constants<engine::Stored<Plain>, Plain, Plain(At::get()[first]), Plain(At::get()[rest])...>::items);
}
template <class Plain, class At> constexpr engine::List<const engine::Stored<Plain>> storeNumbers() {
  return storeNumbers<Plain, At>(typename Below<At::get().count>::All());
}

template <class At> constexpr const char* storeText(Indexes<>, Nth<false>) { return nullptr; }
template <class At, int... index> constexpr const char* storeText(Indexes<index...>, Nth<true>) {
  static_assert(hasOnlyKnownLetters(At::get()), "A text has a character that the engine cannot show. Spell it with other letters.");
  return Constants<char, char, char(codeIn(At::get(), index))..., '\0'>::items;
}
template <class At> constexpr const char* storeText() {
  return storeText<At>(typename Below<lengthOf(At::get())>::All(), Nth<(At::get().count > 0)>());
}

// `Owner` tells one piece's working memory from another's.
template <class T, int count, class Owner> struct Ram { static T items[count]; };
template <class T, int count, class Owner> T Ram<T, count, Owner>::items[count];

template <class T, int count, class Owner> constexpr engine::List<T> ram(Nth<true>) { return engine::List<T>(Ram<T, count, Owner>::items); }
template <class T, int count, class Owner> constexpr engine::List<T> ram(Nth<false>) { return {}; }
template <class T, int count, class Owner> constexpr engine::List<T> ram() { return ram<T, count, Owner>(Nth<(count > 0)>()); }

}  // namespace making
}  // namespace box
