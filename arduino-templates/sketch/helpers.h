// What lies behind the calls of calls.h.
#pragma once
#include <Arduino.h>

#include "../core/scene.h"
#include "../rules/lights.h"
#include "the-design.h"

namespace box {
namespace running {

// Takes a name of one kind, or a plain number as a loop counts them.
template <class Name> struct AnyOf {
  template <class Given> AnyOf(Given given) : number(given) {
    static_assert(making::IsSame<Given, Name>::value || !__is_enum(Given), "A name of another kind belongs here.");
  }
  bool isKnown() const { return uint8_t(number) == number && making::isKnown(Name(number)); }

  int number;
};

// One of the engine's listeners, for a design whose steps have no need of it.
template <class Record> struct Lent {
  static constexpr bool isInDesign = making::Implied<Record, making::TheDesign>::isNeeded;

  static const engine::Extra& extra() { return making::Records<engine::Extra, making::Implied<Record, making::TheDesign>>::items[0]; }
  static void hear(Event event) { extra().code->hear(extra(), event); }
  static void take(Helper& helper) {
    if (!isInDesign) helper = hear;
  }
};

// --- Keys and counters ---

inline bool hasNews(AnyOf<KeyName> key, KeyNews news) {
  if (key.number == ANY_KEY) return memchr(keyNews, int(news), NUMBER_OF_KEYS);
  return key.isKnown() && keyNews[key.number] == news;
}

// The counters are not, until begin().
inline bool isThere(Value value) { return making::isKnown(value) && (uint8_t(value) < engine::FIRST_COUNTER_VALUE || engine::values::counters); }

inline void setCounter(AnyOf<CounterName> counter, long number) {
  if (!counter.isKnown() || !engine::values::counters) return;
  int16_t& kept = engine::values::counters[counter.number];
  number = constrain(number, -engine::COUNTER_END, engine::COUNTER_END);
  if (kept != number) engine::scene::touch();
  kept = number;
}

// --- Lamps ---

inline void setLamp(AnyOf<LampName> lamp, uint32_t color) {
  typedef Lent<engine::Lights> Lights;
  if (!lamp.isKnown() || mustStayDark() || making::numberOf(Lights::extra().lights.colors[lamp.number]) == color) return;
  Lights::take(helpers.lamps);
  Lights::hear(Event::Starts);
  if (color == 0) engine::lights::turnOff(lamp.number);
  else engine::lights::turnOn(lamp.number, color);
}

// --- Texts ---

// Fills the largest LCD.
const uint8_t LONGEST_TEXT = 80;
const uint16_t SCROLL_MS = 350;

struct ShownText {
  char characters[LONGEST_TEXT];
  uint8_t length;
  engine::Stopwatch since;
};
ShownText texts[making::greater(1, NUMBER_OF_SCREENS)];

template <int screen> constexpr const char* textInFlash() {
  return making::Constants<char, char, engine::VALUE_MARK, char(engine::FIRST_VALUE + FIRST_TEXT_VALUE + screen), '\0'>::items;
}

inline void paintTexts(making::Nth<NUMBER_OF_SCREENS>) {}
template <int screen> void paintTexts(making::Nth<screen>) {
  if (texts[screen].length > 0) engine::scene::write(screen, textInFlash<screen>(), texts[screen].since, SCROLL_MS);
  paintTexts(making::Nth<screen + 1>());
}

inline void hearForTexts(Event event) {
  if (event == Event::PaintBelow) paintTexts(making::Nth<0>());
  if (event != Event::GameEnds) return;
  for (ShownText& text : texts) text.length = 0;
}

inline void spellText(uint8_t screen, engine::Window& window) {
  for (uint8_t index = 0; index < texts[screen].length; index++) window.add(texts[screen].characters[index]);
}

// Writes over a screen's text. The same text again changes nothing, and goes on scrolling.
class TextWriter : public Print {
 public:
  explicit TextWriter(ShownText& text) : text(text), length(0), before(0), hasChanged(false) {}

  size_t write(uint8_t byte) override {
    bool isDegreeSign = before == 0xC2 && byte == 0xB0, isRestOfLetter = (byte & 0xC0) == 0x80;
    before = byte;
    if (isDegreeSign) add(engine::DEGREE_SIGN[0]);
    else if (byte != 0xC2 && byte != '\r' && !isRestOfLetter) add(byte < 0x80 ? byte : '?');
    return 1;
  }

  void finish() {
    if (!hasChanged && length == text.length) return;
    text.length = length;
    text.since.restart();
    helpers.texts = hearForTexts;
    helpers.spellText = spellText;
    engine::scene::touch();
  }

 private:
  ShownText& text;
  uint8_t length, before;
  bool hasChanged;

  void add(char character) {
    if (length == LONGEST_TEXT) return;
    hasChanged |= text.characters[length] != character;
    text.characters[length++] = character;
  }
};

// A value is spelled as in a cue's text, and anything else as by Serial.print().
template <class Piece> void writePiece(TextWriter& writer, const Piece& piece, making::Nth<false>) { writer.print(piece); }
template <class Name> void writePiece(TextWriter& writer, Name name, making::Nth<true>) {
  char characters[engine::LONGEST_ENTRY];
  engine::Window window = {characters, 0, sizeof characters, 0};
  engine::valuesSpeller.spell(making::valueNamed(name), window);
  for (uint8_t index = 0; index < window.length && index < sizeof characters; index++) writer.write(characters[index]);
}

inline void writePieces(TextWriter&) {}
template <class First, class... Rest> void writePieces(TextWriter& writer, const First& first, const Rest&... rest) {
  writePiece(writer, first, making::Nth<__is_enum(First)>());
  writePieces(writer, rest...);
}

// --- A beep ---

const uint16_t LOWEST_HZ = 31, HIGHEST_HZ = 8000;

struct {
  uint8_t voice;
  uint16_t hz, ms;
  engine::Stopwatch since;
} note;

inline void hearForBeep(Event event) {
  if (note.hz == 0) return;
  if (event == Event::PaintAbove) engine::scene::sound(note.voice, note.hz);
  if (!mustStayDark() && !isWithOwner() && !note.since.hasRun(note.ms)) return;
  note.hz = 0;
  engine::scene::touch();
}

inline void beginBeep(AnyOf<VoiceName> voice, uint16_t hz, uint16_t ms) {
  if (!voice.isKnown() || mustStayDark() || isWithOwner()) return;
  note.voice = voice.number;
  note.hz = hz == 0 ? 0 : constrain(hz, LOWEST_HZ, HIGHEST_HZ);
  note.ms = ms;
  note.since.restart();
  helpers.beep = hearForBeep;
  engine::scene::touch();
}

// --- Verdicts ---

inline bool isPlaying(uint8_t stage) {
  bool isOn = engine::progress.phase == Phase::Playing && engine::progress.stage == stage;
  return isOn && !hasPuzzleBegun && !isWithOwner() && !engine::verdict::isPending();
}

inline void giveVerdict(uint8_t verdict) {
  Lent<engine::Verdicts>::take(helpers.verdicts);
  engine::verdict::give(verdict);
  engine::clock::wantNextTick();
}

}  // namespace running
}  // namespace box
