#include "clock.h"

#include "../board/timers.h"

namespace cachesmith {

// The clock wraps every 49 days. Starting 20 s short of that makes every game a test of it.
static Millis now = Millis(0) - 20000;

static uint8_t tickCount = 255;

uint8_t clock::ticks() { return tickCount; }

bool clock::advance() {
  static uint16_t beatsCounted;
  static uint16_t spareMicros;

  uint16_t beats = timers::beats();
  if (uint16_t(beats - beatsCounted) < TICK_MS) return false;
  for (; beatsCounted != beats; beatsCounted++) {
    for (spareMicros += timers::BEAT_MICROS; spareMicros >= 1000; spareMicros -= 1000) now++;
  }
  tickCount++;
  return true;
}

void Stopwatch::restart() { startedAt = now; }

Millis Stopwatch::elapsed() const { return now - startedAt; }

bool Stopwatch::hasRun(Millis duration) const { return duration != FOREVER && elapsed() >= duration; }

bool Stopwatch::lap(Millis duration) {
  if (!hasRun(duration)) return false;
  startedAt += duration;
  // Far behind means that the duration was just tuned down. What follows still gets its full time.
  if (elapsed() > 4 * TICK_MS) restart();
  return true;
}

}  // namespace cachesmith
