// Text on a screen of several lines. Such screens are slow, so each cell notes whether it still has to be sent.
#pragma once
#include "../../core/design.h"

namespace cachesmith {

class TextGrid {
 public:
  // A sweep sends every cell again, which mends what noise has done. One is due every four seconds.
  static const uint16_t TICKS_PER_SWEEP = 1950;

  // `memory` holds a byte for each character, and after those a bit for each: whether it has changed.
  void begin(uint8_t screen, const List<uint8_t>& memory, uint8_t columns);

  // For a poll. Asks for a repaint when the text is due to move.
  void follow() const;

  // Breaks the screen's text into lines at its spaces. What is too long moves up a line at a time, at reading speed.
  void layOut();

  void markAll();
  void beginSweep() { sweptCells = 0; }

  // Each gives NONE if there is no such cell.
  uint8_t firstChanged();
  uint8_t nextToSweep() const { return sweptCells < count ? sweptCells : NONE; }

  void markSent(uint8_t cell);
  bool holds(uint8_t character) const;

  uint8_t* cells;
  uint8_t screen, columns;
  bool hasText;

 private:
  uint8_t* changes;
  uint8_t count, sweptCells;
  bool mayHaveChanges;
};

}  // namespace cachesmith
