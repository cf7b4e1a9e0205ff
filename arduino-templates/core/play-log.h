// What the box counts over its whole life, through every power cut: power-ups, games, wins, and where finders lose.
#pragma once
#include "protocol.h"

namespace cachesmith {
namespace playLog {

// What pulling the battery must not clear. A win does.
struct Standing {
  Unaligned<uint16_t> routeCheck;  // of the journey that the tries and places belong to, or 0 if that is not known
  uint8_t failures;
  uint8_t wrongAnswers;  // since the last lock-out
  uint8_t triesUsed, placesReached;
  uint8_t owedWin;  // see owed-win.h
};

const LogCounts& counts();

// Call save() after a change. It saves two copies, so that a flipped bit cannot bring the old standing back.
Standing& standing();
void save();

// Counts this power-up. The log of another box is wiped.
void begin();
void update();
bool isSaving();

// Whether the storage held no log of this box at power-up.
extern bool isNew;

// Set while something else must be stored first.
extern bool isHeldBack;

// Whether the last change would outlast a power cut.
bool isKept();

// A box that has started over and over with nobody at it saves no more of its starts, or it would wear out its
// storage. It must then deal nothing by chance before a press, since the next start would deal the same.
bool isInResetLoop();

// It needs the clock, to see that this start lasts. A computer on the link shows that too.
bool isTimingStart();
void noteGoodStart();

// Every start that this board has had, with this one, modulo 4096. A press of RESET counts too, and nothing clears it.
uint16_t starts();

// A game counts, and an attempt can be lost, only once a finder has touched it.
void noteTouch();
void noteLevel();
void noteWrongAnswer();
void noteLoss();
void noteWin();
void noteGameOver();

// A game that was counted before a restart goes on.
void noteGameResumed();

// An answer that has missed, but that one more move may yet put right. It is saved as wrong at once, or cutting
// the power before its verdict would make it a free guess. Call endDoubt() as the verdict comes.
void beginDoubt();
void endDoubt();
bool isAnswerInDoubt();

// The owner has skipped ahead, so the rest of this game is not logged.
void noteOwner();
bool isOwnersGame();

// The keys that began this game were the owner's secret, so it was none.
void takeBackGame();

// A stuck key plays by itself before it is found out. takeBackToMark() undoes its games, losses and tries.
void noteStuck(uint8_t input);
void mark();
void takeBackToMark();

// For the link, which reads the log as bytes and can put an earlier one back.
uint8_t length();
uint8_t* bytes();
bool write(uint8_t offset, const uint8_t* bytes, uint8_t count);
bool keep(uint8_t length);
void clear();

}  // namespace playLog
}  // namespace cachesmith
