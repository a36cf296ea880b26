// All that passes between the engine and Python. In the page, Python is a WebAssembly module of its
// own with no imports, so these bytes are all that a script can reach.
#pragma once

#include <stdint.h>  // NOLINT(modernize-deprecated-headers): this is C as well.

// NOLINTBEGIN(modernize-*, performance-enum-size, cppcoreguidelines-*)
#ifdef __cplusplus
extern "C" {
#endif

enum {
  kPythonCells = 625,
  /// For a script's text, or the scores.
  kPythonPayload = 400000,
  /// What one call may use, what the top level may (and the copy of that), and the compiler.
  kPythonCallMemory = 32 << 20,
  kPythonTopMemory = 2 << 20,
  kPythonCodeMemory = 6 << 20,
  kPythonMemory = kPythonCodeMemory + kPythonCallMemory + 2 * kPythonTopMemory + (1 << 20),
};

/// The first five are in the order of script::Part.
enum { kCallCreate, kCallFitness, kCallSelect, kCallCrossover, kCallMutate, kCallLoad };

typedef struct {
  uint64_t rng;
  /// What `fitness` or `select` returned.
  double number;
  int32_t call;
  int32_t size;
  int32_t payload_bytes;
  /// For loading: see Script::Dialect.
  int32_t first_dialect;
  /// Whether to look for a change to a global variable, and then whether there was one.
  int32_t globals_changed;
  /// After loading: a bit for each function that there is.
  int32_t defined;
  int32_t steps;
  /// Of an error, or 0.
  int32_t line;
  int32_t printed;
  /// Row by row. A grid that is returned goes in `first`.
  uint8_t first[kPythonCells];
  uint8_t second[kPythonCells];
  uint8_t is_free[kPythonCells];
  /// Empty if all went well.
  char error[400];
  char output[2000];
} Exchange;

/// `memory` is kPythonMemory bytes, and the same in each call of a thread.
void python_exchange(Exchange* exchange, const void* payload, char* memory);

/// From the exchange's generator: below `bound`, or 53 bits if that is 0.
uint64_t python_draw(uint64_t* rng, int bound);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, performance-enum-size, cppcoreguidelines-*)
