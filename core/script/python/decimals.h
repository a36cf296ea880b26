// Floating-point numbers to and from text, exactly rounded as in CPython.
#pragma once

#include "py/obj.h"

/// The fewest digits that read back as this number.
void print_float(const mp_print_t* print, double number);
/// From digits with an optional point and exponent. Underscores are passed over.
double parse_float(const char* text, const char* end);

/// digits(number, "e" or "f", precision), as printf gives them.
MP_DECLARE_CONST_FUN_OBJ_3(digits_object);
