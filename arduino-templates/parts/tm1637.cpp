// Four seven-segment digits run by a TM1637. Its modules are slow, so each tick sends half a byte.
#include "../board/two-wire-bus.h"
#include "../core/clock.h"
#include "../core/text.h"
#include "shared/digits.h"

namespace cachesmith {

const uint8_t WIDTH = 4, COLON = 0x80;
// Many modules have 10 nF on each lead, which their resistors take 100 us to lift.
const uint8_t HALF_BIT_MICROS = 110;
const uint8_t WRITE_DATA = 0x40, FIRST_ADDRESS = 0xC0, DISPLAY_OFF = 0x80, DISPLAY_ON = 0x88;
// So often it is all sent again, which mends what noise has done.
const Millis SWEEP_MS = 4000;

// Three messages in a row: the command, the address with the digits, and the brightness.
static uint8_t bytes[WIDTH + 3] = {WRITE_DATA, FIRST_ADDRESS};
static uint8_t sentCount;
static uint8_t secondHalf;  // of the byte that is under way, or 0
static bool isStale;

// It wants the lowest bit first.
static uint8_t reversed(uint8_t bits) {
  uint8_t result = 0;
  for (uint8_t left = 8; left > 0; left--, bits >>= 1) result = result << 1 | (bits & 1);
  return result;
}

static void chooseBus(const Tm1637& display) { twoWireBus::choose(display.dataPin, display.clockPin, HALF_BIT_MICROS); }

static void sendHalfAByte(const Tm1637& display) {
  chooseBus(display);
  uint8_t index = sentCount;
  if (secondHalf == 0) {
    uint8_t bits = reversed(bytes[index]);
    secondHalf = bits << 5 | 0x1F;  // the fourth is left high, for its acknowledgement
    if (index <= 1 || index == WIDTH + 2) twoWireBus::start();
    twoWireBus::exchange(bits, 5);
  } else {
    twoWireBus::exchange(secondHalf, 4);
    secondHalf = 0;
    if (index == 0 || index >= WIDTH + 1) twoWireBus::stop();
    sentCount = index == sizeof bytes - 1 ? 0 : index + 1;
  }
}

static void poll(const Part& part) {
  text::follow(part.tm1637.screen);
  static Stopwatch sinceSweep;
  if (sinceSweep.lap(SWEEP_MS)) isStale = true;
  if (sentCount == 0 && secondHalf == 0) {
    if (!isStale) return;
    isStale = false;
  }
  sendHalfAByte(part.tm1637);
  clock::wantNextTick();
}

static void refresh(const Part& part) {
  const Tm1637& display = part.tm1637;
  uint8_t wanted[WIDTH + 1];
  bool isOn = spellDigits(display.screen, wanted, WIDTH);
  // The colon comes after the second digit, so a time such as 1:30 moves over by one.
  if ((wanted[0] & COLON) && wanted[3] == 0 && wanted[2] != 0) {
    for (uint8_t digit = 3; digit > 0; digit--) wanted[digit] = wanted[digit - 1];
    wanted[0] = 0;
  }
  wanted[WIDTH] = isOn ? DISPLAY_ON + uint8_t(display.brightnessPercent - 1) * 8U / 100 : DISPLAY_OFF;
  uint8_t* toSend = bytes + 2;
  for (uint8_t bits : wanted) {
    if (bits != *toSend) isStale = true;
    *toSend++ = bits;
  }
}

static void keepDark(const Part& part) {
  chooseBus(part.tm1637);
  twoWireBus::stop();  // of a message that sleep cut short
  sentCount = secondHalf = 0;
  twoWireBus::start();
  twoWireBus::write(reversed(DISPLAY_OFF));
  twoWireBus::stop();
}

const PartCode tm1637Part PROGMEM = {nullptr, poll, refresh, nullptr, nullptr, keepDark, Polling::WhenDue};

}  // namespace cachesmith
