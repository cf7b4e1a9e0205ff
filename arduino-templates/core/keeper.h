// Where stages run side by side, a keeper holds one thing of a stage while the finder is at another: the state of
// its puzzle, its time limit or its rules. See extras/side-by-side.cpp.
#pragma once
#include "design.h"

namespace cachesmith {

// A keeper's code. Any of these may be left out.
struct KeeperCode {
  typedef void (*Action)(const Keeper&, const Puzzle&);
  typedef bool (*Question)(const Keeper&, const Puzzle&);
  Stored<Question> canBeLeft;  // false while leaving would spare the finder a verdict
  Stored<Action> keep;         // as the finder leaves
  Stored<Action> resume;       // as they come back, when the level and the mistakes are as they were
  Stored<Action> paint;        // its lamps, meanwhile
  Stored<Question> wantsToPause;  // for a puzzle that would otherwise leave no time to turn away
  Stored<Action> forget;          // the finder will not come back
  Stored<bool> outlastsFailure;
};

}  // namespace cachesmith
