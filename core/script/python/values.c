// clang-format off
#include <stdarg.h>  // MicroPython declares mp_vprintf only if this comes first.
// clang-format on

#include "values.h"

#include <math.h>
#include <string.h>

#include "hooks.h"
#include "py/objlist.h"
#include "py/runtime.h"

MP_REGISTER_ROOT_POINTER(mp_obj_t run_state);

static void add_to_error(void* data, const char* text, size_t length) {
  char* const error = ((Exchange*)data)->error;
  strncat(error, text, MIN(length, sizeof(((Exchange*)data)->error) - 1 - strlen(error)));
}

bool complain(const char* format, ...) {
  const mp_print_t print = {sandbox.exchange, add_to_error};
  va_list arguments;
  va_start(arguments, format);
  mp_vprintf(&print, format, arguments);
  va_end(arguments);
  return false;
}

const char* kind_of(mp_obj_t value) {
  return value == mp_const_none ? "None" : mp_obj_get_type_str(value);
}

bool is_sequence(mp_obj_t value) {
  value = built_in_part(value);
  return mp_obj_is_type(value, &mp_type_list) || mp_obj_is_type(value, &mp_type_tuple);
}

static mp_obj_t* items_of(mp_obj_t list) { return ((mp_obj_list_t*)MP_OBJ_TO_PTR(list))->items; }

static const char* text_of(mp_obj_t value) {
  vstr_t text;
  mp_print_t print;
  vstr_init_print(&text, 40, &print);
  mp_obj_print_helper(&print, value, PRINT_REPR);
  return text.len > 40 ? mp_obj_get_type_str(value) : vstr_null_terminated_str(&text);
}

mp_obj_t to_number(double number) {
  const bool whole = fabs(number) < 1e13 && number == (double)(mp_int_t)number;
  return whole ? MP_OBJ_NEW_SMALL_INT((mp_int_t)number) : mp_obj_new_float(number);
}

mp_obj_t to_list(const double* numbers, size_t count) {
  const mp_obj_t list = mp_obj_new_list(count, NULL);
  for (size_t i = 0; i < count; ++i) items_of(list)[i] = to_number(numbers[i]);
  return list;
}

static mp_obj_t to_genes(const double* numbers, size_t count) {
  const mp_obj_t list = mp_obj_new_list(count, NULL);
  mp_obj_t* const genes = items_of(list);
  const bool whole = sandbox.exchange->shape.whole != 0;
  for (size_t i = 0; i < count; ++i)
    genes[i] = whole ? MP_OBJ_NEW_SMALL_INT((int32_t)numbers[i]) : mp_obj_new_float(numbers[i]);
  return list;
}

mp_obj_t to_genome(const double* numbers) {
  const size_t row = sandbox.exchange->shape.row;
  if (row == 0) return to_genes(numbers, sandbox.exchange->shape.length);
  const mp_obj_t grid = mp_obj_new_list(row, NULL);
  for (size_t i = 0; i < row; ++i) items_of(grid)[i] = to_genes(numbers + i * row, row);
  return grid;
}

static double number_in(mp_obj_t gene) {
  if (mp_obj_is_small_int(gene)) return (double)MP_OBJ_SMALL_INT_VALUE(gene);
  const bool is_number = mp_obj_is_integer(gene) || mp_obj_is_float(gene);
  if (!is_number || sandbox.exchange->shape.row != 0) return NAN;
  const double number = mp_obj_get_float(gene);
  // Adding 0 makes -0.0 the same gene as 0.0.
  return sandbox.exchange->shape.whole && number != floor(number) ? NAN : number + 0;
}

/// Returns the first that does not fit the shape, or `count`.
static size_t take_genes(const mp_obj_t* genes, size_t count) {
  Exchange* const exchange = sandbox.exchange;
  const GenomeShape shape = exchange->shape;
  double* const numbers = exchange->numbers + exchange->count;
  for (size_t i = 0; i < count; ++i) {
    numbers[i] = number_in(genes[i]);
    if (!(numbers[i] >= shape.low && numbers[i] <= shape.high)) return i;
  }
  exchange->count += (int32_t)count;
  return count;
}

