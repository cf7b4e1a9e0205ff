// Which locks should be open. Cues ask for it, and each lock's own code carries it out.
#pragma once
#include "design.h"

namespace cachesmith {
namespace locks {

const uint8_t MOST = 4;

// A lock that waits for a finder's press takes them to have gone after this.
const Millis FORGOTTEN_MS = 3600000;

// Sets of locks have a bit for each.
uint8_t bitOf(uint8_t lock);

void open(uint8_t lock);
void openAll(uint8_t bits);
void close(uint8_t lock);
bool isOpen(uint8_t lock);

// Those that the owner has opened, until a step opens them afresh. No step closes them.
extern uint8_t openedForOwner;

// Those that a step has closed. A bolt takes its own bit, since it stays back after close().
extern uint8_t closedByStep;

// True from open() until the lock has had its time.
bool isAnyOpen();

// Comes true a moment before they lock again, since that may reset the board too, and after ten seconds at the
// latest. Until then a win is still owed.
bool haveAllHadTheirTime();

// True once for each call of open(), for a lock that does not count its time from then.
bool takeRequest(uint8_t lock);

// Closes it after `openMs`, or for FOREVER at the next press or when it is forgotten.
void closeWhenDue(uint8_t lock, const Tunable<Millis>& openMs);

// For the wiring test: holds a servo at an angle. closeAll() ends that too.
void jog(uint8_t lock, uint8_t degrees);
void closeAll();

// NONE unless it is being jogged.
uint8_t joggedDegrees(uint8_t lock);

// What a lock's own code tells the rest of the box, as bits.
enum State : uint8_t {
  Moving = 1,      // it shakes the box and loads the battery
  Timing = 2,      // it needs the clock, which stops when the chip powers down
  WantsPress = 4,  // a press is meant for it, and starts no game
  WantsPower = 8,  // the chip may power down, but a power latch must hold
  Unbolted = 16,
  LidUp = 32,
};

void setState(uint8_t lock, uint8_t state);
bool isAny(uint8_t states);
inline bool isAnyMoving() { return isAny(Moving); }

// For the studio: a bit for each lock that is open, and above those a bit for each whose lid is up.
uint8_t reportedBits();

}  // namespace locks
}  // namespace cachesmith
