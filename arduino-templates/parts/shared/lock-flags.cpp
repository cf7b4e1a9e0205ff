#include "lock-flags.h"

#include "../../board/storage.h"
#include "../../core/locks.h"

namespace cachesmith {
namespace lockFlags {

static uint8_t flags;
static bool isWriting;

// The upper half of the byte is the opposite of the lower.
static uint8_t withCheck(uint8_t bits) { return bits | uint8_t(uint8_t(~bits) << 4); }

bool load(uint8_t lock) {
  while (storage::isBusy()) continue;
  uint8_t stored = storage::readLockFlags();
  flags = stored == withCheck(stored & 0x0F) ? stored & 0x0F : 0;
  return locks::bitOf(lock) & flags;
}

bool save(uint8_t lock, bool isSet) {
  uint8_t bit = locks::bitOf(lock), wanted = isSet ? flags | bit : flags & ~bit;
  if (wanted == flags && !isWriting) return true;
  if (storage::isBusy()) return false;
  isWriting = false;
  if (wanted == flags) return true;
  isWriting = true;
  storage::startWritingLockFlags(withCheck(flags = wanted));
  return false;
}

}  // namespace lockFlags
}  // namespace cachesmith
