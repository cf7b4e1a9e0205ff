// A servo that pulls a sprung latch back. The lid can be pushed shut at any time, so it simply turns back.
#include "../board/pins.h"
#include "../core/locks.h"
#include "shared/servo-motor.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.servo.pin, false); }

// The very first pulse is the locked angle. Any other could open the box at power-up.
static void poll(const Part& part) {
  const Servo& servo = part.servo;
  uint8_t lock = servo.lock;
  locks::closeWhenDue(lock, servo.openMs);
  uint8_t degrees = locks::joggedDegrees(lock);
  if (degrees == NONE) degrees = locks::isOpen(lock) ? servo.openDeg : servo.lockedDeg;
  locks::setState(lock, servoMotor::follow(lock, servo.pin, degrees, servo.travelMs) ? locks::Moving : 0);
}

const PartCode servoPart PROGMEM = {begin, poll, nullptr, nullptr, nullptr, nullptr, Polling::WhenDue};

}  // namespace cachesmith
