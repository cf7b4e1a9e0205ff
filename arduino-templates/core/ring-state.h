// In a ring of boards, what this board and the others have to tell each other.
// A puzzle and the ring's leads meet here, so that neither needs the other's code.
#pragma once
#include <stdint.h>

namespace cachesmith {

struct RingState {
  uint8_t ownNumber;      // from 1; 0 on a board that is alone
  uint8_t flipsReceived;  // and not yet taken
  uint8_t flipsToSend;    // to both sides
  bool isOwnLampRight;
  bool areAllLampsRight;
};

extern RingState ringState;

}  // namespace cachesmith
