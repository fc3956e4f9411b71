#include "emulator.h"
#include "protocol.h"
#include <asm/termbits.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define BAUD_TOLERANCE 0.04

static int master = -1, slave = -1, opens = -1;
static const char *link_path;
static uint8_t input[1024], output[1024];
static size_t input_start, input_end, output_length;
static unsigned host_baud = BAUD_RATE;
static double loss;
static bool stalled;

// The slave stays open here so that the master reports no hang-up between hosts.
const char *cable_plug(const char *link) {
    master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        die("no pseudo-terminal can be made: %s", strerror(errno));
    const char *path = ptsname(master);
    slave = open(path, O_RDWR | O_NOCTTY);
    struct termios2 raw = {.c_cflag = B500000 | CS8 | CREAD | CLOCAL, .c_cc[VMIN] = 1};
    if (slave < 0 || ioctl(slave, TCSETS2, &raw) != 0)
        die("%s cannot be set up: %s", path, strerror(errno));
    if (opens < 0)
        opens = inotify_init1(IN_NONBLOCK);
    if (inotify_add_watch(opens, path, IN_OPEN) < 0)
        die("%s cannot be watched: %s", path, strerror(errno));
    if (link != NULL && symlink(path, link) != 0)
        die("the link %s cannot be made: %s", link, strerror(errno));
    link_path = link;
    return link != NULL ? link : path;
}

void cable_unplug(void) {
    if (link_path != NULL)
        unlink(link_path);
    if (master >= 0) {
        close(slave);
        close(master);
    }
    link_path = NULL;
    master = slave = -1;
    input_start = input_end = output_length = 0;
}

bool cable_plugged(void) {
    return master >= 0;
}

void cable_watch(struct pollfd watched[2]) {
    watched[0] = (struct pollfd){.fd = stalled || cable_has_input() ? -1 : master, .events = POLLIN};
    watched[1] = (struct pollfd){.fd = opens, .events = POLLIN};
}

// Opening a Nano's port pulses its reset pin.
static bool was_opened(void) {
    struct inotify_event event;
    bool opened = false;
    while (read(opens, &event, sizeof event) == sizeof event)
        opened |= (event.mask & IN_OPEN) != 0;
    return opened;
}

// Returns whether any byte moved. What the host has no room for is lost, as in a real bridge.
bool cable_exchange(void) {
    bool moved = !stalled && output_length > 0 && write(master, output, output_length) > 0;
    output_length = 0;
    if (was_opened() && cable_plugged())
        chip_reset(BY_PIN);
    if (stalled || !cable_plugged() || cable_has_input())
        return moved || cable_has_input();

    ssize_t count = read(master, input, sizeof input);
    struct termios2 settings;
    if (count > 0 && ioctl(master, TCGETS2, &settings) == 0 && settings.c_ospeed > 0)
        host_baud = settings.c_ospeed;
    input_start = 0;
    input_end = count > 0 ? count : 0;
    usart_wake();
    return moved || count > 0;
}

// Returns the byte as it arrives, or -1. Of the bytes that go wrong, half are dropped and half garbled.
static int carry(uint8_t byte, unsigned chip_baud) {
    bool mismatch = abs((int)chip_baud - (int)host_baud) > BAUD_TOLERANCE * host_baud;
    if (!mismatch && drand48() >= loss)
        return byte;
    return drand48() < 0.5 ? -1 : byte ^ (int)(1 + lrand48() % 255);
}

bool cable_has_input(void) {
    return input_start < input_end;
}

int cable_take(unsigned chip_baud) {
    return cable_has_input() ? carry(input[input_start++], chip_baud) : -1;
}

void cable_give(uint8_t byte, unsigned chip_baud) {
    int carried = carry(byte, chip_baud);
    if (carried >= 0 && output_length < sizeof output)
        output[output_length++] = carried;
}

unsigned cable_baud(void) {
    return host_baud;
}

void cable_set_loss(double share) {
    loss = share;
}

void cable_set_stalled(bool value) {
    stalled = value;
}
