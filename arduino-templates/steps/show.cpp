// The step that shows lamps and a tone for a time, then pauses.
#include "../core/cue-player.h"
#include "../core/scene.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer& player) {
  const Show& show = step.show;
  if (!player.isResting) {
    if (!player.hasWaited(show.ms, show.until)) return false;
    player.setResting(true);
  }
  return player.stopwatch.lap(show.gapMs);
}

static void paint(const Step& step, const CuePlayer& player) {
  const Show& show = step.show;
  if (player.isResting) return;
  scene::light(show.lamps, show.color);
  scene::sound(show.voice, show.toneHz);
}

const StepCode showStep PROGMEM = {update, paint};

}  // namespace cachesmith
