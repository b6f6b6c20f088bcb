# Works with GNU and BSD make. Everything that it makes goes to $(BUILD).

VERSION = 1.0.0

# Yours to set.
CC = cc
AR = ar
CFLAGS = -O2 -g
LDFLAGS =
BUILD = build
PREFIX = /usr/local
BINDIR = $(PREFIX)/bin
LIBDIR = $(PREFIX)/lib
INCLUDEDIR = $(PREFIX)/include
MANDIR = $(PREFIX)/share/man
COMPLETIONDIR = $(PREFIX)/share/bash-completion/completions

# Always needed, whatever CFLAGS says.
LANGUAGE = -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 \
	-Ilib -Icmd -Itests
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wformat=2 \
	-Wundef -Wvla
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

LIB_SOURCES != find lib -name '*.c' | sort
CLI_SOURCES != find cmd/*/ -name '*.c' | sort
TOOL_SOURCES != ls cmd/*.c
HELPER_SOURCES != ls tests/programs/*.c tests/bench/*.c 2>/dev/null

LIB_OBJECTS = $(LIB_SOURCES:%.c=$(BUILD)/o/%.o)
CLI_OBJECTS = $(CLI_SOURCES:%.c=$(BUILD)/o/%.o)
TOOL_OBJECTS = $(TOOL_SOURCES:%.c=$(BUILD)/o/%.o)
OBJECTS = $(LIB_OBJECTS) $(CLI_OBJECTS) $(TOOL_OBJECTS)
TOOLS = $(TOOL_SOURCES:cmd/%.c=$(BUILD)/bin/%)
ARCHIVES = $(BUILD)/libcli.a $(BUILD)/libsdk.a

all: $(TOOLS) $(BUILD)/bin/sdk-run

# An object's source and headers are in its .d file, from the first build on.
$(OBJECTS): Makefile
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $(@:$(BUILD)/o/%.o=%.c)

$(BUILD)/libsdk.a: $(LIB_OBJECTS)
	rm -f $@
	$(AR) qcs $@ $(LIB_OBJECTS)

$(BUILD)/libcli.a: $(CLI_OBJECTS)
	rm -f $@
	$(AR) qcs $@ $(CLI_OBJECTS)

$(TOOLS): $(TOOL_OBJECTS) $(ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) -o $@ $(BUILD)/o/cmd/$(@F).o $(ARCHIVES)

$(BUILD)/bin/sdk-run: cmd/sdk-run.sh
	@mkdir -p $(@D)
	cp cmd/sdk-run.sh $@
	chmod +x $@

clean:
	rm -rf $(BUILD)

.PHONY: all clean

-include $(OBJECTS:.o=.d)
