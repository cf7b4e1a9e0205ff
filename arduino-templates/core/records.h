// The records that a design is made of.
// Made by `npm run engine` from Cachesmith's record table.
#pragma once
#include "stored.h"
#include "working-memory.h"

// A design leaves off the fields that are zero.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

namespace cachesmith {

const uint32_t FOREVER = 0xFFFFFFFF;
const uint8_t NONE = 0xFF;
const uint8_t ANY_KEY = 0xFE;

// For texts, as in "PrESS " HINT.
#define LEVEL "\1"  // the level being played, from 1
#define SCORE "\2"  // the levels won, or the wires parted
#define MOVES "\3"  // the moves made in lights-out
#define PAR "\4"  // the fewest moves that solve it
#define PAR_LEFT "\5"  // par less the moves made
#define HINT "\6"  // the number of a key on a shortest solution
#define SIZE "\7"  // how many lamps are in play
#define DEGREE_SIGN "\177"  // as in coordinates

enum class WiredTo : uint8_t { Ground, Supply };
enum class Turned : uint8_t { No, Right, UpsideDown, Left };
enum class Until : uint8_t { TimeIsUp, Press, Change };
enum class Sequence : uint8_t { Fresh, Growing, Fixed };
enum class Goal : uint8_t { AllOn, AllOff };
enum class WrongWire : uint8_t { EndsGame, Blocks };
enum class AfterFailure : uint8_t { StartOver, RetryStage, RetryLevel };
enum class StageOrder : uint8_t { InOrder, AnyOrder };

struct Part;
struct Step;
struct Puzzle;

// A button, switch or wire.
struct Contact {
  Stored<uint8_t> key;      // its name as a key
  Stored<uint8_t> pin;      // the pin that reads it
  Stored<WiredTo> wiredTo;  // where its other leg goes
};

// A lead between two pins.
struct Jumper {
  Stored<uint8_t> key;       // its name as a key
  Stored<uint8_t> pin;       // the pin that reads it
  Stored<uint8_t> otherPin;  // the pin at its other end
};

// A lamp of one colour, which can be dimmed on any pin.
struct Led {
  Stored<uint8_t> lamp;                // its name as a lamp
  Stored<uint8_t> pin;                 // the pin that drives it
  Tunable<uint8_t> brightnessPercent;  // from 1 to 100
  Stored<WiredTo> wiredTo;             // where its other leg goes
};

// A lamp of any colour.
struct RgbLed {
  Stored<uint8_t> lamp;                // its name as a lamp
  Stored<uint8_t> redPin;              // the pin of its red leg
  Stored<uint8_t> greenPin;            // of its green leg
  Stored<uint8_t> bluePin;             // of its blue leg
  Tunable<uint8_t> brightnessPercent;  // from 1 to 100
  Stored<WiredTo> wiredTo;             // where its other leg goes
};

// A red and green lamp between two pins.
struct BicolorLed {
  Stored<uint8_t> lamp;                // its name as a lamp
  Stored<uint8_t> redPin;              // the pin that is high for red
  Stored<uint8_t> greenPin;            // the pin that is high for green
  Tunable<uint8_t> brightnessPercent;  // from 1 to 100
};

// A speaker or passive buzzer.
struct Speaker {
  Stored<uint8_t> voice;  // its name as a voice
  Stored<uint8_t> pin;    // the pin that drives it
};

// An active buzzer, which sounds where a lamp would light.
struct Buzzer {
  Stored<uint8_t> lamp;     // its name as a lamp
  Stored<uint8_t> pin;      // the pin that drives it
  Stored<WiredTo> wiredTo;  // where its other leg goes
};

// A speaker that hums where a lamp would light.
struct Hummer {
  Stored<uint8_t> lamp;          // its name as a lamp
  Stored<uint8_t> pin;           // the pin that drives it
  Tunable<uint16_t> toneHz;      // its note
  Tunable<uint16_t> hzPerBoard;  // added to that, times this board's number in a ring
};

// An LED&KEY module.
struct Tm1638 {
  Stored<uint8_t> firstKey;            // the name of its leftmost key
  Stored<uint8_t> firstLamp;           // of its leftmost LED
  Stored<uint8_t> screen;              // its name as a screen
  Stored<uint8_t> dataPin;             // DIO
  Stored<uint8_t> clockPin;            // CLK
  Stored<uint8_t> strobePin;           // STB
  Tunable<uint8_t> brightnessPercent;  // from 1 to 100
};

// A place on a matrix that acts as a lamp.
struct Spot {
  Stored<uint8_t> column;  // of its top left dot, from 1
  Stored<uint8_t> row;     // from 1 at the top
};

// An LED matrix.
struct Max7219 {
  Stored<uint8_t> screen;              // its name as a screen
  Stored<uint8_t> dataPin;             // DIN
  Stored<uint8_t> clockPin;            // CLK
  Stored<uint8_t> loadPin;             // CS
  Stored<uint8_t> modules;             // squares of 8 by 8, up to four
  Tunable<uint8_t> brightnessPercent;  // from 1 to 100
  Stored<uint8_t> firstLamp;           // the name of its first spot
  List<const Spot> spots;              // the places that act as lamps
  Stored<Turned> turned;               // how each square is turned
  Stored<bool> isMirrored;             // whether each square is mirrored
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

// The leads to the other boards of a ring.
struct Ring {
  Stored<uint8_t> number;           // this board's place in the ring, from 1: change it for each board
  Stored<uint8_t> toNextPin;        // goes to the next board's fromPreviousPin
  Stored<uint8_t> fromPreviousPin;  // a falling edge here flips this board
  Stored<uint8_t> toPreviousPin;    // goes to the previous board's fromNextPin
  Stored<uint8_t> fromNextPin;      // a falling edge here flips this board
  Stored<uint8_t> solvedPin;        // joins all boards, and is low while any of them is wrong
};

struct PartCode;
extern const PartCode contactPart PROGMEM;
extern const PartCode jumperPart PROGMEM;
extern const PartCode ledPart PROGMEM;
extern const PartCode rgbLedPart PROGMEM;
extern const PartCode bicolorLedPart PROGMEM;
extern const PartCode speakerPart PROGMEM;
extern const PartCode buzzerPart PROGMEM;
extern const PartCode hummerPart PROGMEM;
extern const PartCode tm1638Part PROGMEM;
extern const PartCode max7219Part PROGMEM;
extern const PartCode servoPart PROGMEM;
extern const PartCode solenoidPart PROGMEM;
extern const PartCode ringPart PROGMEM;

// Any part, with the code that runs it. Code that nothing names stays out of the program.
struct Part {
  Stored<const PartCode*> code;
  union {
    Contact contact;
    Jumper jumper;
    Led led;
    RgbLed rgbLed;
    BicolorLed bicolorLed;
    Speaker speaker;
    Buzzer buzzer;
    Hummer hummer;
    Tm1638 tm1638;
    Max7219 max7219;
    Servo servo;
    Solenoid solenoid;
    Ring ring;
  };

