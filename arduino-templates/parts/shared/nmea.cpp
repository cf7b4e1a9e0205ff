#include "nmea.h"

#include "../../board/flash.h"

namespace cachesmith {
namespace nmea {

// GGA has no status, and RMC's fields between the position and the mode are of no use here.
enum Field : uint8_t {
  Name, Time, Status, Latitude, NorthSouth, Longitude, EastWest, Quality, Satellites, Hdop,
  Mode = 12, Checksum = 30, Outside
};

static Sentence sentence;
static uint8_t field = Outside, length;
static uint8_t checksum, givenChecksum;
static uint32_t number;  // the field's digits
static int8_t decimals;  // -1 before the point
static char letter;      // the field's last character

static void require(bool isSo) {
  if (!isSo) sentence.hasFix = false;
}

static void __attribute__((noinline)) addDigit(uint8_t digit, uint8_t base = 10) {
  number = number * base + digit;
  if (decimals >= 0) decimals++;
}

static void takeDigit(char character, int8_t mostDecimals, uint8_t base = 10) {
  uint8_t digit = character - '0';
  if (character == '.' && decimals < 0) decimals = 0;
  else if (digit >= base) sentence.hasFix = false;
  else if (decimals < mostDecimals) addDigit(digit, base);
}

// The first two letters name the satellites, and any will do.
static void takeInName(char character) {
  static const char NAMES[] PROGMEM = "RMCGGA";
  if (length == 2) sentence.isGga = character == 'G';
  if (length < 2) return;
  if (length > 4 || character != char(flash::readByte(NAMES + (sentence.isGga ? 3 : 0) + length - 2))) forget();
}

static void takeInField(char character) {
  if (field == Name) {
    takeInName(character);
  } else if (field == Latitude || field == Longitude) {
    // The checksum misses two bytes that swap places, and a lost pair, so the point must stand just where it belongs.
    uint8_t pointAt = field == Latitude ? 4 : 5;
    if (length == pointAt) require(character == '.' && decimals < 0 && number <= 180 * 60);
    // A degree is six tens of minutes, so the number counts minutes.
    takeDigit(character, 5, length == pointAt - 2 ? 6 : 10);
  } else if (sentence.isGga && (field == Satellites || field == Hdop)) {
    takeDigit(character, 1);
  }
  letter = character;
  if (length < 255) length++;
}

// With five decimals, the number is in sixths of a millionth of a degree.
static void endAngle(int32_t& angle, uint8_t mostDegrees) {
  require(decimals >= 1 && length > 5);
  while (decimals >= 0 && decimals < 5) addDigit(0);
  angle = (number + 3) / 6;
  require(uint32_t(angle) <= mostDegrees * 1000000UL);
}

static void takeSide(char plus, char minus, int32_t& angle) {
  if (letter == minus) angle = -angle;
  require(length == 1 && (letter == plus || letter == minus));
}

static uint8_t __attribute__((noinline)) figure() { return length == 0 ? NOT_GIVEN : number < NOT_GIVEN ? number : NOT_GIVEN - 1; }

static void endFieldOfGga() {
  if (field == Time) field = Status;
  // 0 is no fix, 6 dead reckoning, 7 typed in and 8 simulated.
  if (field == Quality) require(length == 1 && letter >= '1' && letter <= '5');
  if (field == Satellites) sentence.satellites = figure();
  if (field != Hdop) return;
  if (decimals < 1) addDigit(0);
  sentence.hdopTenths = figure();
}

static void endField() {
  switch (field) {
    case Name:
      if (length != 5) return forget();
      break;
    case Status: require(length == 1 && letter == 'A'); break;
    case Latitude: endAngle(sentence.latitude, 90); break;
    case Longitude: endAngle(sentence.longitude, 180); break;
    case NorthSouth: takeSide('N', 'S', sentence.latitude); break;
    case EastWest: takeSide('E', 'W', sentence.longitude); break;
    case Checksum - 1: return forget();
    default:
      if (sentence.isGga) endFieldOfGga();
      // Modules from before NMEA 2.3 give no mode.
      else if (field == Mode) require(letter != 'N' && letter != 'E' && letter != 'M' && letter != 'S');
  }
  field++;
}

static void beginField() {
  number = length = letter = 0;
  decimals = -1;
}

static const Sentence* takeChecksum(char character) {
  givenChecksum = givenChecksum << 4 | ((character <= '9' ? character : character + 9) & 15);
  if (++length < 2) return nullptr;
  forget();
  return givenChecksum == checksum ? &sentence : nullptr;
}

const Sentence* take(char character) {
  if (character == '$') {
    sentence.hasFix = true;
    sentence.satellites = sentence.hdopTenths = NOT_GIVEN;
    field = Name;
    checksum = 0;
    beginField();
    return nullptr;
  }
  if (field == Outside) return nullptr;
  if (field == Checksum) return takeChecksum(character);

  if (character != '*') checksum ^= character;
  if (character != ',' && character != '*') {
    takeInField(character);
    return nullptr;
  }
  endField();
  beginField();
  if (character == '*' && field != Outside) {
    require(field > Quality);
    field = Checksum;
  }
  return nullptr;
}

void forget() { field = Outside; }

}  // namespace nmea
}  // namespace cachesmith
