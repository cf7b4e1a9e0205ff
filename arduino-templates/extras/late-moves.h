// A wire or a switch can move while the box is busy with another stage. Until its own stage is played again, the
// game sees it as it was. Then it sees each move in its turn, so none is lost and none goes unjudged.
#pragma once
#include "../core/design.h"

namespace cachesmith {
namespace lateMoves {

void begin(const List<LateMove>& memory);

// For each of these keys that has changed in this tick.
void note(uint8_t stage, const List<const Number>& keys);

// From hide() to show(), the keys look as if none of the moves that are noted had been made.
void hide();
void show();

// While they are hidden: lets the next move of this stage be seen, unless the last is too recent.
void letOneThrough(uint8_t stage);

// While they are not.
void forget(uint8_t stage);

bool isAnyFor(uint8_t stage);

// The stage of the oldest, or NONE.
uint8_t firstStage();

}  // namespace lateMoves
}  // namespace cachesmith
