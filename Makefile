# Builds, tests and installs Bastide. docs/development.md lists the targets and variables.

BUILD := build
CFLAGS ?= -O2 -g

ifdef SANITIZE
BUILD := build/sanitize
override CFLAGS := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined \
                   -fno-sanitize-recover=all
endif

# A newer compiler's new warning should stop CI, and not somebody who only wants to play.
WERROR ?= $(CI)
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat-security \
            $(if $(WERROR),-Werror)

PACKAGES := libmicrohttpd libpq jansson libsodium libcurl libidn2 openssl zlib
PACKAGE_FLAGS := $(shell pkg-config --cflags $(PACKAGES) 2>/dev/null)
LANGUAGE := -std=c17 -D_GNU_SOURCE -pthread -I. $(PACKAGE_FLAGS:-I%=-isystem %)
LIBRARIES := $(shell pkg-config --libs $(PACKAGES) 2>/dev/null) -pthread -lm
CHECK_LIBRARIES = $(shell pkg-config --libs check)

find = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
say = $(if $(VERBOSE),,@echo '  $(1)';)

COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -fdebug-prefix-map="$(CURDIR)"=. $(CPPFLAGS) $(CFLAGS) \
          -MMD -MP -c $< -o $@
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $(LIBRARIES) $(LDLIBS)

.DELETE_ON_ERROR:
.SECONDEXPANSION:
.SECONDARY:
.PHONY: all run test lint bench fit train fuzz install uninstall deb clean always language-flags openapi \
        suites check test-http test-browser test-faults test-promises test-grown-engine test-sanitized

# The program

SOURCES := $(filter-out api/main.c,$(call find,rules db api,*.c))
OBJECTS := $(call objects,$(SOURCES)) $(BUILD)/embedded_files.o
LIBRARY := $(BUILD)/libbastide.a
PROGRAM := $(BUILD)/bastide

all: $(LIBRARY) $(if $(wildcard api/main.c),$(PROGRAM))

$(PROGRAM): $(BUILD)/api/main.o $(LIBRARY)
	$(call say,link $@) $(LINK)

