// A pseudo-terminal has no DTR or RTS. Preloaded into a program, this plays the driver that would set them:
// it adds each new state to the file in RESET_LINES_FILE, as one byte, for the virtual board to read.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static unsigned char lines = TIOCM_DTR | TIOCM_RTS;

static int tellBoard(void) {
  int file = open(getenv("RESET_LINES_FILE"), O_WRONLY | O_APPEND);
  int written = write(file, &lines, 1);
  close(file);
  return written == 1 ? 0 : -1;
}

int ioctl(int port, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  int* bits = va_arg(rest, int*);
  va_end(rest);

  if (request == TIOCMGET) {
    *bits = lines;
    return 0;
  }
  if (request == TIOCMSET) {
    lines = *bits & (TIOCM_DTR | TIOCM_RTS);
    return tellBoard();
  }
  return syscall(SYS_ioctl, port, request, bits);
}
