// A time limit for a stage or the whole box. It runs while the finder plays, and mistakes can cost time.
#include "../core/clock.h"
#include "../core/design.h"
#include "../core/difficulty.h"
#include "../core/game-flow.h"
#include "../core/scene.h"

namespace cachesmith {

const uint8_t STEP_MS = 10;

struct Countdown {
  Millis usedTenths;  // of a millisecond
  uint16_t speedPercent;
  uint16_t secondsLeft;
  Stopwatch sinceStep;
};

static Countdown forBox, forStage;

// Where the box and the stage both have one, a text shows the one that ends first.
static void showTimeLeft() {
  uint16_t least = design.timeLimit ? forBox.secondsLeft : 0xFFFF;
  if (design.stages[progress.stage].timeLimit && forStage.secondsLeft < least) least = forStage.secondsLeft;
  if (least != tallies.secondsLeft) scene::touch();
  tallies.secondsLeft = least;
}

static void hear(const Extra& extra, Event event) {
  const TimeLimit& limit = extra.timeLimit;
  bool isForStage = &extra != design.timeLimit;
  Countdown& countdown = isForStage ? forStage : forBox;
  if (event == Event::Begins) {
    countdown.usedTenths = 0;
    countdown.speedPercent = 100;
  } else if (event == Event::Mistake) {
    countdown.usedTenths += 10 * limit.mistakeCostsMs;
    if (countdown.speedPercent < 10000) countdown.speedPercent += limit.mistakeSpeedsPercent;
  } else {
    if ((isForStage && progress.phase != Phase::Playing) || !countdown.sinceStep.lap(STEP_MS)) return;
    countdown.usedTenths += countdown.speedPercent;
  }

  Millis allowedMs = limit.ms;
  Millis allowedTenths = 10 * (isForStage ? difficulty::time(allowedMs) : allowedMs);
  countdown.secondsLeft = countdown.usedTenths < allowedTenths ? (allowedTenths - countdown.usedTenths + 9999) / 10000 : 0;
  showTimeLeft();
  if (event == Event::Tick && countdown.secondsLeft == 0) gameFlow::runOutOfTime();
}

const ExtraCode timeLimitExtra PROGMEM = {hear};

}  // namespace cachesmith
