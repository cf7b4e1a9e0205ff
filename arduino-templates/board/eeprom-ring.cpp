#include "eeprom-ring.h"

#include "eeprom.h"

namespace cachesmith {

enum Offset : uint8_t { Sequence, Version, Length, Contents };

uint16_t __attribute__((noinline)) EepromRing::addressOf(uint8_t slot, uint8_t offset) const {
  return start + slot * slotBytes + direction * offset;
}

uint8_t __attribute__((noinline)) EepromRing::read(uint8_t slot, uint8_t offset) const { return eeprom::read(addressOf(slot, offset)); }

void EepromRing::moveOnFrom(uint8_t slot, uint8_t sequence) {
  nextSlot = ++slot == slotCount ? 0 : slot;
  nextSequence = sequence + 1;
}

bool EepromRing::isWhole(uint8_t slot) const {
  uint8_t slotVersion = read(slot, Version);
  if (slotVersion < oldestVersion || slotVersion > version) return false;
  uint8_t bytes = read(slot, Length) + WRAPPING_BYTES;
  if (bytes < WRAPPING_BYTES || bytes > slotBytes) return false;
  Checksum found;
  for (uint8_t offset = 0; offset < bytes; offset++) found.add(read(slot, offset));
  return found.value == 0;
}

uint8_t EepromRing::load(void* block, uint8_t capacity) {
  contents = static_cast<uint8_t*>(block);
  while (eeprom::isBusy()) continue;  // a write from before a reset may still be under way

  uint8_t newest = slotCount;
  for (uint8_t slot = 0; slot < slotCount; slot++) {
    if (!isWhole(slot)) continue;
    uint8_t sequence = read(slot, Sequence);
    if (newest != slotCount && int8_t(sequence - nextSequence) < 0) continue;
    moveOnFrom(newest = slot, sequence);
  }
  if (newest == slotCount) return 0;

  foundVersion = read(newest, Version);
  length = read(newest, Length);
  if (length > capacity) length = capacity;
  for (uint8_t index = 0; index < length; index++) contents[index] = read(newest, Contents + index);
  return length;
}

bool EepromRing::hasSpareCopy() const {
  uint8_t slot = nextSlot >= 2 ? nextSlot - 2 : nextSlot + slotCount - 2;
  for (uint8_t offset = Version; offset < uint8_t(Contents + length); offset++) {
    if (read(slot, offset) != byteAt(offset)) return false;
  }
  return isWhole(slot);
}

uint8_t EepromRing::byteAt(uint8_t offset) const {
  if (offset == Sequence) return nextSequence;
  if (offset == Version) return version;
  if (offset == Length) return length;
  uint8_t index = offset - Contents;
  // The CRC goes low byte first. Once that has been added to the sum, the high byte takes its place.
  return index < length ? contents[index] : uint8_t(sum.value);
}

void EepromRing::save(uint8_t bytes, uint8_t copies) {
  length = bytes;
  if (copies > copiesLeft) copiesLeft = copies;
  beginCopy(Writing);
}

void __attribute__((noinline)) EepromRing::beginCopy(State newState) {
  sum = Checksum();
  cursor = Sequence;
  state = newState;
}

void EepromRing::writeOn() {
  if (eeprom::isBusy()) return;
  if (state == Finishing) return beginCopy(copiesLeft > 0 ? WritingSpare : Saved);

  while (cursor < uint8_t(length + WRAPPING_BYTES)) {
    uint8_t offset = cursor++, byte = byteAt(offset);
    sum.add(byte);
    // Each write wears the byte.
    if (offset != Sequence && read(nextSlot, offset) != byte) return eeprom::startWrite(addressOf(nextSlot, offset), byte);
  }
  // The sequence number goes last: until then, this slot counts as the oldest.
  eeprom::startWrite(addressOf(nextSlot, Sequence), nextSequence);
  moveOnFrom(nextSlot, nextSequence);
  copiesLeft--;
  state = Finishing;
}

}  // namespace cachesmith
