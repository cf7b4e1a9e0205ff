// The owner's way in: a hidden key or a secret sequence opens every lock, and counts as no find.
#include <string.h>

#include "../core/clock.h"
#include "../core/keys.h"
#include "../core/life.h"
#include "../core/locks.h"
#include "../core/play-log.h"

namespace cachesmith {

const uint8_t LONGEST_SECRET = 16;
const Millis TEACHING_OFFER_MS = 20000;
// An owner who walks away must not leave the next finder to set the code.
const Millis LESSON_MS = 45000;
// A finder's presses from long before are not part of the secret.
const Millis LONGEST_PAUSE_MS = 5000;

static uint8_t lastKeys[LONGEST_SECRET];  // the newest first
static uint8_t pressCount;
static Stopwatch sincePress, sinceEntry;
static bool canTeach;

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
  if (left == 0 || pressCount < left) return false;
  for (const Number& key : owner.keys) {
    if (lastKeys[--left] != key) return false;
  }
  return true;
}

static void letIn(const Owner& owner) {
  pressCount = 0;
  playLog::standing() = playLog::Standing{};
  playLog::takeBackGame();
  for (uint8_t lock = 0; lock < owner.lockCount; lock++) locks::open(lock);
  life::interrupt(Phase::Owner, owner.cue);
  canTeach = true;
  sinceEntry.restart();
}

static void hear(const Extra& extra, Event) {
  const Owner& owner = extra.owner;
  canTeach = canTeach && !sinceEntry.hasRun(TEACHING_OFFER_MS) && progress.phase != Phase::Asleep;
  if (life::isTeaching() && sinceEntry.hasRun(LESSON_MS)) return life::restart();
  if (!keys::wasPressed(ANY_KEY) || progress.phase == Phase::Testing || life::isTeaching()) return;
  if (canTeach && keys::wasPressed(owner.teachKey)) {
    canTeach = false;
    sinceEntry.restart();
    return life::teach(owner.taughtStage - 1, owner.taughtCue);
  }
  notePresses();
  if (isSecretGiven(owner)) letIn(owner);
}

const ExtraCode ownerExtra PROGMEM = {hear};

}  // namespace cachesmith
