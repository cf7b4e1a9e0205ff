// A latch that a coil pulls open. The coil burns if it stays on, so its limits are kept here, whoever asks.
#include "../board/pins.h"
#include "../core/clock.h"
#include "../core/keys.h"
#include "../core/locks.h"

namespace cachesmith {

const Millis CLUNK_MS = 100;
const uint8_t REST_PER_ON_TIME = 10;
// A tick can come this late, so the coil goes off this early.
const uint8_t MARGIN_MS = 2 * TICK_MS;

struct Coil {
  bool isOn;
  Millis restMs;
  Stopwatch sinceSwitch;
};

static Coil coils[locks::MOST];

static void begin(const Part& part) { pins::makeOutput(part.solenoid.pin, false); }

static void poll(const Part& part) {
  const Solenoid& solenoid = part.solenoid;
  Coil& coil = coils[solenoid.lock];
  Millis elapsed = coil.sinceSwitch.elapsed();
  locks::setMoving(solenoid.lock, coil.isOn || (coil.restMs != 0 && elapsed < CLUNK_MS));

  if (coil.isOn) {
    bool isWanted = solenoid.openMs == FOREVER ? !keys::wasPressed(ANY_KEY) : elapsed < solenoid.openMs;
    if (isWanted && elapsed + MARGIN_MS < solenoid.maxOnMs) return;
    coil.restMs = REST_PER_ON_TIME * (elapsed + MARGIN_MS);
    locks::close(solenoid.lock);
  } else {
    if (elapsed >= coil.restMs) coil.restMs = 0;
    // An opening that is asked for during the rest is not lost: it comes afterwards.
    if (coil.restMs != 0 || !locks::isOpen(solenoid.lock)) return;
  }
  coil.isOn = !coil.isOn;
  coil.sinceSwitch.restart();
  pins::write(solenoid.pin, coil.isOn);
}

const PartCode solenoidPart PROGMEM = {begin, poll, nullptr, nullptr};

}  // namespace cachesmith