  constexpr Part(Contact fields) : code(&contactPart), contact(fields) {}
  constexpr Part(Jumper fields) : code(&jumperPart), jumper(fields) {}
  constexpr Part(Led fields) : code(&ledPart), led(fields) {}
  constexpr Part(RgbLed fields) : code(&rgbLedPart), rgbLed(fields) {}
  constexpr Part(BicolorLed fields) : code(&bicolorLedPart), bicolorLed(fields) {}
  constexpr Part(Speaker fields) : code(&speakerPart), speaker(fields) {}
  constexpr Part(Buzzer fields) : code(&buzzerPart), buzzer(fields) {}
  constexpr Part(Hummer fields) : code(&hummerPart), hummer(fields) {}
  constexpr Part(Tm1638 fields) : code(&tm1638Part), tm1638(fields) {}
  constexpr Part(Max7219 fields) : code(&max7219Part), max7219(fields) {}
  constexpr Part(Servo fields) : code(&servoPart), servo(fields) {}
  constexpr Part(Solenoid fields) : code(&solenoidPart), solenoid(fields) {}
  constexpr Part(Ring fields) : code(&ringPart), ring(fields) {}
};

// Lamps, a tone and a text for a time, then a pause.
struct Show {
  Tunable<Millis> ms;          // how long it lasts, in milliseconds
  List<const Number> lamps;    // the lamps that it lights
  Tunable<uint16_t> toneHz;    // the note that sounds meanwhile; 0 is silence
  Tunable<Millis> gapMs;       // dark and silent for this long afterwards
  Stored<uint32_t> color;      // their colour as 0xRRGGBB; 0 is plain on
  Stored<const char*> text;    // what a screen shows
  Tunable<uint16_t> scrollMs;  // how often a long text moves on by a letter
  Stored<uint8_t> screen;      // the screen
  Stored<Until> until;         // what ends it early
  Stored<uint8_t> voice;       // the speaker that sounds it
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

// Makes the rounds of a memory game.
struct Rule {
  Stored<uint32_t> rounds;      // how many there are, or FOREVER
  Stored<uint8_t> firstLength;  // how many signals the first has
  Stored<uint8_t> lengthStep;   // how many more each further one has
  Tunable<Millis> showMs;       // how long a signal shows in the first
  Tunable<Millis> showStepMs;   // taken off that in each round
  Tunable<Millis> leastShowMs;  // down to this
  Tunable<Millis> gapMs;        // the dark time after a signal in the first
  Tunable<Millis> gapStepMs;    // taken off that in each round
  Tunable<Millis> leastGapMs;   // down to this
};

// The box shows a sequence, and the finder repeats it.
struct Memory {
  List<const Signal> signals;      // what it can show
  List<const Level> levels;        // the rounds to get through
  Stored<const Rule*> rule;        // or else what makes them
  Stored<Sequence> sequence;       // Fresh for each level, Growing, or Fixed
  List<const Number> fixedKeys;    // the fixed one
  Stored<bool> allowsRepeats;      // whether a signal may follow itself
  Tunable<Millis> echoMs;          // how long a press shows its signal
  Tunable<Millis> pressTimeoutMs;  // the time for each press; FOREVER is no limit
  List<const Step> yourTurn;       // plays when the finder may answer
  List<const Step> levelWon;       // plays between levels
};

// One place of a lights-out puzzle.
struct Cell {
  Stored<uint8_t> key;         // its key
  Stored<uint8_t> lamp;        // its lamp
  Stored<uint8_t> secondLamp;  // another that goes with it, or NONE
};

// Which key flips what. The first place is the last digit of each number.
struct Panel {
  List<const Bits> flips;      // for each key, the lamps that it flips
  List<const Bits> idleSets;   // sets of keys that change nothing; par and hints need these to match the flips
  Stored<uint32_t> startKeys;  // the keys that lead from the goal to the start; 0 starts at random
};

// Each key flips several lamps.
struct LightsOut {
  List<const Cell> cells;             // the keys and their lamps
  List<const Panel> panels;           // one for each size; every restart moves on to the next
  Stored<Goal> goal;                  // AllOn or AllOff
  Stored<uint8_t> mostMoves;          // a finder who needs more has failed; 0 is no limit
  Stored<uint8_t> restartKey;         // begins again, or NONE
  Stored<uint8_t> hintKey;            // plays the hint, or NONE
  Stored<uint8_t> hintOnlyWith;       // must be on for hints, or NONE
  List<const Step> hint;              // the hint
  Stored<uint32_t> color;             // of the lamps, as 0xRRGGBB; 0 is plain on
  Stored<const char*> text;           // what a screen shows
  Tunable<uint16_t> scrollMs;         // how often a long text moves on by a letter
  Stored<uint8_t> screen;             // the screen
  Stored<bool> showsLampsAsCapitals;  // whether a letter is a capital while its lamp is on
};

// One wire of the puzzle.
struct Lead {
  Stored<uint8_t> key;   // the wire
  Stored<uint8_t> lamp;  // lit while it is whole, or NONE
};

// How the lamps of whole wires blink.
struct Flicker {
  Tunable<uint16_t> minMs;  // each changes after a random time of at least this
  Tunable<uint16_t> maxMs;  // and at most this, up to 2500
};

// The finder parts the right wires.
struct Wires {
  List<const Lead> order;          // the wires to part
  Stored<bool> isAnyOrder;         // whether their order is free
  List<const Lead> decoys;         // the wires that must stay whole
  Stored<WrongWire> wrongWire;     // one EndsGame, or Blocks it until put back
  Stored<const Flicker*> flicker;  // how the lamps blink, if they do
  List<const Step> blocked;        // loops while a wrong wire blocks the game
};

struct PuzzleCode;
extern const PuzzleCode memoryPuzzle PROGMEM;
extern const PuzzleCode lightsOutPuzzle PROGMEM;
extern const PuzzleCode wiresPuzzle PROGMEM;

// Any puzzle, with the code that runs it. Code that nothing names stays out of the program.
struct Puzzle {
  Stored<const PuzzleCode*> code;
  union {
    Memory memory;
    LightsOut lightsOut;
    Wires wires;
  };

