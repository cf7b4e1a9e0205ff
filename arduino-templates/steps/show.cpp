// The step that shows lamps, a tone and a text for a time, then pauses.
#include "../core/cue-player.h"
#include "../core/scene.h"
#include "../core/text.h"

namespace cachesmith {

// A text with no time of its own stays for as long as it would take to scroll past.
static Millis lengthOf(const Show& show, CuePlayer& player) {
  Millis ms = show.ms;
  if (ms != FOREVER || show.until != Until::TimeIsUp || !show.text) return ms;
  if (player.position == 0) player.position = text::STANDING_STEPS + text::lengthOf(show.text);
  return Millis(player.position) * show.scrollMs;
}

static bool update(const Step& step, CuePlayer& player) {
  const Show& show = step.show;
  if (!player.isResting) {
    if (!player.hasWaited(lengthOf(show, player), show.until)) return false;
    player.setResting(true);
  }
  return player.stopwatch.lap(show.gapMs);
}

static void paint(const Step& step, const CuePlayer& player) {
  const Show& show = step.show;
  if (player.isResting) return;
  scene::light(show.lamps, show.color);
  scene::sound(show.voice, show.toneHz);
  scene::write(show.screen, show.text, player.stopwatch, show.scrollMs);
}

const StepCode showStep PROGMEM = {update, paint};

}  // namespace cachesmith
