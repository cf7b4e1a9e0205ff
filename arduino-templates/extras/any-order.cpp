// Lets the finder choose which stage to play next, by touching it.
#include "../core/cue-player.h"
#include "../core/dials.h"
#include "../core/game-flow.h"
#include "../core/keys.h"
#include "../core/play-log.h"
#include "../core/stages.h"

namespace cachesmith {

// A ready, unsolved stage whose key has just been touched, or NONE.
static uint8_t findTouched() {
  if (!keys::hasAnyChanged() && !dials::hasAnyMoved()) return NONE;
  for (uint8_t stage = 0; stage < design.stages.size(); stage++) {
    if (stages::isSolved(stage) || !stages::isReady(stage)) continue;
    const Puzzle* puzzle = stages::at(stage).puzzle;
    if (puzzle->code->isTouched(*puzzle)) return stage;
  }
  return NONE;
}

static void askToPutBack() {
  for (uint8_t stage = 0; stages::unready != 0 && stage < design.stages.size(); stage++) {
    if (stages::isSolved(stage) || stages::isReady(stage)) continue;
    if (!background.isPlaying()) background.loop(stages::at(stage).notReady);
    return;
  }
  if (background.isPlaying()) background.stop();
}

static void hear(const Extra& extra, Event event) {
  static uint8_t lastTouched;
  if (event == Event::Begins) return foreground.loop(extra.anyOrder.choosing);

  uint8_t touched = findTouched();
  if (touched != NONE) lastTouched = touched;
  if (!stages::isSolved(lastTouched)) stages::letListen(lastTouched);
  if (progress.phase != Phase::Choosing) return;
  if (touched == NONE) return askToPutBack();
  playLog::noteTouch();
  gameFlow::beginStage(touched);
}

const ExtraCode anyOrderExtra PROGMEM = {hear};

}  // namespace cachesmith
