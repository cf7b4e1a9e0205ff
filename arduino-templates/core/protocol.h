// The numbers of the link to the studio.
// Made by `npm run engine` from Cachesmith's link protocol.
#pragma once
#include <stdint.h>

namespace cachesmith {

const uint8_t LINK_VERSION = 1;
const uint8_t MOST_TWEAKS = 32;
const uint8_t CHUNK_BYTES = 24;
const uint8_t LONGEST_FRAME = 29;

enum class Command : uint8_t {
  Status = 1,
  ReadDesign = 2,
  ReadTweak = 3,
  Tune = 4,
  ClearTweaks = 5,
};

enum class Report : uint8_t {
  Reply = 128,
  Progress = 129,
  Key = 130,
};

enum class Result : uint8_t {
  Done = 0,
  Unknown = 1,
  OtherImage = 2,
  NotTunable = 3,
  OutOfRange = 4,
  Full = 5,
};

enum class Phase : uint8_t {
  PowerOn = 0,
  Waiting = 1,
  Intro = 2,
  Playing = 3,
  Failed = 4,
  Won = 5,
  Reward = 6,
  Asleep = 7,
  Damaged = 8,
  Choosing = 9,
  NotReady = 10,
};

}  // namespace cachesmith
