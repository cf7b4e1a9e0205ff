// The records that a design is made of.
// Made by `npm run engine` from Cachesmith's record table.
#pragma once
#include "stored.h"

// A design leaves off the fields that are zero.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

namespace cachesmith {

const uint32_t FOREVER = 0xFFFFFFFF;
const uint8_t NONE = 0xFF;
const uint8_t ANY_KEY = 0xFE;

enum class WiredTo : uint8_t { Ground, Supply };
enum class Until : uint8_t { TimeIsUp, Press, Change };
enum class Sequence : uint8_t { Fresh, Growing };
enum class AfterFailure : uint8_t { StartOver, RetryStage, RetryLevel };

struct Part;
struct Step;
struct Puzzle;

// A push button.
struct Button {
  Stored<uint8_t> key;      // its name as a key
  Stored<uint8_t> pin;      // the pin that reads it
  Stored<WiredTo> wiredTo;  // where its other leg goes
};

// A lamp of one colour, which can be dimmed on any pin.
struct Led {
  Stored<uint8_t> lamp;                // its name as a lamp
  Stored<uint8_t> pin;                 // the pin that drives it
  Tunable<uint8_t> brightnessPercent;  // from 1 to 100
  Stored<WiredTo> wiredTo;             // where its other leg goes
};

// A speaker or passive buzzer.
struct Speaker {
  Stored<uint8_t> voice;  // its name as a voice
  Stored<uint8_t> pin;    // the pin that drives it
};

// A servo that turns a latch.
struct Servo {
  Stored<uint8_t> lock;        // its name as a lock
  Stored<uint8_t> pin;         // the pin of its signal wire
  Tunable<uint8_t> lockedDeg;  // the angle that holds the box shut
  Tunable<uint8_t> openDeg;    // the angle that lets the lid go
  Tunable<Millis> openMs;      // how long it stays open; FOREVER is until a key is pressed
  Tunable<Millis> travelMs;    // how long it is driven after each move
};

// A latch that a coil pulls open, through a transistor.
struct Solenoid {
  Stored<uint8_t> lock;      // its name as a lock
  Stored<uint8_t> pin;       // the pin of its transistor
  Tunable<Millis> openMs;    // how long the coil is on
  Stored<uint16_t> maxOnMs;  // the longest that the coil can bear; it then rests ten times as long
};

struct PartCode;
extern const PartCode buttonPart PROGMEM;
extern const PartCode ledPart PROGMEM;
extern const PartCode speakerPart PROGMEM;
extern const PartCode servoPart PROGMEM;
extern const PartCode solenoidPart PROGMEM;

// Any part, with the code that runs it. Code that nothing names stays out of the program.
struct Part {
  Stored<const PartCode*> code;
  union {
    Button button;
    Led led;
    Speaker speaker;
    Servo servo;
    Solenoid solenoid;
  };

  constexpr Part(Button fields) : code(&buttonPart), button(fields) {}
  constexpr Part(Led fields) : code(&ledPart), led(fields) {}
  constexpr Part(Speaker fields) : code(&speakerPart), speaker(fields) {}
  constexpr Part(Servo fields) : code(&servoPart), servo(fields) {}
  constexpr Part(Solenoid fields) : code(&solenoidPart), solenoid(fields) {}
};

// Lamps and a tone for a time, then a pause.
struct Show {
  Tunable<Millis> ms;        // how long it lasts, in milliseconds
  List<const Number> lamps;  // the lamps that it lights
  Tunable<uint16_t> toneHz;  // the note that sounds meanwhile; 0 is silence
  Tunable<Millis> gapMs;     // dark and silent for this long afterwards
  Stored<uint32_t> color;    // their colour as 0xRRGGBB; 0 is plain on
  Stored<Until> until;       // what ends it early
  Stored<uint8_t> voice;     // the speaker that sounds it
};

// One note of a tune.
struct Note {
  Tunable<uint16_t> toneHz;  // its pitch; 0 is a rest
  Tunable<Millis> ms;        // how long it sounds
};

// Notes in a row. The lamps stay lit throughout.
struct Tune {
  List<const Note> notes;    // what it plays
  Tunable<Millis> gapMs;     // the silence after each note
  List<const Number> lamps;  // the lamps that it lights
  Stored<uint32_t> color;    // their colour as 0xRRGGBB; 0 is plain on
  Stored<uint8_t> voice;     // the speaker that sounds it
};

// A message in Morse code.
struct Morse {
  Stored<const char*> code;            // dots and dashes, with a space between letters and a slash between words
  Tunable<Millis> dotMs;               // the length of a dot
  List<const Number> lamps;            // the lamps that it lights
  Tunable<uint16_t> toneHz;            // the note that it beeps on; 0 is silence
  Tunable<uint16_t> overallWpmTenths;  // tenths of a word a minute that longer gaps slow it to; 0 is standard spacing
  Stored<uint32_t> color;              // their colour as 0xRRGGBB; 0 is plain on
  Stored<uint8_t> voice;               // the speaker that sounds it
};

// Opens a lock, which closes again by itself.
struct Open {
  Stored<uint8_t> lock;  // the lock
};

// Does nothing for a time.
struct Wait {
  Tunable<Millis> ms;   // how long it lasts, in milliseconds
  Stored<Until> until;  // what ends it early
};

// Plays some steps again and again.
struct Repeat {
  Tunable<uint32_t> times;  // how often, or FOREVER
  List<const Step> steps;   // what is repeated
};

struct StepCode;
extern const StepCode showStep PROGMEM;
extern const StepCode tuneStep PROGMEM;
extern const StepCode morseStep PROGMEM;
extern const StepCode openStep PROGMEM;
extern const StepCode waitStep PROGMEM;
extern const StepCode repeatStep PROGMEM;

// Any step, with the code that runs it. Code that nothing names stays out of the program.
struct Step {
  Stored<const StepCode*> code;
  union {
    Show show;
    Tune tune;
    Morse morse;
    Open open;
    Wait wait;
    Repeat repeat;
  };

