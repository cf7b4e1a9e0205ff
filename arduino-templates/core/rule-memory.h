// The RAM that a design sets aside for its rules.
#pragma once
#include "cue-player.h"

namespace cachesmith {

// One for each rule that holds: those of the box, and then those of the stage.
struct RuleState {
  uint32_t due;  // events that it has yet to run for: a bit for each of its keys, or the lowest
  union {
    uint32_t heldKeys;
    int32_t lastValue;
    Stopwatch sinceLastTime;
  };
};

// A rule whose steps are being played.
struct RuleRun {
  const Rule* rule;
  uint8_t pressed;
  bool isForStage : 1;
  bool isInGame : 1;
  bool isAnswer : 1;  // to something that the finder did
  CuePlayer player;
};

}  // namespace cachesmith
