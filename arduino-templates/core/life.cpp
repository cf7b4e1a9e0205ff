#include "life.h"

#include "cue-player.h"
#include "keys.h"
#include "locks.h"
#include "patience.h"

namespace cachesmith {

Progress progress;

namespace life {

static const Stage& stage() { return design.stages[progress.stage]; }
static const Puzzle& puzzle() { return *stage().puzzle; }

// Every change of phase silences the one before.
static void enter(Phase phase) {
  progress.phase = phase;
  foreground.stop();
  background.stop();
}

static void enter(Phase phase, const Cue& cue) {
  enter(phase);
  foreground.play(cue);
}

static void awaitStart() {
  enter(Phase::Waiting);
  progress.stage = progress.level = 0;
  foreground.loop(design.waiting);
}

static void beginStage(uint8_t index) {
  progress.stage = index;
  progress.level = 0;
  if (index < design.stages.size()) enter(Phase::Intro, stage().intro);
  else enter(Phase::Reward, design.reward);
}

static void beginPuzzle() {
  enter(Phase::Playing);
  background.loop(stage().background);
  puzzle().code->begin(puzzle());
}

static void goOnAfterFailure() {
  if (stage().afterFailure == AfterFailure::StartOver) return awaitStart();
  if (stage().afterFailure == AfterFailure::RetryStage) progress.level = 0;
  beginPuzzle();
}

// Still true in the tick in which a press closes a lock, so that the press does not start a game too.
static bool wasLockOpen;

static bool isStartWanted() {
  if (wasLockOpen || locks::isAnyOpen()) return false;
  // With no stage to solve either, starting unasked would give the reward away.
  if (design.startKey == NONE) return design.stages.size() > 0;
  return keys::wasPressed(design.startKey);
}

// Any key starts a game, unless a start is all that stands between the finder and the reward.
static void wakeUp() {
  if (design.stages.size() > 0 ? keys::wasPressed(ANY_KEY) : isStartWanted()) beginStage(0);
  else awaitStart();
}

// Returns whether the puzzle is showing something.
static bool play() {
  Outcome outcome = puzzle().code->update(puzzle());
  if (outcome == Outcome::Won) enter(Phase::Won, stage().won);
  if (outcome == Outcome::Lost || outcome == Outcome::Abandoned) enter(Phase::Failed, stage().failed);
  if (outcome == Outcome::Abandoned) patience::noteAbsence();
  return outcome != Outcome::Waiting;
}

static void goOnAfterCue() {
  switch (progress.phase) {
    case Phase::Intro: return beginPuzzle();
    case Phase::Failed: return goOnAfterFailure();
    case Phase::Won: return beginStage(progress.stage + 1);
    default: return awaitStart();
  }
}

void begin() {
  patience::noteFinder();
  enter(Phase::PowerOn, design.powerOn);
}

// The phase changes at most once a tick, so one press never does two things.
void update(bool hasHostSpoken) {
  if (keys::hasAnyChanged()) patience::noteFinder();
  if (hasHostSpoken) patience::noteHost();
  foreground.update();
  background.update();

  bool isTalking = true;
  if (progress.phase == Phase::Asleep) {
    if (keys::wasPressed(ANY_KEY) || hasHostSpoken) wakeUp();
    return;
  } else if (progress.phase == Phase::Waiting) {
    isTalking = isStartWanted();
    if (isTalking) beginStage(0);
  } else if (progress.phase == Phase::Playing) {
    isTalking = play();
  } else if (foreground.isPlaying()) {
    isTalking = false;
  } else {
    goOnAfterCue();
  }

  isTalking = isTalking || foreground.hasNews() || background.hasNews();
  wasLockOpen = locks::isAnyOpen();
  if (patience::hasRunOut(isTalking) && !wasLockOpen) enter(Phase::Asleep);
}

void paint() {
  background.paint();
  if (progress.phase == Phase::Playing) puzzle().code->paint(puzzle());
  foreground.paint();
}

}  // namespace life
}  // namespace cachesmith
