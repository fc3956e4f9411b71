// SPDX-License-Identifier: MIT
/*
 * A kernel module that is a board with the default pins, wired both as a matrix and to five expanders, behind the
 * kernel's own gpiolib, i2c-dev and spidev. Its parameters move the pieces and inject faults. /proc/strip holds the
 * rate and the bytes of the last SPI transfer.
 */
#include <linux/gpio/consumer.h>
#include <linux/gpio/driver.h>
#include <linux/gpio/machine.h>
#include <linux/i2c.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>
#include <linux/spi/spi.h>

enum {
    GPIOS = 28,
    BUTTON = 18,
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

static unsigned long long reeds = 0xFFFF00000000FFFF;
module_param(reeds, ullong, 0644);
static int button;
module_param(button, int, 0644);
static int button_as_read;
module_param(button_as_read, int, 0444);
static int transfers;
module_param(transfers, int, 0444);
static int refusals;
module_param(refusals, int, 0444);

static int silent_address;
module_param(silent_address, int, 0644);
static int i2c_errno;
module_param(i2c_errno, int, 0644);
static int spi_errno;
module_param(spi_errno, int, 0644);
static bool buses = true;
module_param(buses, bool, 0444);
static bool one_wire;
module_param(one_wire, bool, 0444);
static char *label = "pinctrl-bcm2711";
module_param(label, charp, 0444);

static struct {
    bool pulled_up;
    bool output;
    bool high;
} lines[GPIOS];
static u8 registers[CHIPS][REGISTERS];
static u8 pointers[CHIPS];
static struct {
    u32 hertz;
    u8 bytes[4096];
} strip;
static size_t strip_size;
static DEFINE_MUTEX(strip_lock);

static bool closed(int sensor) {
    return sensor < 64 && (reeds >> sensor & 1);
}

static int get_line(struct gpio_chip *chip, unsigned gpio) {
    bool high = lines[gpio].pulled_up;
    if (gpio == BUTTON) {
        button_as_read = button;
        return high && !button_as_read;
    }
    for (int sensor = 0; sensor < 64; sensor++) {
        unsigned row = rows[sensor / 8];
        if (columns[sensor % 8] == gpio && closed(sensor) && lines[row].output && !lines[row].high) {
            high = false;
        }
    }
    return high;
}

static void set_line(struct gpio_chip *chip, unsigned gpio, int value) {
    lines[gpio].high = value;
}

static int make_input(struct gpio_chip *chip, unsigned gpio) {
    lines[gpio].output = false;
    return 0;
}

static int make_output(struct gpio_chip *chip, unsigned gpio, int value) {
    lines[gpio].high = value;
    lines[gpio].output = true;
    return 0;
}

/* Like the Pi's, these pins have no open drain, so gpiolib makes one by turning them into inputs. */
static int configure_line(struct gpio_chip *chip, unsigned gpio, unsigned long config) {
    if (pinconf_to_config_param(config) != PIN_CONFIG_BIAS_PULL_UP) {
        return -ENOTSUPP;
    }
    lines[gpio].pulled_up = true;
    return 0;
}

static struct gpio_chip pins = {
    .owner = THIS_MODULE,
    .base = -1,
    .ngpio = GPIOS,
    .get = get_line,
    .set = set_line,
    .direction_input = make_input,
    .direction_output = make_output,
    .set_config = configure_line,
};

static u8 read_register(unsigned chip, unsigned number) {
    if (number != GPIO && number != GPIO + 1) {
        return registers[chip][number];
    }
    unsigned port = number - GPIO;
    u8 high = registers[chip][GPPU + port] & registers[chip][IODIR + port];
    for (int pin = 0; pin < 7; pin++) {
        high &= ~(closed(14 * chip + 7 * port + pin) << pin);
    }
    return high;
}

/* i2c-bcm2835 and the Pi 5's i2c-designware both give EREMOTEIO when nobody acknowledges. */
static int transfer_i2c(struct i2c_adapter *adapter, struct i2c_msg *messages, int count) {
    if (i2c_errno) {
        return -i2c_errno;
    }
    for (struct i2c_msg *message = messages; message < messages + count; message++) {
        unsigned chip = message->addr - FIRST_CHIP;
        if (chip >= CHIPS || message->addr == silent_address) {
            return -EREMOTEIO;
        }
        for (int i = 0; i < message->len; i++) {
            if (message->flags & I2C_M_RD) {
                message->buf[i] = read_register(chip, pointers[chip]++ % REGISTERS);
            } else if (i == 0) {
                pointers[chip] = message->buf[0];
            } else {
                registers[chip][pointers[chip]++ % REGISTERS] = message->buf[i];
            }
        }
    }
    return count;
}

static u32 i2c_functions(struct i2c_adapter *adapter) {
    return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm i2c_algorithm = {.master_xfer = transfer_i2c, .functionality = i2c_functions};
static struct i2c_adapter i2c = {.owner = THIS_MODULE, .name = "board", .nr = 1, .algo = &i2c_algorithm};

static int transfer_spi(struct spi_controller *controller, struct spi_device *device, struct spi_transfer *transfer) {
    if (spi_errno) {
        refusals++;
        return -spi_errno;
    }
    if (!transfer->tx_buf || transfer->len > sizeof strip.bytes) {
        return -EINVAL;
    }
    mutex_lock(&strip_lock);
    strip.hertz = transfer->speed_hz;
    memcpy(strip.bytes, transfer->tx_buf, transfer->len);
    strip_size = sizeof strip.hertz + transfer->len;
    transfers++;
    mutex_unlock(&strip_lock);
    return 0;
}

static int show_strip(struct seq_file *file, void *unused) {
    mutex_lock(&strip_lock);
    seq_write(file, &strip, strip_size);
    mutex_unlock(&strip_lock);
    return 0;
}

static struct platform_device *board;
static struct gpio_desc *one_wire_line;

static int add_spi(void) {
    /* One of the names that spidev binds to. */
    struct spi_board_info lights = {.modalias = "dh2228fv", .max_speed_hz = 125000000};
    struct spi_controller *spi = devm_spi_alloc_host(&board->dev, 0);
    if (!spi) {
        return -ENOMEM;
    }
    spi->bus_num = 0;
    spi->num_chipselect = 1;
    spi->bits_per_word_mask = SPI_BPW_MASK(8);
    spi->transfer_one = transfer_spi;
    int error = devm_spi_register_controller(&board->dev, spi);
    if (error) {
        return error;
    }
    return spi_new_device(spi, &lights) ? 0 : -ENODEV;
}

static int add_parts(void) {
    pins.label = label;
    pins.parent = i2c.dev.parent = &board->dev;
    int error = devm_gpiochip_add_data(&board->dev, &pins, NULL);
    if (error || !buses) {
        return error;
    }
    error = add_spi();
    return error ? error : i2c_add_numbered_adapter(&i2c);
}

static int __init plug_in(void) {
    board = platform_device_register_simple("board", PLATFORM_DEVID_NONE, NULL, 0);
    if (IS_ERR(board)) {
        return PTR_ERR(board);
    }
    int error = add_parts();
    if (error) {
        platform_device_unregister(board);
        return error;
    }
    if (one_wire) {
        /* As dtoverlay=w1-gpio does. */
        one_wire_line = gpiochip_request_own_desc(&pins, 4, "onewire@4", GPIO_LOOKUP_FLAGS_DEFAULT, GPIOD_IN);
    }
    proc_create_single("strip", 0444, NULL, show_strip);
    return 0;
}

static void __exit unplug(void) {
    remove_proc_entry("strip", NULL);
    if (!IS_ERR_OR_NULL(one_wire_line)) {
        gpiochip_free_own_desc(one_wire_line);
    }
    if (buses) {
        i2c_del_adapter(&i2c);
    }
    platform_device_unregister(board);
}

module_init(plug_in);
module_exit(unplug);
MODULE_DESCRIPTION("A model of a qboard");
MODULE_LICENSE("Dual MIT/GPL");
