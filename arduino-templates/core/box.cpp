#include "box.h"

#include "../board/power.h"
#include "../board/timers.h"
#include "../board/uart.h"
#include "clock.h"
#include "counts.h"
#include "dice.h"
#include "keys.h"
#include "life.h"
#include "link.h"
#include "locks.h"
#include "scene.h"
#include "seal.h"
#include "tweaks.h"

namespace cachesmith {

const Seal* seal;

namespace box {

// After a pin has stirred it, a sleeping box listens this long for a press or a request.
const Millis LISTEN_MS = 500;

static void tellParts(const Stored<PartCode::Action> PartCode::*which) {
  for (const Part& part : design.parts) {
    const PartCode* code = part.code;
    PartCode::Action action = code->*which;
    if (action) action(part);
  }
}

static bool mustAskParts() {
  for (const Part& part : design.parts) {
    if (part.code->hasNewPress) return true;
  }
  return false;
}

static bool hasAnyPartNewPress() {
  for (const Part& part : design.parts) {
    if (part.code->hasNewPress && part.code->hasNewPress(part)) return true;
  }
  return false;
}

static void sleepUntilStirred() {
  bool isAlarmWanted = mustAskParts();
  do power::powerDown(isAlarmWanted);
  while (!power::wasStirred() && !hasAnyPartNewPress());
}

static void powerDownWhenQuiet() {
  static Stopwatch quiet;
  bool isBusy = locks::isAnyMoving() || tweaks::isSaving() || counts::isSaving();
  if (!power::wasStirred() && progress.phase == Phase::Asleep && !isBusy) {
    if (!quiet.hasRun(LISTEN_MS)) return;
    sleepUntilStirred();
  }
  quiet.restart();
}

static void tick() {
  tellParts(&PartCode::poll);
  if (keys::hasAnyChanged()) chance.stir(uint32_t(timers::beats()) << 8 | timers::countInBeat());
  life::update(link::answerRequest());
  if (scene::beginPainting()) {
    life::paint();
    tellParts(&PartCode::refresh);
  }
  link::reportEvents();
  keys::endTick();
  tweaks::update();
  counts::update();
  powerDownWhenQuiet();
}

void begin() {
  power::begin();
  tweaks::load();
  chance.stir(imageId());
  counts::notePowerUp();
  chance.stir(counts::powerUps());
  timers::begin();
  tellParts(&PartCode::begin);
  uart::begin();
  life::begin();
}

void run() {
  if (clock::advance()) tick();
  power::idle();
}

}  // namespace box
}  // namespace cachesmith
