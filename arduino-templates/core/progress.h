// How far the finder has got. Screens, cues and the studio are told from here.
#pragma once
#include "protocol.h"

namespace cachesmith {

const uint8_t LONGEST_ENTRY = 24;

// What a puzzle knows of the try that is under way. It lasts through the cue that judges that try.
struct Attempt {
  uint8_t signal;       // the one that is lit, from 1
  uint8_t entryLength;  // symbols, signals, knocks or marks
  uint8_t wiresParted, wrongWires;
  uint8_t lampsLit;
};

// What puzzles and parts count, for texts and conditions. Each writes only its own.
struct Tallies {
  Attempt attempt;
  uint16_t moves;
  uint8_t par, hint, size;
  uint8_t mistakes;  // in this stage
  uint8_t minutes;   // since the box was woken
  uint16_t secondsLeft;
  uint8_t rightPlace, rightSymbol;
  uint8_t triesLeft;
  uint8_t pressed;  // the place of the key that last set a rule off, from 1
  uint32_t metres;
  uint8_t batteryTenths;
  bool isBatteryLow;
  char dial[2], entry[LONGEST_ENTRY + 1], code[LONGEST_ENTRY + 1];
};

extern Progress progress;
extern Tallies tallies;

}  // namespace cachesmith
