#include "life.h"

#include "cue-player.h"
#include "keys.h"
#include "locks.h"
#include "patience.h"
#include "play-log.h"
#include "stages.h"
#include "wiring-test.h"

namespace cachesmith {

Progress progress;
Tally tally;

namespace life {

// Still true in the tick in which a press closes a lock, so that the press does not start a game too.
static bool wasLockOpen;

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

static void dropGame(Phase phase) {
  if (progress.phase == Phase::Testing && phase != Phase::Testing) wiringTest::end();
  playLog::noteGameOver();
  enter(phase);
  progress.stage = progress.level = 0;
  stages::forgetSolved();
}

static void awaitStart() {
  dropGame(Phase::Waiting);
  foreground.loop(design.waiting);
}

static void beginStage(uint8_t index) {
  progress.stage = index;
  progress.level = 0;
  enter(Phase::Intro, stage().intro);
}

static void beginNextStage() {
  uint8_t next = stages::firstUnsolved();
  if (next == NONE) {
    playLog::noteWin();
    return enter(Phase::Reward, design.reward);
  }
  if (design.stageOrder == StageOrder::InOrder) return beginStage(next);
  enter(Phase::Choosing);
  stages::resetReadiness();
  foreground.loop(design.choosing);
}

static void beginPuzzle() {
  enter(Phase::Playing);
  background.loop(stage().background);
  puzzle().code->begin(puzzle());
}

static void beginPuzzleWhenReady() {
  stages::resetReadiness();
  if (stages::isReady(progress.stage)) return beginPuzzle();
  enter(Phase::NotReady);
  foreground.loop(stage().notReady);
}

static void goOnAfterFailure() {
  if (stage().afterFailure == AfterFailure::StartOver) return awaitStart();
  if (stage().afterFailure == AfterFailure::RetryStage) progress.level = 0;
  beginPuzzleWhenReady();
}

static void goOnAfterCue() {
  switch (progress.phase) {
    // A stage that was chosen was ready then, and the touch that chose it may be its first move.
    case Phase::Intro: return design.stageOrder == StageOrder::AnyOrder ? beginPuzzle() : beginPuzzleWhenReady();
    case Phase::Failed: return goOnAfterFailure();
    case Phase::Won: return beginNextStage();
    default: return awaitStart();
  }
}

static bool isStartWanted() {
  if (wasLockOpen || locks::isAnyOpen()) return false;
  // With no stage to solve either, starting unasked would give the reward away.
  if (design.startKey == NONE) return design.stages.size() > 0;
  return keys::wasPressed(design.startKey);
}

static void beginGame() {
  // A box that starts by itself has had no finder yet.
  if (keys::wasPressed(ANY_KEY)) playLog::noteTouch();
  beginNextStage();
}

// Any key starts a game, unless a start is all that stands between the finder and the reward.
static void wakeUp() {
  if (design.stages.size() > 0 ? keys::wasPressed(ANY_KEY) : isStartWanted()) beginGame();
  else awaitStart();
}

static void letFinderChoose() {
  uint8_t chosen = stages::touched();
  if (chosen != NONE) {
    playLog::noteTouch();
    return beginStage(chosen);
  }
  stages::watchReadiness();
  uint8_t unready = stages::firstUnready();
  if (unready != NONE && !background.isPlaying()) background.loop(design.stages[unready].notReady);
  if (unready == NONE && background.isPlaying()) background.stop();
}

// Returns whether the puzzle is showing something.
static bool play() {
  if (keys::hasAnyChanged()) playLog::noteTouch();
  Outcome outcome = puzzle().code->update(puzzle());
  playLog::noteLevel();
  if (outcome == Outcome::Won) {
    stages::noteSolved(progress.stage);
    enter(Phase::Won, stage().won);
  }
  if (outcome == Outcome::Lost || outcome == Outcome::Abandoned) {
    playLog::noteLoss();
    enter(Phase::Failed, stage().failed);
  }
  if (outcome == Outcome::Abandoned) patience::noteAbsence();
  return outcome == Outcome::Showing;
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

  Phase before = progress.phase;
  bool isShowing = false;
  switch (before) {
    case Phase::Asleep:
      if (keys::wasPressed(ANY_KEY) || hasHostSpoken) wakeUp();
      return;
    case Phase::Waiting:
      if (isStartWanted()) beginGame();
      break;
    case Phase::Choosing:
      letFinderChoose();
      break;
    case Phase::NotReady:
      stages::watchReadiness();
      if (stages::isReady(progress.stage)) beginPuzzle();
      break;
    case Phase::Playing:
      isShowing = play();
      break;
    case Phase::Testing:
      break;
    default:
      if (!foreground.isPlaying()) goOnAfterCue();
  }

  bool isTalking = isShowing || progress.phase != before || foreground.hasNews() || background.hasNews();
  wasLockOpen = locks::isAnyOpen();
  if (patience::hasRunOut(isTalking) && !wasLockOpen) dropGame(Phase::Asleep);
}

void paint() {
  stages::paintProgress();
  background.paint();
  if (progress.phase == Phase::Playing) puzzle().code->paint(puzzle());
  foreground.paint();
  wiringTest::paint();
}

bool jumpTo(uint8_t index) {
  if (index > design.stages.size()) return false;
  dropGame(Phase::Waiting);
  playLog::noteOwner();
  patience::noteFinder();
  for (uint8_t before = 0; before < index; before++) stages::noteSolved(before);
  if (index < design.stages.size()) beginStage(index);
  else beginNextStage();
  return true;
}

void restart() { awaitStart(); }

bool test(Probe probe, uint8_t number, uint32_t value) {
  if (!wiringTest::set(probe, number, value)) return false;
  dropGame(Phase::Testing);
  return true;
}

}  // namespace life
}  // namespace cachesmith
