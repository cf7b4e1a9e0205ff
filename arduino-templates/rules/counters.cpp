// Puts the design's counters back to their start for each game, except those that are kept.
#include "../core/design.h"
#include "../core/values.h"

namespace cachesmith {

static void hear(const Extra& extra, Event event) {
  if (event == Event::Starts) values::counters = extra.counters.numbers.data();
  else if (event != Event::Begins && event != Event::GameEnds) return;
  int16_t* number = values::counters;
  for (const Counter& counter : design.counters) {
    if (event == Event::Starts || !counter.isKept) *number = counter.start;
    number++;
  }
}

const ExtraCode countersExtra PROGMEM = {hear};

}  // namespace cachesmith
