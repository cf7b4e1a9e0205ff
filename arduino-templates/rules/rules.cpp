// The owner's own rules: which of them hold just now, and the order in which they run.
// Those of the box come before those of the stage, and all before the puzzle sees a key.
#include "../core/game-flow.h"
#include "../core/gesture.h"
#include "../core/inactivity.h"
#include "../core/keeper.h"
#include "../core/keys.h"
#include "../core/owed-win.h"
#include "../core/play-log.h"
#include "../core/stages.h"
#include "runs.h"
#include "triggers.h"
#include "verdict.h"

namespace cachesmith {

// A rule may change a value that sets off another. A longer chain goes on in the next tick.
const uint8_t MOST_PASSES = 8;
// However long a rule goes on showing things, the time to sleep begins to run after this.
const Millis LONGEST_ANSWER_MS = 300000;

static RuleState* states;
static bool isHoldingBox;
static const Stage* heldStage;  // null while none is played
static uint8_t nextRule;        // where a pass goes on that was out of steps, so that no loop starves the others
static Stopwatch sinceFinder;

static uint8_t heldCount() { return design.rules.size() + (heldStage ? heldStage->rules.size() : 0); }

static const Rule& ruleAt(uint8_t index) {
  uint8_t ofBox = design.rules.size();
  return index < ofBox ? design.rules[index] : heldStage->rules[index - ofBox];
}

static void forEachFrom(uint8_t first, void (*act)(const Rule&, RuleState&)) {
  for (uint8_t index = first, count = heldCount(); index < count; index++) act(ruleAt(index), states[index]);
}

static void noteStart(const Rule& rule, RuleState& state) {
  if (rule.when == When::Start) state.due = 1;
}

// That a counter goes back to its start is no change. A key that is down is still being held.
static void forgetLastGame(const Rule& rule, RuleState& state) {
  if (rule.keys.size() == 0) triggers::begin(rule, state);
}

static void releaseStage() {
  if (!heldStage) return;
  heldStage = nullptr;
  runs::stopThoseOfStage();
}

static void holdBox() {
  if (isHoldingBox) return;
  isHoldingBox = true;
  forEachFrom(0, triggers::begin);
}

static void holdStage() {
  releaseStage();
  heldStage = &stages::current();
  // What the puzzle has done as it began, such as lighting its first signal, is a change too.
  Attempt attempt = tallies.attempt;
  tallies.attempt = Attempt{};
  forEachFrom(design.rules.size(), triggers::begin);
  tallies.attempt = attempt;
  forEachFrom(design.rules.size(), noteStart);
}

// Runs it for the first of its events. Returns false if it has none, or must wait.
static bool runIfDue(uint8_t index) {
  uint32_t& due = states[index].due;
  if (due == 0) return false;
  const Rule& rule = ruleAt(index);
  bool isForStage = index >= design.rules.size();
  if (!runs::start(rule, rule.keys.size() > 0 ? __builtin_ctzl(due) + 1 : 0, isForStage)) return false;
  due &= due - 1;
  // An owner who jumps to a stage wants that one, and not the one that the box would pick.
  if (rule.when == When::Start && !isForStage && playLog::isOwnersGame()) verdict::forget();
  return true;
}

static void runThoseDue() {
  for (uint8_t pass = 0; pass < MOST_PASSES; pass++) {
    forEachFrom(0, triggers::watchValue);
    bool hasAnyRun = nextRule > 0;
    for (;; nextRule++) {
      if (verdict::isPending()) releaseStage();
      if (nextRule >= heldCount()) break;
      if (runs::isOutOfSteps()) return clock::wantNextTick();
      hasAnyRun |= runIfDue(nextRule);
    }
    nextRule = 0;
    if (!hasAnyRun) return;
  }
}

static bool isResting() {
  // The next press claims that win, and a lock that a rule opened would be owed in its place.
  if (owedWin::isUnclaimed()) return true;
  Phase phase = progress.phase;
  if (phase == Phase::Asleep) return !keys::wasPressed(ANY_KEY);
  return phase == Phase::Owner || phase == Phase::Testing || gameFlow::isTeaching();
}

static void rest() {
  releaseStage();
  runs::stopAll();
  isHoldingBox = inactivity::isRuleTalking = false;
}

static void tick(const Rules& rules) {
  if (gameFlow::isFinderAtWork()) sinceFinder.restart();
  holdBox();
  if (progress.phase == Phase::Asleep && wasAnyPressed(rules.sideKeys)) gameFlow::wakeToWait();
  forEachFrom(0, triggers::watchKeysAndTime);
  runs::update();
  runThoseDue();
}

// A stage that has just ended still sees what its puzzle changed last.
static void afterTick() {
  if (!isHoldingBox) return;
  runThoseDue();
  if (progress.phase != Phase::Playing) releaseStage();
  inactivity::isRuleTalking = runs::isAnyAnswering() && !sinceFinder.hasRun(LONGEST_ANSWER_MS);
}

static void paint() {
  runs::paint();
  Phase phase = progress.phase;
  bool mayGivePrize = phase == Phase::Won || phase == Phase::Reward || phase == Phase::Failed || phase == Phase::Reminding;
  if (mayGivePrize) foreground.paint();
}

static void changeGame() {
  releaseStage();
  runs::stopThoseOfGame();
  tallies.pressed = 0;
  holdBox();
  forEachFrom(0, forgetLastGame);
}

static void hear(const Extra& extra, Event event) {
  const Rules& rules = extra.rules;
  switch (event) {
    case Event::Starts:
      states = rules.states.data();
      runs::begin(rules.runs);
      return sinceFinder.restart();
    case Event::Begins:
      changeGame();
      return forEachFrom(0, noteStart);
    case Event::GameEnds: return progress.phase == Phase::Asleep ? rest() : changeGame();
    case Event::Resumes: return changeGame();
    case Event::PuzzleBegins: return holdStage();
    case Event::Tick: return isResting() ? rest() : tick(rules);
    case Event::AfterTick: return afterTick();
    case Event::PaintAbove: return paint();
    default: return;
  }
}

const ExtraCode rulesExtra PROGMEM = {hear};

// Where stages run side by side, a stage's rules wait for the finder to come back, and none of them starts again.

static bool awaitsKeyThatIsDown(const Rule& rule) {
  if (rule.when != When::Release && rule.when != When::Hold) return false;
  for (const Number& key : rule.keys) {
    if (keys::isOn(key) && keys::isSpringy(key)) return true;
  }
  return false;
}

static bool canBeLeft(const Keeper&, const Puzzle&) {
  for (const Rule& rule : stages::current().rules) {
    if (awaitsKeyThatIsDown(rule)) return false;
  }
  if (!runs::prepareToLeaveStage()) return false;
  runThoseDue();
  for (uint8_t index = design.rules.size(); index < heldCount(); index++) {
    if (states[index].due != 0 && ruleAt(index).when != When::Every) return false;
  }
  return true;
}

// What such a rule remembers is its last value, or the stopwatch that shares those bytes.
static bool remembers(const Rule& rule) { return rule.when == When::Change || rule.when == When::Every; }

static void keep(const Keeper& keeper, const Puzzle&) {
  int32_t* kept = keeper.forRules.notes.data();
  for (uint8_t index = design.rules.size(); index < heldCount(); index++) {
    if (remembers(ruleAt(index))) *kept++ = states[index].lastValue;
  }
  runs::setThoseOfStageAside();
  releaseStage();
}

static void resume(const Keeper& keeper, const Puzzle&) {
  const int32_t* kept = keeper.forRules.notes.data();
  heldStage = &stages::current();
  for (uint8_t index = design.rules.size(); index < heldCount(); index++) {
    triggers::begin(ruleAt(index), states[index]);
    if (remembers(ruleAt(index))) states[index].lastValue = *kept++;
  }
  runs::takeBack(heldStage->rules, true);
}

static void forget(const Keeper& keeper, const Puzzle&) { runs::takeBack(stages::at(keeper.forRules.stage).rules, false); }

const KeeperCode forRulesKeeper PROGMEM = {canBeLeft, keep, resume, nullptr, nullptr, forget};

}  // namespace cachesmith
