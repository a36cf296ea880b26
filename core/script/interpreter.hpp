#pragma once

#include <functional>
#include <memory>

#include "script/python/exchange.h"

namespace evodoku {

/// One Python interpreter. It must stay on the thread that made it.
class Machine {
 public:
  Machine();
  ~Machine();
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  Exchange& exchange() { return *exchange_; }
  /// Makes the exchange's call. `answer` is for what a loop asks meanwhile. In the page, a script
  /// that broke its interpreter could have written anything, so counts are checked here.
  void run(const std::function<void()>& answer = {});
  /// Then it can do nothing more.
  bool is_broken() const { return broken_; }

 private:
  struct Module;

  Exchange* exchange_;
  std::unique_ptr<Module> module_;
  bool broken_ = false;
};

}  // namespace evodoku
