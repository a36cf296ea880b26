#include "loop.h"

#include "heap.h"
#include "hooks.h"
#include "py/objfun.h"
#include "py/runtime.h"
#include "values.h"

enum { kSliceSteps = 20000, kMostIdleSteps = 50000000, kMostUnpausedSteps = 300000000 };

const char kCannotPause[] =
    "It did too much at once inside __init__, a generator or a built-in function, where a loop "
    "cannot pause. Move the main loop to an ordinary function or method.";

/// While a slice runs. An answer may run another machine, but never another loop.
static _Thread_local Loop* running;

// MicroPython keeps these two to itself.
extern const mp_obj_type_t mp_type_closure;

typedef struct {
  mp_obj_base_t base;
  mp_obj_t function;
  size_t count;
  mp_obj_t cells[];
} Closure;

typedef struct {
  mp_obj_base_t base;
  mp_obj_t function;
  mp_obj_t self;
} BoundMethod;

bool has_frame(mp_obj_t function) {
  if (!mp_obj_is_obj(function)) return false;
  const BoundMethod* const either = MP_OBJ_TO_PTR(function);
  const mp_obj_type_t* const type = either->base.type;
  return type == &mp_type_fun_bc ||
         ((type == &mp_type_closure || type == &mp_type_bound_meth) && has_frame(either->function));
}

mp_code_state_t* enter_frame(mp_obj_t function, size_t count, size_t keywords,
                             const mp_obj_t* arguments) {
  const Closure* const closure = MP_OBJ_TO_PTR(function);
  if (closure->base.type == &mp_type_fun_bc) {
    sandbox_enter();
    mp_code_state_t* const frame =
        mp_obj_fun_bc_prepare_codestate(function, count, keywords, arguments);
    if (frame == NULL) m_malloc(kCallMemory);  // Which says that memory has run out.
    return frame;
  }
  const bool is_closure = closure->base.type == &mp_type_closure;
  const size_t added = is_closure ? closure->count : 1;
  mp_obj_t* const all = m_new(mp_obj_t, added + count + 2 * keywords);
  const mp_obj_t* const first = is_closure ? closure->cells : &((const BoundMethod*)closure)->self;
  for (size_t i = 0; i < added + count + 2 * keywords; ++i)
    all[i] = i < added ? first[i] : arguments[i - added];
  return enter_frame(closure->function, added + count, keywords, all);
}

void end_slice(void) {
  if (sandbox.steps - running->evaluated_at > kMostIdleSteps)
    sandbox_stop("It took 50,000,000 steps without calling evaluate. Is this loop endless?");
  if (sandbox.steps > kMostUnpausedSteps) sandbox_stop(kCannotPause);
  sandbox.wants_pause = true;
  sandbox.limit = sandbox.steps + kSliceSteps;
}

/// No `except` may swallow a complaint, or a wrong genome would pass unseen.
static void stop_if_wrong(void) {
  if (sandbox.exchange->error[0] != '\0') sandbox_stop("");
}

static void ask(int question) {
  if (sandbox.verdict != NULL) sandbox_stop("");
  stop_if_wrong();
  Exchange* const exchange = sandbox.exchange;
  const Sandbox own = sandbox;
  const mp_state_ctx_t state = mp_state_ctx;
  exchange->call = question;
  exchange->steps = 0;
  running->answer(running->engine);
  mp_state_ctx = state;
  sandbox = own;
  sandbox_charge(20 + exchange->count / 8 + exchange->steps);
  exchange->count = 0;
  stop_if_wrong();
}

static double evaluation(int question) {
  ask(question);
  running->evaluated_at = sandbox.steps;
  ++running->evaluations;
  return sandbox.exchange->number;
}

/// Calls the fitness among the loop's globals. The engine has called it among those that the top
/// level left, and the two must agree.
static mp_obj_t confirm(double judged, mp_obj_t genome) {
  Exchange* const exchange = sandbox.exchange;
  const uint64_t rng = exchange->rng;
  exchange->saw_the_run = 0;
  const mp_obj_t value = mp_call_function_1(running->fitness, genome);
  const double own = mp_obj_get_float(value);
  if (own != judged && exchange->rng == rng && exchange->saw_the_run == 0) {
    complain(
        "fitness depends on a global variable that has changed. Give it its value at the top "
        "level, "
        "outside any function, where the engine sees it too. fitness may use GENERATION.");
    stop_if_wrong();
  }
  return value;
}

