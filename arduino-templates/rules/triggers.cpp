#include "triggers.h"

#include "../core/keys.h"
#include "../core/operands.h"

namespace cachesmith {
namespace triggers {

void begin(const Rule& rule, RuleState& state) {
  state.due = state.heldKeys = 0;
  if (rule.when == When::Every) state.sinceLastTime.restart();
  if (rule.when == When::Change) state.lastValue = operands::fingerprintOf(rule.value);
}

// A bit for each of its keys that has just gone on, or off.
static uint32_t keysThatWent(const Rule& rule, bool on) {
  if (!keys::hasAnyChanged()) return 0;
  uint32_t found = 0, bit = 1;
  for (const Number& key : rule.keys) {
    if (keys::hasChanged(key) && keys::isOn(key) == on) found |= bit;
    bit <<= 1;
  }
  return found;
}

static void watchHolds(const Rule& rule, RuleState& state) {
  uint32_t pressed = keysThatWent(rule, true), bit = 1;
  state.heldKeys |= pressed;
  if (state.heldKeys == 0) return;
  Stopwatch* sincePress = rule.holdTimers.data();
  for (const Number& key : rule.keys) {
    if (pressed & bit) sincePress->restart();
    if (!keys::isOn(key)) state.heldKeys &= ~bit;
    if ((state.heldKeys & bit) && sincePress->hasRun(rule.ms)) {
      state.heldKeys &= ~bit;
      state.due |= bit;
    }
    bit <<= 1;
    sincePress++;
  }
}

void watchKeysAndTime(const Rule& rule, RuleState& state) {
  When when = rule.when;
  if (when == When::Press || when == When::Release) state.due |= keysThatWent(rule, when == When::Press);
  else if (when == When::Hold) watchHolds(rule, state);
  else if (when == When::Every && state.sinceLastTime.lap(rule.ms)) state.due = 1;
}

void watchValue(const Rule& rule, RuleState& state) {
  if (rule.when != When::Change) return;
  int32_t now = operands::fingerprintOf(rule.value);
  if (now != state.lastValue) state.due = 1;
  state.lastValue = now;
}

}  // namespace triggers
}  // namespace cachesmith
