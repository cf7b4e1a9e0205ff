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

static uint8_t shares[pins::COUNT];  // 0 for a pin that is steady
// Rising counts from 0, where every dimmed pin is high. Another 0 ends the list.
static Edge edges[pins::COUNT + 2];

static inline void __attribute__((always_inline)) followCount() {
  uint8_t count, countsToNext;
  do {
    count = TCNT0;
    const Edge* edge = edges;
    while (edge[1].at != 0 && edge[1].at <= count) edge++;
    PORTB = (PORTB & ~edges[0].high[0]) | edge->high[0];
    PORTC = (PORTC & ~edges[0].high[1]) | edge->high[1];
    PORTD = (PORTD & ~edges[0].high[2]) | edge->high[2];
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
    *edge = Edge{at, {0, 0, 0}};
    uint8_t next = 0;
    for (uint8_t pin = 0; pin < pins::COUNT; pin++) {
      if (shares[pin] <= at) continue;
      edge->high[pins::portOf(pin)] |= pins::maskOf(pin);
      if (next == 0 || shares[pin] < next) next = shares[pin];
    }
    at = next;
    edge++;
  } while (at != 0);
  edge->at = 0;
  return edges[1].at != 0;
}

void set(uint8_t pin, uint8_t share) {
  bool isSteady = share == 0 || share == 255;
  uint8_t dimmed = share;
  if (isSteady) dimmed = 0;
  else if (share < SHORTEST_SHARE) dimmed = SHORTEST_SHARE;
  else if (share > 255 - SHORTEST_SHARE) dimmed = 255 - SHORTEST_SHARE;

  if (dimmed != shares[pin]) {
    shares[pin] = dimmed;
    TIMSK0 &= ~_BV(OCIE0B);
    if (sortEdges()) {
      ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { followCount(); }
      TIMSK0 |= _BV(OCIE0B);
    }
  }
  if (isSteady) pins::write(pin, share == 255);
}

}  // namespace dimmer
}  // namespace cachesmith
