// One go at a set of keys: a single press, or several that came at once.
#pragma once
#include "clock.h"
#include "design.h"

namespace cachesmith {

class Gesture {
 public:
  static const uint8_t SEVERAL = NONE - 1;

  void forget() { pressed = 0; }
  bool isUnderWay() const { return pressed != 0; }

  // For each key that is in play, once a tick. `index` is below 16.
  void watch(uint8_t index, uint8_t key);
  void watch(const List<const Number>& keys);

  // A bit for each key, once no other can be taken as pressed with them. Until then, 0.
  uint16_t take();

  // The same as an index, SEVERAL or NONE.
  uint8_t takeOne();

 private:
  uint16_t pressed;
  Stopwatch sinceFirst;
};

bool wasAnyPressed(const List<const Number>& keys);

}  // namespace cachesmith
