// A rotary encoder, as a dial that goes round and round. It starts at 0, wherever it stands.
#include "../board/pins.h"
#include "../core/dials.h"

namespace cachesmith {

const uint8_t MOST_DIALS = 8;

struct Shaft {
  uint8_t phase;    // 0 to 3 through one click
  int8_t quarters;  // since the last click
};

static Shaft shafts[MOST_DIALS];

static uint8_t phaseOf(const Encoder& encoder) {
  bool a = !pins::read(encoder.aPin), b = !pins::read(encoder.bPin);
  return b << 1 | (a != b);
}

static void begin(const Part& part) {
  pins::makeInput(part.encoder.aPin, true);
  pins::makeInput(part.encoder.bPin, true);
}

// Bounce only steps back and forth between two phases, and so comes to nothing.
static void poll(const Part& part) {
  const Encoder& encoder = part.encoder;
  Shaft& shaft = shafts[encoder.dial];
  uint8_t phase = phaseOf(encoder), step = (phase - shaft.phase) & 3;
  shaft.phase = phase;
  if (step & 1) shaft.quarters += step == 1 ? 1 : -1;

  uint8_t position = dials::valueOf(encoder.dial);
  if (phase == 0) {
    if (shaft.quarters >= 2) position = position + 1 == encoder.positions ? 0 : position + 1;
    if (shaft.quarters <= -2) position = position == 0 ? encoder.positions - 1 : position - 1;
    shaft.quarters = 0;
  }
  dials::report(encoder.dial, position, 1, true);
}

const PartCode encoderPart PROGMEM = {begin, poll};

}  // namespace cachesmith
