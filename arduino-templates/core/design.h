// The design that this box plays, and what the engine asks of the modules that it names.
#pragma once
#include "records.h"

namespace cachesmith {

// Defined by the sketch, or by the studio when it makes an image.
extern const Box design PROGMEM;

enum class Polling : uint8_t {
  EveryTick,
  // For a part that goes only by the clock and by pins that pinChanges watches. See clock.h.
  WhenDue,
};

// A part's code. Any of these may be left out.
struct PartCode {
  typedef void (*Action)(const Part&);
  Stored<Action> begin;    // once, to set up its pins
  Stored<Action> poll;     // in each tick that is taken, to read keys and move locks
  Stored<Action> refresh;  // after the scene has changed, to show it
  // For keys that cannot wake the chip. A sleeping box calls this if a part's `rest` has called box::keepAsking().
  Stored<Action> lookInSleep;
  Stored<Action> rest;  // just before the chip powers down
  // For a module that noise could light up. A sleeping box calls this every eight seconds.
  Stored<Action> keepDark;
  Stored<Polling> polling;
};

enum class Outcome : uint8_t {
  Showing,  // the box is doing the talking, or is about to give its verdict
  Waiting,  // for the finder
  Won,
  Slip,         // a mistake, of which the stage may allow some
  WrongAnswer,  // one that also counts toward a lock-out
  Lost,
  Dropped,    // through no fault of the finder's
  Abandoned,  // lost by running out of time, so perhaps nobody is there
};

// A puzzle's code.
struct PuzzleCode {
  Stored<void (*)(const Puzzle&)> begin;  // at progress.level
  Stored<Outcome (*)(const Puzzle&)> update;
  Stored<void (*)(const Puzzle&)> paint;
  Stored<bool (*)(const Puzzle&)> isTouched;  // in this tick, by a finder who may choose a stage
  // Whether it has been put back for a new game, and is told whether the last finder left it so. May be left out.
  Stored<bool (*)(const Puzzle&, bool wasLeftInOrder)> isInOrder;
  // For an answer that a finder may know already; may be left out. Called in each tick before its turn, so that
  // the press which wakes the box or starts the game can be a move. The answer is right with or without those.
  Stored<void (*)(const Puzzle&)> listen;
  // A checksum of the answer that teaching would replace, or 0 if it cannot be taught. May be left out.
  Stored<uint16_t (*)(const Puzzle&)> teachableAnswerCheck;
};

enum class Event : uint8_t {
  Tick,    // before the game moves on
  Begins,  // for a listener, a new game
  Mistake,
  GameEnds,  // for a listener also when the box falls asleep, lets the owner in, or takes its finder to have gone
  // Only the design's listeners hear the rest.
  Starts,        // at power-up
  PuzzleBegins,  // after its intro, or for another try
  AfterTick,     // when the game has moved on
  PaintBelow,    // the cues and the puzzle
  PaintAbove,
  Resumes,   // a game from before a reset, for a win that is owed
  TickBegins,  // the cues have moved on, and nothing else has
  TickEnds,  // nothing more changes in it
};

// The code of what only some boxes have around their stages, such as a time limit or the owner's way in.
struct ExtraCode {
  Stored<void (*)(const Extra&, Event)> hear;
};

}  // namespace cachesmith
