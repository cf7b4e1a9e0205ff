// A reverse geocache: the box must be carried to one place after another. Each game is one look at where it is.
// The places reached and the tries used outlast the power, since the box travels switched off.
#include "../core/cue-player.h"
#include "../core/play-log.h"
#include "../core/position.h"
#include "../core/progress.h"

namespace cachesmith {

static Stopwatch sinceBegin;
static bool isTelling;  // a cue is playing, after which the box waits again

static Outcome tell(const Cue& cue) {
  isTelling = true;
  background.stop();
  foreground.play(cue);
  return Outcome::Showing;
}

static void countTries(const Journey& game) {
  uint8_t used = playLog::standing().triesUsed;
  tally.triesLeft = used < game.tries ? game.tries - used : 0;
}

static void begin(const Puzzle& puzzle) {
  const Journey& game = puzzle.journey;
  uint8_t reached = playLog::standing().placesReached;
  progress.level = reached < game.places.size() ? reached : 0;
  countTries(game);
  position.isNew = isTelling = false;
  sinceBegin.restart();
  if (game.tries != 0 && tally.triesLeft == 0) tell(game.noTries);
}

static uint32_t metresTo(const Place& place) { return tally.metres = distanceTo(place.latitude, place.longitude); }

static Outcome update(const Puzzle& puzzle) {
  const Journey& game = puzzle.journey;
  if (isTelling) return foreground.isPlaying() ? Outcome::Waiting : Outcome::Dropped;
  if (!position.isNew) return sinceBegin.hasRun(game.fixTimeoutMs) ? tell(game.noFix) : Outcome::Showing;

  playLog::Standing& standing = playLog::standing();
  const Place& place = game.places[progress.level];
  if (metresTo(place) > place.radiusM) {
    if (game.tries != 0) {
      standing.triesUsed++;
      playLog::save();
    }
    countTries(game);
    return Outcome::Abandoned;
  }
  if (++progress.level == game.places.size()) return Outcome::Won;
  standing.placesReached = progress.level;
  playLog::save();
  metresTo(game.places[progress.level]);
  return tell(game.arrived);
}

static void paint(const Puzzle&) {}

static bool isTouched(const Puzzle&) { return false; }

const PuzzleCode journeyPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr};

}  // namespace cachesmith
