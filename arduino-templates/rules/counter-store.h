// Where counters outlast the power: those that are kept, and all of them as a win that is owed needs them.
// It takes only the room that this design needs, and takes that from the tweaks.
#pragma once
#include "../core/design.h"
#include "../core/protocol.h"

namespace cachesmith {
namespace counterStore {

struct Head {
  Unaligned<uint16_t> boxCheck;
  Unaligned<uint16_t> layoutCheck;  // of the counters and their order
  uint8_t owedCue;                  // the one that the owed numbers are for, or 0
  uint8_t gapDoublings;             // see kept-counters.cpp
  uint8_t keptCount;
};

typedef Unaligned<int16_t> OwedNumber;

// What is saved, in this order. Call one of the saves after a change.
Head& head();
KeptValue* keptValues();
OwedNumber* owedNumbers();

// For each counter of the design, or 0 if there is no room for them.
uint8_t owedCount();

// The place among the design's counters of the kept one with this tag, or NONE.
uint8_t indexOf(uint16_t tag);

// In one copy, which wears the storage half as much. The other follows when the box falls asleep.
// The play log goes first.
void save();

// For what the play log depends on: that waits until this would outlast a power cut.
void saveBeforeLog();

bool isSaving();

}  // namespace counterStore
}  // namespace cachesmith
