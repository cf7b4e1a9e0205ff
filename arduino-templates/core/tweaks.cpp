#include "tweaks.h"

#include <string.h>

#include "scene.h"
#include "seal.h"
#include "shelf.h"

namespace cachesmith {

struct Tweak {
  const void* address;
  uint32_t value;
};

static struct {
  uint32_t imageId;
  tweaks::Lesson lesson;
  Tweak list[MOST_TWEAKS];
} kept;
static uint8_t keptCount;
static Shelf shelf = TWEAK_SHELF;
static_assert(TWEAK_SHELF.holds(sizeof kept), "The tweaks must fit a slot.");

// Where the tweak for `address` is, or else where a new one would go.
static Tweak* find(const void* address) {
  Tweak* tweak = kept.list;
  for (uint8_t left = keptCount; left > 0 && tweak->address != address; left--) tweak++;
  return tweak;
}

static uint32_t readUntuned(const void* address, uint8_t bytes) {
  if (bytes == 4) return pgm_read_dword(address);
  return bytes == 2 ? pgm_read_word(address) : pgm_read_byte(address);
}

uint32_t readTuned(const void* address, uint8_t bytes) {
  if (keptCount > 0) {
    const Tweak* tweak = find(address);
    if (tweak != kept.list + keptCount) return tweak->value;
  }
  return readUntuned(address, bytes);
}

namespace tweaks {

const uint8_t FIXED_BYTES = sizeof kept - sizeof kept.list;

static void keep() {
  kept.imageId = imageId();
  shelf.save(FIXED_BYTES + keptCount * sizeof(Tweak));
  scene::touch();
}

void load() {
  uint8_t bytes = shelf.load(&kept, sizeof kept);
  if (bytes < FIXED_BYTES) return;
  keptCount = (bytes - FIXED_BYTES) / sizeof(Tweak);
  // Those of another image are wiped, or they would come back when that image does.
  if (kept.imageId != imageId()) clear();
}

const Lesson& lesson() { return kept.lesson; }

void learn(const void* bytes, uint8_t length) {
  kept.lesson.length = length;
  memcpy(kept.lesson.bytes, bytes, length);
  keep();
}

void update() { shelf.update(); }

bool isSaving() { return shelf.isSaving(); }

Result set(uint16_t setting, uint32_t value) {
  if (!seal || setting >= seal->settingCount) return Result::NotTunable;
  const void* address = seal->settings[setting].address;
  if (!address) return Result::NotTunable;
  const Range& range = seal->ranges[seal->settings[setting].range];
  if (value < range.least || value > range.most) return Result::OutOfRange;
  if (value == readTuned(address, range.bytes)) return Result::Done;

  Tweak* tweak = find(address);
  if (value == readUntuned(address, range.bytes)) {
    *tweak = kept.list[--keptCount];  // back where it began, so it needs no tweak
  } else {
    if (tweak == kept.list + MOST_TWEAKS) return Result::Full;
    if (tweak == kept.list + keptCount) keptCount++;
    *tweak = Tweak{address, value};
  }
  keep();
  return Result::Done;
}

void clear() {
  if (keptCount == 0 && kept.lesson.length == 0) return;
  keptCount = kept.lesson.length = 0;
  keep();
}

uint8_t count() { return keptCount; }

uint16_t settingAt(uint8_t index) {
  uint16_t setting = 0;
  while (setting < seal->settingCount && seal->settings[setting].address != kept.list[index].address) setting++;
  return setting;
}

uint32_t valueAt(uint8_t index) { return kept.list[index].value; }

}  // namespace tweaks
}  // namespace cachesmith
