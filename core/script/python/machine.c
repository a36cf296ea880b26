// Loads a script and calls its functions. Every call starts from the state in which loading ended,
// so a run's checkpoints need nothing from here. Only a loop goes on from where it paused.

#include <string.h>

#include "exchange.h"
#include "heap.h"
#include "hooks.h"
#include "loop.h"
#include "modules.h"
#include "py/builtin.h"
#include "py/objstr.h"
#include "py/runtime.h"
#include "values.h"

enum { kTopMemory = 2 << 20, kCodeMemory = 6 << 20 };

typedef struct {
  Exchange exchange;
  /// As loading left them.
  mp_state_ctx_t state;
  size_t top_bytes;
  bool first_dialect;
  bool is_problem;
  /// As the loop's latest slice left them.
  mp_state_ctx_t paused_state;
  Sandbox paused;
  Loop loop;
  Heap heap;
  _Alignas(16) char code[kCodeMemory];
  char copy_of_top[kTopMemory];
  /// What the top level made, and then a call's own memory.
  char memory[kTopMemory + kCallMemory + kSpareMemory];
} Machine;

_Static_assert(sizeof(Machine) <= kPythonMemory, "A machine must fit its memory.");

static const qstr kFunctions[] = {MP_QSTR_create,    MP_QSTR_fitness, MP_QSTR_select,
                                  MP_QSTR_crossover, MP_QSTR_mutate,  MP_QSTR_evolve,
                                  MP_QSTR_draw};

static mp_obj_t function_for(int call) {
  const mp_map_elem_t* const found =
      mp_map_lookup(&mp_globals_get()->map, MP_OBJ_NEW_QSTR(kFunctions[call]), MP_MAP_LOOKUP);
  return found != NULL && mp_obj_is_callable(found->value) ? found->value : MP_OBJ_NULL;
}

static mp_obj_t from_library(qstr module, qstr name) {
  const mp_obj_t wanted = MP_OBJ_NEW_QSTR(module);
  return mp_load_attr(import_module(1, &wanted), name);
}

static mp_obj_t free_cells(const double* fixed, int size) {
  const mp_obj_t cells = mp_obj_new_list(0, NULL);
  for (int cell = 0; cell < size * size; ++cell) {
    const mp_obj_t place[] = {MP_OBJ_NEW_SMALL_INT(cell / size), MP_OBJ_NEW_SMALL_INT(cell % size)};
    if (fixed[cell] == 0) mp_obj_list_append(cells, mp_obj_new_tuple(2, place));
  }
  return cells;
}

static bool take_number(mp_obj_t value, bool whole) {
  const char* const wanted = whole ? "an index" : "a number";
  if (value == mp_const_none) return complain("It returned nothing. It must return %s.", wanted);
  if (!mp_obj_is_integer(value) && (whole || !mp_obj_is_float(value)))
    return complain("It returned a %s, not %s.", kind_of(value), wanted);
  sandbox.exchange->number = mp_obj_get_float(value);
  return true;
}

/// How many lists lie one inside the other at its start.
static int depth_of(mp_obj_t value) {
  int depth = 0;
  for (size_t count = 1; depth < 4 && count > 0 && is_sequence(value); ++depth) {
    mp_obj_t* items = NULL;
    mp_obj_get_array(value, &count, &items);
    if (count > 0) value = items[0];
  }
  return depth;
}

/// One genome, or a list of up to `most`.
static bool take_children(mp_obj_t value, size_t most) {
  const bool is_grid = sandbox.exchange->shape.row != 0;
  if (value == mp_const_none)
    return complain("It returned nothing. It must return a %s.", is_grid ? "grid" : "genome");
  if (depth_of(value) != (is_grid ? 3 : 2) || sandbox.first_dialect)
    return take_genome(value, "Its");
  size_t count = 0;
  mp_obj_t* children = NULL;
  mp_obj_get_array(value, &count, &children);
  if (count > most)
    return complain("It returned %d genomes, not %s.", (int)count, most > 1 ? "one or two" : "one");
  return take_genome(children[0], "Its") && (count == 1 || take_genome(children[1], "Its second"));
}

/// The arguments are the exchange's genomes. Of a grid, the last is its givens.
static bool call(Exchange* exchange) {
  const int which = exchange->call;
  const GenomeShape shape = exchange->shape;
  const int count = exchange->count - exchange->state_count;
  if (exchange->state_count > 0) restore_state(exchange->numbers + count);
  exchange->count = exchange->state_count = 0;
  const mp_obj_t function = function_for(which);
  if (which == kCallSelect)
    return take_number(mp_call_function_1(function, to_list(exchange->numbers, count)), true);

  mp_obj_t arguments[3] = {mp_const_none};
  size_t given = 0;
  for (int at = 0; at < count && given < MP_ARRAY_SIZE(arguments); at += shape.length) {
    const bool is_givens = shape.row != 0 && at > 0 && at + shape.length == count;
    arguments[given++] = is_givens ? free_cells(exchange->numbers + at, shape.row)
                                   : to_genome(exchange->numbers + at);
  }
  if (which == kCallDraw) {
    const mp_obj_t drawing = from_library(MP_QSTR__problem, MP_QSTR_drawing);
    return take_numbers(mp_call_function_2(drawing, function, arguments[0]));
  }
  const mp_obj_t result = mp_call_function_n_kw(function, given, 0, arguments);
  if (which == kCallFitness) return take_number(result, false);
  // Many mutations return a changed copy instead.
  return take_children(which == kCallMutate && !is_sequence(result) ? arguments[0] : result,
                       which == kCallCrossover ? 2 : 1);
}

