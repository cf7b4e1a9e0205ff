#include "held-entry.h"

#include "clock.h"
#include "keys.h"
#include "scene.h"

namespace cachesmith {
namespace heldEntry {

const Millis LOOK_MS = 700;

const Puzzle* judged;
static Stopwatch sinceBegin;

void begin(const Puzzle& puzzle) {
  judged = &puzzle;
  sinceBegin.restart();
}

void update() {
  if (!isOn() || !(keys::wasPressed(ANY_KEY) || sinceBegin.hasRun(LOOK_MS))) return;
  judged = nullptr;
  scene::touch();
}

void paint() {
  if (isOn()) judged->code->paint(*judged);
}

}  // namespace heldEntry
}  // namespace cachesmith
