#pragma once

// A script's own loop, `evolve(evaluate, report)`. Its calls of Python functions keep their frames
// on the heap, so it can pause at any jump. Only while a built-in function is calling Python, as
// `sorted` calls its key, must a pause wait.

#include "py/bc.h"

extern const char kCannotPause[];

typedef struct {
  Answer answer;
  void* engine;
  /// What the top level made, which is never collected.
  const char* globals;
  size_t globals_bytes;
  /// Where the sandbox's steps stood at the latest `evaluate`.
  int64_t evaluated_at;
  uint64_t evaluations;
  /// The problem's own, if the loop is in the same script. The top level keeps it alive.
  mp_obj_t fitness;
} Loop;

/// Each runs a slice, and leaves kPaused in the exchange if there is more. `fitness` is the
/// script's, if it has one.
void begin_loop(Loop* loop, mp_obj_t function, mp_obj_t fitness, bool is_problem);
void resume_loop(Loop* loop);

/// The slice's steps are used up.
void end_slice(void);

// For patches/pausing.patch.
bool has_frame(mp_obj_t function);
mp_code_state_t* enter_frame(mp_obj_t function, size_t count, size_t keywords,
                             const mp_obj_t* arguments);
