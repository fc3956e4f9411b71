// Runs the board in step with the wall clock: sleep a little, let the chip catch up, pass bytes and commands on.
#include "emulator.h"
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <time.h>

// The board's bytes leave up to one nap late, so naps are short for a while after anything has happened.
#define SHORT_NAP US(100)
#define LONG_NAP MS(4)
#define ALERT_FOR MS(3)
// On a busy computer the board loses time, since racing to make it up would look like a silent host.
#define MOST_BEHIND MS(20)

static const char usage[] =
    "usage: emulate [--link PATH] [--lights N] [--registers] [--firmware HEX | --blank] [--bootloader HEX] [--seed N]\n"
    "Prints the board's port, then what its lights show. Commands, one a line on standard input:\n"
    "  -e2  +e4  press  release  wait MS  bounce MS  loss PERCENT  stall  resume  unplug  plug\n"
    "  reset  brown-out  hang  noise good|stuck|alternating\n";

static struct {
    const char *firmware, *bootloader, *link;
    long lights, seed;
    bool registers;
} options = {.lights = 72};

static volatile sig_atomic_t stopping;

static void stop(int signal_number) {
    stopping = signal_number;
}

static cycles wall_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * HERTZ + US(now.tv_nsec) / 1000;
}

static long number(const char *option, long least, long most) {
    char *end;
    long value = strtol(optarg, &end, 10);
    if (end == optarg || *end != '\0' || value < least || value > most) {
        fprintf(stderr, "emulate: %s takes a number from %ld to %ld, not '%s'\n", option, least, most, optarg);
        exit(2);
    }
    return value;
}

static void parse_options(int count, char **arguments) {
    static const struct option known[] = {
        {"firmware", required_argument, NULL, 'f'},
        {"blank", no_argument, NULL, 'e'},
        {"bootloader", required_argument, NULL, 'b'},
        {"link", required_argument, NULL, 'l'},
        {"lights", required_argument, NULL, 'n'},
        {"registers", no_argument, NULL, 'r'},
        {"seed", required_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    options.seed = (long)wall_clock();
    for (int option; (option = getopt_long(count, arguments, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'f':
            options.firmware = optarg;
            break;
        case 'e':
            options.firmware = NULL;
            break;
        case 'b':
            options.bootloader = optarg;
            break;
        case 'l':
            options.link = optarg;
            break;
        case 'n':
            options.lights = number("--lights", 1, LONGEST_CHAIN);
            break;
        case 'r':
            options.registers = true;
            break;
        case 's':
            options.seed = number("--seed", 0, INT32_MAX);
            break;
        default:
            fputs(usage, option == 'h' ? stdout : stderr);
            exit(option == 'h' ? 0 : 2);
        }
    }
    if (optind < count) {
        fputs(usage, stderr);
        exit(2);
    }
}

static void nap(cycles length) {
    struct pollfd watched[3];
    cable_watch(watched);
    console_watch(&watched[2]);
    struct timespec timeout = {.tv_nsec = (long)(length * 1000 / US(1))};
    ppoll(watched, 3, &timeout, NULL);
}

static void run(void) {
    cycles origin = wall_clock(), alert_until = 0;
    while (!stopping && !console_finished()) {
        cycles now = wall_clock() - origin;
        if (now > chip_now() + MOST_BEHIND) {
            origin += now - chip_now() - MOST_BEHIND;
            now = chip_now() + MOST_BEHIND;
        }
        chip_run(earlier(now, console_next()));
        bool moved = cable_exchange();
        if (console_run() || moved)
            alert_until = chip_now() + ALERT_FOR;
        if (chip_now() >= now)
            nap(chip_now() < alert_until ? SHORT_NAP : LONG_NAP);
    }
}

int main(int count, char **arguments) {
    parse_options(count, arguments);
    srand48(options.seed);
    prctl(PR_SET_TIMERSLACK, 1000);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    signal(SIGHUP, stop);

    if (options.registers)
        registers_create((int)options.lights);
    else
        strip_create((int)options.lights);
    chip_create(options.firmware, options.bootloader);
    for (int square = 0; square < 16; square++) {
        matrix_set(square, true);
        matrix_set(63 - square, true);
    }
    console_create(options.link);
    puts(cable_plug(options.link));
    fflush(stdout);
    run();
    cable_unplug();
    return 0;
}
