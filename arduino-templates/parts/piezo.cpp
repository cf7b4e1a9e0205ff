// A piezo disc that feels knocks. Each one is a press of its key.
#include "../board/analog.h"
#include "../core/keys.h"
#include "../core/locks.h"
#include "../core/progress.h"
#include "../core/rain.h"

namespace cachesmith {

static void begin(const Part& part) { analog::begin(part.piezo.pin, true); }

// The lid rings on after a knock, but a key counts again only after it has been still.
static void poll(const Part& part) {
  const Piezo& piezo = part.piezo;
  // A lock shakes the box too. And no drip may wake a box that a spike has roused.
  bool isDeaf = locks::isAnyMoving() || progress.phase == Phase::Asleep;
  bool isShaken = analog::takePeak(piezo.pin) >= piezo.threshold && !isDeaf;
  keys::reportPulse(piezo.key, rain::letsThrough(piezo.key, isShaken) && isShaken);
}

const PartCode piezoPart PROGMEM = {begin, poll};

}  // namespace cachesmith
