#include "servo-motor.h"

#include "../../board/servo-pulses.h"
#include "../../core/clock.h"
#include "../../core/locks.h"

namespace cachesmith {
namespace servoMotor {

static_assert(servoPulses::CHANNELS >= locks::MOST, "Every lock may be a servo.");

// As in Arduino's Servo library, so that angles found with that hold here.
const uint16_t MICROS_AT_0 = 544, MICROS_AT_180 = 2400;

struct Motor {
  uint8_t degreesPlusOne;  // so that it starts at NONE
  bool isDriven;
  Stopwatch sinceMove;
};

static Motor motors[locks::MOST];

static __attribute__((noinline)) Motor& motorOf(uint8_t lock) { return motors[lock]; }

bool follow(uint8_t lock, uint8_t pin, uint8_t degrees, const Tunable<Millis>& travelMs) {
  Motor& motor = motorOf(lock);
  bool isNew = uint8_t(degrees + 1) != motor.degreesPlusOne;
  if (!isNew && !(motor.isDriven && motor.sinceMove.hasRun(travelMs))) return motor.isDriven;

  motor.degreesPlusOne = degrees + 1;
  motor.isDriven = isNew && degrees != NONE;
  motor.sinceMove.restart();
  servoPulses::set(lock, pin, motor.isDriven ? MICROS_AT_0 + uint32_t(MICROS_AT_180 - MICROS_AT_0) * degrees / 180 : 0);
  return motor.isDriven;
}

}  // namespace servoMotor
}  // namespace cachesmith
