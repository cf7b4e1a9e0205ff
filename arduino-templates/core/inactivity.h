// Decides when the box has been left alone for long enough to sleep.
//
// The time runs from when the box has finished answering the last key, so that a long sequence,
// clue or reward is never cut short. Endless cues count as finished after one round.
#pragma once

namespace cachesmith {
namespace inactivity {

void noteFinder();
void noteHost();

// What follows a win is said to the finder who earned it, however long ago they touched a key.
void noteWin();

// The finder let the time run out, so whatever the box says next is said to nobody.
void noteAbsence();

// Set by the rules while one of them shows its answer to a finder.
extern bool isRuleTalking;

// For a step that would open a lock. An open lock keeps the box awake, and each opening is saved, so a loop with
// nobody there must come to an end.
bool takeOpening();

// Counts those afresh, for a finder who works nothing but a sensor.
void allowOpenings();

// Call once a tick.
bool hasRunOut(bool isBoxTalking);

// For a box that never sleeps: whoever comes next is another finder.
bool hasFinderLeft();

}  // namespace inactivity
}  // namespace cachesmith
