#include "owed-win.h"

#include "clock.h"
#include "dials.h"
#include "game-flow.h"
#include "keys.h"
#include "locks.h"
#include "play-log.h"
#include "progress.h"
#include "stages.h"

namespace cachesmith {
namespace owedWin {

// With a number, this fits one byte of the log.
enum Kind : uint8_t {
  Locks = 0x00,      // the number has a bit for each; with none, nothing is owed
  Reward = 0x10,     // and those locks too
  Intro = 0x20,      // the cue of the stage with that number
  StageWon = 0x30,   // the same
  LastStage = 0x40,  // the same, and then the reward, as the win has not been counted yet
  Score = 0x80,      // the failed cue, with that score
};

const uint8_t NUMBER_BITS = 0x0F, HIGHEST_SCORE = 0x7F;
const uint8_t LAPSES_AFTER_8S_TIMES = 112;
static_assert(locks::MOST <= 4, "The locks must fit the number.");

static bool isFromBefore, isCueOwed, isCueGiven, isPhaseNew;
static uint8_t waited8STimes;
static Stopwatch awake;
// A bit for each lock.
static uint8_t owedLocks, locksToOpen, claimedLocks;

static uint8_t __attribute__((noinline)) debt() { return playLog::standing().owedWin; }

// A claim leads to the same byte again, so a latch that resets the board every time wears nothing.
static void keep(uint8_t owed) {
  if (debt() == owed) return;
  playLog::standing().owedWin = owed;
  playLog::save();
}

static bool isLastStageWon() { return progress.phase == Phase::Won && stages::firstUnsolved() == NONE; }

static void keepDebt() {
  // With no stage, the reward is there for the asking.
  if (playLog::isOwnersGame() || design.stages.size() == 0) return;
  uint8_t owed = Locks | owedLocks;
  Phase phase = progress.phase;
  uint8_t stage = progress.stage;
  if (!isCueOwed) return keep(owed);  // a rule has opened a lock, whatever cue is playing
  if (phase == Phase::Reward) owed |= Reward;
  else if (phase == Phase::Intro) owed = Intro | stage;
  else if (phase == Phase::Won) owed = (isLastStageWon() ? LastStage : StageWon) | stage;
  else if (phase == Phase::Failed && stage == design.scoreStage)
    owed = Score | (progress.level < HIGHEST_SCORE ? progress.level : HIGHEST_SCORE);
  keep(owed);
}

void begin() {
  isFromBefore = debt() != 0;
  awake.restart();
}

void update() {
  if (debt() == 0) {
    isFromBefore = false;  // the log may have been cleared
    if (owedLocks == 0) return;
  }
  if (awake.lap(8000)) lapsesAfter8S();
  // The cue opens most of them itself, and each should move only once.
  if (!isCueOwed) {
    locksToOpen |= claimedLocks;
    claimedLocks = 0;
  }
  if (playLog::isKept() || debt() == 0) {
    locks::openAll(locksToOpen);
    locksToOpen = 0;
  }
  if (!isUnclaimed() && !isCueOwed && locksToOpen == 0 && locks::haveAllHadTheirTime()) cancel();
}

bool isUnclaimed() { return isFromBefore; }

bool isClaimWanted() { return design.isClaimedByKnob ? dials::wasAnyTurned() : keys::wasPressed(ANY_KEY); }

static void __attribute__((noinline)) replayCue(Kind kind, uint8_t stage, uint8_t score) {
  playLog::noteGameResumed();
  if (kind == Reward || kind == LastStage) stages::noteSolvedBefore(design.stages.size());
  gameFlow::resumeAt(stage);
  if (kind == Score) {
    progress.level = score;
    gameFlow::enterFailed();
  } else if (kind != Intro) {
    progress.level = playLog::counts().bestScore;  // nobody has done better than a winner
    if (kind == Reward) gameFlow::beginReward();
    else gameFlow::enterWon();
  }
  noteCueOwed();
}

bool claim() {
  uint8_t owed = debt();
  uint8_t number = owed & (owed & Score ? HIGHEST_SCORE : NUMBER_BITS);
  Kind kind = Kind(owed - number);
  isFromBefore = false;
  if (kind <= Reward) claimedLocks = owedLocks = number;

  uint8_t count = design.stages.size();
  uint8_t stage = kind == Reward ? count - 1 : kind == Score ? uint8_t(design.scoreStage) : number;
  // An upload may have taken the stage away.
  if (kind == Locks || stage >= count) return false;
  replayCue(kind, stage, number);
  return true;
}

void cancel() {
  isFromBefore = false;
  owedLocks = locksToOpen = claimedLocks = 0;
  keep(0);
}

bool lapsesAfter8S() {
  if (!isUnclaimed() || ++waited8STimes < LAPSES_AFTER_8S_TIMES) return false;
  cancel();
  return true;
}

void noteCueOwed() {
  if (isCueOwed || isCueGiven || progress.phase == Phase::Reminding) return;
  // A cue in the middle of a puzzle cannot be played again. Its locks can be opened.
  if (progress.phase == Phase::Playing) return;
  isCueOwed = true;
  keepDebt();
}

void noteCueGiven() {
  if (isLastStageWon() && design.hasRewardPrize) return;
  isCueOwed = false;
  isCueGiven = true;
}

void keepCueOwed() {
  isCueGiven = false;
  noteCueOwed();
}

void noteNewPhase() {
  isCueOwed = isCueGiven = false;
  isPhaseNew = true;
}

uint8_t owedCue() {
  uint8_t owed = debt();
  return owed < Intro ? owed & Reward : owed;  // without its locks
}

bool isOwedFromItsStart(uint8_t cue) { return cue == Reward || (cue & ~NUMBER_BITS) == LastStage; }

void oweInstead(uint8_t cue) {
  if (cue == Reward) {
    playLog::noteGameResumed();
    playLog::noteWin();
  }
  keep(cue);
}

bool takeNewPhase() {
  bool wasNew = isPhaseNew;
  isPhaseNew = false;
  return wasNew;
}

void openWhenSaved(uint8_t lock) {
  uint8_t bit = locks::bitOf(lock);
  owedLocks |= bit;
  locksToOpen |= bit;
  claimedLocks &= ~bit;
  if (!isCueGiven || progress.phase == Phase::Playing) keepDebt();
}

void keepShut(uint8_t lock) { locksToOpen &= ~locks::bitOf(lock); }

bool isAnyLockBusy() { return (locksToOpen | claimedLocks) != 0 || locks::isAnyOpen(); }

}  // namespace owedWin
}  // namespace cachesmith
