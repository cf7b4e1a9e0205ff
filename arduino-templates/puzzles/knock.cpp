// A rhythm to knock, at any tempo: each gap counts only by its share of the longest.
// Knocks that come before the stage's turn are early, and the rhythm is right with or without them.
#include <stdlib.h>
#include <string.h>

#include "../core/checksum.h"
#include "../core/cue-player.h"
#include "../core/keys.h"
#include "../core/life.h"
#include "../core/tweaks.h"

namespace cachesmith {

const uint8_t MOST_GAPS = LONGEST_TAUGHT_ANSWER, FEWEST_GAPS = 3;

static uint16_t gaps[MOST_GAPS];  // the newest last
static uint8_t knockCount, earlyCount;
static Stopwatch sinceKnock;

// In 255ths.
static void toShares(const uint16_t* times, uint8_t count, uint8_t* shares) {
  uint16_t longest = 1;
  for (uint8_t index = 0; index < count; index++) {
    if (times[index] > longest) longest = times[index];
  }
  for (uint8_t index = 0; index < count; index++) shares[index] = times[index] * 255UL / longest;
}

static void lastShares(uint8_t count, uint8_t* shares) { toShares(gaps + MOST_GAPS - count, count, shares); }

static bool isRight(const Knock& game) {
  tweaks::TaughtAnswer wanted = tweaks::taughtAnswer();
  if (!game.canBeTaught || wanted.length == 0) {
    uint16_t times[MOST_GAPS];
    wanted.length = game.gapsMs.size() < MOST_GAPS ? game.gapsMs.size() : MOST_GAPS;
    for (uint8_t index = 0; index < wanted.length; index++) times[index] = game.gapsMs[index];
    toShares(times, wanted.length, wanted.bytes);
  }
  if (knockCount <= wanted.length || knockCount - earlyCount > wanted.length + 1) return false;
  uint8_t heard[MOST_GAPS];
  lastShares(wanted.length, heard);
  for (uint8_t index = 0; index < wanted.length; index++) {
    if (abs(heard[index] - wanted.bytes[index]) * 100U > game.tolerancePercent * 255U) return false;
  }
  return true;
}

static Outcome learn(uint8_t count) {
  if (count > MOST_GAPS) return Outcome::WrongAnswer;
  if (count < FEWEST_GAPS) return Outcome::Dropped;
  uint8_t heard[MOST_GAPS];
  lastShares(count, heard);
  tweaks::learn(heard, count);
  return Outcome::Won;
}

static Outcome judge(const Knock& game) {
  // One knock is a falling twig, and early ones alone are no try.
  if (knockCount == 1 || knockCount == earlyCount) return Outcome::Waiting;
  if (life::isTeaching()) return learn(knockCount - 1);
  return isRight(game) ? Outcome::Won : Outcome::WrongAnswer;
}

static void forgetKnocks() { knockCount = earlyCount = 0; }

static void noteKnock() {
  memmove(gaps, gaps + 1, sizeof gaps - sizeof gaps[0]);
  gaps[MOST_GAPS - 1] = sinceKnock.elapsed();
  if (knockCount < 255) knockCount++;
  sinceKnock.restart();
}

static bool hasEarlyKnocks(const Knock& game) { return knockCount == earlyCount && !sinceKnock.hasRun(game.quietMs); }

static void listen(const Puzzle& puzzle) {
  if (!keys::wasPressed(puzzle.knock.key)) return;
  if (!hasEarlyKnocks(puzzle.knock)) forgetKnocks();
  noteKnock();
  earlyCount = knockCount;
}

static void begin(const Puzzle& puzzle) {
  if (!hasEarlyKnocks(puzzle.knock) || life::isTeaching()) forgetKnocks();
  if (knockCount > 0) foreground.play(puzzle.knock.knocked);
}

static Outcome update(const Puzzle& puzzle) {
  const Knock& game = puzzle.knock;
  if (keys::wasPressed(game.key)) {
    noteKnock();
    foreground.play(game.knocked);
  }
  if (knockCount == 0) return Outcome::Waiting;
  if (!sinceKnock.hasRun(game.quietMs)) return Outcome::Showing;
  Outcome outcome = judge(game);
  forgetKnocks();
  return outcome;
}

static void paint(const Puzzle&) {}

static bool isTouched(const Puzzle& puzzle) { return keys::wasPressed(puzzle.knock.key); }

static uint16_t teachableAnswerCheck(const Puzzle& puzzle) {
  if (!puzzle.knock.canBeTaught) return 0;
  Checksum sum;
  for (uint16_t ms : puzzle.knock.gapsMs) {
    sum.add(ms);
    sum.add(ms >> 8);
  }
  return sum.value;
}

const PuzzleCode knockPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr, listen, teachableAnswerCheck};

}  // namespace cachesmith
