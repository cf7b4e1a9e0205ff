#include "slow-serial.h"

#include <util/atomic.h>

#include "pin-interrupt.h"
#include "ports.h"
#include "timers.h"

namespace cachesmith {
namespace slowSerial {

const uint8_t IDLE = 8;

static pinChanges::SerialLine line;
static uint8_t bitMicros;
static int16_t microsToMiddle;  // from the last edge to the middle of the next bit
static uint8_t bitCount = IDLE, bits;
static bool isInByte;

void listen(uint8_t pin, Baud baud) {
  bitMicros = baud == Baud::At9600 ? 104 : 26;
  bitCount = IDLE;
  isInByte = false;
  line.levels = pins::registersOf(pin);
  line.mask = pins::maskOf(pin);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    line.isFast = baud == Baud::At115200;
    line.putAt = line.takeAt = line.level = pins::read(pin);
    pinChanges::serialLine = &line;
    pinChanges::watch(pin, true);
  }
}

void stop(uint8_t pin) {
  pinChanges::watch(pin, false);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { pinChanges::serialLine = nullptr; }
}

// Each bit has the level that the line had in the middle of its time.
int16_t read() {
  while (line.takeAt != line.putAt) {
    uint8_t place = line.takeAt, news = line.queue[place];
    bool wasHigh = place & 1;
    line.takeAt = line.after(place);
    if (line.isFast) return news;

    microsToMiddle -= news * timers::COUNT_MICROS;
    for (; bitCount < IDLE && microsToMiddle < 0; bitCount++) {
      bits = bits >> 1 | (wasHigh ? 0x80 : 0);
      microsToMiddle += bitMicros;
    }
    if (bitCount < IDLE || !wasHigh) continue;

    bool isByteDone = isInByte;
    isInByte = true;
    microsToMiddle = bitMicros + bitMicros / 2;
    bitCount = 0;
    if (isByteDone) return bits;
  }
  return -1;
}

}  // namespace slowSerial
}  // namespace cachesmith
