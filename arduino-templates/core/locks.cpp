#include "locks.h"

#include "clock.h"
#include "keys.h"

namespace cachesmith {
namespace locks {

static uint8_t openBits, movingBits;
static Stopwatch sinceOpened[MOST];

void open(uint8_t lock) {
  openBits |= 1 << lock;
  sinceOpened[lock].restart();
}

void close(uint8_t lock) { openBits &= ~(1 << lock); }

bool isOpen(uint8_t lock) { return openBits & (1 << lock); }

void closeWhenDue(uint8_t lock, const Tunable<Millis>& openMs) {
  if (!isOpen(lock)) return;
  if (openMs == FOREVER ? keys::wasPressed(ANY_KEY) : sinceOpened[lock].hasRun(openMs)) close(lock);
}

void setMoving(uint8_t lock, bool isMoving) {
  if (isMoving) movingBits |= 1 << lock;
  else movingBits &= ~(1 << lock);
}

bool isAnyOpen() { return openBits != 0; }

bool isAnyMoving() { return movingBits != 0; }

}  // namespace locks
}  // namespace cachesmith
