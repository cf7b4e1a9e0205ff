#include "stuck-inputs.h"

#include "clock.h"
#include "game-flow.h"
#include "keys.h"
#include "play-log.h"
#include "progress.h"

namespace cachesmith {
namespace stuckInputs {

// Time is taken in short spells and in long ones, of 5.5 minutes. An input is restless in a spell if it changes,
// is held against its spring, or has this many spikes.
const uint8_t RESTLESS = 128;
const uint16_t SHORT_SPELL_MS = 16384;
const uint8_t SHORT_SPELLS_IN_LONG = 20;

// It is set aside after 20 minutes of restless short spells, or after two hours if the box has other signs of a
// finder. One that changes only now and then takes 63 long spells, which is nearly six hours.
const uint8_t MOST_POINTS = 220, POINTS_ALONE = 3, MOST_LONG_SPELLS = 63;
// A finder's visit seldom earns more, so the box can sleep without a clock after it.
const uint8_t HARMLESS_POINTS = 24;
// Chance often gets this far.
const uint8_t LUCKY_LEVEL = 2;

static uint16_t msInSpell;
static uint8_t shortSpells;
static uint8_t lastChanged = NONE;
static uint16_t highestLevel;  // since then
static bool hasSignOfFinder, hasProgressInLongSpell;
static bool wasAnyRestlessLately, isAnyInDoubt;

bool isSetAside(const Activity& activity) { return activity.points >= MOST_POINTS || activity.longSpells == MOST_LONG_SPELLS; }

bool mayLookAway(const Activity& activity) { return isSetAside(activity) && activity.changes >= RESTLESS; }

void noteChange(Activity& activity, uint8_t input) {
  activity.changes = RESTLESS;
  if (input == lastChanged) return;
  if (lastChanged != NONE) hasSignOfFinder = true;
  lastChanged = input;
  highestLevel = 0;
  playLog::mark();
}

void noteSpike(Activity& activity) {
  if (activity.changes < RESTLESS) activity.changes++;
}

void noteIgnoredChange(Activity& activity) {
  bool wasOnlyHeld = activity.changes < RESTLESS && activity.recentSpells == 0;
  if (wasOnlyHeld) activity.points = 0;
  activity.changes = RESTLESS;
}

// What it has done by itself is taken back, with the game that it is playing.
static void setAside(uint8_t input) {
  playLog::noteStuck(input);
  if (hasSignOfFinder || input != lastChanged) return;
  playLog::takeBackToMark();
  if (progress.phase == Phase::Intro || progress.phase == Phase::Playing) gameFlow::restart();
}

static bool isHeld(uint8_t input) {
  for (const Number& key : design.springyKeys) {
    if (key == input) return keys::isOn(input);
  }
  return false;
}

static void endSpell(Activity& activity, uint8_t input) {
  bool wasSetAside = isSetAside(activity), hasChanged = activity.changes >= RESTLESS;
  activity.changes = 0;
  if (hasChanged) activity.recentSpells = SHORT_SPELLS_IN_LONG;
  else if (activity.recentSpells > 0) activity.recentSpells--;

  if (hasChanged || isHeld(input)) {
    if (activity.points < MOST_POINTS) activity.points += hasSignOfFinder ? shortSpells & 1 : POINTS_ALONE;
  } else {
    activity.points = 0;
  }

  if (activity.recentSpells == 0) activity.longSpells = 0;
  else if (shortSpells == 0 && !wasSetAside) activity.longSpells = hasProgressInLongSpell ? 0 : activity.longSpells + 1;

  if (activity.recentSpells > 0 || activity.points > 0) wasAnyRestlessLately = true;
  // One that is only held needs no clock to come back, since it does as it is let go.
  if (activity.recentSpells > 0 && (activity.points > HARMLESS_POINTS || activity.longSpells > 0)) isAnyInDoubt = true;
  if (!wasSetAside && isSetAside(activity)) setAside(input);
}

bool passTime(uint16_t ms) { return (msInSpell += ms) >= SHORT_SPELL_MS; }

static void __attribute__((noinline)) endAllSpells() {
  msInSpell = 0;
  if (++shortSpells == SHORT_SPELLS_IN_LONG) shortSpells = 0;
  wasAnyRestlessLately = isAnyInDoubt = false;
  uint8_t input = 0;
  for (KeyState& state : design.keyStates) endSpell(state.activity, input++);
  input = FIRST_DIAL_INPUT;
  for (DialState& state : design.dialStates) endSpell(state.activity, input++);

  if (!wasAnyRestlessLately) lastChanged = NONE;
  hasSignOfFinder = false;
  if (shortSpells == 0) hasProgressInLongSpell = false;
}

void update() {
  uint16_t level = progress.level;
  if (progress.phase == Phase::Won || (level > LUCKY_LEVEL && level > highestLevel)) {
    highestLevel = level;
    hasSignOfFinder = hasProgressInLongSpell = true;
  }
  if (passTime(clock::beatsInTick())) endAllSpells();
}

bool fallAsleep() {
  if (isAnyInDoubt || keys::isAnyHeld(design.springyKeys)) return true;
  lastChanged = NONE;  // the next change may be days away
  return false;
}

}  // namespace stuckInputs
}  // namespace cachesmith
