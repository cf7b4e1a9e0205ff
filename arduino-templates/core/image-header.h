// What the studio adds to an image that it uploads. A sketch has none of it.
#pragma once
#include "image-records.h"

namespace cachesmith {

// Null in a sketch.
extern const ImageHeader* imageHeader;

// 0 in a sketch.
inline uint32_t __attribute__((noinline)) imageId() { return imageHeader ? uint32_t(imageHeader->imageId) : 0; }

}  // namespace cachesmith