static mp_obj_t evaluate(mp_obj_t genome) {
  Exchange* const exchange = sandbox.exchange;
  take_genome(genome, "evaluate's");
  stop_if_wrong();
  // Ever more seldom, so that it costs next to nothing.
  const bool confirms =
      running->fitness != MP_OBJ_NULL && (running->evaluations & (running->evaluations - 1)) == 0;
  const mp_obj_t copy = confirms ? to_genome(exchange->numbers) : MP_OBJ_NULL;
  const double judged = evaluation(kAskEvaluate);
  if (confirms) {
    const uint64_t rng = exchange->rng;
    confirm(judged, copy);
    exchange->rng = rng;
    exchange->printed = 0;
  }
  return to_number(judged);
}
static MP_DEFINE_CONST_FUN_OBJ_1(evaluate_object, evaluate);

/// The script's own function in every way, but counted when it is given a genome.
static mp_obj_t counted_fitness(size_t count, const mp_obj_t* arguments, mp_map_t* keywords) {
  if (count == 1 && keywords->used == 0 && !is_spelt(arguments[0]) && take_genome(arguments[0], ""))
    return confirm(evaluation(kAskCount), arguments[0]);
  sandbox.exchange->error[0] = '\0';
  sandbox.exchange->count = 0;
  // The keywords follow the others.
  return mp_call_function_n_kw(running->fitness, count, keywords->used, arguments);
}
static MP_DEFINE_CONST_FUN_OBJ_KW(counted_fitness_object, 0, counted_fitness);

static mp_obj_t report(mp_obj_t population) {
  // A generator may call evaluate, which must not come between the members.
  const mp_obj_t members = mp_call_function_1(MP_OBJ_FROM_PTR(&mp_type_list), population);
  size_t count = 0;
  mp_obj_t* genomes = NULL;
  mp_obj_get_array(members, &count, &genomes);
  for (size_t i = 0; i < count; ++i) {
    take_genome(genomes[i], "report takes a list of genomes, and one");
    ask(kAskMember);
  }
  ask(kAskReport);
  return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(report_object, report);

static void collect(void) {
  heap_mark(&mp_state_ctx, sizeof mp_state_ctx);
  heap_mark((const void*)&sandbox.frame, sizeof(void*));
  heap_mark(running->globals, running->globals_bytes);
  forget_garbage();
  heap_sweep();
}

void resume_loop(Loop* loop) {
  running = loop;
  Exchange* const exchange = sandbox.exchange;
  loop->evaluated_at -= sandbox.steps;
  sandbox.steps = exchange->count = 0;
  sandbox.limit = kSliceSteps;
  sandbox.wants_pause = false;
  if (heap_is_due()) collect();

  mp_code_state_t* outermost = sandbox.frame;
  while (outermost->prev != NULL) outermost = outermost->prev;
  const mp_vm_return_kind_t how = mp_execute_bytecode(sandbox.frame, MP_OBJ_NULL);
  exchange->call = how == MP_VM_RETURN_YIELD ? kPaused : kCallEvolve;
  if (how == MP_VM_RETURN_EXCEPTION) nlr_raise(outermost->state[0]);
}

void begin_loop(Loop* loop, mp_obj_t function, mp_obj_t fitness, bool is_problem) {
  running = loop;
  loop->evaluated_at = 0;
  loop->evaluations = 0;
  loop->fitness = is_problem ? fitness : MP_OBJ_NULL;
  const mp_obj_t arguments[] = {MP_OBJ_FROM_PTR(&evaluate_object), MP_OBJ_FROM_PTR(&report_object)};
  if (is_problem) mp_store_global(MP_QSTR_fitness, MP_OBJ_FROM_PTR(&counted_fitness_object));
  if (fitness == MP_OBJ_NULL) mp_store_global(MP_QSTR_fitness, arguments[0]);
  if (!has_frame(function)) {
    complain("It must be an ordinary function, with no yield. Call report(population) instead.");
    return;
  }
  sandbox.frame = enter_frame(function, 2, 0, arguments);
  resume_loop(loop);
}
