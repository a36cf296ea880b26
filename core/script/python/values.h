#pragma once

// Between Python's values and the exchange's numbers. What takes a value adds it to those numbers,
// or complains and returns false.

#include "py/obj.h"

/// Adds to the exchange's error.
bool complain(const char* format, ...);
const char* kind_of(mp_obj_t value);
bool is_sequence(mp_obj_t value);
/// A text, or a list that starts with one.
bool is_spelt(mp_obj_t value);

/// An int if it is whole.
mp_obj_t to_number(double number);
mp_obj_t to_list(const double* numbers, size_t count);
/// In the exchange's shape.
mp_obj_t to_genome(const double* numbers);

/// `whose` starts a complaint, as in "Its genome has 3 genes".
bool take_genome(mp_obj_t value, const char* whose);
/// A list of numbers that the library has made.
bool take_numbers(mp_obj_t list);

/// STATE, which is made when it is first asked for.
mp_obj_t run_state(void);
void restore_state(const double* numbers);
bool take_state(void);