$(LIBRARY): $(OBJECTS) $(BUILD)/sources.list
	$(call say,ar $@) rm -f $@ && $(AR) qcs $@ $(OBJECTS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(call say,cc $<) $(COMPILE)

# The web client, bundled with the packages that package-lock.json pins.

NODE_MODULES := node_modules/.package-lock.json

$(NODE_MODULES): package-lock.json
	npm ci --include=dev --no-audit --no-fund --prefer-offline
	@touch $@

build/web.stamp: scripts/build-web.js scripts/rules-pages.js $(call find,web docs/games,*) \
                 openapi.yaml $(NODE_MODULES)
	$(call say,bundle web) rm -rf build/web && node scripts/build-web.js
	@touch $@

# Files that are built into the program: see api/embedded.h.

EMBEDDED = $(sort $(wildcard migrations/*.sql openapi.yaml))

$(BUILD)/embedded_files.c: scripts/embed.sh $$(EMBEDDED) build/web.stamp $(BUILD)/sources.list
	$(call say,embed $@) scripts/embed.sh $(EMBEDDED) build/web/* >$@

$(BUILD)/embedded_files.o: $(BUILD)/embedded_files.c
	$(call say,cc $<) $(COMPILE)

# Rewritten only when a file comes or goes, so that a deleted one leaves the program too.
$(BUILD)/sources.list: always
	@mkdir -p $(@D)
	@echo $(SOURCES) $(EMBEDDED) | cmp -s - $@ || echo $(SOURCES) $(EMBEDDED) >$@

# The end of openapi.yaml describes each ruleset as the program does.

openapi: $(PROGRAM)
	@BASTIDE_PROGRAM=$(PROGRAM) scripts/scratch.sh node scripts/write-openapi.js

# Check suites. Each *_test.c is a program, with tests/support/ and the other files of its folder.

TEST_SOURCES := $(call find,tests,*.c)
SUITES := $(foreach file,$(filter %_test.c,$(TEST_SOURCES)),\
            $(if $(findstring $(ONLY),$(file))$(if $(ONLY),,all),$(BUILD)/$(file:.c=)))
helpers = $(call objects,$(filter-out %_test.c,$(wildcard tests/support/*.c $(dir $(1))*.c)))

$(BUILD)/%_test: $(BUILD)/%_test.o $$(call helpers,$$*) $(LIBRARY)
	$(call say,link $@) $(LINK) $(CHECK_LIBRARIES)

suites: $(SUITES)

check: suites
	@scripts/run-suites.sh $(SUITES)

# Tests of the running program, each file on a throwaway database.

# What only CI needs, linters and generators, is installed apart.
TOOLS := .ci/node_modules/.package-lock.json

$(TOOLS): .ci/package-lock.json
	npm ci --prefix .ci --include=dev --ignore-scripts --prefer-offline --loglevel=error
	@touch $@

test-promises: $(TOOLS)

test-grown-engine: $(PROGRAM) $(NODE_MODULES)
	@scripts/test-grown-engine.sh

test-http test-browser test-faults test-promises: test-%: $(PROGRAM) $(NODE_MODULES)
	@BASTIDE_PROGRAM=$(PROGRAM) scripts/run-node-tests.sh $(wildcard tests/$*/*$(ONLY)*.test.js)

# Upgrading from release 1, which is built from the history.

export RELEASE_1 ?= build/release-1

.PHONY: release-1 test-upgrade test-release-1 bench-upgrade
release-1:
	@scripts/build-release-1.sh $(RELEASE_1)

test-upgrade: $(PROGRAM) $(NODE_MODULES) release-1
	@BASTIDE_PROGRAM=$(PROGRAM) scripts/run-node-tests.sh tests/upgrade/*.test.js

test-release-1: $(PROGRAM) release-1
	@scripts/test-release-1.sh $(RELEASE_1) $(PROGRAM)

bench-upgrade: $(PROGRAM) $(NODE_MODULES) release-1
	@node tests/bench/upgrade.js $(SIZE)

# Trials with other browsers, users, tools, databases and processors.

TRIAL = BASTIDE_PROGRAM=$(PROGRAM) scripts/run-node-tests.sh tests/trials/$(@:test-%=%).test.js
TRIALS := test-firefox test-package test-run test-tools test-newest-postgres test-arm

.PHONY: $(TRIALS)
$(TRIALS): $(PROGRAM) $(NODE_MODULES)

test-firefox:
	@scripts/install-packages.sh firefox
	@$(TRIAL)

test-package: deb
	@$(TRIAL)

test-run:
	@$(TRIAL)

# Debian's package is only unpacked, since installing it would start a Prometheus server.
build/prometheus/usr/bin/promtool:
	@mkdir -p build/prometheus
	@cd build/prometheus && apt-get -qq download prometheus && dpkg-deb --extract prometheus_*.deb .

test-tools: build/prometheus/usr/bin/promtool
	@PATH="$(CURDIR)/build/prometheus/usr/bin:$$PATH" scripts/with-conda.sh docker-compose env $(TRIAL)

test-newest-postgres:
	@scripts/with-conda.sh postgresql $(AGAIN) test-http

test-arm:
	@scripts/install-packages.sh arm
	@scripts/test-arm.sh $(PROGRAM)

# `bastide playout` alone, which needs none of the server's libraries.
$(BUILD)/playout: $(LIBRARY)
	$(call say,link $@) $(LINK) -Wl,--undefined=command_playout,--defsym=main=command_playout

# Benchmarks. docs/performance.md holds their figures.

$(BUILD)/tests/bench/load: $(call objects,tests/bench/load.c tests/bench/caller.c)
	$(call say,link $@) $(LINK)

BENCHMARKS := bench-abuses bench-engine bench-mega bench-moves bench-outgoing bench-thinking \
              bench-tournament bench-waking
# Too long for `make bench`. SIZE is numbers of stored games, of moves and of results, in this order.
LONG_BENCHMARKS := bench-size bench-memory bench-ratings

.PHONY: $(BENCHMARKS) $(LONG_BENCHMARKS)
$(BENCHMARKS) $(LONG_BENCHMARKS): bench-%: $(PROGRAM) $(BUILD)/tests/bench/load $(NODE_MODULES)
	@node tests/bench/$*.js $(SIZE)

$(BUILD)/tests/bench/visits $(BUILD)/tests/bench/reviews: %: %.o $(LIBRARY)
	$(call say,link $@) $(LINK)

.PHONY: bench-visits bench-reviews
bench-visits: $(BUILD)/tests/bench/visits
	@$< $(SIZE)

bench-reviews: $(BUILD)/tests/bench/reviews
	@$< chances 2000 && $< luck 25 && $< ladder 6 && $< lowest 30

# Fits the constants of Carcassonne's forecast: see docs/bots.md.

$(BUILD)/tests/bench/fit: $(BUILD)/tests/bench/fit.o $(LIBRARY)
	$(call say,link $@) $(LINK)

fit: $(BUILD)/tests/bench/fit
	@$<

# Trains the networks by which `expert` judges Carcassonne, or ONLY one: see docs/bots.md.

TRAINER_OBJECTS := $(call objects,tests/bench/train.c $(call find,tests/bench/training,*.c))

$(TRAINER_OBJECTS): override CFLAGS += -fno-math-errno
$(BUILD)/tests/bench/train: $(TRAINER_OBJECTS) $(LIBRARY)
	$(call say,link $@) $(LINK)

# The second network starts from the first, so the trainer is built again between them.
train:
	@for course in $(or $(ONLY),base expansions); do \
	    $(AGAIN) $(BUILD)/tests/bench/train && \
	    $(BUILD)/tests/bench/train $$course $(BUILD)/$$course.inc $(SIZE) && \
	    cp $(BUILD)/$$course.inc rules/carcassonne/learnt/parameters/ || exit; \
	done

# Fuzzing, under clang's libFuzzer: each target of tests/fuzz/targets.c, or ONLY one.

FUZZ_SECONDS ?= 600
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZ_SOURCES := $(filter-out %_test.c,$(call find,tests/fuzz,*.c))

$(BUILD)/fuzzer: $(call objects,$(FUZZ_SOURCES)) $(LIBRARY)
	$(call say,link $@) $(LINK) -fsanitize=fuzzer

fuzz:
	@scripts/install-packages.sh build fuzz
	@$(AGAIN) -j$(JOBS) BUILD=build/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' build/fuzz/fuzzer
	@scripts/fuzz.sh build/fuzz/fuzzer $(FUZZ_SECONDS) $(ONLY)

# Installing

PREFIX ?= /usr/local
DOCS = $(PREFIX)/share/doc/bastide

install: $(PROGRAM)
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man1" "$(DESTDIR)$(DOCS)"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 packaging/bastide.1 "$(DESTDIR)$(PREFIX)/share/man/man1"
	cp -R LICENSE README.md openapi.yaml docs packaging/examples "$(DESTDIR)$(DOCS)"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/bastide" "$(DESTDIR)$(PREFIX)/share/man/man1/bastide.1"
	rm -rf "$(DESTDIR)$(DOCS)"

# One command each, from a bare machine. The flags above come from pkg-config, so after installing
# packages these start make anew.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
AGAIN = $(MAKE) --no-print-directory

run:
	@scripts/install-packages.sh build $(if $(DATABASE_URL),,database)
	@$(AGAIN) -j$(JOBS) -s all
	@BASTIDE_PROGRAM=$(PROGRAM) exec scripts/run.sh

test:
	@scripts/install-packages.sh build database test
	@$(AGAIN) -j$(JOBS) all suites $(NODE_MODULES)
	@$(AGAIN) --keep-going check test-http test-browser

test-sanitized:
	@scripts/install-packages.sh build database test
	@$(AGAIN) -j$(JOBS) SANITIZE=1 all suites $(NODE_MODULES)
	@$(AGAIN) --keep-going SANITIZE=1 check test-http

bench:
	@scripts/install-packages.sh build database bench
	@$(AGAIN) -j$(JOBS) all
	@$(AGAIN) -j1 $(BENCHMARKS)

deb:
	@scripts/install-packages.sh build package
	@$(AGAIN) -j$(JOBS) all
	@scripts/build-deb.sh

lint:
	@scripts/install-packages.sh build test lint
	@scripts/lint.sh

language-flags:
	@echo $(LANGUAGE)

clean:
	rm -rf build

-include $(patsubst %.o,%.d,$(OBJECTS) $(call objects,api/main.c $(TEST_SOURCES)))
