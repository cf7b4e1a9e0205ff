#include "text-grid.h"

#include "../../core/bit-set.h"
#include "../../core/text.h"

namespace cachesmith {

const uint8_t WIDEST = 21;

void TextGrid::begin(uint8_t screen, const List<uint8_t>& memory, uint8_t columns) {
  this->screen = screen;
  this->columns = columns;
  cells = memory.data();
  count = uint8_t(memory.size() / 9) * 8;
  changes = cells + count;
}

void TextGrid::follow() const { text::follow(screen); }

// Fills `line` from `start` on, and returns where the next line starts.
static uint16_t breakLine(const ScreenText& shown, uint16_t start, char* line, uint8_t columns) {
  text::spell(shown.text, shown.capitals, start, line, columns + 1);
  uint8_t end = 0;
  while (end < columns && line[end] != '\n') end++;
  while (uint8_t(line[end]) > ' ') {
    if (end-- == 0) return start + columns;  // the word is longer than a line
  }
  for (uint8_t column = end; column < columns; column++) line[column] = ' ';
  return start + end + 1;
}

void TextGrid::layOut() {
  ScreenText& shown = design.screenTexts[screen];
  hasText = shown.text;
  uint16_t length = text::lengthOf(shown.text);
  char line[WIDEST + 1];

  // `top` and `bottom` are the starts of the first line on the screen, and of the first one below it.
  uint16_t top = 0, bottom = 0;
  for (uint8_t cell = 0; cell < count; cell += columns) bottom = breakLine(shown, bottom, line, columns);
  uint16_t read = text::scroll(screen, bottom >= length, 1);
  for (uint16_t next; bottom < length && (next = breakLine(shown, top, line, columns)) <= read; top = next) {
    bottom = breakLine(shown, bottom, line, columns);
  }
  shown.firstShown = top;

  for (uint8_t cell = 0; cell < count;) {
    top = breakLine(shown, top, line, columns);
    for (uint8_t column = 0; column < columns; column++, cell++) {
      if (cells[cell] == uint8_t(line[column])) continue;
      cells[cell] = line[column];
      setFlag(changes, cell, true);
    }
  }
  mayHaveChanges = true;
}

void TextGrid::markAll() {
  uint8_t* flags = changes;
  for (uint8_t left = count / 8; left > 0; left--) *flags++ = 0xFF;
  mayHaveChanges = true;
}

uint8_t TextGrid::firstChanged() {
  if (!mayHaveChanges) return NONE;
  const uint8_t* next = changes;
  for (uint8_t cell = 0; cell < count; cell += 8) {
    for (uint8_t flags = *next++; flags != 0; flags >>= 1, cell++) {
      if (flags & 1) return cell;
    }
  }
  mayHaveChanges = false;
  return NONE;
}

void TextGrid::markSent(uint8_t cell) {
  if (cell == sweptCells) sweptCells++;
  setFlag(changes, cell, false);
}

bool TextGrid::holds(uint8_t character) const {
  for (const uint8_t* cell = cells; cell < changes; cell++) {
    if (*cell == character) return true;
  }
  return false;
}

}  // namespace cachesmith
