// The step that shows lamps, a tone and a text for a time, then pauses.
#include "../core/cue-player.h"
#include "../core/prize.h"
#include "../core/scene.h"
#include "../core/screen-helper.h"

namespace cachesmith {

static bool hasShown(const Step& step, CuePlayer& player) {
  const Show& show = step.show;
  if (show.text) return screenHelper().hasShownText(step, player);
  const Prize* prize = show.prize;
  if (prize) {
    prize::noteGiving(step, prize);
    if (show.ms == FOREVER) prize::noteGiven(prize);  // the step may never be over
  }
  return player.hasWaited(show.ms, show.until);
}

static bool update(const Step& step, CuePlayer& player) {
  const Show& show = step.show;
  if (!player.isResting) {
    if (!hasShown(step, player)) return false;
    prize::noteGiven(show.prize);
    player.setResting(true);
  }
  return player.stopwatch.lap(show.gapMs);
}

static void paint(const Step& step, const CuePlayer& player) {
  const Show& show = step.show;
  if (player.isResting || (show.text && !screenHelper().paintText(show, player))) return;
  scene::light(show.lamps, show.color);
  scene::sound(show.voice, show.toneHz);
}

const StepCode showStep PROGMEM = {update, paint};

}  // namespace cachesmith
