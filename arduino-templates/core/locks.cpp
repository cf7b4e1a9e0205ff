#include "locks.h"

#include "clock.h"
#include "keys.h"
#include "scene.h"

namespace cachesmith {
namespace locks {

static uint8_t opened, moving;
static uint8_t jogged, jogDegrees;
static Stopwatch sinceOpened[MOST];

void open(uint8_t lock) {
  opened |= 1 << lock;
  sinceOpened[lock].restart();
  scene::touch();
}

void close(uint8_t lock) {
  opened &= ~(1 << lock);
  scene::touch();
}

uint8_t openBits() { return opened; }

void jog(uint8_t lock, uint8_t degrees) {
  jogged = 1 << lock;
  jogDegrees = degrees;
}

void closeAll() { opened = jogged = 0; }

uint8_t joggedDegrees(uint8_t lock) { return jogged & (1 << lock) ? jogDegrees : NONE; }

bool isOpen(uint8_t lock) { return opened & (1 << lock); }

void closeWhenDue(uint8_t lock, const Tunable<Millis>& openMs) {
  if (!isOpen(lock)) return;
  if (openMs == FOREVER ? keys::wasPressed(ANY_KEY) : sinceOpened[lock].hasRun(openMs)) close(lock);
}

void setMoving(uint8_t lock, bool isMoving) {
  if (isMoving) moving |= 1 << lock;
  else moving &= ~(1 << lock);
}

bool isAnyOpen() { return opened != 0; }

bool isAnyMoving() { return moving != 0; }

}  // namespace locks
}  // namespace cachesmith
