# Works with GNU make from 3.81 on, and with BSD make. Everything that it makes
# goes to $(BUILD).

# Yours to set, in the environment too: CC, AR, CPPFLAGS, CFLAGS and LDFLAGS.
# BSD make presets the last two, so they are taken from the shell.
CFLAGS!= printf '%s\n' "$${CFLAGS--O2 -g}"
CFLAGS ?= -O2 -g
LDFLAGS!= printf '%s\n' "$${LDFLAGS-}"

# Yours to set on the command line.
BUILD = build
PREFIX = /usr/local
BINDIR = $(PREFIX)/bin
LIBDIR = $(PREFIX)/lib
INCLUDEDIR = $(PREFIX)/include
MANDIR = $(PREFIX)/share/man
WORDSDIR = $(PREFIX)/share/sdk
COMPLETIONDIR = $(PREFIX)/share/bash-completion/completions
SUITES = $(PRODUCT_SUITES) tests/release/*.bats
FUZZ_SECONDS = 30

# These can run on any build. Those in tests/release install it, or take too long
# under a sanitizer; those in tests/published need other people's puzzles.
PRODUCT_SUITES = tests/tools/*.bats tests/filters/*.bats tests/read/*.bats \
	tests/solve/*.bats tests/logic/*.bats tests/print/*.bats \
	tests/interface/*.bats

# The goal "install" prefers the last build's settings to the environment's, so
# that "make CFLAGS=-O3 && sudo make install" installs what was built.
GOALS = $(MAKECMDGOALS) $(.TARGETS)
-include $(GOALS:%=$(BUILD)/settings/for-%.mk)

# Always needed, whatever CFLAGS says.
LANGUAGE = -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 \
	-Ilib -Icmd -Itests
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wformat=2 \
	-Wundef -Wvla
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread $(CPPFLAGS) $(CFLAGS) \
	-fPIC -fvisibility=hidden
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS) $(LIBS_$(SDK_SYSTEM))
LIBS_Darwin = -liconv
LIBRARY = VERSION=$(SDK_VERSION) SYSTEM=$(SDK_SYSTEM) BUILD="$(BUILD)" \
	DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" LIBDIR="$(LIBDIR)" \
	INCLUDEDIR="$(INCLUDEDIR)" MANDIR="$(MANDIR)" sh lib/library.sh

# What the shell finds out. BSD make has no $(shell), and GNU make before 4.0
# reads "X!= command" as setting "X!", so each has a second line for the latter.
SDK_VERSION!= sed -n 's/.*SDK_VERSION "\(.*\)"/\1/p' lib/sdk.h
SDK_VERSION ?= $(shell $(SDK_VERSION!))
SDK_SYSTEM!= uname
SDK_SYSTEM ?= $(shell $(SDK_SYSTEM!))
SHARED_NAME!= $(LIBRARY) name
SHARED_NAME ?= $(shell $(SHARED_NAME!))
LIB_SOURCES!= find lib -name '*.c' | LC_ALL=C sort
LIB_SOURCES ?= $(shell $(LIB_SOURCES!))
CLI_SOURCES!= LC_ALL=C ls cmd/*/*.c
CLI_SOURCES ?= $(shell $(CLI_SOURCES!))
TOOL_SOURCES!= ls cmd/*.c
TOOL_SOURCES ?= $(shell $(TOOL_SOURCES!))
HELPER_FILES!= (cd tests/programs && ls *.c)
HELPER_FILES ?= $(shell $(HELPER_FILES!))
BENCH_FILES!= (cd tests/bench && ls *.c)
BENCH_FILES ?= $(shell $(BENCH_FILES!))

# A stamp is an empty file named after a checksum of settings. When they
# change it is missing, and so whatever depends on it is made again.
CHECKSUM = cksum | awk '{ print $$1 }'
COMPILE_SUM!= printf '%s\n' $(COMPILE) | $(CHECKSUM)
COMPILE_SUM ?= $(shell $(COMPILE_SUM!))
LINK_SUM!= printf '%s\n' $(COMPILE) $(AR) $(LINK) $(LIB_SOURCES) \
	$(CLI_SOURCES) | $(CHECKSUM)
LINK_SUM ?= $(shell $(LINK_SUM!))
COMPILE_STAMP = $(BUILD)/settings/compile-$(COMPILE_SUM)
LINK_STAMP = $(BUILD)/settings/link-$(LINK_SUM)

LIB_OBJECTS = $(LIB_SOURCES:%.c=$(BUILD)/o/%.o)
CLI_OBJECTS = $(CLI_SOURCES:%.c=$(BUILD)/o/%.o)
TOOL_OBJECTS = $(TOOL_SOURCES:%.c=$(BUILD)/o/%.o)
TEST_OBJECTS = $(HELPER_FILES:%.c=$(BUILD)/o/tests/programs/%.o) \
	$(BENCH_FILES:%.c=$(BUILD)/o/tests/bench/%.o) \
	$(BUILD)/o/tests/faults/inject.o
OBJECTS = $(LIB_OBJECTS) $(CLI_OBJECTS) $(TOOL_OBJECTS) $(TEST_OBJECTS)
ARCHIVES = $(BUILD)/libcli.a $(BUILD)/libsdk.a

TOOLS = $(TOOL_SOURCES:cmd/%.c=$(BUILD)/bin/%)
FAULTY_TOOLS = $(TOOL_SOURCES:cmd/%.c=$(BUILD)/faulty/%)
HELPERS = $(HELPER_FILES:%.c=$(BUILD)/test/%)
BENCHMARKS = $(BENCH_FILES:%.c=$(BUILD)/test/%)
TOOL_NAMES = $(TOOL_SOURCES:cmd/%.c=%) sdk-run

# Building

all: $(TOOLS) $(BUILD)/bin/sdk-run $(BUILD)/$(SHARED_NAME)

$(COMPILE_STAMP):
	@mkdir -p $(@D)
	@rm -f $(@D)/compile-*
	@touch $@

# keep() writes a variable back, quoted for the shell and then for make.
$(LINK_STAMP):
	@mkdir -p $(@D)
	@rm -f $(@D)/link-* $(@D)/for-install.mk
	@keep() { printf '%s\n' "$$@" | LC_ALL=C \
	    sed 's/[^[:alnum:]=-]/\\&/g; s/\$$/&&/g' | tr '\n' ' '; echo; }; \
	{ keep CC = $(CC); keep AR = $(AR); keep CPPFLAGS = $(CPPFLAGS); \
	    keep CFLAGS = $(CFLAGS); keep LDFLAGS = $(LDFLAGS); \
	} >$(@D)/for-install.mk
	@touch $@

# An object's source and headers are in its .d file, from the first build on.
$(OBJECTS): $(COMPILE_STAMP)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $(@:$(BUILD)/o/%.o=%.c)

$(BUILD)/libsdk.a: $(LIB_OBJECTS) $(LINK_STAMP)
	rm -f $@
	$(AR) qcs $@ $(LIB_OBJECTS)

# There is no libsdk.so here, so that "-L $(BUILD) -lsdk" takes the archive.
$(BUILD)/$(SHARED_NAME): $(LIB_OBJECTS) $(LINK_STAMP) lib/library.sh
	$(LIBRARY) build $(LINK) $(LIB_OBJECTS)

$(BUILD)/libcli.a: $(CLI_OBJECTS) $(LINK_STAMP)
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

# Installing

install: all
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(COMPLETIONDIR)" \
	    "$(DESTDIR)$(WORDSDIR)"
	install -m 644 boards/*.words "$(DESTDIR)$(WORDSDIR)"
	for tool in $(TOOL_NAMES); do \
	    install -m 755 $(BUILD)/bin/$$tool "$(DESTDIR)$(BINDIR)" && \
	    install -m 644 cmd/completion.bash \
	        "$(DESTDIR)$(COMPLETIONDIR)/$$tool" || exit; \
	done
	for section in 1 3 5 7; do \
	    mkdir -p "$(DESTDIR)$(MANDIR)/man$$section" && \
	    install -m 644 man/*.$$section \
	        "$(DESTDIR)$(MANDIR)/man$$section" || exit; \
	done
	$(LIBRARY) install $(LINK) $(LIB_OBJECTS)

uninstall:
	for tool in $(TOOL_NAMES); do \
	    rm -f "$(DESTDIR)$(BINDIR)/$$tool" \
	        "$(DESTDIR)$(COMPLETIONDIR)/$$tool"; \
	done
	for page in man/*.[1357]; do \
	    rm -f "$(DESTDIR)$(MANDIR)/man$${page##*.}/$${page##*/}"; \
	done
	for words in boards/*.words; do \
	    rm -f "$(DESTDIR)$(WORDSDIR)/$${words##*/}"; \
	done
	$(LIBRARY) uninstall

