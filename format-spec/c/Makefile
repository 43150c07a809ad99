VERSION = 0.3.0
SONAME = libmayhap.so.0

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
BUILD ?= build
CFLAGS ?= -O2 -g

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wstrict-prototypes -Wvla
COMPILE = $(CC) -std=c99 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Iinclude \
  -fPIC -fvisibility=hidden $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LIBS = -lxxhash -lmd -lutf8proc -pthread

HEADERS = $(wildcard include/*.h src/*.h)
OBJECTS = $(patsubst src/%.c,$(BUILD)/%.o,$(wildcard src/*.c))
FORMATTED = $(HEADERS) $(wildcard src/*.c test/*.[ch] test/*.cc examples/*.c)
# The calls that test/faults.c can make fail.
FALLIBLE = malloc calloc strdup posix_memalign write fsync renameat utf8proc_category

.PHONY: all install check lint format clean

all: $(BUILD)/libmayhap.a $(BUILD)/libmayhap.so

$(BUILD)/%.o: src/%.c $(HEADERS) Makefile
	@mkdir -p $(BUILD)
	$(COMPILE) -c $< -o $@

$(BUILD)/libmayhap.a: $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/$(SONAME): $(OBJECTS)
	$(CC) -shared -Wl,-soname,$(SONAME) -Wl,-z,defs $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/libmayhap.so: $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/driver: $(wildcard test/*.[ch]) $(BUILD)/libmayhap.a
	$(COMPILE) -Isrc $(LDFLAGS) $(FALLIBLE:%=-Wl,--wrap=%) $(filter-out %.h,$^) $(LIBS) -o $@

install: all
	install -d "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 include/mayhap.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(BUILD)/libmayhap.a $(BUILD)/$(SONAME) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libmayhap.so"
	printf '%s\n' 'Name: mayhap' 'Description: Memory-mapped filter files' 'Version: $(VERSION)' \
	  'Cflags: -I$(INCLUDEDIR)' 'Libs: -L$(LIBDIR) -lmayhap' 'Libs.private: $(LIBS)' >$(BUILD)/mayhap.pc
	install -m 644 $(BUILD)/mayhap.pc "$(DESTDIR)$(LIBDIR)/pkgconfig"

check:
	python3 test/run.py

lint:
	clang-format --dry-run --Werror $(FORMATTED)
	black --quiet --check --diff --line-length 100 test examples
	pyflakes3 test examples

format:
	clang-format -i $(FORMATTED)
	black --quiet --line-length 100 test examples

clean:
	rm -rf $(BUILD)
