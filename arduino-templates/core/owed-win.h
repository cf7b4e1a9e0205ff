// A latch draws so much current that it can reset the board. So a win is stored as owed, from before any
// lock moves until the locks have had their time and the prize has been shown. After a reset, a press claims it.
#pragma once
#include "design.h"

namespace cachesmith {
namespace owedWin {

void begin();
void update();

// Whether one from before the restart waits for its finder.
bool isUnclaimed();
bool isClaimWanted();

// Takes the game up again at the cue that the reset cut short. Returns false if only locks are owed.
bool claim();
void cancel();

// A winner who has not claimed it in a quarter of an hour has gone, and it is not for whoever comes next.
// A sleeping box calls this every 8 s. Returns true as it lapses.
bool lapsesAfter8S();

// The cue of this phase has something to give, and is owed until it has given it all or the phase is over.
void noteCueOwed();
void noteCueGiven();
void noteNewPhase();

// For a cue that leads to more than it has given. Call it in each tick.
void keepCueOwed();

// For the counters, which are stored with the cue that is owed.

// A number that tells that cue from any other, or 0 if none is owed.
uint8_t owedCue();

// Whether such a cue is owed before its first step.
bool isOwedFromItsStart(uint8_t cue);

// At power-up: the game had got as far as this cue, though the log had not.
void oweInstead(uint8_t cue);

// True once after each change of phase.
bool takeNewPhase();

// Opens the lock as soon as the debt is stored, which takes some hundredths of a second.
void openWhenSaved(uint8_t lock);

// Takes that back.
void keepShut(uint8_t lock);

// Whether any lock is open, or about to be.
bool isAnyLockBusy();

}  // namespace owedWin
}  // namespace cachesmith
