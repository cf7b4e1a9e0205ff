// The step that opens a lock, and goes on at once.
#include "../core/cue-player.h"
#include "../core/inactivity.h"
#include "../core/locks.h"
#include "../core/owed-win.h"
#include "../core/prize.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer&) {
  const Open& open = step.open;
  if (inactivity::takeOpening()) {
    prize::noteGiving(step, open.prize);
    if (!locks::isOpen(open.lock)) locks::openedForOwner &= ~locks::bitOf(open.lock);
    if (open.prize) owedWin::openWhenSaved(open.lock);
    else locks::open(open.lock);
  }
  prize::noteGiven(open.prize);
  return true;
}

const StepCode openStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
