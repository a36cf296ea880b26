// Loads a script and calls its functions. Every call starts from the state in which loading ended,
// so a run's checkpoints need nothing from here.

#include <stdarg.h>
#include <string.h>

#include "exchange.h"
#include "hooks.h"
#include "modules.h"
#include "py/objlist.h"
#include "py/runtime.h"

static const qstr kFunctions[] = {MP_QSTR_create, MP_QSTR_fitness, MP_QSTR_select,
                                  MP_QSTR_crossover, MP_QSTR_mutate};

static _Thread_local struct {
  mp_state_ctx_t state;
  size_t bytes;
  bool first_dialect;
} loaded;

static mp_obj_t function_for(int call) {
  const mp_map_elem_t* const found =
      mp_map_lookup(&mp_globals_get()->map, MP_OBJ_NEW_QSTR(kFunctions[call]), MP_MAP_LOOKUP);
  return found != NULL && mp_obj_is_callable(found->value) ? found->value : MP_OBJ_NULL;
}

static void add_to_error(void* data, const char* text, size_t length) {
  char* const error = ((Exchange*)data)->error;
  strncat(error, text, MIN(length, sizeof(((Exchange*)data)->error) - 1 - strlen(error)));
}

/// For a result that will not do.
static bool complain(const char* format, ...) {
  const mp_print_t print = {sandbox.exchange, add_to_error};
  va_list arguments;
  va_start(arguments, format);
  mp_vprintf(&print, format, arguments);
  va_end(arguments);
  return false;
}

static const char* kind_of(mp_obj_t value) {
  return value == mp_const_none ? "None" : mp_obj_get_type_str(value);
}

static mp_obj_t* items_of(mp_obj_t list) { return ((mp_obj_list_t*)MP_OBJ_TO_PTR(list))->items; }

static mp_obj_t to_python(const uint8_t* digits, int size) {
  const mp_obj_t grid = mp_obj_new_list(size, NULL);
  for (int row = 0; row < size; ++row) {
    mp_obj_t* const cells = items_of(items_of(grid)[row] = mp_obj_new_list(size, NULL));
    for (int column = 0; column < size; ++column) cells[column] = MP_OBJ_NEW_SMALL_INT(*digits++);
  }
  return grid;
}

static mp_obj_t free_cells(const Exchange* exchange) {
  const mp_obj_t cells = mp_obj_new_list(0, NULL);
  for (int cell = 0; cell < exchange->size * exchange->size; ++cell) {
    const mp_obj_t place[] = {MP_OBJ_NEW_SMALL_INT(cell / exchange->size),
                              MP_OBJ_NEW_SMALL_INT(cell % exchange->size)};
    if (exchange->is_free[cell]) mp_obj_list_append(cells, mp_obj_new_tuple(2, place));
  }
  return cells;
}

static mp_obj_t scores_of(const double* scores, size_t count) {
  const mp_obj_t list = mp_obj_new_list(count, NULL);
  for (size_t i = 0; i < count; ++i) {
    const bool whole = scores[i] == floor(scores[i]) && fabs(scores[i]) < 1e13;
    items_of(list)[i] =
        whole ? MP_OBJ_NEW_SMALL_INT((mp_int_t)scores[i]) : mp_obj_new_float(scores[i]);
  }
  return list;
}

static bool is_sequence(mp_obj_t value) {
  value = built_in_part(value);
  return mp_obj_is_type(value, &mp_type_list) || mp_obj_is_type(value, &mp_type_tuple);
}

static bool take_row(mp_obj_t value, int row, Exchange* exchange) {
  const int size = exchange->size;
  if (!is_sequence(value))
    return complain("In its grid, [%d] is of type %s, not a list.", row, kind_of(value));
  size_t count = 0;
  mp_obj_t* cells = NULL;
  mp_obj_get_array(value, &count, &cells);
  if (count != (size_t)size)
    return complain("In its grid, [%d] has %d cells, not %d.", row, (int)count, size);
  for (int column = 0; column < size; ++column) {
    const mp_obj_t cell = cells[column];
    const mp_int_t digit = mp_obj_is_small_int(cell) ? MP_OBJ_SMALL_INT_VALUE(cell) : -1;
    if (digit < 1 || digit > size) {
      return complain("In its grid, [%d][%d] is %s, not a whole number from 1 to %d.", row, column,
                      mp_obj_str_get_str(mp_call_function_1(mp_load_global(MP_QSTR_repr), cell)),
                      size);
    }
    exchange->first[row * size + column] = (uint8_t)digit;
  }
  return true;
}

static bool take_grid(mp_obj_t value, Exchange* exchange) {
  if (value == mp_const_none) return complain("It returned nothing. It must return a grid.");
  if (!is_sequence(value)) return complain("It returned a %s, not a list of rows.", kind_of(value));
  size_t count = 0;
  mp_obj_t* rows = NULL;
  mp_obj_get_array(value, &count, &rows);
  if (count != (size_t)exchange->size)
    return complain("Its grid has %d rows, not %d.", (int)count, exchange->size);
  for (int row = 0; row < exchange->size; ++row) {
    if (!take_row(rows[row], row, exchange)) return false;
  }
  return true;
}

