#include "keys.h"

#include "clock.h"
#include "stuck-inputs.h"

namespace cachesmith {
namespace keys {

// From the first sample of a change to the one that makes it count. A spike lasts up to 15 ms, and the quickest
// tap is steady for 25.
const uint8_t PRESS_BEATS = 16, RELEASE_BEATS = 28;
// However slow a tick was, a change takes several samples.
const uint8_t MOST_BEATS_A_SAMPLE = 6;

static bool anyPressed, anyChanged;
static bool anySettling, anyWasSettling = true;

static __attribute__((noinline)) KeyState& stateOf(uint8_t key) { return design.keyStates[key]; }

// Returns false for a key that is in use.
static bool __attribute__((noinline)) followIfSetAside(KeyState& state, bool isClosed) {
  if (!stuckInputs::isSetAside(state.activity)) return false;
  if (isClosed != state.isOn) stuckInputs::noteIgnoredChange(state.activity);
  state.isOn = isClosed;
  return true;
}

static void countAgain(KeyState& state) {
  if (state.steadyBeats == 0) return;
  state.steadyBeats = 0;
  stuckInputs::noteSpike(state.activity);
}

static void __attribute__((noinline)) settle(uint8_t key, bool isClosed, uint8_t pressBeats) {
  KeyState& state = stateOf(key);
  if (followIfSetAside(state, isClosed)) return;
  if (!state.isKnown && isClosed != state.isOn) {
    state.isOn = isClosed;
    countAgain(state);
  }
  uint8_t passed = clock::beatsInTick();
  if (passed > MOST_BEATS_A_SAMPLE) passed = MOST_BEATS_A_SAMPLE;
  uint8_t beats = state.steadyBeats == 0 ? 1 : state.steadyBeats + passed;
  if (beats <= (state.isOn && state.isKnown ? RELEASE_BEATS : pressBeats)) {
    state.steadyBeats = beats;
    anySettling = true;
    return;
  }

  state.steadyBeats = 0;
  if (!state.isKnown) {
    state.isKnown = true;
    return;
  }
  state.isOn = isClosed;
  state.hasChanged = anyChanged = true;
  if (isClosed) anyPressed = true;
  stuckInputs::noteChange(state.activity, key);
}

static void __attribute__((noinline)) follow(uint8_t key, bool isClosed, uint8_t pressBeats) {
  KeyState& state = design.keyStates[key];  // with no call, since this runs for every key in every tick
  if (isClosed != state.isOn || !state.isKnown) settle(key, isClosed, pressBeats);
  else if (state.steadyBeats != 0) countAgain(state);
}

void report(uint8_t key, bool isClosed) { follow(key, isClosed, PRESS_BEATS); }

void reportPulse(uint8_t key, bool isClosed) { follow(key, isClosed, 0); }

void reportAll(uint8_t key, uint8_t count, uint16_t closed) {
  for (; count > 0; count--, closed >>= 1) report(key++, closed & 1);
}

bool differFrom(uint8_t key, uint8_t count, uint16_t closed) {
  KeyState* state = &stateOf(key);
  for (; count > 0; count--, closed >>= 1, state++) {
    if (bool(closed & 1) != state->isOn && !followIfSetAside(*state, closed & 1)) return true;
  }
  return false;
}

void noteUnsteady(uint8_t key) { countAgain(stateOf(key)); }

bool isSettling() { return anyWasSettling; }

void endTick() {
  if (anyChanged) {
    for (KeyState& state : design.keyStates) state.hasChanged = false;
  }
  if (anyChanged || anySettling) clock::wantNextTick();
  anyWasSettling = anySettling;
  anyPressed = anyChanged = anySettling = false;
}

void stopWatching() {
  for (KeyState& state : design.keyStates) state.isKnown = false;
  anyWasSettling = true;
}

bool keepWatching(uint8_t key, uint8_t count) {
  bool mayWake = true;
  for (KeyState* state = &stateOf(key); count > 0; count--, state++) {
    state->isKnown = true;
    if (stuckInputs::mayLookAway(state->activity)) mayWake = false;
  }
  return mayWake;
}

void takePress(uint8_t taken) {
  anyPressed = false;
  stateOf(taken).hasChanged = false;
  for (const KeyState& state : design.keyStates) {
    if (state.hasChanged && state.isOn) anyPressed = true;
  }
}

void pretend(uint8_t key, bool isOn, bool hasChanged) {
  KeyState& state = stateOf(key);
  state.isOn = isOn;
  takePress(key);
  state.hasChanged = hasChanged;
  anyChanged |= hasChanged;
  anyPressed |= hasChanged && isOn;
}

bool isAnyHeld(const List<const Number>& keys) {
  for (const Number& key : keys) {
    const KeyState& state = stateOf(key);
    if (state.isOn && !stuckInputs::isSetAside(state.activity)) return true;
  }
  return false;
}

bool isSpringy(uint8_t key) {
  for (const Number& springy : design.springyKeys) {
    if (springy == key) return true;
  }
  return false;
}

bool isOn(uint8_t key) { return stateOf(key).isOn; }

bool hasChanged(uint8_t key) { return stateOf(key).hasChanged; }

bool isTouched(uint8_t key) {
  const KeyState& state = stateOf(key);
  return state.isOn || (state.isKnown && state.steadyBeats != 0);
}

bool wasPressed(uint8_t key) {
  if (!anyPressed || key == NONE) return false;
  if (key == ANY_KEY) return true;
  const KeyState& state = stateOf(key);
  return state.hasChanged && state.isOn;
}

bool hasAnyChanged() { return anyChanged; }

}  // namespace keys
}  // namespace cachesmith
