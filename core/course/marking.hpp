#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/coursework.hpp"
#include "run/run.hpp"

namespace evodoku {

/// What came of one hand-in. Nothing in it but the texts is taken on the link's word.
struct Mark {
  /// `ran` is for an assignment with nothing to pass.
  enum class Verdict : std::uint8_t {
    passed,
    failed,
    ran,
    error,
    no_code,
    changed_settings,
    other_assignment,
    unreadable
  };

  struct Outcome {
    bool reached = false;
    std::uint64_t work = 0;
    double objective = 0;

    bool operator==(const Outcome&) const = default;
  };

  Verdict verdict = Verdict::unreadable;
  std::string remark{};
  /// From the link.
  std::string student{};
  std::string answers{};
  /// Equal for code that differs only in its comments and spaces. Empty if it has none of its own.
  std::string fingerprint{};
  /// Seed by seed, up to any error.
  std::vector<Outcome> outcomes{};

  int reached() const;

  bool operator==(const Mark&) const = default;
};

std::string_view to_string(Mark::Verdict verdict);

/// As one line with no spaces, for a worker to send and the browser to keep.
std::string to_record(const Mark& mark);
std::optional<Mark> parse_mark(std::string_view record);

/// One hand-in being marked, with the seeds from `first_seed` up.
class Marking {
 public:
  Marking(const Coursework& assignment, std::string_view link, std::uint64_t first_seed);

  /// Works for about a millisecond. Returns whether there is more to do.
  bool advance();
  bool finished() const { return !run_; }
  const Mark& mark() const { return mark_; }

 private:
  void begin_run();
  void end_run();
  void give(Mark::Verdict verdict, const std::string& remark);

  Brief brief_;
  std::optional<RunSpec> spec_;
  std::optional<Run> run_;
  /// Of the problem's own fitness, which the student cannot help.
  std::optional<std::uint64_t> steps_of_problem_;
  Mark mark_ = {.verdict = Mark::Verdict::ran};
};

/// The hand-in as marking runs it: with the assignment's budget, its locked settings and this seed.
Coursework as_marked(const Coursework& assignment, Coursework hand_in, std::uint64_t seed);

}  // namespace evodoku
