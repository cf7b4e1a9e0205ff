// What the studio works out for an image, and a sketch must work out for itself, since its design may be changed.
#pragma once
#include "storing.h"

namespace box {
namespace making {

template <bool Prize::Given::*flag> struct PrizeThat : Query<> {
  using Query::of;
  constexpr int of(const Prize& prize) const { return prize.given.*flag; }
};

template <class Within> constexpr int owedPrizesIn(const Within& within) { return total(within, PrizeThat<&Prize::Given::isOwed>()); }
template <class Within> constexpr int repeatedPrizesIn(const Within& within) { return total(within, PrizeThat<&Prize::Given::isRepeated>()); }

// The last stage whose failed cue gives a prize.
constexpr uint8_t scoreStageOf(Span<Stage> stages) {
  return stages.count == 0                                         ? engine::NONE
         : owedPrizesIn(stages[stages.count - 1].given.failed) > 0 ? stages.count - 1
                                                                   : scoreStageOf(stages.between(0, stages.count - 1));
}

struct GoToReward : Query<> {
  using Query::of;
  constexpr int of(const Go& go) const { return go.given.stage == THE_REWARD; }
};

constexpr bool isGiven(const Text& text) { return text.count > 0; }
constexpr bool isGiven(DialName dial) { return dial != DialName(NONE); }

// A byte and a bit for each character.
constexpr int cellsFor(int columns, int rows) { return columns * rows * 9 / 8; }

struct KeptCounter : Query<> {
  using Query::of;
  constexpr int of(const Counter& counter) const { return counter.given.isKept; }
};

struct StayingKeys : Query<> {
  using Query::of;
  constexpr int of(const Side& side) const { return side.given.stayingKeys.count; }
};

template <class At> struct StageOfSide {
  static constexpr Stage get() { return box::design.given.stages[lesser(At::index, NUMBER_OF_STAGES - 1)]; }
};

struct RuleThatRemembers : Query<> {
  using Query::of;
  constexpr int of(const Rule& rule) const { return rule.given.when == When::Change || rule.given.when == When::Every; }
};

struct ValueInText : Query<> {
  using Query::of;
  constexpr int of(const TextPiece& piece) const { return piece.isValue; }
};

// Every screen has the degree sign by itself, so that alone needs no dots.
template <class Within> constexpr LetterSet lettersToDraw(const Within& within) {
  return countWhere(total(within, LettersOnScreens()), 1, LETTER_COUNT) > 0 ? total(within, LettersOnScreens()) : LetterSet();
}

template <int letter> struct StoreLetter {
  static constexpr engine::Letter record() {
    return {LETTERS[letter].code, LETTERS[letter].dots[0], LETTERS[letter].dots[1], LETTERS[letter].dots[2], LETTERS[letter].dots[3], LETTERS[letter].dots[4]};
  }
};

template <class At, int... index> constexpr engine::List<const engine::Letter> storeLetters(Indexes<index...>) {
  return listOf<engine::Letter, StoreLetter<placeWhere(lettersToDraw(At::get()), index, 0, LETTER_COUNT)>...>(Nth<(sizeof...(index) > 0)>());
}
template <class At> constexpr engine::List<const engine::Letter> storeLetters() {
  return storeLetters<At>(typename Below<countWhere(lettersToDraw(At::get()), 0, LETTER_COUNT)>::All());
}

}  // namespace making
}  // namespace box
