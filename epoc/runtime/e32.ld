/* Lays a program out as an E32 image has it, from the address in `code_base`. The packer refuses
   any section that is not named here. */
ENTRY(e32_entry)

SECTIONS
{
  . = code_base;

  .text : {
    KEEP(*(.text.entry))
    *(.text .text.* .glue_7 .glue_7t .v4_bx)
    . = ALIGN(4);
  }

  /* Sorting puts the slots of each DLL side by side. */
  .iat : {
    *(SORT_BY_NAME(.iat.*))
    LONG(0)
  }

  .rodata : {
    /* Virtual tables are alike, and compress best side by side. */
    *(.rodata._ZTV*)
    *(SORT_BY_ALIGNMENT(SORT_BY_NAME(.rodata*)))
    . = ALIGN(4);
    constructors_begin = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
    KEEP(*(.init_array))
    constructors_end = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
    KEEP(*(.fini_array))
    destructors_end = .;
    /* Keeps a pointer to the end of the last constant inside the code, so that it moves with it. */
    LONG(0)
    . = ALIGN(8);
  }

  .exports : { KEEP(*(.exports)) }

  .data : {
    KEEP(*(.data.guard))
    *(.data .data.*)
    . = ALIGN(4);
  }

  .tdata : {
    PROVIDE(thread_data = .);
    *(.tdata.first)
    *(.tdata .tdata.* .tbss .tbss.*)
    . = ALIGN(4);
  }

  .bss : {
    *(.bss .bss.* COMMON)
    . = ALIGN(4);
  }

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
