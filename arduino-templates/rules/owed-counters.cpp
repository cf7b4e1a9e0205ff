// A cue that is played again after a reset must count, show and choose as it did the first time.
// So the counters are stored with a win that is owed, as they stood when its cue began.
#include <string.h>

#include "../core/owed-win.h"
#include "../core/values.h"
#include "counter-store.h"

namespace cachesmith {

using counterStore::head;
using counterStore::owedNumbers;

static uint8_t lastOwedCue;

static void begin() {
  uint8_t owedCue = owedWin::owedCue(), storedCue = head().owedCue;
  if (owedCue != 0 && owedCue != storedCue && counterStore::owedCount() > 0) {
    // With none stored, an upload has changed the counters, and the cue might give a wrong prize.
    // Otherwise the power went after the counters of the next cue were saved, and before the log was.
    if (storedCue == 0) owedWin::cancel();
    else owedWin::oweInstead(storedCue);
  }
  lastOwedCue = owedWin::owedCue();
}

static void store(uint8_t cue, const int16_t* numbers) {
  uint8_t bytes = counterStore::owedCount() * sizeof *numbers;
  if (head().owedCue == cue && memcmp(owedNumbers(), numbers, bytes) == 0) return;
  head().owedCue = cue;
  memcpy(owedNumbers(), numbers, bytes);
  counterStore::saveBeforeLog();
}

static void restore() { memcpy(values::counters, owedNumbers(), counterStore::owedCount() * sizeof *values::counters); }

// A cue takes its first step in the tick after its phase has begun. Most are owed only once they come to a prize.
static void update(const List<int16_t>& atCueStart) {
  uint8_t cue = owedWin::owedCue();
  if (cue != 0 && cue != lastOwedCue) store(cue, owedWin::isOwedFromItsStart(cue) ? values::counters : atCueStart.data());
  lastOwedCue = cue;
  if (owedWin::takeNewPhase()) memcpy(atCueStart.data(), values::counters, atCueStart.size() * sizeof *values::counters);
}

static void hear(const Extra& extra, Event event) {
  if (event == Event::Starts) begin();
  if (event == Event::Resumes) restore();
  if (event == Event::TickEnds) update(extra.owedCounters.atCueStart);
}

const ExtraCode owedCountersExtra PROGMEM = {hear};

}  // namespace cachesmith
