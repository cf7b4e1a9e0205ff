#include "dimmer.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

#include "pins.h"

namespace cachesmith {
namespace dimmer {

// A shorter flash or gap would be over before the interrupt got to it.
const uint8_t SHORTEST_SHARE = 4;

// From Timer0's count `at`, these of the dimmed pins of ports B, C and D are high.
struct Edge {
  uint8_t at;
  uint8_t high[3];
};

// The count at which each pin changes, or 0 for one that is steady. Most go from high to low.
static uint8_t changesAt[pins::COUNT];
static uint8_t dimmedPins[3], risingPins[3];
// Rising counts from 0. Another 0 ends the list.
static Edge edges[pins::COUNT + 2];

static inline void __attribute__((always_inline)) followCount() {
  uint8_t count, countsToNext;
  do {
    count = TCNT0;
    const Edge* edge = edges;
    while (edge[1].at != 0 && edge[1].at <= count) edge++;
    PORTB = (PORTB & ~dimmedPins[0]) | edge->high[0];
    PORTC = (PORTC & ~dimmedPins[1]) | edge->high[1];
    PORTD = (PORTD & ~dimmedPins[2]) | edge->high[2];
    OCR0B = edge[1].at;
    countsToNext = edge[1].at - count;
  } while (uint8_t(TCNT0 - count) >= countsToNext);  // the next edge came meanwhile
}

ISR(TIMER0_COMPB_vect) { followCount(); }

// Returns whether any pin is dimmed.
static bool sortEdges() {
  Edge* edge = edges;
  uint8_t at = 0;
  do {
    *edge = Edge{at, {risingPins[0], risingPins[1], risingPins[2]}};
    uint8_t next = 0;
    for (uint8_t pin = 0; pin < pins::COUNT; pin++) {
      if (changesAt[pin] <= at) continue;
      edge->high[pins::portOf(pin)] ^= pins::maskOf(pin);
      if (next == 0 || changesAt[pin] < next) next = changesAt[pin];
    }
    at = next;
    edge++;
  } while (at != 0);
  edge->at = 0;
  return edges[1].at != 0;
}

static void setBit(uint8_t* ports, uint8_t pin, bool value) {
  uint8_t& bits = ports[pins::portOf(pin)];
  bits = value ? bits | pins::maskOf(pin) : bits & ~pins::maskOf(pin);
}

void set(uint8_t pin, uint8_t share, HighTime when) {
  bool isSteady = share == 0 || share == 255;
  uint8_t at = when == AtStart ? share : 255 - share;
  if (isSteady) at = 0;
  else if (at < SHORTEST_SHARE) at = SHORTEST_SHARE;
  else if (at > 255 - SHORTEST_SHARE) at = 255 - SHORTEST_SHARE;

  if (at != changesAt[pin]) {
    TIMSK0 &= ~_BV(OCIE0B);
    changesAt[pin] = at;
    setBit(dimmedPins, pin, !isSteady);
    setBit(risingPins, pin, !isSteady && when == AtEnd);
    if (sortEdges()) {
      ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { followCount(); }
      TIMSK0 |= _BV(OCIE0B);
    }
  }
  if (isSteady) pins::write(pin, share == 255);
}

}  // namespace dimmer
}  // namespace cachesmith
