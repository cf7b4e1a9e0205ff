// Ends a stage at the word of a step. That is done once the steps of this tick have run, and the first word counts.
#pragma once
#include "../core/cue-player.h"

namespace cachesmith {
namespace verdict {

// Any other verdict is the stage to go on at, THE_REWARD or START_OVER.
const uint8_t WIN = 0xF0, FAIL = 0xF1;

enum class Answer : uint8_t {
  Taken,
  NoStage,   // it means nothing just now, as a win does between games
  NoFinder,  // a loop has given so many with nobody there that it must wait for a touch
};

Answer give(uint8_t verdict);

// For a step's `update`. A verdict that is taken ends the step's cue.
bool giveFrom(CuePlayer& player, uint8_t verdict);

bool isPending();
void forget();

}  // namespace verdict
}  // namespace cachesmith
