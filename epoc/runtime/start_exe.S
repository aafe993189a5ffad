@ The entry point of an EXE, which calls `int e32_main()`.

#include "epoc/runtime/macros.inc"

    .section .text.entry, "ax"
    .global e32_entry
    .type e32_entry, %function
e32_entry:
    entry_to e32_main
    .size e32_entry, . - e32_entry

@ The compiler likes to point just before an array. Before the first variable that would be an
@ address in the code, which the loader would move with the code.
    .section .data.guard, "aw"
    .balign 8
    .space 256
