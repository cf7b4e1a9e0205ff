// A latch that a coil pulls open. Most coils burn if they stay on, so their limits are kept here, whoever asks.
//
// A coil owes ten times as much rest as it has been on, and may owe no more than that for its longest safe time.
// So a warm coil need not keep a winner waiting: it pulls for as long as it can bear, and again once it has cooled.
#include "../board/pins.h"
#include "../core/clock.h"
#include "../core/keys.h"
#include "../core/locks.h"
#include "shared/lock-flags.h"

namespace cachesmith {

const uint8_t REST_PER_ON_TIME = 10;
const uint16_t SHORTEST_PULL_MS = 200;  // enough to let a latch go
// For a coil that may stay on, and whose finder forgets to press: it would empty the battery.
const Millis LONGEST_HOLD_MS = 120000;
const uint16_t LONGEST_SAFE_MS = 60000, NO_LIMIT = UINT16_MAX;
const Millis CLUNK_MS = 100;
// A tick can come this late, so the coil goes off this early.
const uint8_t MARGIN_MS = 2 * TICK_MS;

struct Coil {
  bool isOn;
  bool isPullOwed;
  bool isAtRest;  // cold and still, so there is no time to keep
  uint8_t clunkTicks;
  uint16_t heatMs, mostHeatMs;  // the time on that it has not rested for
  uint16_t restedMs;            // toward the next millisecond of that
  Stopwatch sincePoll, sinceFirstPull;
};

static Coil coils[locks::MOST];

static __attribute__((noinline)) Coil& coilOf(const Solenoid& solenoid) { return coils[solenoid.lock]; }

static bool canOverheat(const Coil& coil) { return coil.mostHeatMs != NO_LIMIT; }

// Nothing tells how long the power was off, so a coil that was warm then counts as hot.
static void begin(const Part& part) {
  const Solenoid& solenoid = part.solenoid;
  pins::makeOutput(solenoid.pin, solenoid.isOnWhenLow);
  Coil& coil = coilOf(solenoid);
  Millis maxOnMs = solenoid.maxOnMs;
  coil.mostHeatMs = maxOnMs == FOREVER ? NO_LIMIT : maxOnMs < LONGEST_SAFE_MS ? maxOnMs : LONGEST_SAFE_MS;
  if (lockFlags::load(solenoid.lock) && canOverheat(coil)) coil.heatMs = coil.mostHeatMs;
  coil.sincePoll.restart();
}

static void __attribute__((noinline)) followHeat(Coil& coil) {
  uint16_t passedMs = coil.sincePoll.elapsed();
  coil.sincePoll.restart();
  if (coil.isOn) {
    if (canOverheat(coil)) coil.heatMs += passedMs;
  } else if (coil.heatMs > 0) {
    coil.restedMs += passedMs;
    for (; coil.restedMs >= REST_PER_ON_TIME && coil.heatMs > 0; coil.restedMs -= REST_PER_ON_TIME) coil.heatMs--;
  }
}

static bool canBear(const Coil& coil, uint8_t onMs) { return coil.heatMs + onMs <= coil.mostHeatMs; }

static Millis __attribute__((noinline)) pullMsOf(const Solenoid& solenoid, const Coil& coil) {
  Millis openMs = solenoid.openMs, mostMs = canOverheat(coil) ? coil.mostHeatMs : LONGEST_HOLD_MS;
  return openMs < mostMs ? openMs : mostMs;
}

static bool __attribute__((noinline)) shouldPull(const Solenoid& solenoid, Coil& coil, uint8_t lock) {
  Millis pullMs = pullMsOf(solenoid, coil);
  bool isRested = canBear(coil, pullMs < SHORTEST_PULL_MS ? pullMs : SHORTEST_PULL_MS);
  // Saved before it pulls, since its own current may reset the board.
  bool mayStart = isRested && lockFlags::save(lock, canOverheat(coil));

  if (locks::takeRequest(lock) || coil.isPullOwed) {
    coil.isPullOwed = !mayStart;
    coil.sinceFirstPull.restart();
  } else {
    if (keys::wasPressed(ANY_KEY) && solenoid.openMs == FOREVER) pullMs = SHORTEST_PULL_MS;
    if (coil.sinceFirstPull.hasRun(pullMs)) {
      locks::close(lock);
      return false;
    }
  }
  return coil.isOn ? canBear(coil, MARGIN_MS + 1) : mayStart;
}

static void poll(const Part& part) {
  const Solenoid& solenoid = part.solenoid;
  uint8_t lock = solenoid.lock;
  Coil& coil = coilOf(solenoid);
  bool isOpen = locks::isOpen(lock);
  if (!isOpen && coil.isAtRest) return;
  followHeat(coil);

  bool isOn = isOpen && shouldPull(solenoid, coil, lock);
  if (isOn != coil.isOn) pins::write(solenoid.pin, (coil.isOn = isOn) != solenoid.isOnWhenLow);

  if (coil.isOn) coil.clunkTicks = CLUNK_MS / TICK_MS;
  else if (coil.clunkTicks > 0) coil.clunkTicks--;
  // The chip stays up until the coil is cold, or the next finder would inherit the rest.
  bool isCold = !isOpen && coil.heatMs == 0 && lockFlags::save(lock, false);
  coil.isAtRest = isCold && coil.clunkTicks == 0;
  locks::setState(lock, coil.clunkTicks > 0 ? locks::Moving : isCold ? 0 : locks::Timing);
}

const PartCode solenoidPart PROGMEM = {begin, poll, nullptr, nullptr, nullptr, nullptr, Polling::WhenDue};

}  // namespace cachesmith
