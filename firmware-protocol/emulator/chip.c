// simavr runs the processor, timers, flash and watchdog. Its pins and serial port are replaced by truer models.
#include "emulator.h"
#include <simavr/sim_hex.h>
#include <simavr/sim_io.h>
#include <string.h>
#include <unistd.h>

#define MCUSR 0x54
// The last word below the largest bootloader, where chip_hang puts a jump to itself.
#define TRAP_ADDRESS 0x6FFE

static avr_t *avr;
static bool powered;
static cycles run_until;

static uint32_t load(const char *file) {
    ihex_chunk_p chunks = NULL;
    int count = access(file, R_OK) == 0 ? read_ihex_chunks(file, &chunks) : 0;
    if (count <= 0)
        die("%s cannot be read as an Intel hex image", file);
    for (int i = 0; i < count; i++) {
        if (chunks[i].baseaddr + chunks[i].size > avr->flashend + 1)
            die("%s does not fit an ATmega328P", file);
        memcpy(avr->flash + chunks[i].baseaddr, chunks[i].data, chunks[i].size);
    }
    uint32_t start = chunks[0].baseaddr;
    free_ihex_chunks(chunks);
    return start;
}

static bool is_output(int pin) {
    return avr->data[DIRECTION_ADDRESS(pin)] & PIN_MASK(pin);
}

static bool port_bit(int pin) {
    return avr->data[OUTPUT_ADDRESS(pin)] & PIN_MASK(pin);
}

bool chip_drives_high(int pin) {
    return powered && is_output(pin) && port_bit(pin);
}

static void outputs_changed(void) {
    strip_outputs_changed();
    registers_outputs_changed();
    matrix_outputs_changed();
    multiplier_outputs_changed();
}

// An input without its pull-up reads low, so that a forgotten one shows.
static uint8_t read_pins(avr_t *chip, avr_io_addr_t address, void *unused) {
    (void)chip, (void)unused;
    int first = (address - INPUT_ADDRESS(0)) / 3 * 8;
    uint8_t levels = 0;
    for (int pin = first; pin < first + 8; pin++)
        if (port_bit(pin) && (is_output(pin) || !(matrix_pulls_low(pin) || multiplier_pulls_low(pin))))
            levels |= PIN_MASK(pin);
    return levels;
}

static void write_port(avr_t *chip, avr_io_addr_t address, uint8_t value, void *unused) {
    (void)unused;
    if (chip->data[address] != value) {
        chip->data[address] = value;
        outputs_changed();
    }
}

static cycles next_event(void) {
    return earlier(run_until, earlier(usart_next(), strip_next()));
}

// simavr is about to skip `length` + 1 cycles. Take back those that would pass an event of the models.
static void shorten_sleep(avr_t *chip, avr_cycle_count_t length) {
    cycles wake = next_event();
    if (chip->cycle + length > wake)
        chip->cycle = (wake > chip->cycle ? wake : chip->cycle) - length;
}

static void on_reset(avr_io_t *unused) {
    (void)unused;
    usart_reset();
    outputs_changed();
}

static void log_nothing(avr_t *chip, const int level, const char *format, va_list arguments) {
    (void)chip, (void)level, (void)format, (void)arguments;
}

void chip_create(const char *firmware, const char *bootloader) {
    static avr_io_t models = {.kind = "board", .reset = on_reset};
    avr_global_logger_set(log_nothing);
    avr = avr_make_mcu_by_name("atmega328p");
    if (avr == NULL || avr_init(avr) != 0)
        die("this simavr has no ATmega328P");
    avr->frequency = HERTZ;
    avr->sleep = shorten_sleep;
    avr->codeend = avr->flashend;
    if (firmware != NULL)
        load(firmware);
    if (bootloader != NULL)
        avr->reset_pc = load(bootloader);

    for (int pin = 0; pin < 8 * NANO_PORTS; pin += 8) {
        avr->io[AVR_DATA_TO_IO(INPUT_ADDRESS(pin))].r.c = read_pins;
        avr->io[AVR_DATA_TO_IO(DIRECTION_ADDRESS(pin))].w.c = write_port;
        avr->io[AVR_DATA_TO_IO(OUTPUT_ADDRESS(pin))].w.c = write_port;
    }
    usart_attach(avr);
    avr_register_io(avr, &models);
    chip_reset(BY_POWER);
}

cycles chip_now(void) {
    return avr->cycle;
}

void chip_run(cycles until) {
    run_until = until;
    while (avr->cycle < until) {
        usart_step(avr->cycle);
        strip_step(avr->cycle);
        if (powered && (avr->state == cpu_Running || avr->state == cpu_Sleeping))
            avr->run(avr);
        else
            avr->cycle = next_event();
    }
}

void chip_reset(enum reset_flag flag) {
    strip_cut();
    powered = true;
    avr_reset(avr);
    avr->data[MCUSR] = flag;
}

void chip_power_off(void) {
    strip_cut();
    powered = false;
    usart_reset();
    outputs_changed();
}

void chip_hang(void) {
    static const uint8_t jump_to_itself[] = {0xFF, 0xCF};
    memcpy(avr->flash + TRAP_ADDRESS, jump_to_itself, sizeof jump_to_itself);
    avr->pc = TRAP_ADDRESS;
    avr->state = cpu_Running;
    avr->sreg[S_I] = 1;
    avr->interrupt_state = avr_has_pending_interrupts(avr);
}
