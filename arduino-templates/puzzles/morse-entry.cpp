// A word to key in Morse, at the finder's own speed. It is right when it has the right number of marks, and every
// dash was clearly longer than every dot. The gaps do not count, so a beginner can look each letter up.
// Marks that begin before the stage's turn are early, and the word is right with or without them.
#include "../core/clock.h"
#include "../core/design.h"
#include "../core/keeper.h"
#include "../core/keys.h"
#include "../core/morse-code.h"
#include "../core/scene.h"
#include "shared/entry-length.h"

namespace cachesmith {

// A mark that is longer still is no Morse, and counts as this long.
const uint16_t LONGEST_MARK_MS = 30000;

namespace {

// Holds the marks that were keyed against those of the word.
class Comparison {
 public:
  void begin(const MorseEntry& game) {
    position = marks = longestDot = 0;
    shortestDash = 0xFFFF;
    hasTooMany = false;
    morse::advance(game.answer, position, marks);
  }

  void noteMark(const MorseEntry& game, uint16_t ms) {
    if (marks == 0) hasTooMany = true;
    else if (morse::isDash(marks)) shortestDash = ms < shortestDash ? ms : shortestDash;
    else longestDot = ms > longestDot ? ms : longestDot;
    morse::advance(game.answer, position, marks);
  }

  bool isRight() const { return marks == 0 && !hasTooMany && shortestDash > longestDot + longestDot / 3; }

 private:
  uint16_t position;
  uint8_t marks;
  bool hasTooMany;
  uint16_t longestDot, shortestDash;
};

}  // namespace

static Comparison withEarlyMarks, withoutEarlyMarks;
static Comparison withLastEarlyMark;  // one press may start the box, and the next both choose the stage and begin the word
static const MorseEntry* listener;  // the stage that has heard early marks, if any has
static bool hasBegun;               // with a mark that was not early
static bool isKeyDown;
static uint8_t markCount;
static Stopwatch sinceChange;

static void forgetMarks(const MorseEntry& game) {
  withEarlyMarks.begin(game);
  withoutEarlyMarks.begin(game);
  withLastEarlyMark.begin(game);
  listener = nullptr;
  hasBegun = isKeyDown = false;
  markCount = 0;
}

static void forgetUnlessEarly(const MorseEntry& game) {
  if (listener != &game || hasBegun || sinceChange.hasRun(game.quietMs)) forgetMarks(game);
}

static void followKey(const MorseEntry& game) {
  if (isKeyDown) {
    uint16_t ms = sinceChange.hasRun(LONGEST_MARK_MS) ? LONGEST_MARK_MS : sinceChange.elapsed();
    ms -= keys::RELEASE_MS - keys::PRESS_MS;
    withEarlyMarks.noteMark(game, ms);
    withLastEarlyMark.noteMark(game, ms);
    if (hasBegun) withoutEarlyMarks.noteMark(game, ms);
    if (markCount < 255) markCount++;
  }
  isKeyDown = keys::isOn(game.key);
  sinceChange.restart();
  scene::touch();
}

static void listen(const Puzzle& puzzle) {
  const MorseEntry& game = puzzle.morseEntry;
  if (!keys::hasChanged(game.key)) return;
  forgetUnlessEarly(game);
  listener = &game;
  if (keys::isOn(game.key)) withLastEarlyMark.begin(game);
  followKey(game);
}

static void begin(const Puzzle& puzzle) {
  forgetUnlessEarly(puzzle.morseEntry);
  noteEntryLength(markCount);
}

static Outcome takeMarks(const MorseEntry& game) {
  if (keys::hasChanged(game.key)) {
    followKey(game);
    hasBegun = hasBegun || isKeyDown;
  }
  if (isKeyDown) return Outcome::Waiting;
  if (!hasBegun) {
    if (listener) forgetUnlessEarly(game);  // early marks alone are no try
    return Outcome::Waiting;
  }
  if (!sinceChange.hasRun(game.quietMs)) return Outcome::Showing;

  bool isRight = withEarlyMarks.isRight() || withLastEarlyMark.isRight() || withoutEarlyMarks.isRight();
  forgetMarks(game);
  return isRight ? Outcome::Won : Outcome::WrongAnswer;
}

static Outcome update(const Puzzle& puzzle) {
  Outcome outcome = takeMarks(puzzle.morseEntry);
  if (outcome != Outcome::Won) noteEntryLength(markCount);
  return outcome;
}

static void paint(const Puzzle& puzzle) {
  if (!isKeyDown) return;
  scene::light(puzzle.morseEntry.lamp, 0);
  scene::sound(0, puzzle.morseEntry.toneHz);
}

static bool isTouched(const Puzzle& puzzle) { return keys::wasPressed(puzzle.morseEntry.key); }

const PuzzleCode morseEntryPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr, listen};

// Where stages run side by side, a word that has begun gets its verdict first.

static bool isQuiet(const Keeper&, const Puzzle&) { return !hasBegun; }

static void forgetWord(const Keeper&, const Puzzle& puzzle) { forgetMarks(puzzle.morseEntry); }

const KeeperCode forMorseEntryKeeper PROGMEM = {isQuiet, forgetWord, forgetWord};

}  // namespace cachesmith
