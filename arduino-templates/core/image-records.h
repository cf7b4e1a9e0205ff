// What the studio adds to an image, for the link.
// Made by `npm run engine` from Cachesmith's image header.
#pragma once
#include "stored.h"

namespace cachesmith {

// What a setting may be tuned to.
struct Range {
  Stored<int32_t> least;
  Stored<int32_t> most;
  Stored<uint8_t> bytes;
};

// One for each number of the design file, in the order of the file.
struct Setting {
  Stored<const void*> address;  // null if it cannot be tuned
  Stored<uint8_t> range;
};

// By this the studio also knows an image in the flash of a board.
struct ImageHeader {
  Stored<const uint8_t*> imageEnd;      // the image ends in a CRC of itself
  Stored<uint32_t> imageId;
  Stored<const uint8_t*> packedDesign;
  Stored<uint16_t> packedDesignBytes;
  Stored<const Setting*> settings;
  Stored<uint16_t> settingCount;
  Stored<const Range*> ranges;
};

}  // namespace cachesmith
