@ There is one thread, so its `thread_local` variables stay where they were loaded. Many libraries have some.

#include "epoc/runtime/macros.inc"

    .section .tdata.first, "awT"
    .balign 8
first: .space 8

@ It may change only r0.
function __aeabi_read_tp
    push    {r1}
    ldr     r0, =thread_data
    ldr     r1, 1f
    sub     r0, r0, r1
    pop     {r1}
    jump    lr
1:  .word   first(tpoff)
