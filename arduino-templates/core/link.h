// Answers the studio over USB, and tells it what happens in the game.
// Every request can be repeated without harm, so the studio simply repeats one that gets no answer.
#pragma once

namespace cachesmith {
namespace link {

// Returns whether the studio has spoken in this tick.
bool answerRequest();

// Only while the studio is listening.
void reportEvents();

}  // namespace link
}  // namespace cachesmith
