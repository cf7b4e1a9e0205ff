#include "locks.h"

#include "clock.h"
#include "keys.h"
#include "scene.h"

namespace cachesmith {
namespace locks {

// Long enough to save the log.
const Millis NOTICE_MS = 200;
// A winner has lifted the lid by then, and may take the battery.
const Millis AMPLE_MS = 10000;

uint8_t openedForOwner, closedByStep;
static uint8_t opened, requested, nearlyOver;
static uint8_t joggedPlusOne, jogDegrees;  // so that it starts at NONE
static uint8_t states[MOST];
static Stopwatch sinceOpened[MOST], sinceAnyOpened;

uint8_t __attribute__((noinline)) bitOf(uint8_t lock) { return 1 << lock; }

void open(uint8_t lock) { openAll(bitOf(lock)); }

void openAll(uint8_t bits) {
  opened |= bits;
  requested |= bits;
  nearlyOver &= ~bits;
  for (Stopwatch* since = sinceOpened; bits != 0; bits >>= 1, since++) {
    if (!(bits & 1)) continue;
    since->restart();
    sinceAnyOpened.restart();
    scene::touch();
  }
}

void close(uint8_t lock) {
  opened &= ~bitOf(lock);
  scene::touch();
}

bool isOpen(uint8_t lock) { return bitOf(lock) & opened; }

bool isAnyOpen() { return opened != 0; }

bool haveAllHadTheirTime() { return uint8_t(opened & ~nearlyOver) == 0 || sinceAnyOpened.hasRun(AMPLE_MS); }

bool takeRequest(uint8_t lock) {
  uint8_t request = bitOf(lock) & requested;
  requested ^= request;
  return request & opened;
}

void closeWhenDue(uint8_t lock, const Tunable<Millis>& openMs) {
  if (!isOpen(lock)) return;
  Millis ms = openMs;
  const Stopwatch& since = sinceOpened[lock];
  if (ms == FOREVER) {
    // A press that turns a page of the reward must not call back a latch that is still on its way.
    if (keys::wasPressed(ANY_KEY) && !(states[lock] & Moving)) return close(lock);
    ms = FORGOTTEN_MS;
  }
  if (since.hasRun(ms)) return close(lock);
  if (since.hasRun(4 * NOTICE_MS) && since.hasRun(ms - NOTICE_MS)) nearlyOver |= bitOf(lock);
}

void jog(uint8_t lock, uint8_t degrees) {
  jogDegrees = degrees;
  joggedPlusOne = lock + 1;
}

void closeAll() { opened = joggedPlusOne = 0; }

uint8_t joggedDegrees(uint8_t lock) { return uint8_t(lock + 1) == joggedPlusOne ? jogDegrees : NONE; }

void setState(uint8_t lock, uint8_t state) { states[lock] = state; }

bool isAny(uint8_t wanted) { return (states[0] | states[1] | states[2] | states[3]) & wanted; }

uint8_t reportedBits() {
  uint8_t bits = 0;
  for (uint8_t lock = MOST; lock-- > 0;) {
    bits <<= 1;
    if (states[lock] & Unbolted) bits |= 1;
    if (states[lock] & LidUp) bits |= 1 << MOST;
  }
  return bits | opened;
}

}  // namespace locks
}  // namespace cachesmith
