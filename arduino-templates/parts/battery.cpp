// Measures the battery through two resistors, which bring a third of its voltage to an analog pin.
#include "../board/analog.h"
#include "../core/clock.h"
#include "../core/design.h"
#include "../core/locks.h"
#include "../core/progress.h"

namespace cachesmith {

// Of a volt: three times the board's 5 V.
const uint8_t FULL_SCALE_TENTHS = 150;

static void measure(const Battery& battery) {
  tally.batteryTenths = (uint32_t(analog::read(battery.pin)) * FULL_SCALE_TENTHS + 500) / 1000;
  tally.isBatteryLow = tally.batteryTenths < battery.lowTenths;
}

static void begin(const Part& part) {
  analog::begin(part.battery.pin, false);
  measure(part.battery);
}

// A lock that is working pulls even a good battery down.
static void poll(const Part& part) {
  if (clock::ticks() % 64 == 0 && !locks::isAnyMoving() && !locks::isAnyOpen()) measure(part.battery);
}

const PartCode batteryPart PROGMEM = {begin, poll};

}  // namespace cachesmith
