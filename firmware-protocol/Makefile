# make           the firmware image (needs gcc-avr and avr-libc)
# make emulator  the emulator       (needs libsimavr-dev and libelf-dev)
# make example   the Arduino library's example (needs arduino-builder and arduino-core-avr)
# make test      the C tests, run on this computer under the address and undefined-behaviour sanitizers
BUILD ?= ../target/firmware
DEFINES ?=
WARNINGS = -Wall -Wextra -Wshadow -Wstrict-prototypes $(if $(STRICT),-Werror)

CORE = QBoard/src/core
PORTABLE = $(wildcard $(CORE)/*.c)
FIRMWARE = $(wildcard firmware/*.c) $(PORTABLE)
HEADERS = $(wildcard firmware/*.h $(CORE)/*.h) Makefile
EXAMPLE = QBoard/examples/Matrix/Matrix.ino

.PHONY: firmware emulator example test clean
.DELETE_ON_ERROR:

firmware: $(BUILD)/firmware.hex
emulator: $(BUILD)/emulator
example: $(BUILD)/example/Matrix.ino.hex

test: $(BUILD)/tests
	$< vectors.txt

clean:
	$(RM) -r $(addprefix $(BUILD)/,firmware.elf firmware.hex emulator example tests)

# The limit on static data leaves 256 of the chip's 2048 bytes for the stack.
$(BUILD)/firmware.elf: $(FIRMWARE) $(HEADERS) | $(BUILD)
	avr-gcc -std=gnu11 -mmcu=atmega328p -DF_CPU=16000000UL -O2 -flto $(WARNINGS) -I$(CORE) $(DEFINES) -o $@ $(FIRMWARE)
	avr-size $@ | awk 'NR == 2 && $$2 + $$3 > 1792 { print "too little RAM is left for the stack"; exit 1 }'

$(BUILD)/firmware.hex: $(BUILD)/firmware.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

# Debian's core asks for DECIMAL_DIG, which its compiler does not define for C++.
$(BUILD)/example/Matrix.ino.hex: $(EXAMPLE) $(wildcard QBoard/src/QBoard.*) $(PORTABLE) $(HEADERS)
	mkdir -p $(@D)
	arduino-builder -quiet -warnings more -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
	  -tools /usr/bin -libraries . -fqbn arduino:avr:nano:cpu=atmega328 -build-path $(abspath $(@D)) \
	  -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ $(EXAMPLE)

$(BUILD)/emulator: $(wildcard emulator/*) $(HEADERS) | $(BUILD)
	$(CC) -std=gnu11 -D_GNU_SOURCE -O2 -flto $(WARNINGS) -I$(CORE) -o $@ emulator/*.c -lsimavr -lelf

$(BUILD)/tests: $(wildcard test/*) $(PORTABLE) $(HEADERS) | $(BUILD)
	$(CC) -std=gnu11 -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all $(WARNINGS) -I$(CORE) -o $@ test/*.c $(PORTABLE)

$(BUILD):
	mkdir -p $@
