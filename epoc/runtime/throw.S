@ What the standard library calls where it would throw. All are `abort`, which so learns of the true caller.

#include "epoc/runtime/macros.inc"

function in_place_of_throwing
    .irp name, _ZSt9terminatev, __cxa_pure_virtual, __cxa_bad_cast, __cxa_bad_typeid, \
        __cxa_throw_bad_array_new_length, _ZSt16__throw_bad_castv, _ZSt17__throw_bad_allocv, \
        _ZSt19__throw_logic_errorPKc, _ZSt20__throw_length_errorPKc, _ZSt20__throw_out_of_rangePKc, \
        _ZSt21__throw_runtime_errorPKc, _ZSt24__throw_invalid_argumentPKc, _ZSt24__throw_out_of_range_fmtPKcz, \
        _ZSt25__throw_bad_function_callv, _ZSt28__throw_bad_array_new_lengthv
    .weak \name
    .type \name, %function
\name:
    .endr
    b       abort
