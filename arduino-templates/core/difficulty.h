// Makes the present stage easier once finders have failed often enough, if its design says so.
#pragma once
#include "records.h"

namespace cachesmith {
namespace difficulty {

// Each leaves FOREVER as it is.
Millis time(Millis ms);
uint32_t levels(uint32_t count);

// Whether the stage allows so many.
bool allowsMistakes(uint8_t count);

}  // namespace difficulty
}  // namespace cachesmith