static bool take_row(mp_obj_t value, int row, const char* whose) {
  const int size = sandbox.exchange->shape.row;
  if (!is_sequence(value))
    return complain("%s grid's [%d] is of type %s, not a list.", whose, row, kind_of(value));
  size_t count = 0;
  mp_obj_t* cells = NULL;
  mp_obj_get_array(value, &count, &cells);
  if (count != (size_t)size)
    return complain("%s grid's [%d] has %d cells, not %d.", whose, row, (int)count, size);
  const size_t misfit = take_genes(cells, count);
  return misfit == count || complain("%s grid's [%d][%d] is %s, not a whole number from 1 to %d.",
                                     whose, row, (int)misfit, text_of(cells[misfit]), size);
}

/// A text's letters as their places in ALPHABET. One that is not there stays, for the complaint.
static mp_obj_t as_genes(mp_obj_t value) {
  const mp_map_elem_t* const named =
      mp_map_lookup(&mp_globals_get()->map, MP_OBJ_NEW_QSTR(MP_QSTR_ALPHABET), MP_MAP_LOOKUP);
  const mp_obj_t alphabet = named != NULL && mp_obj_is_str(named->value)
                                ? named->value
                                : mp_obj_new_str("0123456789", 10);
  const mp_obj_t find = mp_load_attr(alphabet, MP_QSTR_find);
  const mp_obj_t genes = mp_call_function_1(MP_OBJ_FROM_PTR(&mp_type_list), value);
  for (size_t i = 0; i < ((mp_obj_list_t*)MP_OBJ_TO_PTR(genes))->len; ++i) {
    mp_obj_t* const gene = &items_of(genes)[i];
    if (!mp_obj_is_str(*gene) || mp_obj_len(*gene) != MP_OBJ_NEW_SMALL_INT(1)) continue;
    const mp_obj_t place = mp_call_function_1(find, *gene);
    if (MP_OBJ_SMALL_INT_VALUE(place) >= 0) *gene = place;
  }
  return genes;
}

bool is_spelt(mp_obj_t value) {
  size_t count = 0;
  mp_obj_t* items = NULL;
  if (is_sequence(value)) mp_obj_get_array(value, &count, &items);
  return mp_obj_is_str(count > 0 ? items[0] : value);
}

bool take_genome(mp_obj_t value, const char* whose) {
  const GenomeShape shape = sandbox.exchange->shape;
  const char* const noun = shape.row != 0 ? "grid" : "genome";
  const char* const parts = shape.row != 0 ? "rows" : "genes";
  const int length = shape.row != 0 ? shape.row : shape.length;
  if (shape.row == 0 && shape.whole && is_spelt(value)) value = as_genes(value);
  if (!is_sequence(value))
    return complain("%s %s is of type %s, not a list of %s.", whose, noun, kind_of(value), parts);
  size_t count = 0;
  mp_obj_t* items = NULL;
  mp_obj_get_array(value, &count, &items);
  if (count != (size_t)length)
    return complain("%s %s has %d %s, not %d.", whose, noun, (int)count, parts, length);
  for (int row = 0; row < shape.row; ++row) {
    if (!take_row(items[row], row, whose)) return false;
  }
  const size_t misfit = shape.row != 0 ? count : take_genes(items, count);
  return misfit == count ||
         complain("%s genome's [%d] is %s, not a %s from %s to %s.", whose, (int)misfit,
                  text_of(items[misfit]), shape.whole ? "whole number" : "number",
                  text_of(to_number(shape.low)), text_of(to_number(shape.high)));
}

bool take_numbers(mp_obj_t list) {
  Exchange* const exchange = sandbox.exchange;
  size_t count = 0;
  mp_obj_t* items = NULL;
  mp_obj_get_array(list, &count, &items);
  if (count > kPythonNumbers - kPythonStateNumbers) return complain("It made too much.");
  for (size_t i = 0; i < count; ++i) exchange->numbers[i] = mp_obj_get_float(items[i]);
  exchange->count = (int32_t)count;
  return true;
}

// In STATE, a value is a tag and a number. Of all but the first four, that counts the parts that
// follow: bytes, items, or keys and values.
enum { kNone, kBool, kInt, kFloat, kText, kList, kTuple, kDict };

