BUILD ?= build
CFLAGS ?= -O2 -g
FLAGS := -std=c17 -Wall -Wextra -Werror -I. -MMD -MP

RULES := $(patsubst %.c,$(BUILD)/%.o,$(shell find rules -name '*.c'))

all: $(RULES)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CFLAGS) -c $< -o $@

-include $(RULES:.o=.d)
