// A show step that has a text. It waits for the screen to be free, and gives a winner the time to read.
#pragma once
#include "../core/cue-player.h"

namespace cachesmith {
namespace showText {

// Whether the step's time is up, but for its pause.
bool hasShown(const Step& step, CuePlayer& player);

// Returns false while the step waits for the screen.
bool paint(const Show& show, const CuePlayer& player);

}  // namespace showText
}  // namespace cachesmith
