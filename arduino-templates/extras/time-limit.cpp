// A time limit for a stage or the whole box. It runs while the finder plays, and mistakes can cost time.
#include "time-limit.h"

#include "../core/clock.h"
#include "../core/design.h"
#include "../core/difficulty.h"
#include "../core/game-flow.h"
#include "../core/keeper.h"
#include "../core/scene.h"

namespace cachesmith {
namespace timeLimits {

const uint8_t STEP_MS = 10;
const int32_t TENTHS_IN_A_SECOND = 10000, MOST_TENTHS = MOST_SECONDS * TENTHS_IN_A_SECOND;

Countdown forBox, forStage;
static Stopwatch sinceBoxStep, sinceStageStep;

static bool isForStage(const Extra& limit) { return &limit != design.timeLimit; }

Countdown& countdownOf(const Extra& limit) { return isForStage(limit) ? forStage : forBox; }

// Where the box and the stage both have one, a text shows the one that ends first.
static void showTimeLeft(const Extra& changed) {
  uint16_t least = design.timeLimit ? forBox.secondsLeft : 0xFFFF;
  bool hasStageLimit = isForStage(changed) || (progress.phase != Phase::Choosing && design.stages[progress.stage].timeLimit);
  if (hasStageLimit && forStage.secondsLeft < least) least = forStage.secondsLeft;
  if (least != tallies.secondsLeft) scene::touch();
  tallies.secondsLeft = least;
}

static void use(const Extra& limit, int32_t tenths) {
  Countdown& countdown = countdownOf(limit);
  Millis allowedMs = limit.timeLimit.ms;
  int32_t allowed = 10 * (isForStage(limit) ? difficulty::time(allowedMs) : allowedMs);
  int32_t left = allowed - countdown.usedTenths - tenths;
  if (left > MOST_TENTHS) left = MOST_TENTHS;
  if (left < -MOST_TENTHS) left = -MOST_TENTHS;
  countdown.usedTenths = allowed - left;
  countdown.secondsLeft = left > 0 ? uint32_t(left + TENTHS_IN_A_SECOND - 1) / TENTHS_IN_A_SECOND : 0;
  showTimeLeft(limit);
}

void add(const Extra& limit, int16_t seconds) { use(limit, -TENTHS_IN_A_SECOND * seconds); }

static void tick(const Extra& limit, const Countdown& countdown) {
  bool isOfStage = isForStage(limit);
  if (isOfStage && progress.phase != Phase::Playing) return;
  if (!(isOfStage ? sinceStageStep : sinceBoxStep).lap(STEP_MS)) return;
  use(limit, countdown.isPaused ? 0 : uint32_t(countdown.speedPercent) * countdown.setSpeedPercent / 100);
  if (countdown.secondsLeft == 0) gameFlow::runOutOfTime();
}

static void hear(const Extra& limit, Event event) {
  Countdown& countdown = countdownOf(limit);
  if (event == Event::Begins) {
    countdown.usedTenths = 0;
    countdown.speedPercent = countdown.setSpeedPercent = 100;
    countdown.isPaused = false;
    use(limit, 0);
  } else if (event == Event::Mistake) {
    if (countdown.speedPercent < 10000) countdown.speedPercent += limit.timeLimit.mistakeSpeedsPercent;
    use(limit, 10 * limit.timeLimit.mistakeCostsMs);
  } else {
    tick(limit, countdown);
  }
}

// The clock of a stage stands still while the finder is at another.

static void keep(const Keeper& keeper, const Puzzle&) { keeper.forTimeLimit.notes[0] = forStage; }

static void resume(const Keeper& keeper, const Puzzle&) {
  const Extra* limit = design.stages[progress.stage].timeLimit;
  forStage = keeper.forTimeLimit.notes[0];
  use(*limit, 0);
}

}  // namespace timeLimits

const ExtraCode timeLimitExtra PROGMEM = {timeLimits::hear};
const KeeperCode forTimeLimitKeeper PROGMEM = {nullptr, timeLimits::keep, timeLimits::resume, nullptr, nullptr, nullptr, true};

}  // namespace cachesmith
