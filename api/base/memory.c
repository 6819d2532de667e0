#include "api/base/memory.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local jmp_buf *innermost_guard;

bool memory_guard(void (*work)(void *argument), void *argument)
{
    jmp_buf *outer = innermost_guard;
    jmp_buf guard;

    if (setjmp(guard) != 0) {
        innermost_guard = outer;
        return false;
    }
    innermost_guard = &guard;
    work(argument);
    innermost_guard = outer;
    return true;
}

void out_of_memory(void)
{
    if (innermost_guard)
        longjmp(*innermost_guard, 1);
    (void)fputs("bastide: out of memory\n", stderr);
    abort();
}

void *must_alloc(size_t size)
{
    void *memory = calloc(1, size ? size : 1);

    if (!memory)
        out_of_memory();
    return memory;
}

void *must_realloc(void *memory, size_t size)
{
    void *moved = realloc(memory, size ? size : 1);

    if (!moved)
        out_of_memory();
    return moved;
}
