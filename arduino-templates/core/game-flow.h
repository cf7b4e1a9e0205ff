// What a box does next: power on, waiting, the stages, the reward, and waiting again.
#pragma once
#include "progress.h"
#include "records.h"
#include "wiring-test.h"

namespace cachesmith {
namespace gameFlow {

void begin();
void update(bool hasHostSpoken);
void paint();

// Shortens a time limit, and counts for texts.
void noteMistake();

// For the extras.

void beginStage(uint8_t stage);

// Fails the game, whatever the stage says about trying again.
void runOutOfTime();

// Drops the game. After the cue the box waits for a finder, unless it is locked out, when the cue loops.
void interrupt(Phase phase, const List<const Step>& cue);

// Plays a stage whose puzzle then learns the answer that it is given, and after that plays `learned`.
void teach(uint8_t stage, const List<const Step>& learned);
bool isTeaching();

// Keeps the game that has just ended from making way for the next, so that its prize can be seen again.
void beginReminding();

// For stages that run side by side.

void awaitChoice();

// Of the present stage. Only the second begins its puzzle and its rules.
void enterPlaying();
void beginPuzzle();

// After a failure: sets the stage back as far as it says. Returns false if the whole game is over instead.
bool prepareRetry();

// For the steps that end a stage. See verdict.h.

void win();
void fail();

// Leaves this stage for another. One past the last is the reward.
void goTo(uint8_t stage);

// As after a last failure, so a prize for a score can still be seen again.
void endGame();

// From its first intro to the end of its reward.
bool isGameOn();

// A key has changed in this tick, or a knob was turned.
bool isFinderAtWork();

// For a key that is not the game's: wakes the box, and starts none.
void wakeToWait();

// For a win that is claimed after a reset.

// Takes a game up again at the intro of a stage. The other three go on from there to a later cue.
void resumeAt(uint8_t stage);
void enterFailed();
void enterWon();
void beginReward();

// For the owner, over the link.

// Begins a stage with those before it solved. One past the last is the reward. Returns false for any other.
bool jumpTo(uint8_t stage);

// Drops the game or the wiring test, and waits for a finder.
void restart();

// Drops the game for a wiring test. Returns false if there is no such part.
bool test(const PartTest& request);

}  // namespace gameFlow
}  // namespace cachesmith
