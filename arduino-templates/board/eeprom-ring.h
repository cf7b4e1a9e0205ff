// Keeps a block of RAM in EEPROM, in such a way that a power cut leaves either the old copy or the new.
//
// Each save goes to the next slot of the ring, which also spreads the wear.
// A slot holds: sequence number, version, length, the contents, and a CRC of all those.
#pragma once
#include <stdint.h>

#include "checksum.h"

namespace cachesmith {

class EepromRing {
 public:
  static const uint8_t WRAPPING_BYTES = 5;

  // Which way the bytes of a slot go, from its first.
  enum Direction : int8_t { Upward = 1, Downward = -1 };

  constexpr EepromRing(uint16_t start, Direction direction, uint8_t slotBytes, uint8_t slotCount, uint8_t oldestVersion, uint8_t version)
      : start(start), direction(direction), slotBytes(slotBytes), slotCount(slotCount), oldestVersion(oldestVersion), version(version) {}

  // Fills `block` from the newest whole slot. Returns how many bytes that held, or 0 if there is none.
  uint8_t load(void* block, uint8_t capacity);

  // Of the slot that was loaded, or 0. An older one stays in the ring until its turn comes to be written over.
  uint8_t loadedVersion() const { return foundVersion; }

  // Whether the slot before the one that was loaded is whole, and holds the same.
  bool hasSpareCopy() const;

  // Starts saving the block that was loaded, in so many slots. Once update() has run, call it again after a change.
  void save(uint8_t bytes, uint8_t copies);

  // Writes at most one byte, and never waits.
  void update() {
    if (isSaving()) writeOn();
  }

  constexpr bool holds(uint16_t bytes) const { return bytes + WRAPPING_BYTES <= slotBytes; }

  bool isSaving() const { return state != Saved; }

  // Whether the last change would outlast a power cut. A spare copy may still be under way.
  bool isKept() const { return state <= WritingSpare; }

 private:
  enum State : uint8_t { Saved, WritingSpare, Writing, Finishing };

  const uint16_t start;
  const Direction direction;
  const uint8_t slotBytes, slotCount, oldestVersion, version;

  uint8_t* contents = nullptr;
  uint8_t length = 0, foundVersion = 0;
  uint8_t nextSlot = 0, nextSequence = 0;
  State state = Saved;
  uint8_t cursor = 0, copiesLeft = 0;
  Checksum sum;  // of the bytes before the cursor

  uint16_t addressOf(uint8_t slot, uint8_t offset) const;
  uint8_t read(uint8_t slot, uint8_t offset) const;
  void moveOnFrom(uint8_t slot, uint8_t sequence);
  void beginCopy(State newState);
  void writeOn();
  bool isWhole(uint8_t slot) const;
  uint8_t byteAt(uint8_t offset) const;
};

}  // namespace cachesmith
