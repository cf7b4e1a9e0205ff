#include "late-moves.h"

#include "../core/clock.h"
#include "../core/keys.h"

namespace cachesmith {
namespace lateMoves {

// Two moves that were made one after the other must not seem to be made at once.
const Millis BETWEEN_MOVES_MS = keys::CHORD_MS + 2 * TICK_MS;

static LateMove* moves;  // the oldest first
static uint8_t count, room;
static bool areHidden;
static Stopwatch sinceNoted, sinceLetThrough;

void begin(const List<LateMove>& memory) {
  moves = memory.data();
  room = memory.size();
}

static void remove(uint8_t index) {
  for (count--; index < count; index++) moves[index] = moves[index + 1];
}

// There is room for more moves than there are keys, so one key has moved twice. That leaves it as it was.
static void dropOldestPair() {
  for (uint8_t second = 1; second < count; second++) {
    for (uint8_t first = 0; first < second; first++) {
      if (moves[first].key != moves[second].key) continue;
      remove(second);
      return remove(first);
    }
  }
}

void note(uint8_t stage, const List<const Number>& keys) {
  if (!keys::hasAnyChanged()) return;
  static uint8_t lastStage = NONE;
  for (const Number& key : keys) {
    if (!keys::hasChanged(key)) continue;
    if (count == room) dropOldestPair();
    moves[count++] = LateMove{key, stage, true, stage == lastStage && !sinceNoted.hasRun(keys::CHORD_MS)};
    lastStage = stage;
    sinceNoted.restart();
  }
}

static void flip(uint8_t key, bool hasChanged) { keys::pretend(key, !keys::isOn(key), hasChanged); }

void hide() {
  areHidden = true;
  for (uint8_t index = 0; index < count; index++) flip(moves[index].key, false);
}

void show() {
  if (!areHidden) return;
  areHidden = false;
  for (uint8_t index = 0; index < count; index++) {
    flip(moves[index].key, moves[index].isNew);
    moves[index].isNew = false;
  }
}

// `count` if it has none.
static uint8_t firstOf(uint8_t stage) {
  uint8_t index = 0;
  while (index < count && moves[index].stage != stage) index++;
  return index;
}

bool isAnyFor(uint8_t stage) { return firstOf(stage) < count; }

void letOneThrough(uint8_t stage) {
  uint8_t index = firstOf(stage);
  if (index == count || !(moves[index].isAtOnce || sinceLetThrough.hasRun(BETWEEN_MOVES_MS))) return;
  flip(moves[index].key, true);
  remove(index);
  sinceLetThrough.restart();
}

void forget(uint8_t stage) {
  while (isAnyFor(stage)) remove(firstOf(stage));
}

uint8_t firstStage() { return count > 0 ? moves[0].stage : NONE; }

}  // namespace lateMoves
}  // namespace cachesmith