dist:
	rm -rf $(BUILD)/sdk-$(SDK_VERSION)
	mkdir -p $(BUILD)/sdk-$(SDK_VERSION)
	cp -R Makefile README.md .clang-format .clang-tidy .shellcheckrc \
	    boards cmd lib man tests $(BUILD)/sdk-$(SDK_VERSION)
	(cd $(BUILD) && tar -czf sdk-$(SDK_VERSION).tar.gz sdk-$(SDK_VERSION))
	rm -rf $(BUILD)/sdk-$(SDK_VERSION)

# Checking

$(HELPERS): $(TEST_OBJECTS) $(ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) -o $@ $(BUILD)/o/tests/programs/$(@F).o $(ARCHIVES)

$(BENCHMARKS): $(TEST_OBJECTS) $(BUILD)/libsdk.a
	@mkdir -p $(@D)
	$(LINK) -o $@ $(BUILD)/o/tests/bench/$(@F).o $(BUILD)/libsdk.a

# Copies of the tools in which system calls can be made to fail. If the linker
# cannot make them, the file of flags is empty and their tests are skipped.
$(BUILD)/faulty/flags: tests/faults/flags.sh $(LINK_STAMP)
	@mkdir -p $(@D)
	sh tests/faults/flags.sh $@ $(LINK)

