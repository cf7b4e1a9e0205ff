#include "verdict.h"

#include "../core/dials.h"
#include "../core/game-flow.h"
#include "../core/inactivity.h"
#include "../core/owed-win.h"
#include "../core/play-log.h"
#include "../core/stages.h"

namespace cachesmith {
namespace verdict {

const uint8_t MOST_ALONE = 250;

static bool hasPending;
static uint8_t pending;
// Since a key or a dial last moved. Each win is saved, so those of one game are all that nobody's box may have.
static uint8_t givenAlone, wonAlone;

static bool hasMeaning(uint8_t verdict) {
  if (gameFlow::isTeaching()) return false;
  switch (progress.phase) {
    case Phase::Intro:
    case Phase::Playing: return true;
    case Phase::Won:
    case Phase::Failed:
    case Phase::Choosing:
    case Phase::NotReady: return verdict != WIN && verdict != FAIL;
    default: return false;
  }
}

static void lookForFinder() {
  if (gameFlow::isFinderAtWork() || dials::hasAnyMoved()) givenAlone = wonAlone = 0;
}

Answer give(uint8_t verdict) {
  if (!hasMeaning(verdict)) return Answer::NoStage;
  if (hasPending) return Answer::Taken;
  lookForFinder();
  uint8_t stageCount = design.stages.size();
  uint8_t wins = verdict == THE_REWARD ? stageCount : verdict == WIN;
  // In a Solved cue, the reward belongs to the win that has just been allowed.
  bool isNewWin = wins > 0 && progress.phase != Phase::Won;
  bool isOneTooMany = givenAlone == MOST_ALONE || (isNewWin && wonAlone >= stageCount);
  // More than a walk through every stage is a loop, and what that says must not keep the box awake.
  if (isOneTooMany || givenAlone > 2 * stageCount) inactivity::noteAbsence();
  if (isOneTooMany) return Answer::NoFinder;

  givenAlone++;
  if (wonAlone < stageCount) wonAlone += wins;
  hasPending = true;
  pending = verdict;
  return Answer::Taken;
}

bool giveFrom(CuePlayer& player, uint8_t verdict) {
  Answer answer = give(verdict);
  if (answer == Answer::Taken) player.stop();
  return answer == Answer::NoStage;
}

bool isPending() { return hasPending; }
void forget() { hasPending = false; }

static void carryOut() {
  hasPending = false;
  if (!hasMeaning(pending)) return;  // the owner has come in meanwhile, say
  if (gameFlow::isFinderAtWork()) playLog::noteTouch();
  if (pending == WIN) gameFlow::win();
  else if (pending == FAIL) gameFlow::fail();
  else if (pending == START_OVER) gameFlow::endGame();
  else gameFlow::goTo(pending);
}

static void hear(const Extra&, Event event) {
  // The studio may jump to a stage over and over.
  if (event == Event::Begins && playLog::isOwnersGame()) givenAlone = wonAlone = 0;
  if (event != Event::Tick && event != Event::AfterTick) return;
  lookForFinder();
  if (hasPending) carryOut();
  else if (event == Event::Tick && progress.phase == Phase::Won && stages::current().mayGoToReward) owedWin::keepCueOwed();
}

}  // namespace verdict

const ExtraCode verdictsExtra PROGMEM = {verdict::hear};

}  // namespace cachesmith
