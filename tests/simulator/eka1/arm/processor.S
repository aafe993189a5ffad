@ Programs that need exact instructions.

    .syntax unified
    .section .text.entry, "ax"

    .macro specimen name
    .arm
    .balign 4
    .global \name
    .type \name, %function
\name:
    .endm

specimen load_unaligned_word
    ldr     r0, [sp, #-6]
    bx      lr

specimen load_unaligned_constant
    ldr     r0, [pc, #1]
    bx      lr
    .word   0, 0

specimen store_unaligned_halfword
    strh    r0, [sp, #-3]
    bx      lr

specimen write_to_code
    str     r0, [pc]
    bx      lr
    .word   0

specimen recurse
    push    {r4, lr}
    bl      recurse

specimen count_leading_zeros
    .inst   0xE16F0F11                  @ clz r0, r1, which came with ARMv5.
    bx      lr

specimen call_kernel_directly
    svc     #0
    bx      lr

specimen return_without_bx
    push    {lr}
    pop     {pc}

specimen jump_to_stack
    bx      sp

specimen clobber_r9
    mov     r9, #0
    mov     r0, #0
    bx      lr

specimen unbalance_stack
    push    {r0}
    mov     r0, #0
    bx      lr

specimen spin
    b       spin

specimen trust_scratch_register
    push    {r4, lr}
    mov     r2, sp
    bl      call_the_system
    ldr     r0, [r2]
    pop     {r4, lr}
    bx      lr

specimen use_4000_bytes_of_stack
    mov     r0, #0
    str     r0, [sp, #-4000]
    bx      lr

@ 1 + 1000 * 3 + 2 instructions of ARM, then 1 + 100 * 2 + 1 of Thumb.
specimen count_to_3205
    mov     r0, #1000
1:  subs    r0, r0, #1
    moveq   r1, #0
    bne     1b
    add     r1, pc, #1
    bx      r1
    .thumb
    movs    r0, #100
2:  subs    r0, #1
    bne     2b
    bx      lr
    .balign 4
