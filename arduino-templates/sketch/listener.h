// Passes the engine's news on to your own code, and lets what that code has asked for take part in each tick.
//
// Your code runs between two ticks, never inside one. So it sees the box at rest, and can call anything.
#pragma once
#include "../core/game-flow.h"
#include "../core/keys.h"
#include "../core/values.h"
#include "../rules/verdict.h"
#include "fields.h"

namespace box {
namespace running {

using engine::Event;
using engine::Phase;

// What the last tick brought. It holds for one pass of loop().
enum class KeyNews : uint8_t { Nothing, Pressed, Released };
KeyNews keyNews[NUMBER_OF_KEYS + 1];
bool hasKeyNews, hasGameBegun, hasGameEnded, hasPuzzleBegun;

// Each call sets the helper that it needs. So the code behind a call stays out of a sketch that does not make it.
typedef void (*Helper)(Event);
struct {
  Helper lamps, texts, beep, verdicts;
  void (*spellText)(uint8_t screen, engine::Window&);
  void (*tellKeys)();
} helpers;

struct {
  void (*gameBegin)();
  void (*gameEnd)();
  void (*puzzleBegin)(StageName);
  void (*press)(KeyName);
  void (*release)(KeyName);
} hooks;

inline bool isWithOwner() {
  Phase phase = engine::progress.phase;
  return phase == Phase::Owner || phase == Phase::Testing || engine::gameFlow::isTeaching();
}

// Nothing may be left on in a box that is about to power down, or muddle the wiring test.
inline bool mustStayDark() { return engine::progress.phase == Phase::Asleep || engine::progress.phase == Phase::Testing; }

inline void noteKeys() {
  if (!engine::keys::hasAnyChanged() || isWithOwner()) return;
  hasKeyNews = true;
  for (uint8_t key = 0; key != NUMBER_OF_KEYS; key++) {
    if (engine::keys::hasChanged(key)) keyNews[key] = engine::keys::isOn(key) ? KeyNews::Pressed : KeyNews::Released;
  }
}

inline void __attribute__((noinline)) tell(Helper helper, Event event) {
  if (helper) helper(event);
}

inline void hear(const engine::Extra&, Event event) {
  if (event == Event::Tick) noteKeys();
  if (event == Event::Begins) hasGameBegun = true;
  if (event == Event::GameEnds) hasGameEnded = true;
  if (event == Event::PuzzleBegins) hasPuzzleBegun = true;
  tell(helpers.lamps, event);
  tell(helpers.texts, event);
  tell(helpers.beep, event);
  tell(helpers.verdicts, event);
}

const engine::ExtraCode listenerCode PROGMEM = {hear};

// A screen shows only texts in flash. So a text in RAM is shown as one in flash that holds a value of its own.
const uint8_t FIRST_TEXT_VALUE = engine::FIRST_COUNTER_VALUE + NUMBER_OF_COUNTERS;

inline void spell(Value value, engine::Window& window) {
  if (uint8_t(value) < FIRST_TEXT_VALUE) engine::valuesSpeller.spell(value, window);
  else helpers.spellText(uint8_t(value) - FIRST_TEXT_VALUE, window);
}

const engine::SpellerCode spellerCode PROGMEM = {spell};

struct StoreListener {
  static constexpr bool isNeeded = true;
  static constexpr engine::Extra record() { return engine::Extra(&listenerCode); }
};

struct StoreSpeller {
  static constexpr engine::Speller record() { return engine::Speller(&spellerCode); }
};

inline void forgetNews() {
  if (hasKeyNews) memset(keyNews, 0, sizeof keyNews);
  hasKeyNews = hasGameBegun = hasGameEnded = false;
}

inline void tellKeys() {
  for (uint8_t key = 0; key != NUMBER_OF_KEYS; key++) {
    if (keyNews[key] == KeyNews::Pressed && hooks.press) hooks.press(KeyName(key));
    if (keyNews[key] == KeyNews::Released && hooks.release) hooks.release(KeyName(key));
  }
}

// A puzzle begins one pass late, so that the press which ended its intro is no move in it.
inline void beginPuzzle() {
  if (!hasPuzzleBegun) return;
  hasPuzzleBegun = false;
  bool isStillOn = engine::progress.phase == Phase::Playing && !isWithOwner();
  if (isStillOn && hooks.puzzleBegin) hooks.puzzleBegin(StageName(engine::progress.stage));
}

inline void run() {
  forgetNews();
  beginPuzzle();
  engine::box::run();
  if (hasGameEnded && hooks.gameEnd) hooks.gameEnd();
  if (hasGameBegun && hooks.gameBegin) hooks.gameBegin();
  if (hasKeyNews && helpers.tellKeys) helpers.tellKeys();
}

}  // namespace running
}  // namespace box
