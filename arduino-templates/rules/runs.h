// Plays the steps of the rules that have been set off, several side by side.
#pragma once
#include "../core/rule-memory.h"

namespace cachesmith {
namespace runs {

void begin(const List<RuleRun>& memory);

// Call once a tick, to move on those from earlier ticks.
void update();

// Runs the rule until a step needs time. `pressed` is 0 unless a key set it off. Returns false if it must wait.
bool start(const Rule& rule, uint8_t pressed, bool isForStage);

// Whether this tick has had enough of them.
bool isOutOfSteps();

void stopThoseOfStage();
void stopThoseOfGame();
void stopAll();

// Where stages run side by side, the runs of a stage wait for the finder to come back. Their times go on running.

// Hurries the stage's answers to keys to their end. Returns false while a rule has several runs, which would crowd
// out those of the next stage.
bool prepareToLeaveStage();
void setThoseOfStageAside();

// Takes those of these rules out of their wait: to go on, or for good.
void takeBack(const List<const Rule>& rules, bool shallGoOn);

// Whether one is showing its answer to something that the finder did.
bool isAnyAnswering();

// A newer one covers an older.
void paint();

}  // namespace runs
}  // namespace cachesmith
