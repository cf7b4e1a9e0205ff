// Lets the finder turn from one stage to another by touching it, and come back to find the first as it was left.
// One stage is played at a time. What the others must remember is with their keepers: see core/keeper.h.
#include "../core/cue-player.h"
#include "../core/dials.h"
#include "../core/extras.h"
#include "../core/game-flow.h"
#include "../core/gesture.h"
#include "../core/keeper.h"
#include "../core/play-log.h"
#include "../core/stages.h"
#include "../rules/verdict.h"
#include "late-moves.h"

namespace cachesmith {
namespace sideBySide {

static uint8_t lastTouched;
static uint8_t dueAfterTick = NONE;  // a stage that must not see the touch which has turned to it

static const Side& sideOf(uint8_t stage) { return design.anyOrder->sideBySide.sides[stage]; }
static StageNotes& notesOf(uint8_t stage) { return design.anyOrder->sideBySide.notes[stage]; }
static bool isAside(uint8_t stage) { return notesOf(stage).standstill == Standstill::Aside; }

static void tellKeepers(uint8_t stage, const Stored<KeeperCode::Action> KeeperCode::*which, bool isAfterFailure = false) {
  for (const Keeper& keeper : sideOf(stage).keepers) {
    const KeeperCode* code = keeper.code;
    KeeperCode::Action action = code->*which;
    const Puzzle* puzzle = stages::at(stage).puzzle;
    if (action && (!isAfterFailure || code->outlastsFailure)) action(keeper, *puzzle);
  }
}

// Whether a keeper of the present stage gives this answer.
static bool doesAnySay(const Stored<KeeperCode::Question> KeeperCode::*which, bool answer) {
  const Puzzle* puzzle = stages::current().puzzle;
  for (const Keeper& keeper : sideOf(progress.stage).keepers) {
    const KeeperCode* code = keeper.code;
    KeeperCode::Question question = code->*which;
    if (question && question(keeper, *puzzle) == answer) return true;
  }
  return false;
}

// Leaving a stage, and turning to one.

static bool canLeave() {
  if (lateMoves::isAnyFor(progress.stage)) return false;
  if (sideOf(progress.stage).mustFinishCues && foreground.hasMoreToSay()) return false;
  return !doesAnySay(&KeeperCode::canBeLeft, false) && !verdict::isPending();
}

static void leave(Standstill standstill) {
  notesOf(progress.stage) = StageNotes{standstill, tallies.mistakes, progress.level};
  tellKeepers(progress.stage, &KeeperCode::keep, standstill == Standstill::Failed);
  gameFlow::awaitChoice();
}

static void comeBackTo(uint8_t stage) {
  StageNotes& notes = notesOf(stage);
  bool hasFailed = notes.standstill == Standstill::Failed;
  notes.standstill = Standstill::None;
  progress.stage = stage;
  progress.level = notes.level;
  tallies.mistakes = notes.mistakes;
  if (hasFailed) gameFlow::beginPuzzle();
  else gameFlow::enterPlaying();
  tellKeepers(stage, &KeeperCode::resume, hasFailed);
}

static void turnTo(uint8_t stage) {
  playLog::noteTouch();
  lastTouched = stage;
  if (notesOf(stage).standstill == Standstill::None) gameFlow::beginStage(stage);
  else if (isAside(stage) && sideOf(stage).takesTouch) comeBackTo(stage);
  else dueAfterTick = stage;
}

static void forget(uint8_t stage) {
  tellKeepers(stage, &KeeperCode::forget);
  notesOf(stage).standstill = Standstill::None;
}

// Which stage the finder wants.

// One that has yet to be put back, as after a failure, has no moves to judge.
static bool canBePlayed(uint8_t stage) {
  if (stages::isSolved(stage)) return false;
  if (stage == progress.stage && progress.phase == Phase::Failed) return false;
  if (stage == progress.stage && (progress.phase == Phase::Intro || progress.phase == Phase::Playing)) return true;
  return isAside(stage) || stages::isReady(stage);
}

static bool isTouched(const Side& side) {
  for (const Number& dial : side.dials) {
    if (dials::wasTurned(dial)) return true;
  }
  return wasAnyPressed(side.pressedKeys);
}

// NONE if none is. The present stage comes first, so a hand that brushes another does not take its move away.
static uint8_t findTouched() {
  if (!gameFlow::isFinderAtWork()) return NONE;
  if (progress.phase == Phase::Playing && isTouched(sideOf(progress.stage))) return progress.stage;
  for (uint8_t stage = 0; stage < design.stages.size(); stage++) {
    if (canBePlayed(stage) && isTouched(sideOf(stage))) return stage;
  }
  return NONE;
}

static void followFinder() {
  uint8_t wanted = findTouched();
  if (wanted == NONE) wanted = lateMoves::firstStage();
  if (progress.phase == Phase::Playing) {
    bool isDueToLeave = doesAnySay(&KeeperCode::wantsToPause, true) || (wanted != NONE && wanted != progress.stage);
    if (isDueToLeave && canLeave()) leave(Standstill::Aside);
  } else if (progress.phase == Phase::Failed && !foreground.isPlaying() && !verdict::isPending() && gameFlow::prepareRetry()) {
    return leave(Standstill::Failed);
  }
  if (progress.phase == Phase::Choosing && wanted != NONE && !verdict::isPending()) turnTo(wanted);
}

static void beginTick() {
  if (!gameFlow::isGameOn() || gameFlow::isTeaching()) return;
  for (uint8_t stage = 0; stage < design.stages.size(); stage++) {
    if (canBePlayed(stage)) lateMoves::note(stage, sideOf(stage).stayingKeys);
    else lateMoves::forget(stage);
  }
  lateMoves::hide();
  followFinder();
  if (progress.phase == Phase::Playing) lateMoves::letOneThrough(progress.stage);
  extras::tell(design.readiness, Event::Tick);
}

static void endTick() {
  if (dueAfterTick != NONE && progress.phase == Phase::Choosing) comeBackTo(dueAfterTick);
  dueAfterTick = NONE;
  lateMoves::show();
}

static void endGame() {
  lateMoves::show();
  extras::tell(design.readiness, Event::GameEnds);  // again, now that it can see how all was really left
  for (uint8_t stage = 0; stage < design.stages.size(); stage++) {
    forget(stage);
    lateMoves::forget(stage);
  }
  dueAfterTick = NONE;
}

static void paint() {
  for (uint8_t stage = 0; stage < design.stages.size(); stage++) {
    if (isAside(stage) && sideOf(stage).staysLit && !stages::isSolved(stage)) tellKeepers(stage, &KeeperCode::paint);
  }
}

static void hearAsListener(const Extra&, Event event) {
  switch (event) {
    case Event::Starts: return lateMoves::begin(design.anyOrder->sideBySide.lateMoves);
    case Event::TickBegins: return beginTick();
    case Event::AfterTick: return endTick();
    case Event::PuzzleBegins: return forget(progress.stage);  // a step can begin any stage anew
    case Event::GameEnds: return endGame();
    case Event::PaintBelow: return paint();
    default: return;
  }
}

// While no stage is played.

static void askToPutBack() {
  for (uint8_t stage = 0; stages::unready != 0 && stage < design.stages.size(); stage++) {
    if (stages::isSolved(stage) || canBePlayed(stage)) continue;
    if (!background.isPlaying()) background.loop(stages::at(stage).notReady);
    return;
  }
  if (background.isPlaying()) background.stop();
}

static void hearAsChooser(const Extra& extra, Event event) {
  if (event == Event::Begins) return foreground.loop(extra.sideBySide.choosing);
  if (design.stages.size() == 0) return;
  uint8_t touched = progress.phase == Phase::Intro ? progress.stage : findTouched();
  if (touched == NONE && progress.phase == Phase::Failed && isTouched(sideOf(progress.stage))) touched = progress.stage;
  if (touched != NONE) lastTouched = touched;
  if (!stages::isSolved(lastTouched) && !isAside(lastTouched)) stages::letListen(lastTouched);
  if (progress.phase == Phase::Choosing) askToPutBack();
}

static void beginAgain(const Keeper&, const Puzzle& puzzle) { puzzle.code->begin(puzzle); }

}  // namespace sideBySide

const ExtraCode sideBySideExtra PROGMEM = {sideBySide::hearAsChooser};
const ExtraCode turningExtra PROGMEM = {sideBySide::hearAsListener};
const KeeperCode forLevelKeeper PROGMEM = {nullptr, nullptr, sideBySide::beginAgain};

}  // namespace cachesmith
