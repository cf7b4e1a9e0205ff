#include "show-text.h"

#include "../core/held-entry.h"
#include "../core/prize.h"
#include "../core/progress.h"
#include "../core/scene.h"
#include "../core/text.h"

namespace cachesmith {
namespace showText {

static uint16_t scrollMsOf(const Show& show) {
  uint16_t ms = show.scrollMs;
  const Prize* prize = show.prize;
  return prize && ms < prize->leastScrollMs ? uint16_t(prize->leastScrollMs) : ms;
}

// How long the text would take to scroll past.
static Millis passMsOf(const Show& show, CuePlayer& player) {
  if (player.position == 0) player.position = text::STANDING_STEPS + text::lengthOf(show.text);
  return Millis(player.position) * scrollMsOf(show);
}

// Until the end of a winner's text has come, and has been read. After one pass it would only begin again.
static Millis __attribute__((noinline)) readingMsOf(const Show& show, const Prize& prize, CuePlayer& player) {
  uint16_t readMs = progress.phase == Phase::Reminding ? prize.readAgainMs : prize.readMs;
  uint8_t steps = prize.scrollSteps;
  if (steps == 0) return readMs;
  Millis ms = Millis(steps) * scrollMsOf(show) + readMs;
  Millis passMs = passMsOf(show, player);
  return ms < passMs ? ms : passMs;
}

bool hasShown(const Step& step, CuePlayer& player) {
  if (heldEntry::isOn()) {
    player.stopwatch.restart();
    return false;
  }
  const Show& show = step.show;
  Millis ms = show.ms;
  if (ms == FOREVER && show.until == Until::TimeIsUp) ms = passMsOf(show, player);
  const Prize* prize = show.prize;
  if (prize) {
    prize::noteGiving(step, prize);
    Millis readingMs = readingMsOf(show, *prize, player);
    if (ms < readingMs) ms = readingMs;
    if (player.stopwatch.hasRun(readingMs)) {
      prize::noteGiven(prize);  // now, since a winner may pull the battery long before the step is over
    } else if (prize->isRepeated) {
      return false;  // a stray press must not take a code away unread
    }
  }
  return player.hasWaited(ms, show.until);
}

bool paint(const Show& show, const CuePlayer& player) {
  if (heldEntry::isOn()) return false;
  scene::write(show.screen, show.text, player.stopwatch, scrollMsOf(show));
  return true;
}

}  // namespace showText
}  // namespace cachesmith
