// Tells a studio that is listening what happens in the game, and on request all that the finder sees.
#pragma once

namespace cachesmith {
namespace reports {

// Turns the reports of the whole scene on or off.
void watch(bool isWanted);

// Call once a tick while a studio is there, before the keys' news is over.
void update(bool wasRepainted);

}  // namespace reports
}  // namespace cachesmith
