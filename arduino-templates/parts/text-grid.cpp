#include "text-grid.h"

#include "../core/text.h"

namespace cachesmith {
namespace textGrid {

const uint8_t WIDEST = 21;
const uint8_t CHANGED = 0x80;

// Fills `line` from `start` on, and returns where the next line starts.
static uint16_t breakLine(const ScreenText& shown, uint16_t start, char* line, uint8_t columns) {
  text::spell(shown.text, shown.capitals, start, line, columns + 1);
  uint8_t end = 0;
  while (end < columns && line[end] != '\n') end++;
  while (end > 0 && line[end] > ' ') end--;
  bool isWordCut = line[end] > ' ';
  if (isWordCut) end = columns;
  for (uint8_t column = end; column < columns; column++) line[column] = ' ';
  return start + end + !isWordCut;
}

void layOut(uint8_t screen, const List<uint8_t>& cells, uint8_t columns) {
  ScreenText& shown = design.screenTexts[screen];
  uint8_t rows = cells.size() / columns;
  uint16_t length = text::lengthOf(shown.text);
  char line[WIDEST + 1];

  // `top` and `bottom` are the starts of the first line on the screen, and of the first one below it.
  uint16_t top = 0, bottom = 0;
  for (uint8_t row = 0; row < rows; row++) bottom = breakLine(shown, bottom, line, columns);
  uint16_t read = text::scroll(screen, bottom >= length, 1);
  for (uint16_t next; bottom < length && (next = breakLine(shown, top, line, columns)) <= read; top = next) {
    bottom = breakLine(shown, bottom, line, columns);
  }
  shown.firstShown = top;

  uint8_t* cell = cells.begin();
  for (uint8_t row = 0; row < rows; row++) {
    top = breakLine(shown, top, line, columns);
    for (uint8_t column = 0; column < columns; column++, cell++) {
      if ((*cell & ~CHANGED) != line[column]) *cell = line[column] | CHANGED;
    }
  }
}

void markAll(const List<uint8_t>& cells) {
  for (uint8_t& cell : cells) cell |= CHANGED;
}

uint8_t takeChanged(const List<uint8_t>& cells) {
  uint8_t* cell = cells.begin();
  for (uint8_t index = 0, count = cells.size(); index < count; index++, cell++) {
    if (!(*cell & CHANGED)) continue;
    *cell &= ~CHANGED;
    return index;
  }
  return NONE;
}

}  // namespace textGrid
}  // namespace cachesmith