static bool take_number(mp_obj_t value, bool whole, Exchange* exchange) {
  const char* const wanted = whole ? "an index" : "a number";
  if (value == mp_const_none) return complain("It returned nothing. It must return %s.", wanted);
  if (!mp_obj_is_integer(value) && (whole || !mp_obj_is_float(value)))
    return complain("It returned a %s, not %s.", kind_of(value), wanted);
  exchange->number = mp_obj_get_float(value);
  return true;
}

static bool call(Exchange* exchange, const void* payload) {
  const mp_obj_t function = function_for(exchange->call);
  if (exchange->call == kCallSelect) {
    const mp_obj_t scores = scores_of(payload, exchange->payload_bytes / sizeof(double));
    return take_number(mp_call_function_1(function, scores), true, exchange);
  }
  const mp_obj_t grid = to_python(exchange->first, exchange->size);
  if (exchange->call == kCallCreate) return take_grid(mp_call_function_1(function, grid), exchange);
  if (exchange->call == kCallFitness)
    return take_number(mp_call_function_1(function, grid), false, exchange);
  if (exchange->call == kCallMutate) {
    // Many return a changed copy instead.
    const mp_obj_t result = mp_call_function_2(function, grid, free_cells(exchange));
    return take_grid(is_sequence(result) ? result : grid, exchange);
  }
  const mp_obj_t arguments[] = {grid, to_python(exchange->second, exchange->size),
                                free_cells(exchange)};
  return take_grid(mp_call_function_n_kw(function, 3, 0, arguments), exchange);
}

static void load(Exchange* exchange, const char* source) {
  mp_init();
  load_hooks();
  preload_modules(source);
  sandbox.steps = 0;
  run_source(MP_QSTR_script, source, mp_globals_get());
  for (int i = 0; i < kCallLoad; ++i) exchange->defined |= (function_for(i) != MP_OBJ_NULL) << i;
}

static void explain(mp_obj_t exception, Exchange* exchange) {
  size_t count = 0;
  size_t* places = NULL;
  mp_obj_exception_get_traceback(exception, &count, &places);
  // A file, a line and a function for each call, the innermost first.
  for (size_t i = 0; i < count && exchange->line == 0; i += 3) {
    if (places[i] == MP_QSTR_script) exchange->line = (int32_t)places[i + 1];
  }
  exchange->error[0] = '\0';
  if (sandbox.verdict != NULL) {
    complain("%s", sandbox.verdict);
    return;
  }
  // Putting it into words may run the script's code.
  nlr_buf_t guard;
  if (nlr_push(&guard) != 0) return;
  const mp_print_t print = {exchange, add_to_error};
  complain("%s: ", kind_of(exception));
  mp_obj_print_helper(&print, exception, PRINT_STR);
  nlr_pop();
}

void python_exchange(Exchange* exchange, const void* payload, char* memory) {
  char* const copy = memory + kPythonCodeMemory;
  char* const start = copy + kPythonTopMemory;
  const bool loads = exchange->call == kCallLoad;
  if (loads) {
    memset(&loaded, 0, sizeof loaded);
    loaded.first_dialect = exchange->first_dialect != 0;
  } else {
    memcpy(start, copy, loaded.bytes);
  }
  mp_state_ctx = loaded.state;
  char* const next = start + loaded.bytes;
  sandbox = (Sandbox){.next = next,
                      .end = next + (loads ? kPythonTopMemory : kPythonCallMemory),
                      .start = next,
                      .spare_next = loads ? memory : NULL,
                      .spare_end = copy,
                      .first_dialect = loaded.first_dialect,
                      .exchange = exchange};
  nlr_buf_t guard;
  if (nlr_push(&guard) == 0) {
    if (loads) {
      load(exchange, payload);
    } else {
      call(exchange, payload);
    }
    nlr_pop();
  } else {
    explain(MP_OBJ_FROM_PTR(guard.ret_val), exchange);
  }
  // A built-in may have swallowed the exception.
  if (sandbox.verdict != NULL && exchange->error[0] == '\0') complain("%s", sandbox.verdict);
  exchange->steps = (int32_t)MIN(sandbox.steps, kMostSteps);
  if (exchange->globals_changed) exchange->globals_changed = memcmp(start, copy, loaded.bytes) != 0;
  if (loads && exchange->error[0] == '\0') {
    loaded.state = mp_state_ctx;
    loaded.bytes = (size_t)(sandbox.next - start);
    memcpy(copy, start, loaded.bytes);
  }
}

#ifdef __EMSCRIPTEN__
// The module's two exports; see script/interpreter.cpp.

static struct {
  Exchange exchange;
  _Alignas(8) char payload[kPythonPayload];
} desk;

__attribute__((export_name("desk"))) void* desk_address(void) { return &desk; }

__attribute__((export_name("exchange"))) void exchange_on_desk(void) {
  static _Alignas(16) char memory[kPythonMemory];
  python_exchange(&desk.exchange, desk.payload, memory);
}
#endif
