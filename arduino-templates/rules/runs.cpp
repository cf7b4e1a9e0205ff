#include "runs.h"

#include <string.h>

#include "../core/dials.h"
#include "../core/game-flow.h"
#include "../core/inactivity.h"
#include "verdict.h"

namespace cachesmith {
namespace runs {

// However many the others have taken in this tick.
const uint8_t FEWEST_STEPS = 8;
// After so many ticks in a row with STEPS_OF_A_LOOP, all the runs together are held to that.
const uint8_t TICKS_OF_A_LOOP = 4;
// Runs beside an older one of the same rule. Any more would take the places of other rules.
const uint8_t MOST_OVERLAPPING = 2;

static RuleRun* runs;  // the oldest first
static uint8_t count, room;
static uint8_t stepsLeft, busyTicks;
static uint16_t stepsInTick;
static uint8_t asideCount;  // these lie beyond `room`

void begin(const List<RuleRun>& memory) {
  runs = memory.data();
  room = memory.size();
}

static void dropFinished() {
  for (uint8_t index = count; index-- > 0;) {
    if (runs[index].player.isPlaying()) continue;
    count--;
    memmove(runs + index, runs + index + 1, (count - index) * sizeof(RuleRun));
  }
}

// Returns whether any step came to its end.
static bool advance(RuleRun& run, uint8_t mostSteps, bool mayEndByKey) {
  if (run.isForStage && verdict::isPending()) return false;
  // Each run keeps its own key, whatever has been pressed since.
  uint8_t lastPressed = tallies.pressed;
  tallies.pressed = run.pressed;
  uint8_t steps = run.player.advance(mostSteps, mayEndByKey);
  tallies.pressed = lastPressed;
  stepsLeft -= steps < stepsLeft ? steps : stepsLeft;
  stepsInTick += steps;
  return steps > 0;
}

static uint8_t allowSteps() {
  if (stepsInTick < STEPS_OF_A_LOOP) busyTicks = 0;
  else if (busyTicks < TICKS_OF_A_LOOP) busyTicks++;
  stepsInTick = 0;
  return busyTicks == TICKS_OF_A_LOOP ? STEPS_OF_A_LOOP : MOST_STEPS_IN_A_TICK;
}

void update() {
  uint8_t allowed = stepsLeft = allowSteps();
  for (uint8_t index = 0; index < count; index++) advance(runs[index], stepsLeft > FEWEST_STEPS ? stepsLeft : FEWEST_STEPS, true);
  dropFinished();
  stepsLeft = allowed;
}

// Skips what it has yet to show, so that no quick finder can escape the steps that follow. A pause keeps its time.
static void hurry(RuleRun& run) {
  CuePlayer& player = run.player;
  for (uint8_t left = MOST_STEPS_IN_A_TICK; left > 0 && player.isPlaying(); left--) {
    if (player.isInEndlessRepeat()) player.stop();
    else if (player.isShowing()) player.skipStep();
    else if (!advance(run, 1, false)) return;
  }
}

// One place is always left for the rules that take no time.
static bool hasRoomFor(const Rule& rule) { return count + (rule.lasts == Lasts::NoTime ? 1 : 2) <= room; }

static bool canBeHurried(const Rule& rule) { return rule.lasts == Lasts::WhileItShows && rule.keys.size() > 0; }

// Among the oldest so many.
static bool hasRunOf(const Rule* rule, uint8_t among) {
  for (uint8_t index = 0; index < among; index++) {
    if (runs[index].rule == rule) return true;
  }
  return false;
}

static uint8_t overlappingCount() {
  uint8_t found = 0;
  for (uint8_t index = 0; index < count; index++) found += hasRunOf(runs[index].rule, index);
  return found;
}

static bool makeRoomFor(const Rule& rule) {
  for (uint8_t index = 0; index < count; index++) {
    if (runs[index].rule != &rule) continue;
    if (rule.when == When::Every) return false;
    hurry(runs[index]);
  }
  dropFinished();
  if (hasRunOf(&rule, count) && overlappingCount() >= MOST_OVERLAPPING) return false;
  for (uint8_t index = 0; index < count && !hasRoomFor(rule); index++) {
    if (canBeHurried(*runs[index].rule)) hurry(runs[index]);
    dropFinished();
  }
  return hasRoomFor(rule);
}

bool start(const Rule& rule, uint8_t pressed, bool isForStage) {
  if (!makeRoomFor(rule)) return false;
  if (pressed != 0) tallies.pressed = pressed;
  RuleRun& run = runs[count++];
  run.rule = &rule;
  run.pressed = tallies.pressed;
  run.isForStage = isForStage;
  run.isInGame = gameFlow::isGameOn();
  run.isAnswer = rule.when != When::Every && (rule.when != When::Change || gameFlow::isFinderAtWork());
  if (rule.when == When::Change && dials::hasAnyMoved()) inactivity::allowOpenings();
  run.player.play(rule.steps);
  advance(run, MOST_STEPS_IN_A_TICK, false);
  dropFinished();
  return true;
}

bool isOutOfSteps() { return stepsLeft == 0; }

static void stopEach(bool (*isOver)(const RuleRun&)) {
  for (uint8_t index = 0; index < count; index++) {
    if (isOver(runs[index])) runs[index].player.stop();
  }
  dropFinished();
}

void stopThoseOfStage() { stopEach([](const RuleRun& run) -> bool { return run.isForStage; }); }
void stopThoseOfGame() { stopEach([](const RuleRun& run) -> bool { return run.isInGame; }); }
void stopAll() { stopEach([](const RuleRun&) { return true; }); }

bool prepareToLeaveStage() {
  for (uint8_t index = 0; index < count; index++) {
    if (runs[index].isForStage && canBeHurried(*runs[index].rule)) hurry(runs[index]);
  }
  dropFinished();
  for (uint8_t index = 0; index < count; index++) {
    if (runs[index].isForStage && hasRunOf(runs[index].rule, index)) return false;
  }
  return true;
}

// Those in between move up or down by one. It goes byte by byte, since the stack has no room for a spare run.
static void __attribute__((noinline)) move(uint8_t from, uint8_t to) {
  while (from != to) {
    uint8_t* byte = reinterpret_cast<uint8_t*>(runs + (from < to ? from++ : --from));
    for (uint8_t left = sizeof(RuleRun); left > 0; left--, byte++) {
      uint8_t lower = *byte;
      *byte = byte[sizeof(RuleRun)];
      byte[sizeof(RuleRun)] = lower;
    }
  }
}

void setThoseOfStageAside() {
  for (uint8_t index = count; index-- > 0;) {
    if (!runs[index].isForStage) continue;
    move(index, --room);
    count--;
    asideCount++;
  }
}

void takeBack(const List<const Rule>& rules, bool shallGoOn) {
  for (uint8_t index = room, end = room + asideCount; index < end; index++) {
    const Rule* rule = runs[index].rule;
    if (rule < rules.data() || rule >= rules.data() + rules.size()) continue;
    move(index, count);
    count += shallGoOn;
    room++;
    asideCount--;
  }
}

bool isAnyAnswering() {
  for (uint8_t index = 0; index < count; index++) {
    const RuleRun& run = runs[index];
    if (run.isAnswer && run.player.isShowing() && run.player.hasNews()) return true;
  }
  return false;
}

void paint() {
  for (uint8_t index = 0; index < count; index++) runs[index].player.paint();
}

}  // namespace runs
}  // namespace cachesmith
