// After a game, a press shows its coordinates or its code again. Only the steps that gave those are played, so no
// lock or relay moves, and nothing is counted.
#include "../core/cue-player.h"
#include "../core/game-flow.h"
#include "../core/inactivity.h"
#include "../core/keys.h"
#include "../core/prize.h"

namespace cachesmith {

// Dark between two steps, which may give the same digit.
const Millis PAUSE_MS = 400;
// Short of sleep, there are three ways to the next game: a long press, a long wait, and very many presses.
const Millis LONG_PRESS_MS = 2500;
const Millis LONGEST_WAIT_MS = 300000;
const uint8_t MOST_SHOWINGS = 12;

static uint8_t stepCount, nextStep, showings;
static bool isForAScore, isShowing;
static Stopwatch sincePress, sinceStep;

static void takeNote(const Reminder& reminder) {
  const Step* step = prize::newestToRepeat;
  if (!step) return;
  prize::newestToRepeat = nullptr;
  sinceStep.restart();
  if (progress.phase == Phase::Playing || progress.phase == Phase::Failed) isForAScore = true;
  for (uint8_t index = 0; index < stepCount; index++) {
    if (reminder.steps[index] == step) return;
  }
  if (stepCount < reminder.steps.size()) reminder.steps[stepCount++] = step;
}

static void beginShowing() {
  if (showings++ == MOST_SHOWINGS) return gameFlow::restart();
  nextStep = 0;
  isShowing = true;
  foreground.stop();
}

static void goOnShowing(const Reminder& reminder) {
  if (foreground.isPlaying() && !foreground.hasNews()) return;
  inactivity::noteHost();  // or the box could fall asleep between two steps
  if (foreground.isPlaying() || !sinceStep.hasRun(PAUSE_MS)) return;
  isShowing = nextStep < stepCount;
  if (isShowing) foreground.playStep(*reminder.steps[nextStep++]);
  else foreground.loop(design.waiting);
}

static void remind(const Reminder& reminder) {
  if (isShowing) goOnShowing(reminder);
  if (keys::wasPressed(ANY_KEY)) {
    sincePress.restart();
    if (!isShowing) beginShowing();
    return;
  }
  // Judged as it is let go, since a switch that stays on is no long press.
  bool wasPressLong = keys::hasAnyChanged() && showings > 0 && sincePress.hasRun(LONG_PRESS_MS);
  bool isLeftAlone = sincePress.hasRun(LONGEST_WAIT_MS) && !(isShowing && foreground.hasNews());
  if (wasPressLong || isLeftAlone) gameFlow::restart();
}

static void takeOver() {
  if (stepCount == 0 || (progress.phase == Phase::Failed && !isForAScore)) return;
  gameFlow::beginReminding();
  showings = 0;
  isShowing = false;
  sincePress.restart();
  // The press that has ended the reward asks for the prize, unless it has only just sent that away.
  if (keys::wasPressed(ANY_KEY) && sinceStep.hasRun(PAUSE_MS)) beginShowing();
}

static void hear(const Extra& extra, Event event) {
  if (event == Event::GameEnds) return takeOver();
  takeNote(extra.reminder);
  switch (progress.phase) {
    case Phase::Reminding: return remind(extra.reminder);
    case Phase::Reward:
      if (foreground.isLooping() && keys::wasPressed(ANY_KEY)) takeOver();
      break;
    case Phase::Waiting:
    case Phase::Asleep:
      stepCount = 0;
      isForAScore = false;
      break;
    default: break;
  }
}

const ExtraCode reminderExtra PROGMEM = {hear};

}  // namespace cachesmith
