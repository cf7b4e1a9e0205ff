// The "LED&KEY" module: eight keys, eight LEDs and eight digits, run by a TM1638 chip.
#include <util/delay.h>

#include "../board/pins.h"
#include "../board/shifter.h"
#include "../core/clock.h"
#include "../core/keys.h"
#include "../core/scene.h"
#include "../core/text.h"
#include "segment-font.h"

namespace cachesmith {

const uint8_t WIDTH = 8;
const uint8_t WRITE_DATA = 0x40, READ_KEYS = 0x42, FIRST_ADDRESS = 0xC0, DISPLAY_OFF = 0x80, DISPLAY_ON = 0x88;
const uint8_t DECIMAL_POINT = 0x80;
// The chip itself looks at its keys only every 5 ms.
const uint8_t TICKS_PER_LOOK = 4;

// Selects the module for as long as it lives.
class Exchange : public Shifter {
 public:
  Exchange(const Tm1638& module, uint8_t command) : Shifter(module.dataPin, module.clockPin), strobe(module.strobePin) {
    pins::write(strobe, false);
    writeLowBitFirst(command);
  }
  ~Exchange() { pins::write(strobe, true); }

 private:
  uint8_t strobe;
};

static void begin(const Part& part) {
  const Tm1638& module = part.tm1638;
  pins::makeOutput(module.strobePin, true);
  pins::makeOutput(module.clockPin, true);
  pins::makeOutput(module.dataPin, true);
}

// One bit for each key, from the left.
static uint8_t readKeys(const Tm1638& module) {
  uint8_t pressed = 0, anyBits = 0;
  {
    Exchange exchange(module, READ_KEYS);
    pins::makeInput(module.dataPin, true);
    _delay_us(2);
    for (uint8_t index = 0; index < 4; index++) {
      uint8_t bits = exchange.readLowBitFirst();
      anyBits |= bits;
      pressed |= (bits & 0x11) << index;
    }
  }
  pins::makeOutput(module.dataPin, true);
  // The chip never sets these two bits. A loose lead sets them all, which must not count as eight presses.
  return anyBits & 0x88 ? 0 : pressed;
}

static void poll(const Part& part) {
  const Tm1638& module = part.tm1638;
  if (clock::ticks() % TICKS_PER_LOOK != 0) return;
  uint8_t pressed = readKeys(module);
  for (uint8_t key = module.firstKey, left = WIDTH; left > 0; key++, left--, pressed >>= 1) {
    keys::report(key, pressed & 1, TICKS_PER_LOOK);
  }
  text::follow(module.screen, 1);
}

static bool hasNewPress(const Part& part) {
  uint8_t pressed = readKeys(part.tm1638);
  for (uint8_t key = part.tm1638.firstKey, left = WIDTH; left > 0; key++, left--, pressed >>= 1) {
    if (bool(pressed & 1) != keys::isOn(key)) return true;
  }
  return false;
}

// A full stop shares the digit before it. Returns whether all the rest of the text found room.
static bool spellDigits(const ScreenText& shown, uint16_t first, uint8_t* digits) {
  char window[2 * WIDTH + 1];
  uint16_t length = text::spell(shown.text, shown.capitals, first, window, sizeof window);
  uint8_t taken = 0;
  for (uint8_t digit = 0; digit < WIDTH; digit++) {
    char character = window[taken++];
    digits[digit] = pgm_read_byte(&SEGMENT_FONT[character - ' ']);
    if (character == '.' || window[taken] != '.') continue;
    digits[digit] |= DECIMAL_POINT;
    taken++;
  }
  return first + taken >= length;
}

static void refresh(const Part& part) {
  const Tm1638& module = part.tm1638;
  const ScreenText& shown = design.screenTexts[module.screen];
  uint8_t digits[WIDTH];
  uint16_t scrolled = text::scroll(module.screen, spellDigits(shown, 0, digits), 1);
  if (scrolled > 0) spellDigits(shown, scrolled, digits);

  bool isAnyLit = false;
  Exchange(module, WRITE_DATA);
  {
    Exchange exchange(module, FIRST_ADDRESS);
    for (uint8_t index = 0; index < WIDTH; index++) {
      bool isLedLit = scene::levelOf(module.firstLamp + index) != 0;
      exchange.writeLowBitFirst(digits[index]);
      exchange.writeLowBitFirst(isLedLit);
      isAnyLit = isAnyLit || isLedLit || digits[index] != 0;
    }
  }
  Exchange(module, isAnyLit ? DISPLAY_ON + (module.brightnessPercent - 1) * 8 / 100 : DISPLAY_OFF);
}

const PartCode tm1638Part PROGMEM = {begin, poll, refresh, hasNewPress};

}  // namespace cachesmith