static void load(Exchange* exchange) {
  const char* const data = (const char*)exchange->numbers;
  const char* const prelude = data + strlen(data) + 1;
  const char* const source = prelude + strlen(prelude) + 1;
  exchange->count = 0;
  mp_init();
  load_hooks();
  preload_modules(source);
  if (exchange->is_problem) from_library(MP_QSTR__problem, MP_QSTR_describe);
  if (*data != '\0') {
    sandbox_swap_memory();
    const mp_obj_t text = mp_obj_new_str_copy(&mp_type_str, (const byte*)data, strlen(data));
    sandbox_swap_memory();
    mp_store_global(MP_QSTR_DATA, text);
  }
  if (*prelude != '\0') {
    preload_modules(prelude);
    sandbox.steps = 0;
    run_source(MP_QSTR_problem, prelude, mp_globals_get());
    exchange->printed = 0;
    exchange->rng = 0;
    // A call of the problem's own fitness would go uncounted.
    for (int i = 0; i < kCallLoad; ++i)
      mp_map_lookup(&mp_globals_get()->map, MP_OBJ_NEW_QSTR(kFunctions[i]),
                    MP_MAP_LOOKUP_REMOVE_IF_FOUND);
  }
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
  if (sandbox.verdict != NULL && *sandbox.verdict == '\0') return;  // The complaint stands.
  exchange->error[0] = '\0';
  if (sandbox.verdict != NULL) return;
  // Putting it into words may run the script's code.
  nlr_buf_t guard;
  if (nlr_push(&guard) != 0) return;
  vstr_t words;
  mp_print_t print;
  complain("%s: ", kind_of(exception));
  vstr_init_print(&words, 100, &print);
  mp_obj_print_helper(&print, exception, PRINT_STR);
  complain("%s", vstr_null_terminated_str(&words));
  nlr_pop();
}

static void start_afresh(Machine* machine) {
  const bool loads = machine->exchange.call == kCallLoad;
  if (loads) {
    memset(&machine->state, 0, sizeof machine->state);
    machine->top_bytes = 0;
    machine->first_dialect = machine->exchange.first_dialect != 0;
    machine->is_problem = machine->exchange.is_problem != 0;
  }
  memcpy(machine->memory, machine->copy_of_top, machine->top_bytes);
  mp_state_ctx = machine->state;
  char* const next = machine->memory + machine->top_bytes;
  sandbox = (Sandbox){.limit = kMostSteps,
                      .next = next,
                      .end = next + (loads ? kTopMemory : kCallMemory),
                      .start = machine->exchange.call == kCallEvolve ? NULL : next,
                      .spare_next = loads ? machine->code : NULL,
                      .spare_end = machine->code + kCodeMemory,
                      .first_dialect = machine->first_dialect,
                      .exchange = &machine->exchange};
}

static void dispatch(Machine* machine) {
  Exchange* const exchange = &machine->exchange;
  if (exchange->call == kCallLoad) {
    load(exchange);
  } else if (exchange->call == kCallDescribe) {
    const mp_obj_t describe = from_library(MP_QSTR__problem, MP_QSTR_describe);
    take_numbers(mp_call_function_1(describe, MP_OBJ_FROM_PTR(mp_globals_get())));
  } else if (exchange->call == kCallEvolve) {
    machine->loop.globals = machine->memory;
    machine->loop.globals_bytes = machine->top_bytes;
    heap_begin(&machine->heap, sandbox.next);
    begin_loop(&machine->loop, function_for(kCallEvolve), function_for(kCallFitness),
               machine->is_problem);
  } else if (exchange->call == kCallResume) {
    resume_loop(&machine->loop);
  } else if (call(exchange)) {
    take_state();
  }
}

void python_exchange(Exchange* exchange, Answer answer, void* engine) {
  Machine* const machine = (Machine*)exchange;
  const bool loads = exchange->call == kCallLoad;
  machine->loop.answer = answer;
  machine->loop.engine = engine;
  if (exchange->call == kCallResume) {
    mp_state_ctx = machine->paused_state;
    sandbox = machine->paused;
  } else {
    start_afresh(machine);
  }

  nlr_buf_t guard;
  if (nlr_push(&guard) == 0) {
    dispatch(machine);
    nlr_pop();
  } else {
    explain(MP_OBJ_FROM_PTR(guard.ret_val), exchange);
  }
  // A built-in may have swallowed the exception.
  if (sandbox.verdict != NULL && exchange->error[0] == '\0') complain("%s", sandbox.verdict);

  exchange->steps = (int32_t)MIN(sandbox.steps, sandbox.limit);
  if (exchange->globals_changed)
    exchange->globals_changed =
        exchange->state_count == 0 &&
        memcmp(machine->memory, machine->copy_of_top, machine->top_bytes) != 0;
  if (exchange->call == kPaused) {
    machine->paused_state = mp_state_ctx;
    machine->paused = sandbox;
  } else if (loads && exchange->error[0] == '\0') {
    machine->state = mp_state_ctx;
    machine->top_bytes = (size_t)(sandbox.next - machine->memory);
    memcpy(machine->copy_of_top, machine->memory, machine->top_bytes);
  }
}

#ifdef __EMSCRIPTEN__
// The module's import and its two exports; see web/js/python.js.
__attribute__((import_module("engine"), import_name("answer"))) void answer_from_page(void* engine);

static Machine only_machine;

__attribute__((export_name("address"))) void* address_of_exchange(void) { return &only_machine; }

__attribute__((export_name("exchange"))) void exchange_with_page(void) {
  python_exchange(&only_machine.exchange, answer_from_page, NULL);
}
#endif
