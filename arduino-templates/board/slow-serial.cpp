#include "slow-serial.h"

#include <util/atomic.h>

#include "pin-changes.h"
#include "pins.h"

namespace cachesmith {
namespace slowSerial {

const uint8_t BIT_COUNTS = 26;  // 104 us
const uint8_t IDLE = 8;

static pinChanges::Edges edges;
static uint8_t takeCount;
static uint16_t startedAt;
static uint8_t bitCount = IDLE, bits;
static bool isInByte;

void listen(uint8_t pin, bool isWanted) {
  static bool isListening;
  if (isWanted == isListening) return;
  isListening = isWanted;
  edges.level = pins::read(pin);
  edges.levels = pins::registersOf(pin);
  edges.mask = pins::maskOf(pin);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { pinChanges::edges = isWanted ? &edges : nullptr; }
  pinChanges::watch(pin, isWanted);
}

// Each bit has the level that the line had in the middle of its time.
int16_t read() {
  while (takeCount != edges.putCount) {
    uint16_t edge = edges.times[takeCount++ % edges.SIZE];
    bool isHigh = edge & 1;
    uint16_t elapsed = uint16_t(edge - startedAt) / 2;
    for (; bitCount < IDLE && elapsed > BIT_COUNTS * (bitCount + 1U) + BIT_COUNTS / 2; bitCount++) {
      bits = bits >> 1 | (isHigh ? 0 : 0x80);
    }
    if (bitCount < IDLE || isHigh) continue;

    bool isByteDone = isInByte;
    isInByte = true;
    startedAt = edge;
    bitCount = 0;
    if (isByteDone) return bits;
  }
  return -1;
}

}  // namespace slowSerial
}  // namespace cachesmith
