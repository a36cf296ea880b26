#pragma once

// All that passes between the engine and Python. In the page, Python is a WebAssembly module of its
// own, whose one import hands this over, so these bytes are all that a script can reach.

// NOLINTBEGIN(modernize-*, performance-enum-size, cppcoreguidelines-*)

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
  /// Room for a genome, the scores, a drawing or the texts to load, and then for STATE.
  kPythonNumbers = 1 << 17,
  kPythonStateNumbers = 20000,
  /// Of one machine. machine.c divides it up.
  kPythonMemory = 61 << 20,
};

enum {
  // The script's functions, in the order of Part. A loop runs for a slice, and is then resumed.
  kCallCreate,
  kCallFitness,
  kCallSelect,
  kCallCrossover,
  kCallMutate,
  kCallEvolve,
  kCallDraw,
  kCallLoad,
  kCallDescribe,
  kCallResume,
  // What a loop asks of the engine. A report is each of its members, and then its end.
  kAskEvaluate,
  /// The same, for a call of `fitness` that the loop makes itself too, and so prints for itself.
  kAskCount,
  kAskMember,
  kAskReport,
  /// The loop has more to do.
  kPaused,
};

/// A genome, as a script has it.
typedef struct {
  double low;
  double high;
  int32_t length;
  /// If it is not 0, the genome is a list of rows that are this long.
  int32_t row;
  int32_t whole;
  int32_t is_permutation;
} GenomeShape;

typedef struct {
  /// Of the numbers in use, the last `state_count` of which are STATE. js/python.js reads it.
  int32_t count;
  int32_t state_count;
  uint64_t rng;
  /// What `fitness`, `select` or `evaluate` returned.
  double number;
  double generation;
  GenomeShape shape;
  int32_t call;
  /// For loading: see Script::Dialect and Prelude::is_problem.
  int32_t first_dialect;
  int32_t is_problem;
  /// After loading: a bit for each function that there is.
  int32_t defined;
  /// Whether to look for a change to a global variable, and then whether there was one.
  int32_t globals_changed;
  /// Whether the call has read GENERATION or STATE.
  int32_t saw_the_run;
  int32_t steps;
  /// Of an error, or 0.
  int32_t line;
  int32_t printed;
  /// Empty if all went well.
  char error[404];
  char output[2000];
  /// For loading, three texts that each end in a 0: DATA, the prelude and the script.
  double numbers[kPythonNumbers];
} Exchange;

/// Answers in the exchange. An error there ends the loop.
typedef void (*Answer)(void* engine);

/// `machine` is at the start of kPythonMemory bytes, which were 0 at first and stay on one thread.
void python_exchange(Exchange* machine, Answer answer, void* engine);

/// From the exchange's generator: below `bound`, or 53 bits if that is 0.
uint64_t python_draw(uint64_t* rng, int bound);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, performance-enum-size, cppcoreguidelines-*)
