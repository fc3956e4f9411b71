/*
 * Preloaded into an ARM Java runtime, this answers the ioctls of a Pi's GPIO, I2C and SPI drivers for a board with
 * the default pins. It works in the folder $QBOARD_STAND_IN, where `switches` holds a byte for each rank and one for
 * the button, followed by the button as it was last read. Each SPI transfer replaces `strip` with its rate and its
 * bytes.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/gpio.h>
#include <linux/i2c-dev.h>
#include <linux/i2c.h>
#include <linux/spi/spidev.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    GPIOS = 28,
    BUTTON = 18,
    FDS = 1024,
    SPI_BUFFER = 4096,
    FIRST_CHIP = 0x20,
    CHIPS = 5
};
enum {
    IODIR = 0x00,
    GPPU = 0x0C,
    GPIO = 0x12,
    REGISTERS = 0x16
};

static const unsigned rows[8] = {5, 6, 13, 19, 26, 16, 20, 21};
static const unsigned columns[8] = {4, 17, 27, 22, 23, 24, 25, 12};

static volatile uint8_t *switches;
static struct {
    uint32_t flags;
    int low;
} lines[GPIOS];
static struct {
    unsigned gpio;
    unsigned long address;
} files[FDS];
static uint8_t registers[CHIPS][REGISTERS];

static const char *in_folder(char *path, const char *name) {
    snprintf(path, PATH_MAX, "%s/%s", getenv("QBOARD_STAND_IN"), name);
    return path;
}

__attribute__((constructor)) static void power_on(void) {
    char path[PATH_MAX];
    switches = mmap(NULL, 10, PROT_READ | PROT_WRITE, MAP_SHARED, open(in_folder(path, "switches"), O_RDWR), 0);
    for (int chip = 0; chip < CHIPS; chip++) {
        registers[chip][IODIR] = registers[chip][IODIR + 1] = 0xFF;
    }
}

static int fail(int error) {
    errno = error;
    return -1;
}

static int closed(int sensor) {
    return sensor < 64 && (switches[sensor / 8] >> sensor % 8 & 1);
}

static int level(unsigned gpio) {
    int high = (lines[gpio].flags & GPIOHANDLE_REQUEST_BIAS_PULL_UP) != 0;
    if (gpio == BUTTON) {
        switches[9] = switches[8];
        return high && !switches[9];
    }
    for (int column = 0; column < 8; column++) {
        for (int row = 0; row < 8 && columns[column] == gpio; row++) {
            high &= !(lines[rows[row]].low && closed(8 * row + column));
        }
    }
    return high;
}

static int request_line(struct gpiohandle_request *request) {
    unsigned gpio = request->lineoffsets[0];
    int output = (request->flags & GPIOHANDLE_REQUEST_OUTPUT) != 0;
    /* A real Pi would allow a push-pull row. Refusing it makes the test fail if one is ever asked for. */
    if (gpio >= GPIOS || (output && !(request->flags & GPIOHANDLE_REQUEST_OPEN_DRAIN))) {
        return fail(EINVAL);
    }
    request->fd = open("/dev/null", O_RDONLY);
    if (request->fd < 0 || request->fd >= FDS) {
        return fail(EMFILE);
    }
    files[request->fd].gpio = gpio;
    lines[gpio].flags = request->flags;
    lines[gpio].low = output && !request->default_values[0];
    return 0;
}

static uint8_t read_register(unsigned chip, unsigned number) {
    if (number != GPIO && number != GPIO + 1) {
        return number < REGISTERS ? registers[chip][number] : 0;
    }
    unsigned port = number - GPIO;
    uint8_t high = registers[chip][GPPU + port] & registers[chip][IODIR + port];
    for (int pin = 0; pin < 7; pin++) {
        high &= ~(closed(14 * chip + 7 * port + pin) << pin);
    }
    return high;
}

static int read_chip(const struct i2c_rdwr_ioctl_data *transfer) {
    const struct i2c_msg *pointer = &transfer->msgs[0], *reply = &transfer->msgs[1];
    unsigned chip = pointer->addr - FIRST_CHIP;
    if (chip >= CHIPS) {
        return fail(EREMOTEIO);
    }
    for (unsigned i = 0; i < reply->len; i++) {
        reply->buf[i] = read_register(chip, pointer->buf[0] + i);
    }
    return (int)transfer->nmsgs;
}

