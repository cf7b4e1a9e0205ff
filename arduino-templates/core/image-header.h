// What the studio adds to an image that it uploads. A sketch has none of it.
#pragma once
#include "stored.h"

namespace cachesmith {

struct Range {
  Stored<uint32_t> least, most;
  Stored<uint8_t> bytes;
};

// One for each number of the design file, in the order of the file.
struct Setting {
  Stored<const void*> address;  // null if it cannot be tuned
  Stored<uint8_t> range;
};

struct ImageHeader {
  Stored<const uint8_t*> imageEnd;  // the image ends in a CRC of itself
  Stored<uint32_t> imageId;
  Stored<const uint8_t*> packedDesign;
  Stored<uint16_t> packedDesignBytes;
  Stored<const Setting*> settings;
  Stored<uint16_t> settingCount;
  Stored<const Range*> ranges;
};

// Null in a sketch.
extern const ImageHeader* imageHeader;

// 0 in a sketch.
inline uint32_t __attribute__((noinline)) imageId() { return imageHeader ? uint32_t(imageHeader->imageId) : 0; }

}  // namespace cachesmith
