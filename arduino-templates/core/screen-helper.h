// The code that only a box with a screen needs. The design names it, so any other box goes without.
#pragma once
#include "cue-player.h"

namespace cachesmith {

struct ScreenHelperCode {
  Stored<bool (*)(const Step&, CuePlayer&)> hasShownText;     // see steps/show-text.h
  Stored<bool (*)(const Show&, const CuePlayer&)> paintText;  // the same
  // Adds a screen's text to a frame, from `first` on. Returns where the next frame goes on, or 0 if that was all.
  Stored<uint8_t (*)(uint8_t screen, uint8_t first)> reportText;
  Stored<void (*)(uint8_t screen, const Stopwatch& since)> paintTest;  // for the wiring test
};

inline __attribute__((noinline)) const ScreenHelperCode& screenHelper() { return *design.screenHelper->code; }

}  // namespace cachesmith
