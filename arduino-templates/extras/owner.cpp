// The owner's way in: a hidden key or a secret sequence opens every lock, and counts as no find.
#include <string.h>

#include "../core/box.h"
#include "../core/clock.h"
#include "../core/game-flow.h"
#include "../core/inactivity.h"
#include "../core/keys.h"
#include "../core/locks.h"
#include "../core/play-log.h"

namespace cachesmith {

const uint8_t LONGEST_SECRET = 16;
const Millis TEACHING_OFFER_MS = 20000;
// An owner who walks away must not leave the next finder to set the code.
const Millis TEACHING_MS = 45000;
// A finder's presses from long before are not part of the secret.
const Millis LONGEST_PAUSE_MS = 5000;

// A secret of one key ends with a hold. Water holds a key too, so it counts only when the key has been let go in
// good time, and has stayed so. One that flickers soon has too many presses before it.
const Millis LEAST_HOLD_MS = 800, LONGEST_HOLD_MS = 20000, STILL_AFTER_HOLD_MS = 500;
const uint8_t MOST_FUMBLES = 2;

enum class Hold : uint8_t { None, Down, LetGo };

static Hold hold;
static uint8_t hiddenPresses;  // in a row
static Stopwatch sinceHiddenChange;

static uint8_t lastKeys[LONGEST_SECRET];  // the newest first
static uint8_t pressCount;
static Stopwatch sincePress, sinceEntry;
static bool canTeach;

static void __attribute__((noinline)) forgetHold() {
  hold = Hold::None;
  hiddenPresses = 0;
}

static void notePresses() {
  for (uint8_t key = 0; key < design.keyStates.size(); key++) {
    if (!keys::wasPressed(key)) continue;
    bool isAtOnce = pressCount > 0 && !sincePress.hasRun(keys::CHORD_MS);
    if (sincePress.hasRun(LONGEST_PAUSE_MS)) pressCount = 0;
    memmove(lastKeys + 1, lastKeys, sizeof lastKeys - 1);
    lastKeys[0] = isAtOnce ? NONE : key;
    if (pressCount < LONGEST_SECRET) pressCount++;
    sincePress.restart();
  }
}

static bool isSecretGiven(const Owner& owner) {
  uint8_t left = owner.keys.size();
  if (pressCount < left) return false;
  for (const Number& key : owner.keys) {
    if (lastKeys[--left] != key) return false;
  }
  return true;
}

// NONE for a sequence of several keys.
static uint8_t hiddenKeyOf(const Owner& owner) {
  uint8_t first = owner.keys[0];
  for (const Number& key : owner.keys) {
    if (key != first) return NONE;
  }
  return first;
}

// Whether the last of so many presses has just turned out to be a hold.
static bool wasHeld(uint8_t key, uint8_t presses) {
  if (sinceHiddenChange.hasRun(hold == Hold::Down ? LONGEST_HOLD_MS : LONGEST_PAUSE_MS)) forgetHold();
  if (keys::hasChanged(key)) {
    if (keys::isOn(key)) {
      keys::takePress(key);  // it starts no game
      if (hiddenPresses < 255) hiddenPresses++;
      hold = Hold::Down;
    } else {
      hold = hold == Hold::Down && sinceHiddenChange.hasRun(LEAST_HOLD_MS) ? Hold::LetGo : Hold::None;
    }
    sinceHiddenChange.restart();
  }
  if (hiddenPresses > 0) box::stayUp();
  if (hold != Hold::LetGo || !sinceHiddenChange.hasRun(STILL_AFTER_HOLD_MS)) return false;
  hold = Hold::None;
  return hiddenPresses >= presses && uint8_t(hiddenPresses - presses) <= MOST_FUMBLES;
}

static void letIn(const Owner& owner) {
  pressCount = hiddenPresses = 0;
  inactivity::noteFinder();
  playLog::standing() = playLog::Standing{};
  playLog::takeBackGame();
  locks::openedForOwner = locks::bitOf(owner.lockCount) - 1;
  locks::openAll(locks::openedForOwner);
  gameFlow::interrupt(Phase::Owner, owner.cue);
  canTeach = true;
  sinceEntry.restart();
}

static void beginTeaching(const Owner& owner) {
  canTeach = false;
  forgetHold();
  playLog::takeBackGame();
  sinceEntry.restart();
  gameFlow::teach(owner.taughtStage - 1, owner.taughtCue);
}

static void hear(const Extra& extra, Event) {
  const Owner& owner = extra.owner;
  if (canTeach && hold == Hold::None && (sinceEntry.hasRun(TEACHING_OFFER_MS) || progress.phase == Phase::Asleep)) canTeach = false;
  if (gameFlow::isTeaching()) {
    if (sinceEntry.hasRun(TEACHING_MS)) gameFlow::restart();
    return;
  }
  if (!keys::hasAnyChanged() && hiddenPresses == 0) return;
  if (progress.phase == Phase::Testing || owner.keys.size() == 0) return;

  uint8_t hiddenKey = hiddenKeyOf(owner);
  bool isTaughtByHold = canTeach && owner.teachKey == hiddenKey;
  if (hiddenKey != NONE && wasHeld(hiddenKey, isTaughtByHold ? 1 : owner.keys.size())) {
    return isTaughtByHold ? beginTeaching(owner) : letIn(owner);
  }
  if (canTeach && keys::wasPressed(owner.teachKey)) return beginTeaching(owner);
  if (hiddenKey != NONE || !keys::wasPressed(ANY_KEY)) return;
  notePresses();
  if (isSecretGiven(owner)) letIn(owner);
}

const ExtraCode ownerExtra PROGMEM = {hear};

}  // namespace cachesmith
