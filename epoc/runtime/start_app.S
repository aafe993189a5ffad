@ The entry point of an APP, and its one export, which calls `void* new_application()`.
@ The system aligns the stack to four bytes, and our compiler counts on eight.

    .arm
    .section .text.entry, "ax"
    .global e32_entry
    .type e32_entry, %function
e32_entry:
    mov     r0, #0
    bx      lr
    .size e32_entry, . - e32_entry

    .type first_export, %function
first_export:
    push    {r4, lr}
    mov     r4, sp
    bic     sp, sp, #7
    bl      new_application
    mov     sp, r4
    pop     {r4, lr}
    bx      lr
    .size first_export, . - first_export

    .section .exports, "a"
    .balign 4
    .word   first_export