static int send_spi(const struct spi_ioc_transfer *transfer) {
    char draft[PATH_MAX], path[PATH_MAX];
    if (transfer->len > SPI_BUFFER) {
        return fail(EMSGSIZE);
    }
    FILE *file = fopen(in_folder(draft, "strip.new"), "w");
    if (!file) {
        return -1;
    }
    fwrite(&transfer->speed_hz, sizeof transfer->speed_hz, 1, file);
    fwrite((const void *)(uintptr_t)transfer->tx_buf, 1, transfer->len, file);
    fclose(file);
    return rename(draft, in_folder(path, "strip")) ? -1 : (int)transfer->len;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (fd < 0 || fd >= FDS) {
        return fail(EBADF);
    }
    switch ((uint32_t)request) {
    case GPIO_GET_CHIPINFO_IOCTL:
        *(struct gpiochip_info *)argument = (struct gpiochip_info){"gpiochip0", "pinctrl-bcm2711", GPIOS};
        return 0;
    case GPIO_GET_LINEINFO_IOCTL:
        return 0;
    case GPIO_GET_LINEHANDLE_IOCTL:
        return request_line(argument);
    case GPIOHANDLE_GET_LINE_VALUES_IOCTL:
        ((struct gpiohandle_data *)argument)->values[0] = level(files[fd].gpio);
        return 0;
    case GPIOHANDLE_SET_LINE_VALUES_IOCTL:
        lines[files[fd].gpio].low = !((struct gpiohandle_data *)argument)->values[0];
        return 0;
    case I2C_SLAVE:
        files[fd].address = (uintptr_t)argument;
        return 0;
    case I2C_RDWR:
        return read_chip(argument);
    case SPI_IOC_MESSAGE(1):
        return send_spi(argument);
    default:
        return _IOC_TYPE(request) == SPI_IOC_MAGIC ? 0 : (int)syscall(SYS_ioctl, fd, request, argument);
    }
}

ssize_t write(int fd, const void *buffer, size_t count) {
    if (fd < 0 || fd >= FDS || !files[fd].address) {
        return syscall(SYS_write, fd, buffer, count);
    }
    const uint8_t *bytes = buffer;
    unsigned long chip = files[fd].address - FIRST_CHIP;
    if (chip >= CHIPS) {
        return fail(EREMOTEIO);
    }
    for (size_t i = 1; i < count && bytes[0] + i - 1 < REGISTERS; i++) {
        registers[chip][bytes[0] + i - 1] = bytes[i];
    }
    return (ssize_t)count;
}

int close(int fd) {
    if (fd >= 0 && fd < FDS) {
        files[fd].address = 0;
    }
    return (int)syscall(SYS_close, fd);
}

/* qemu looks in our root for most calls that take a path, but not for access, nor for stat on 32 bits. */
static const char *in_root(char *path, const char *name) {
    if (strncmp(name, "/dev/i2c", 8) != 0 && strncmp(name, "/dev/gpio", 9) != 0 && strncmp(name, "/sys/", 5) != 0) {
        return name;
    }
    snprintf(path, PATH_MAX, "%s/root%s", getenv("QBOARD_STAND_IN"), name);
    return path;
}

int access(const char *name, int mode) {
    char path[PATH_MAX];
    return (int)syscall(SYS_faccessat, AT_FDCWD, in_root(path, name), mode);
}

#ifdef __arm__
int stat(const char *name, struct stat *status) {
    char path[PATH_MAX];
    return fstatat(AT_FDCWD, in_root(path, name), status, 0);
}

int lstat(const char *name, struct stat *status) {
    char path[PATH_MAX];
    return fstatat(AT_FDCWD, in_root(path, name), status, AT_SYMLINK_NOFOLLOW);
}

int stat64(const char *name, struct stat64 *status) {
    char path[PATH_MAX];
    return fstatat64(AT_FDCWD, in_root(path, name), status, 0);
}
#endif
