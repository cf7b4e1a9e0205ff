// A reverse geocache: the box must be carried to one place after another. Each game is one look at where it is.
// The places reached and the tries used outlast the power, since the box travels switched off.
#include "../board/checksum.h"
#include "../core/cue-player.h"
#include "../core/play-log.h"
#include "../core/position.h"
#include "../core/progress.h"

namespace cachesmith {

// A module's first fixes can be hundreds of metres out. One has settled after 3 good seconds, or 15 fair ones,
// in which it has not strayed. A good one may go as far as a car does.
const uint8_t SETTLED_POINTS = 15, GOOD_POINTS = 5, FAIR_POINTS = 1;
const uint8_t GOOD_STRAY_M = 100, FAIR_STRAY_M = 30;
// Some modules speak several times a second.
const Millis LEAST_BETWEEN_FIXES_MS = 900;
// As the search ends, a fix that is no older than this is better than none.
const Millis FRESH_MS = 30000;

static Stopwatch sinceBegin, sinceFix;
static bool isTelling;  // a cue is playing, after which the box waits again
static bool hasHadFix;
static uint8_t points;
static int32_t firstLatitude, firstLongitude;  // of the fixes that have earned them

static Outcome tell(const Cue& cue) {
  isTelling = true;
  background.stop();
  foreground.play(cue);
  return Outcome::Showing;
}

static void countTries(const Journey& game) {
  uint8_t used = playLog::standing().triesUsed;
  tallies.triesLeft = used < game.tries ? game.tries - used : 0;
}

static void __attribute__((noinline)) addAngle(Checksum& sum, uint32_t angle) {
  for (uint8_t left = sizeof angle; left > 0; left--, angle >>= 8) sum.add(angle);
}

// Progress belongs to the places that it was made on, whatever their radii. Release 0.1.0 did not note them, so its
// progress is taken to be this route's: the studio clears it where an upload changes the route.
static void claimProgress(const Journey& game) {
  Checksum sum;
  for (const Place& place : game.places) {
    addAngle(sum, place.latitude);
    addAngle(sum, place.longitude);
  }
  uint16_t check = sum.value != 0 ? sum.value : 1;
  playLog::Standing& standing = playLog::standing();
  if (standing.routeCheck == check) return;
  if (standing.routeCheck != 0) standing.triesUsed = standing.placesReached = 0;
  standing.routeCheck = check;
  playLog::save();
}

// At power-up already, since the next upload may come before any game.
static void listen(const Puzzle& puzzle) {
  static bool hasClaimed;
  if (!hasClaimed) claimProgress(puzzle.journey);
  hasClaimed = true;
}

static void begin(const Puzzle& puzzle) {
  const Journey& game = puzzle.journey;
  claimProgress(game);
  uint8_t reached = playLog::standing().placesReached;
  progress.level = reached < game.places.size() ? reached : 0;
  countTries(game);
  position.isNew = isTelling = hasHadFix = false;
  points = 0;
  sinceBegin.restart();
  if (game.tries != 0 && tallies.triesLeft == 0) tell(game.noTries);
}

static void takeFix() {
  position.isNew = false;
  if (position.quality < FixQuality::Fair) points = 0;
  if (position.quality == FixQuality::None || (hasHadFix && !sinceFix.hasRun(LEAST_BETWEEN_FIXES_MS))) return;
  hasHadFix = true;
  sinceFix.restart();
  if (position.quality == FixQuality::Poor) return;

  bool isGood = position.quality == FixQuality::Good;
  if (points == 0 || distanceTo(firstLatitude, firstLongitude) > (isGood ? GOOD_STRAY_M : FAIR_STRAY_M)) {
    points = 0;
    firstLatitude = position.latitude;
    firstLongitude = position.longitude;
  }
  points += isGood ? GOOD_POINTS : FAIR_POINTS;
}

static uint32_t metresTo(const Place& place) { return tallies.metres = distanceTo(place.latitude, place.longitude); }

static Outcome spendTry(const Journey& game) {
  if (game.tries != 0) {
    playLog::standing().triesUsed++;
    playLog::save();
  }
  countTries(game);
  return Outcome::Abandoned;
}

static Outcome arrive(const Journey& game) {
  if (++progress.level == game.places.size()) return Outcome::Won;
  playLog::standing().placesReached = progress.level;
  playLog::save();
  metresTo(game.places[progress.level]);
  return tell(game.arrived);
}

static Outcome update(const Puzzle& puzzle) {
  const Journey& game = puzzle.journey;
  if (isTelling) return foreground.isPlaying() ? Outcome::Waiting : Outcome::Dropped;
  position.isWanted = true;
  if (position.isNew) takeFix();
  bool isSettled = points >= SETTLED_POINTS;
  if (!isSettled && !sinceBegin.hasRun(game.fixTimeoutMs)) return Outcome::Showing;
  if (!hasHadFix || sinceFix.hasRun(FRESH_MS)) return tell(game.noFix);

  claimProgress(game);  // the log may have been cleared during the search
  const Place& place = game.places[progress.level];
  if (metresTo(place) <= place.radiusM) return arrive(game);
  // The distance from a fix that never settled is told, but costs nothing.
  return isSettled ? spendTry(game) : tell(design.stages[progress.stage].failed);
}

static void paint(const Puzzle&) {}

static bool isTouched(const Puzzle&) { return false; }

const PuzzleCode journeyPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr, listen};

}  // namespace cachesmith
