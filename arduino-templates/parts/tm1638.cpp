// The "LED&KEY" module: eight keys, eight LEDs and eight digits, run by a TM1638 chip.
#include "../board/pause.h"
#include "../board/pins.h"
#include "../board/shifter.h"
#include "../core/box.h"
#include "../core/clock.h"
#include "../core/keys.h"
#include "../core/scene.h"
#include "../core/text.h"
#include "shared/digits.h"

namespace cachesmith {

const uint8_t WIDTH = 8;
const uint8_t WRITE_DATA = 0x40, READ_KEYS = 0x42, FIRST_ADDRESS = 0xC0, DISPLAY_OFF = 0x80, DISPLAY_ON = 0x88;
// The module's keys are in these bits of each byte. Hurrying past the others shortens each look while the box sleeps.
const uint8_t KEY_BITS = 0x11;
// The chip itself looks at its keys only every 5 ms.
const uint8_t TICKS_PER_LOOK = 4;

// shifter::release() ends it.
static void beginMessage(const Tm1638& module, uint8_t command) {
  shifter::select(module.dataPin, module.clockPin, module.strobePin);
  shifter::writeLowBitFirst(command);
}

static void begin(const Part& part) {
  const Tm1638& module = part.tm1638;
  pins::makeOutput(module.strobePin, true);
  pins::makeOutput(module.clockPin, true);
  pins::makeOutput(module.dataPin, true);
}

// One bit for each key, from the left.
static uint8_t readKeys(const Tm1638& module) {
  uint8_t pressed = 0, anyBits = 0;
  beginMessage(module, READ_KEYS);
  pins::makeInput(module.dataPin, true);
  pauseMicros(2);
  for (uint8_t place = 1; place <= 8; place <<= 1) {
    uint8_t bits = shifter::readLowBitFirst(KEY_BITS);
    anyBits |= bits;
    pressed |= (bits & KEY_BITS) * place;
  }
  shifter::release();
  pins::makeOutput(module.dataPin, true);
  // The chip never sets these two bits. A loose lead sets them all, which must not count as eight presses.
  return anyBits & 0x88 ? 0 : pressed;
}

static void poll(const Part& part) {
  const Tm1638& module = part.tm1638;
  if (clock::isEvery(TICKS_PER_LOOK) || keys::isSettling()) keys::reportAll(module.firstKey, WIDTH, readKeys(module));
  text::follow(module.screen);
  scene::touchNowAndThen();
}

static void lookInSleep(const Part& part) {
  if (keys::differFrom(part.tm1638.firstKey, WIDTH, readKeys(part.tm1638))) box::wakeChip();
}

static void refresh(const Part& part) {
  const Tm1638& module = part.tm1638;
  uint8_t digits[WIDTH];
  spellDigits(module.screen, digits, WIDTH);

  beginMessage(module, WRITE_DATA);
  shifter::release();

  beginMessage(module, FIRST_ADDRESS);
  uint8_t lamp = module.firstLamp, anyLit = 0;
  for (uint8_t segments : digits) {
    bool isLedLit = scene::levelOf(lamp++) != 0;
    anyLit |= segments | isLedLit;
    shifter::writeLowBitFirst(segments);
    shifter::writeLowBitFirst(isLedLit);
  }
  shifter::release();

  beginMessage(module, anyLit ? DISPLAY_ON + uint8_t(module.brightnessPercent - 1) * 8U / 100 : DISPLAY_OFF);
  shifter::release();
}

static void rest(const Part& part) {
  keys::keepWatching(part.tm1638.firstKey, WIDTH);
  box::keepAsking();
}

const PartCode tm1638Part PROGMEM = {begin, poll, refresh, lookInSleep, rest, refresh, Polling::WhenDue};

}  // namespace cachesmith
