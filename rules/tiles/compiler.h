/* Hints to the compiler for the few functions in which a random game spends its time. */
#ifndef RULES_TILES_COMPILER_H
#define RULES_TILES_COMPILER_H

#include <stdint.h> /* for __GLIBC__ */

/* Marks a part of a hot function that must be compiled into it. */
#define ALWAYS_INLINE __attribute__((always_inline)) inline

/* Keeps a side case out of a hot function, so that the usual case has the registers to itself. */
#define NOINLINE __attribute__((noinline))

/* The same for a case that seldom comes up, which the compiler also moves out of the way. */
#define COLD __attribute__((noinline, cold))

/* Compiles a function for each generation of x86-64, to use the popcount and AVX2 of newer
 * processors. The loader picks the copy that can run. ARM always has such instructions. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12
#define FOR_EACH_PROCESSOR                                                                         \
    __attribute__((target_clones("arch=x86-64-v3", "arch=x86-64-v2", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

#endif