$(FAULTY_TOOLS): $(TOOL_OBJECTS) $(TEST_OBJECTS) $(ARCHIVES) $(BUILD)/faulty/flags
	[ ! -s $(@D)/flags ] || $(LINK) -o $@ $(BUILD)/o/cmd/$(@F).o \
	    $(BUILD)/o/tests/faults/inject.o $(ARCHIVES) $$(cat $(@D)/flags)

test-programs: all $(HELPERS) $(BENCHMARKS) $(FAULTY_TOOLS)

test: test-programs
	sh tests/scripts/run-suites.sh $(BUILD) $(SUITES)

bench: all $(HELPERS) $(BENCHMARKS)
	FILES='$(FILES)' COMMAND='$(COMMAND)' RACE='$(RACE)' \
	    sh tests/bench/bench.sh $(BUILD) $(PEERS)

lint: $(LIB_OBJECTS) $(CLI_OBJECTS) $(TOOL_OBJECTS)
	sh tests/scripts/structure.sh $(BUILD)/o
	sh tests/scripts/lint.sh $(LANGUAGE) $(WARNINGS)

sanitize portability coverage:
	MAKE='$(MAKE)' PRODUCT_SUITES='$(PRODUCT_SUITES)' \
	    sh tests/scripts/$@.sh $(BUILD)

fuzz: all
	sh tests/scripts/fuzz.sh $(BUILD) $(FUZZ_SECONDS) $(LANGUAGE)

.PHONY: all clean install uninstall dist test-programs test bench lint \
	sanitize portability coverage fuzz

-include $(OBJECTS:.o=.d)
