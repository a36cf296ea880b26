#include "cli/batch.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <iostream>
#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace evodoku::cli {
namespace {

int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

/// Going to sleep on a lock takes longer than an easy puzzle does, so it is tried a while first.
std::unique_lock<std::mutex> acquire(std::mutex& mutex) {
  for (int tries = 0; tries < 100; ++tries) {
    if (mutex.try_lock()) return {mutex, std::adopt_lock};
    std::this_thread::yield();
  }
  return std::unique_lock(mutex);
}

/// Runs `work` on this thread and on others, `jobs` in all if the system allows that many.
void run_on_threads(int jobs, const std::function<void()>& work) {
  std::mutex gate;
  std::unique_lock closed(gate);
  std::atomic<int> allowed = jobs;
  std::vector<std::thread> threads;
  threads.reserve(jobs);
  try {
    for (int number = 1; number < jobs; ++number) {
      threads.emplace_back([&, number] {
        {
          const std::scoped_lock passing(gate);
        }
        if (number < allowed) work();
      });
    }
  } catch (const std::exception&) {
    // Their stacks may have used up the memory, so most make way again.
    allowed = std::clamp(static_cast<int>(threads.size()) / 2, 1, core_count());
    std::cerr << "evodoku: warning: the system does not allow " << jobs
              << " threads. Going on with " << allowed << ".\n";
  }
  closed.unlock();
  for (; std::ssize(threads) >= allowed; threads.pop_back()) threads.back().join();
  work();
  for (std::thread& thread : threads) thread.join();
}

}  // namespace

void run_in_order(int jobs, const std::function<std::optional<Task>()>& next,
                  const std::function<void(const Printout&)>& deliver) {
  // How far the other threads may run ahead of one slow task.
  constexpr std::uint64_t kLead = 1024;
  std::mutex input;
  std::uint64_t taken = 0;
  std::mutex output;
  std::condition_variable progressed;
  std::uint64_t delivered = 0;
  std::map<std::uint64_t, Printout> waiting;

  const auto work = [&] {
    for (;;) {
      std::unique_lock reading = acquire(input);
      const std::optional<Task> task = next();
      if (!task) return;
      const std::uint64_t index = taken++;
      reading.unlock();

      Printout result = (*task)();

      std::unique_lock writing = acquire(output);
      progressed.wait(writing, [&] { return index < delivered + kLead; });
      waiting.emplace(index, std::move(result));
      while (const auto ready = waiting.extract(delivered)) {
        deliver(ready.mapped());
        ++delivered;
      }
      progressed.notify_all();
    }
  };

  run_on_threads(jobs == 0 ? core_count() : jobs, work);
}

}  // namespace evodoku::cli
