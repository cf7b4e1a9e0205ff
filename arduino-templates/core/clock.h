// The engine's time. It moves on in ticks of about 2 ms, and stands still within one.
//
// The box skips each tick that nobody wants, and sleeps instead. Looking at the time is enough to want one: a
// stopwatch wants the tick in which its answer changes. So does a key that moves, and a change of the scene.
#pragma once
#include "records.h"

namespace cachesmith {

const uint8_t TICK_MS = 2;

namespace clock {

// Whether a new tick has begun.
bool advance();

// Whether the tick that has just begun is wanted.
bool takeTick();

// For work that goes on in every tick, and does not look at the time.
void wantNextTick();

// True in one of so many ticks, up to 127. For parts that need looking at only now and then.
bool isEvery(uint8_t ticks);

// Counts from 0 in the first tick, and wraps. It wants the next tick.
uint8_t ticks();

// Heartbeats, of 1.024 ms, from the last tick that was taken to this one.
uint8_t beatsInTick();

}  // namespace clock

// Measures by differences alone, so it stays right when the clock wraps.
class Stopwatch {
 public:
  // These two want the next tick.
  void restart();
  Millis elapsed() const;

  // Never true for FOREVER.
  bool hasRun(const Tunable<Millis>& duration) const;
  __attribute__((always_inline)) bool hasRun(Millis duration) const {
    return isShortConstant(duration) ? hasRunShort(duration) : hasRunLong(duration);
  }

  // Like hasRun(), and then starts again from the moment that was due, so that a rhythm does not drift.
  bool lap(const Tunable<Millis>& duration);
  __attribute__((always_inline)) bool lap(Millis duration) { return isShortConstant(duration) ? lapShort(duration) : lapLong(duration); }

 private:
  Millis startedAt;

  // Passing two bytes instead of four saves flash at every call.
  __attribute__((always_inline)) static bool isShortConstant(Millis ms) { return __builtin_constant_p(ms) && ms <= 0xFFFF; }
  bool hasRunShort(uint16_t duration) const;
  bool hasRunLong(Millis duration) const;
  bool lapShort(uint16_t duration);
  bool lapLong(Millis duration);
};

}  // namespace cachesmith