  constexpr Puzzle(Memory fields) : code(&memoryPuzzle), memory(fields) {}
  constexpr Puzzle(LightsOut fields) : code(&lightsOutPuzzle), lightsOut(fields) {}
  constexpr Puzzle(Wires fields) : code(&wiresPuzzle), wires(fields) {}
};

// One puzzle, with the lights and sounds around it.
struct Stage {
  Stored<const Puzzle*> puzzle;       // its rules
  Stored<AfterFailure> afterFailure;  // where a finder who fails goes on
  Stored<uint8_t> progressLamp;       // lit once the stage is solved, or NONE
  List<const Step> notReady;          // loops while it waits to be put back
  List<const Step> intro;             // plays once a game, as the stage begins
  List<const Step> background;        // loops while the stage is played
  List<const Step> failed;            // plays when the finder fails
  List<const Step> won;               // plays when the stage is solved
  Stored<uint16_t> tag;               // the play log knows it by this
};

// The whole box.
struct Box {
  List<const Part> parts;         // what is wired to the board
  Stored<uint8_t> startKey;       // starts a game: a key, ANY_KEY, or NONE to begin at once
  List<const Step> powerOn;       // plays when the battery goes in
  List<const Step> waiting;       // loops until the start key
  List<const Stage> stages;       // the puzzles
  Stored<StageOrder> stageOrder;  // InOrder, or AnyOrder for the finder to choose
  List<const Step> choosing;      // loops while the finder chooses
  List<const Step> reward;        // plays when every stage is solved
  Tunable<Millis> sleepAfterMs;   // left alone this long, it powers down; FOREVER keeps it awake
  Stored<uint32_t> tag;           // the play log knows the box by this
  List<KeyState> keyStates;       // working memory for each key
  List<Color> lampColors;         // working memory for each lamp
  List<ScreenText> screenTexts;   // working memory for each screen
};

// The studio lays out records by these sizes.
static_assert(sizeof(Contact) == 3, "");
static_assert(sizeof(Jumper) == 3, "");
static_assert(sizeof(Led) == 4, "");
static_assert(sizeof(RgbLed) == 6, "");
static_assert(sizeof(BicolorLed) == 4, "");
static_assert(sizeof(Speaker) == 2, "");
static_assert(sizeof(Buzzer) == 3, "");
static_assert(sizeof(Hummer) == 6, "");
static_assert(sizeof(Tm1638) == 7, "");
static_assert(sizeof(Spot) == 2, "");
static_assert(sizeof(Max7219) == 12, "");
static_assert(sizeof(Servo) == 12, "");
static_assert(sizeof(Solenoid) == 8, "");
static_assert(sizeof(Ring) == 6, "");
static_assert(sizeof(Part) == 14, "");
static_assert(sizeof(Show) == 24, "");
static_assert(sizeof(Note) == 6, "");
static_assert(sizeof(Tune) == 15, "");
static_assert(sizeof(Morse) == 18, "");
static_assert(sizeof(Open) == 1, "");
static_assert(sizeof(Wait) == 5, "");
static_assert(sizeof(Repeat) == 7, "");
static_assert(sizeof(Step) == 26, "");
static_assert(sizeof(Signal) == 8, "");
static_assert(sizeof(Level) == 9, "");
static_assert(sizeof(Rule) == 30, "");
static_assert(sizeof(Memory) == 27, "");
static_assert(sizeof(Cell) == 3, "");
static_assert(sizeof(Panel) == 10, "");
static_assert(sizeof(LightsOut) == 24, "");
static_assert(sizeof(Lead) == 2, "");
static_assert(sizeof(Flicker) == 4, "");
static_assert(sizeof(Wires) == 13, "");
static_assert(sizeof(Puzzle) == 29, "");
static_assert(sizeof(Stage) == 21, "");
static_assert(sizeof(Box) == 37, "");
static_assert(sizeof(KeyState) == 1, "");
static_assert(sizeof(Color) == 3, "");
static_assert(sizeof(ScreenText) == 15, "");

}  // namespace cachesmith
