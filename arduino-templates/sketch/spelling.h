// A sketch's texts are UTF-8. The engine wants a byte for each letter, and one or two for each value.
#pragma once
#include "letters.h"
#include "walks.h"

namespace box {
namespace making {

constexpr int LETTER_COUNT = sizeof LETTERS / sizeof *LETTERS;
// Every letter has a code, and a text ends at a zero. So this stands for a character that the engine lacks.
constexpr uint8_t NO_CODE = 0;

constexpr uint8_t codeOf(uint16_t character, int letter = 0) {
  return character < 0x80                         ? character
         : letter == LETTER_COUNT                 ? NO_CODE
         : LETTERS[letter].character == character ? LETTERS[letter].code
                                                  : codeOf(character, letter + 1);
}

struct Words {
  TextPiece piece;

  constexpr uint8_t byte(int place) const { return place < int(piece.bytes) ? piece.words[place] : 0; }
  // Whether a character begins there.
  constexpr int holds(int place) const { return (byte(place) & 0xC0) != 0x80; }
  constexpr uint16_t more(int place) const { return byte(place) & 0x3F; }
  constexpr uint16_t characterAt(int place) const {
    return byte(place) < 0x80   ? byte(place)
           : byte(place) < 0xE0 ? (byte(place) & 0x1F) << 6 | more(place + 1)
           : byte(place) < 0xF0 ? uint16_t(byte(place) & 0x0F) << 12 | more(place + 1) << 6 | more(place + 2)
                                : 0xFFFF;
  }
};

constexpr uint8_t codeOf(Value value) { return engine::FIRST_VALUE + uint8_t(value); }

constexpr int lengthOf(const TextPiece& piece) {
  return piece.isValue ? 1 + (codeOf(piece.value) >= engine::FIRST_LETTER) : countWhere(Words{piece}, 0, piece.bytes);
}

constexpr uint8_t codeIn(const TextPiece& piece, int index) {
  return piece.isValue ? (index + 1 < lengthOf(piece) ? engine::VALUE_MARK : codeOf(piece.value))
                       : codeOf(Words{piece}.characterAt(lengthOf(piece) == int(piece.bytes) ? index : placeWhere(Words{piece}, index, 0, piece.bytes)));
}

constexpr int lengthOf(const Text& text, int piece = 0) { return piece == text.count ? 0 : lengthOf(text[piece]) + lengthOf(text, piece + 1); }

constexpr uint8_t codeIn(const Text& text, int index, int piece = 0) {
  return index < lengthOf(text[piece]) ? codeIn(text[piece], index) : codeIn(text, index - lengthOf(text[piece]), piece + 1);
}

// A bit for each of LETTERS, and one after those for any other character beyond ASCII.
struct LetterSet {
  uint64_t low, high;

  constexpr LetterSet operator+(LetterSet other) const { return LetterSet{low | other.low, high | other.high}; }
  constexpr int holds(int letter) const { return (letter < 64 ? low >> letter : high >> (letter - 64)) & 1; }
};
static_assert(LETTER_COUNT < 128, "A LetterSet has 128 bits.");

constexpr LetterSet setOf(uint16_t character, int letter = 0) {
  return character < 0x80                                                  ? LetterSet()
         : letter < LETTER_COUNT && LETTERS[letter].character != character ? setOf(character, letter + 1)
         : letter < 64                                                     ? LetterSet{uint64_t(1) << (letter & 63), 0}
                                                                           : LetterSet{0, uint64_t(1) << (letter & 63)};
}

constexpr LetterSet lettersIn(const Words& words, int from, int to) {
  return to - from > 1                       ? lettersIn(words, from, (from + to) / 2) + lettersIn(words, (from + to) / 2, to)
         : to > from && words.holds(from) ? setOf(words.characterAt(from))
                                             : LetterSet();
}

struct LettersUsed : Query<LetterSet> {
  using Query::of;
  constexpr LetterSet of(const TextPiece& piece) const { return lettersIn(Words{piece}, 0, piece.bytes); }
};

struct LettersOnScreens : Query<LetterSet> {
  using Query::of;
  constexpr LetterSet of(const OnScreen& shown) const { return total(shown.text, LettersUsed()); }
};

constexpr bool hasOnlyKnownLetters(const Text& text) { return !total(text, LettersUsed()).holds(LETTER_COUNT); }

// The first of LETTERS is the degree sign, and those of Morse come next.
constexpr bool hasOnlyMorseLetters(const Text& text) { return countWhere(total(text, LettersUsed()), 1 + MORSE_LETTER_COUNT, LETTER_COUNT) == 0; }

}  // namespace making
}  // namespace box