mp_obj_t run_state(void) {
  if (MP_STATE_VM(run_state) == MP_OBJ_NULL) MP_STATE_VM(run_state) = mp_obj_new_dict(0);
  return MP_STATE_VM(run_state);
}

static bool put(double number) {
  Exchange* const exchange = sandbox.exchange;
  if (exchange->state_count == kPythonStateNumbers)
    return complain("STATE is too large. For more state, write your own evolve.");
  ++exchange->state_count;
  exchange->numbers[exchange->count++] = number;
  return true;
}

static bool put_value(mp_obj_t value) {
  SANDBOX_NEST();
  if (value == mp_const_none) return put(kNone) && put(0);
  if (mp_obj_is_bool(value)) return put(kBool) && put(value == mp_const_true);
  if (mp_obj_is_float(value)) return put(kFloat) && put(mp_obj_get_float(value));
  if (mp_obj_is_int(value) && fabs(mp_obj_get_float(value)) < 0x1p53)
    return put(kInt) && put(mp_obj_get_float(value));
  size_t count = 0;
  if (mp_obj_is_str(value)) {
    const char* const bytes = mp_obj_str_get_data(value, &count);
    bool fits = put(kText) && put((double)count);
    for (size_t i = 0; fits && i < count; ++i) fits = put((unsigned char)bytes[i]);
    return fits;
  }
  if (mp_obj_is_type(value, &mp_type_dict)) {
    const mp_map_t* const map = mp_obj_dict_get_map(value);
    bool fits = put(kDict) && put((double)map->used);
    for (size_t i = 0; fits && i < map->used; ++i)
      fits = put_value(map->table[i].key) && put_value(map->table[i].value);
    return fits;
  }
  const bool is_list = mp_obj_is_type(value, &mp_type_list);
  if (!is_list && !mp_obj_is_type(value, &mp_type_tuple))
    return complain("STATE can hold numbers, texts, lists, tuples and dictionaries, but not %s.",
                    text_of(value));
  mp_obj_t* items = NULL;
  mp_obj_get_array(value, &count, &items);
  bool fits = put(is_list ? kList : kTuple) && put((double)count);
  for (size_t i = 0; fits && i < count; ++i) fits = put_value(items[i]);
  return fits;
}

bool take_state(void) {
  return MP_STATE_VM(run_state) == MP_OBJ_NULL || put_value(MP_STATE_VM(run_state));
}

/// A dictionary goes into `into`, if there is one.
static mp_obj_t next_value(const double** numbers, mp_obj_t into) {
  SANDBOX_NEST();
  const int tag = (int)*(*numbers)++;
  const double number = *(*numbers)++;
  if (tag == kNone) return mp_const_none;
  if (tag == kBool) return mp_obj_new_bool(number != 0);
  if (tag == kInt) return mp_obj_new_int_from_float(number);
  if (tag == kFloat) return mp_obj_new_float(number);
  const size_t count = (size_t)number;
  if (tag == kText) {
    char* const bytes = m_new(char, count);
    for (size_t i = 0; i < count; ++i) bytes[i] = (char)(unsigned char)*(*numbers)++;
    return mp_obj_new_str(bytes, count);
  }
  if (tag == kDict) {
    const mp_obj_t dict = into != MP_OBJ_NULL ? into : mp_obj_new_dict(0);
    for (size_t i = 0; i < count; ++i) {
      const mp_obj_t key = next_value(numbers, MP_OBJ_NULL);
      mp_obj_dict_store(dict, key, next_value(numbers, MP_OBJ_NULL));
    }
    return dict;
  }
  const mp_obj_t list = mp_obj_new_list(count, NULL);
  for (size_t i = 0; i < count; ++i) items_of(list)[i] = next_value(numbers, MP_OBJ_NULL);
  return tag == kList ? list : mp_obj_new_tuple(count, items_of(list));
}

void restore_state(const double* numbers) {
  // The top level may have another name for it.
  mp_call_function_0(mp_load_attr(run_state(), MP_QSTR_clear));
  next_value(&numbers, run_state());
}
