// The step that plays notes in a row.
#include "../core/cue-player.h"
#include "../core/scene.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer& player) {
  const Tune& tune = step.tune;
  if (!player.isResting) {
    if (!player.stopwatch.lap(tune.notes[player.position].ms)) return false;
    player.setResting(true);
  }
  if (!player.stopwatch.lap(tune.gapMs)) return false;
  player.setResting(false);
  return ++player.position == tune.notes.size();
}

static void paint(const Step& step, const CuePlayer& player) {
  const Tune& tune = step.tune;
  scene::light(tune.lamps, tune.color);
  if (!player.isResting) scene::sound(tune.voice, tune.notes[player.position].toneHz);
}

const StepCode tuneStep PROGMEM = {update, paint};

}  // namespace cachesmith
