// A word to key in Morse, at the finder's own speed. It is right when it has the right number of marks, and every
// dash was clearly longer than every dot. The gaps do not count, so a beginner can look each letter up.
#include "../core/clock.h"
#include "../core/design.h"
#include "../core/keys.h"
#include "../core/morse-code.h"
#include "../core/scene.h"

namespace cachesmith {

static uint16_t position;
static uint8_t marks;
static bool hasBegun, isKeyDown, hasTooMany;
static Millis longestDot, shortestDash;
static Stopwatch sinceChange;

static void begin(const Puzzle& puzzle) {
  position = marks = longestDot = 0;
  shortestDash = FOREVER;
  hasBegun = isKeyDown = hasTooMany = false;
  morse::advance(puzzle.morseEntry.answer, position, marks);
}

static void noteMark(const MorseEntry& game, Millis ms) {
  if (marks == 0) hasTooMany = true;
  else if (morse::isDash(marks)) shortestDash = ms < shortestDash ? ms : shortestDash;
  else longestDot = ms > longestDot ? ms : longestDot;
  morse::advance(game.answer, position, marks);
}

static Outcome update(const Puzzle& puzzle) {
  const MorseEntry& game = puzzle.morseEntry;
  if (keys::hasChanged(game.key)) {
    if (isKeyDown) noteMark(game, sinceChange.elapsed() - keys::RELEASE_MS + 2 * TICK_MS);
    isKeyDown = keys::isOn(game.key);
    hasBegun = hasBegun || isKeyDown;
    sinceChange.restart();
    scene::touch();
  }
  if (!hasBegun || isKeyDown) return Outcome::Waiting;
  if (!sinceChange.hasRun(game.quietMs)) return Outcome::Showing;

  bool isRight = marks == 0 && !hasTooMany && shortestDash > longestDot + longestDot / 3;
  begin(puzzle);
  return isRight ? Outcome::Won : Outcome::WrongAnswer;
}

static void paint(const Puzzle& puzzle) {
  if (!isKeyDown) return;
  scene::light(puzzle.morseEntry.lamp, 0);
  scene::sound(0, puzzle.morseEntry.toneHz);
}

static bool isTouched(const Puzzle& puzzle) { return keys::wasPressed(puzzle.morseEntry.key); }

const PuzzleCode morseEntryPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr, true};

}  // namespace cachesmith
