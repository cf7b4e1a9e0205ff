// After too many wrong answers the box refuses to play for a while.
// It has no clock that runs without power, so cutting the power makes the wait begin again.
#include "../core/clock.h"
#include "../core/design.h"
#include "../core/game-flow.h"
#include "../core/inactivity.h"
#include "../core/play-log.h"
#include "../core/scene.h"

namespace cachesmith {

static Stopwatch served;

static bool isOpenToFinders(Phase phase) {
  return phase == Phase::Waiting || phase == Phase::Choosing || phase == Phase::Intro || phase == Phase::NotReady ||
         phase == Phase::Playing;
}

static void hear(const Extra& extra, Event) {
  const LockOut& lockOut = extra.lockOut;
  uint8_t& wrongAnswers = playLog::standing().wrongAnswers;
  bool isDue = wrongAnswers >= lockOut.afterFailures;
  if (isDue && isOpenToFinders(progress.phase) && !playLog::isAnswerInDoubt() && !playLog::isOwnersGame()) {
    gameFlow::interrupt(Phase::LockedOut, lockOut.cue);
    served.restart();
  }
  if (progress.phase != Phase::LockedOut) return;

  inactivity::noteHost();  // asleep, it could not count the time
  if (!isDue) return gameFlow::restart();  // the failures were a stuck key's, or the log was cleared
  if (served.hasRun(lockOut.ms)) {
    wrongAnswers = 0;
    playLog::save();
    return gameFlow::restart();
  }
  uint16_t secondsLeft = (lockOut.ms - served.elapsed() + 999) / 1000;
  if (secondsLeft != tallies.secondsLeft) scene::touch();
  tallies.secondsLeft = secondsLeft;
}

const ExtraCode lockOutExtra PROGMEM = {hear};

}  // namespace cachesmith
