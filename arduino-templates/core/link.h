// Answers the studio over USB.
#pragma once

namespace cachesmith {
namespace link {

// Returns whether the studio has spoken in this tick.
bool answerRequest();

// Whether it has spoken in the last three seconds.
bool isHostThere();

}  // namespace link
}  // namespace cachesmith
