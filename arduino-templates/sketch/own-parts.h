// Parts that Cachesmith has no driver for. A function of your own reads or shows each, and must never wait.
#pragma once
#include "fields.h"

namespace box {

// A key. Your function tells whether its contact is closed, and the engine sees to bounce and to waking.
struct OwnKey {
  typedef bool (*Reader)(KeyName);

  constexpr OwnKey(KeyName key, Reader read) : key(key), read(read) {}

  KeyName key;
  Reader read;
};

// A knob or a sensor. Your function gives its value, from 0 to 1000.
struct OwnDial {
  typedef int (*Reader)(DialName);
  static constexpr int TOP = 1000;

  constexpr OwnDial(DialName dial, Reader read) : OwnDial(dial, read, 15, true) {}

  // A smaller change is noise.
  constexpr OwnDial leastMove(uint8_t to) const { return OwnDial(dial, read, to, isTurned); }
  // Whether a finder turns it, which keeps the box awake.
  constexpr OwnDial isByHand(bool to = true) const { return OwnDial(dial, read, least, to); }

  constexpr OwnDial(DialName dial, Reader read, uint8_t least, bool isTurned) : dial(dial), read(read), least(least), isTurned(isTurned) {}

  DialName dial;
  Reader read;
  uint8_t least;
  bool isTurned;
};

// A lamp. Your function is given its colour as 0xRRGGBB, or 0 for off: at power-up, and then at each change.
struct OwnLamp {
  typedef void (*Shower)(LampName, uint32_t color);

  constexpr OwnLamp(LampName lamp, Shower show) : lamp(lamp), show(show) {}

  LampName lamp;
  Shower show;
};

}  // namespace box
