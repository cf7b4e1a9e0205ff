// A rhythm to knock, at any tempo: each gap counts only by its share of the longest.
#include <stdlib.h>

#include "../core/cue-player.h"
#include "../core/keys.h"
#include "../core/life.h"
#include "../core/tweaks.h"

namespace cachesmith {

const uint8_t MOST_GAPS = LONGEST_LESSON, FEWEST_GAPS = 3;

static uint16_t gaps[MOST_GAPS];
static uint8_t knockCount;
static Stopwatch sinceKnock;

// In 255ths.
static void toShares(const uint16_t* times, uint8_t count, uint8_t* shares) {
  uint16_t longest = 1;
  for (uint8_t index = 0; index < count; index++) {
    if (times[index] > longest) longest = times[index];
  }
  for (uint8_t index = 0; index < count; index++) shares[index] = times[index] * 255UL / longest;
}

static bool isRight(const Knock& game, const uint8_t* heard, uint8_t count) {
  tweaks::Lesson wanted = tweaks::lesson();
  if (!game.canBeTaught || wanted.length == 0) {
    uint16_t times[MOST_GAPS];
    wanted.length = game.gapsMs.size() < MOST_GAPS ? game.gapsMs.size() : MOST_GAPS;
    for (uint8_t index = 0; index < wanted.length; index++) times[index] = game.gapsMs[index];
    toShares(times, wanted.length, wanted.bytes);
  }
  if (count != wanted.length) return false;
  for (uint8_t index = 0; index < count; index++) {
    if (abs(heard[index] - wanted.bytes[index]) * 100U > game.tolerancePercent * 255U) return false;
  }
  return true;
}

static Outcome judge(const Knock& game) {
  uint8_t count = knockCount - 1;
  knockCount = 0;
  if (count == 0) return Outcome::Waiting;  // one knock is a falling twig
  if (count > MOST_GAPS) return Outcome::WrongAnswer;
  uint8_t heard[MOST_GAPS];
  toShares(gaps, count, heard);
  if (!life::isTeaching()) return isRight(game, heard, count) ? Outcome::Won : Outcome::WrongAnswer;
  if (count < FEWEST_GAPS) return Outcome::Dropped;
  tweaks::learn(heard, count);
  return Outcome::Won;
}

static void begin(const Puzzle&) { knockCount = 0; }

static Outcome update(const Puzzle& puzzle) {
  const Knock& game = puzzle.knock;
  if (!keys::wasPressed(game.key)) {
    if (knockCount == 0) return Outcome::Waiting;
    return sinceKnock.hasRun(game.quietMs) ? judge(game) : Outcome::Showing;
  }
  if (knockCount > 0 && knockCount <= MOST_GAPS) gaps[knockCount - 1] = sinceKnock.elapsed();
  if (knockCount < 255) knockCount++;
  sinceKnock.restart();
  foreground.play(game.knocked);
  return Outcome::Showing;
}

static void paint(const Puzzle&) {}

static bool isTouched(const Puzzle& puzzle) { return keys::wasPressed(puzzle.knock.key); }

const PuzzleCode knockPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr, true};

}  // namespace cachesmith
