#include <atomic>
#include <cstdlib>
#include <new>

#include "fixtures.hpp"
#include "run/run.hpp"

// ASan has its own operator new, which the other tests need.
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define EVODOKU_ASAN
#endif
#endif
#if !defined(__SANITIZE_ADDRESS__) && !defined(EVODOKU_ASAN)

namespace {

std::atomic<std::uint64_t> allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size + 1)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace evodoku::test {

TEST_CASE("steady-state steps allocate nothing") {
  Rng rng(1);
  const Puzzle puzzle = puzzle_from(kHard);
  for (int round = 0; round < 100; ++round) {
    const std::uint64_t at_start = allocations;
    RunSpec spec = random_spec(puzzle, rng);
    spec.settings.crossover_rate = Rate::percent(100);  // So that selection has been warmed up.
    Run run(spec);
    REQUIRE(allocations > at_start);
    run.advance(UINT64_MAX);
    run.advance(UINT64_MAX);
    for (int generation = 0; generation < 40; ++generation) {
      const std::uint64_t before = allocations;
      run.advance(UINT64_MAX);
      const std::uint64_t after = allocations;
      // The check of a solution does, once.
      REQUIRE((after == before || run.solved()));
    }
  }
}

}  // namespace evodoku::test

#endif