  constexpr Step(Show fields) : code(&showStep), show(fields) {}
  constexpr Step(Tune fields) : code(&tuneStep), tune(fields) {}
  constexpr Step(Morse fields) : code(&morseStep), morse(fields) {}
  constexpr Step(Open fields) : code(&openStep), open(fields) {}
  constexpr Step(Wait fields) : code(&waitStep), wait(fields) {}
  constexpr Step(Repeat fields) : code(&repeatStep), repeat(fields) {}
};

// One of the things that a memory game can show.
struct Signal {
  Stored<uint8_t> key;       // the key that answers it
  Stored<uint8_t> lamp;      // the lamp that shows it, or NONE
  Tunable<uint16_t> toneHz;  // the note that sounds with it; 0 is silence
  Stored<uint32_t> color;    // its colour as 0xRRGGBB; 0 is plain on
};

// One round of a memory game.
struct Level {
  Stored<uint8_t> length;  // how many signals there are to remember
  Tunable<Millis> showMs;  // how long each one shows, in milliseconds
  Tunable<Millis> gapMs;   // the dark time after each
};

// The box shows a sequence, and the finder repeats it.
struct Memory {
  List<const Signal> signals;      // what it can show
  List<const Level> levels;        // the rounds to get through
  Stored<Sequence> sequence;       // Fresh for each level, or one that is Growing
  Tunable<Millis> echoMs;          // how long a press shows its signal
  Tunable<Millis> pressTimeoutMs;  // the time for each press; FOREVER is no limit
  List<const Step> yourTurn;       // plays when the finder may answer
  List<const Step> levelWon;       // plays between levels
};

struct PuzzleCode;
extern const PuzzleCode memoryPuzzle PROGMEM;

// Any puzzle, with the code that runs it. Code that nothing names stays out of the program.
struct Puzzle {
  Stored<const PuzzleCode*> code;
  union {
    Memory memory;
  };

  constexpr Puzzle(Memory fields) : code(&memoryPuzzle), memory(fields) {}
};

// One puzzle, with the lights and sounds around it.
struct Stage {
  Stored<const Puzzle*> puzzle;       // its rules
  Stored<AfterFailure> afterFailure;  // where a finder who fails goes on
  List<const Step> intro;             // plays once a game, as the stage begins
  List<const Step> background;        // loops while the stage is played
  List<const Step> failed;            // plays when the finder fails
  List<const Step> won;               // plays when the stage is solved
};

// The whole box.
struct Box {
  List<const Part> parts;        // what is wired to the board
  Stored<uint8_t> startKey;      // starts a game: a key, ANY_KEY, or NONE to begin at once
  List<const Step> powerOn;      // plays when the battery goes in
  List<const Step> waiting;      // loops until the start key
  List<const Stage> stages;      // the puzzles, in order
  List<const Step> reward;       // plays when every stage is solved
  Tunable<Millis> sleepAfterMs;  // left alone this long, it powers down; FOREVER keeps it awake
  List<KeyState> keyStates;      // working memory for each key
  List<Color> lampColors;        // working memory for each lamp
};

// The studio lays out records by these sizes.
static_assert(sizeof(Button) == 3, "");
static_assert(sizeof(Led) == 4, "");
static_assert(sizeof(Speaker) == 2, "");
static_assert(sizeof(Servo) == 12, "");
static_assert(sizeof(Solenoid) == 8, "");
static_assert(sizeof(Part) == 14, "");
static_assert(sizeof(Show) == 19, "");
static_assert(sizeof(Note) == 6, "");
static_assert(sizeof(Tune) == 15, "");
static_assert(sizeof(Morse) == 18, "");
static_assert(sizeof(Open) == 1, "");
static_assert(sizeof(Wait) == 5, "");
static_assert(sizeof(Repeat) == 7, "");
static_assert(sizeof(Step) == 21, "");
static_assert(sizeof(Signal) == 8, "");
static_assert(sizeof(Level) == 9, "");
static_assert(sizeof(Memory) == 21, "");
static_assert(sizeof(Puzzle) == 23, "");
static_assert(sizeof(Stage) == 15, "");
static_assert(sizeof(Box) == 26, "");
static_assert(sizeof(KeyState) == 1, "");
static_assert(sizeof(Color) == 3, "");

}  // namespace cachesmith
