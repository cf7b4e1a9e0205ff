#include "counter-store.h"

#include "../board/checksum.h"
#include "../board/storage.h"
#include "../core/box.h"
#include "../core/clock.h"
#include "../core/play-log.h"
#include "../core/progress.h"
#include "../core/tweaks.h"
#include "../core/values.h"

namespace cachesmith {
namespace counterStore {

// Any more would reach past the tweaks, into the taught answer.
const uint8_t MOST_BYTES = MOST_TWEAKS * sizeof(TunedValue) - storage::Block::WRAPPING_BYTES;

static uint8_t* bytes;
static uint8_t byteCount, owedNumberCount;
static storage::Block block = storage::COUNTERS;
static bool needsSpareCopy;

Head& head() { return *reinterpret_cast<Head*>(bytes); }
KeptValue* keptValues() { return reinterpret_cast<KeptValue*>(bytes + sizeof(Head)); }
OwedNumber* owedNumbers() { return reinterpret_cast<OwedNumber*>(keptValues() + head().keptCount); }
uint8_t owedCount() { return owedNumberCount; }

uint8_t indexOf(uint16_t tag) {
  uint8_t index = 0;
  for (const Counter& counter : design.counters) {
    if (counter.isKept && counter.tag == tag) return index;
    index++;
  }
  return NONE;
}

void save() {
  block.save(byteCount, 1);
  needsSpareCopy = true;
}

void saveBeforeLog() {
  block.save(byteCount, 2);
  needsSpareCopy = false;
  playLog::isHeldBack = true;
}

bool isSaving() { return block.isSaving(); }

// They go by their tags, since an upload may have added, removed or moved counters. Returns false for another box's.
static bool __attribute__((noinline)) restoreKept() {
  struct {
    Head head;
    KeptValue values[MOST_KEPT_COUNTERS];
  } found;
  // A box with no counters leaves this block as it is, but it does take over the log.
  if (block.load(&found, sizeof found) == 0 || found.head.boxCheck != uint16_t(design.tag) || playLog::isNew) return false;
  for (uint8_t place = 0; place < found.head.keptCount && place < MOST_KEPT_COUNTERS; place++) {
    uint8_t index = indexOf(found.values[place].tag);
    if (index != NONE) values::counters[index] = found.values[place].value;
  }
  return true;
}

static uint16_t layoutCheck() {
  Checksum sum;
  sum.add(byteCount);
  for (const Counter& counter : design.counters) {
    uint16_t tag = counter.tag;
    sum.add(&tag, sizeof tag);
    sum.add(counter.isKept);
  }
  return sum.value;
}

static uint8_t roomLeft() { return bytes + byteCount - reinterpret_cast<uint8_t*>(owedNumbers()); }

static void layOutAfresh() {
  head() = Head{{uint16_t(design.tag)}, {layoutCheck()}, 0, 0, 0};
  const int16_t* number = values::counters;
  for (const Counter& counter : design.counters) {
    if (counter.isKept && roomLeft() >= sizeof(KeptValue)) keptValues()[head().keptCount++] = KeptValue{{counter.tag}, {*number}};
    number++;
  }
  saveBeforeLog();
  // Old numbers must be gone before the log is this box's. With none there, the log need not wait.
  if (block.loadedVersion() == 0) playLog::isHeldBack = false;
}

static void load(const List<uint8_t>& memory) {
  bytes = memory.data();
  byteCount = memory.size() < MOST_BYTES ? memory.size() : MOST_BYTES;
  tweaks::leaveRoom(storage::Block::WRAPPING_BYTES + byteCount);
  bool isOurs = restoreKept();
  block.load(bytes, byteCount);
  if (isOurs && head().layoutCheck == layoutCheck()) needsSpareCopy = !block.hasSpareCopy();
  else layOutAfresh();
  uint8_t count = design.counters.size();
  if (roomLeft() / sizeof(OwedNumber) >= count) owedNumberCount = count;
}

static void update() {
  // A box sleeps for weeks, and one flipped bit must not bring older numbers back.
  if (needsSpareCopy && progress.phase == Phase::Asleep && !isSaving()) {
    block.save(byteCount, 1);
    needsSpareCopy = false;
  }
  if (!isSaving()) return;
  clock::wantNextTick();
  box::stayUp();
  // Until the tweaks of another program have been wiped, they may still reach into this block's room.
  if (tweaks::isSaving()) return;
  if (playLog::isHeldBack || playLog::isKept()) block.update();
  if (block.isKept()) playLog::isHeldBack = false;
}

static void hear(const Extra& extra, Event event) {
  if (event == Event::Starts) load(extra.counterStore.bytes);
  if (event == Event::TickEnds) update();
}

}  // namespace counterStore

const ExtraCode counterStoreExtra PROGMEM = {counterStore::hear};

}  // namespace cachesmith
