#include "clock.h"

#include "../board/timers.h"

namespace cachesmith {

// The clock wraps every 49 days. Starting 20 s short of that makes every game a test of it.
static Millis now = Millis(0) - 20000;

// A tick is taken at least this often, wanted or not.
const uint8_t LONGEST_WAIT_MS = 64;

static uint16_t beatsCounted;
static uint8_t tickCount = 255, tickBeats;
static uint8_t waitMs;  // from the last tick that was taken to the next that is wanted

bool clock::advance() {
  static uint8_t spareTime;  // in steps of 8 us

  uint16_t passed = timers::beats() - beatsCounted;
  if (passed < TICK_MS) return false;
  beatsCounted += passed;
  // A beat is a millisecond and a little more.
  uint8_t spare = spareTime;
  for (uint16_t left = passed; left > 0; left--) {
    spare += (timers::BEAT_MICROS - 1000) / 8;
    if (spare < 1000 / 8) continue;
    spare -= 1000 / 8;
    passed++;
  }
  spareTime = spare;
  now += passed;
  tickCount++;
  return true;
}

bool clock::takeTick() {
  static uint16_t msAtTick;
  static uint8_t beatsAtTick;

  uint16_t ms = now;
  if (uint16_t(ms - msAtTick) < waitMs) return false;
  msAtTick = ms;
  waitMs = LONGEST_WAIT_MS;
  tickBeats = beatsCounted - beatsAtTick;
  beatsAtTick = beatsCounted;
  return true;
}

void clock::wantNextTick() { waitMs = 0; }

static void wantTickIn(uint8_t ms) {
  if (ms < waitMs) waitMs = ms;
}

uint8_t clock::ticks() {
  wantNextTick();
  return tickCount;
}

bool clock::isEvery(uint8_t ticks) {
  uint8_t past = tickCount % ticks, left = ticks - past;
  if (left > 255 - tickCount) left = 256 - tickCount;  // the count wraps to 0, which is due too
  wantTickIn(left * TICK_MS);
  return past == 0;
}

uint8_t clock::beatsInTick() { return tickBeats; }

void Stopwatch::restart() {
  clock::wantNextTick();
  startedAt = now;
}

Millis Stopwatch::elapsed() const {
  clock::wantNextTick();
  return now - startedAt;
}

bool Stopwatch::hasRunLong(Millis duration) const {
  Millis passed = now - startedAt;
  // It wants a tick if `left` is from -TICK_MS up to LONGEST_WAIT_MS. So in the tick in which it runs out, it wants
  // one more, for whatever comes of that.
  Millis left = duration - passed;
  if (left + TICK_MS < LONGEST_WAIT_MS + TICK_MS) wantTickIn(int8_t(left) > 0 ? left : 0);
  return passed >= duration && duration != FOREVER;
}

bool Stopwatch::hasRunShort(uint16_t duration) const { return hasRunLong(duration); }
bool Stopwatch::hasRun(const Tunable<Millis>& duration) const { return hasRunLong(duration); }

bool Stopwatch::lapShort(uint16_t duration) { return lapLong(duration); }
bool Stopwatch::lap(const Tunable<Millis>& duration) { return lapLong(duration); }

bool Stopwatch::lapLong(Millis duration) {
  if (!hasRunLong(duration)) return false;
  startedAt += duration;
  clock::wantNextTick();
  // Far behind means that the duration was just tuned down. What follows still gets its full time.
  if (hasRunShort(4 * TICK_MS + 1)) restart();
  return true;
}

}  // namespace cachesmith
