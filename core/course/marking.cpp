#include "course/marking.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/digest.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "problem/scripted_settings.hpp"
#include "script/advice.hpp"
#include "script/outline.hpp"

namespace evodoku {
namespace {

using Verdict = Mark::Verdict;

constexpr std::array<std::string_view, 8> kVerdicts = {
    "passed",           "failed",           "ran",       "error", "no code",
    "changed settings", "other assignment", "unreadable"};

/// Whether the hand-in may not have the value that it has.
bool is_changed(const Coursework& assignment, const Setting& setting, const Settings& settings) {
  const std::vector<const Setting*> named =
      assignment.classroom.named_settings(assignment.spec.table());
  const bool is_named = std::ranges::count(named, &setting) > 0;
  if (setting.key == "max-evaluations" || !(is_named || assignment.classroom.locks(setting.key)) ||
      setting.get(settings) == setting.get(assignment.spec.settings))
    return false;
  return is_named || value_text(setting, settings) != "script";
}

std::vector<std::string> changes_to_locked(const Coursework& assignment, const RunSpec& spec) {
  std::vector<std::string> changes;
  for (const Setting& setting : spec.table()) {
    if (setting.applies(spec.settings) && is_changed(assignment, setting, spec.settings))
      changes.push_back(std::string(setting.key) + " " + value_text(setting, spec.settings));
  }
  for (const auto& [generation, change] : spec.edits) {
    if (assignment.classroom.locks(change.setting->key))
      changes.push_back(std::string(change.setting->key) + " in generation " +
                        with_commas(generation));
  }
  return changes;
}

std::string fingerprint_of(const Script& script, const Brief& brief) {
  const std::string code = code_alone(script.source());
  if (script.is_problem() || code.empty() || code == code_alone(brief.starter)) return "";
  Digest digest;
  for (const char c : code) digest.add(static_cast<unsigned char>(c));
  return to_hex(digest.value(), 16);
}

std::string left_as_given(const Script& script, const Brief& brief) {
  std::vector<std::string> names;
  for (const Part part : brief.parts) {
    const std::string own = code_alone(statement_of(script.source(), to_string(part)).text);
    if (own == code_alone(statement_of(brief.starter, to_string(part)).text))
      names.emplace_back(to_string(part));
  }
  return names.empty() ? "" : "It keeps the starter's " + list_in_words(names) + ".";
}

/// Of the functions to write, those that the run would not call.
std::string lack_in(const RunSpec& spec, const Brief& brief) {
  std::vector<std::string> lacking;
  std::vector<std::string> idle;
  for (const Part part : brief.parts) {
    // Under a loop, the others are for that to call.
    const bool is_helper = spec.settings.has_own_loop() &&
                           !statement_of(spec.script.source(), to_string(part)).name.empty();
    if (!is_helper && !(is_scripted(spec.settings, part) && spec.script.defines(part)))
      (spec.script.defines(part) ? idle : lacking).emplace_back(to_string(part));
  }
  if (!lacking.empty())
    return std::string(
        trim("It has no " + list_in_words(lacking, "or") + ". " + near_misses(spec.script)));
  return idle.empty() ? "" : "Its settings leave out its " + list_in_words(idle) + ".";
}

}  // namespace

int Mark::reached() const {
  return static_cast<int>(std::ranges::count(outcomes, true, &Outcome::reached));
}

std::string_view to_string(Verdict verdict) { return kVerdicts[static_cast<int>(verdict)]; }

std::string to_record(const Mark& mark) {
  std::string record = std::to_string(static_cast<int>(mark.verdict));
  for (const std::string* const text :
       {&mark.remark, &mark.student, &mark.answers, &mark.fingerprint})
    record.append(",").append(text->empty() ? "" : pack(*text));
  for (const auto& [reached, work, objective] : mark.outcomes)
    record.append(reached ? ",1:" : ",0:")
        .append(std::to_string(work))
        .append(":")
        .append(format_exact(objective));
  return record;
}

std::optional<Mark> parse_mark(std::string_view record) {
  const std::vector<std::string_view> fields = split(record, ',');
  const std::uint64_t verdict = parse_count(fields[0]).value_or(kVerdicts.size());
  if (fields.size() < 5 || verdict >= kVerdicts.size()) return std::nullopt;
  Mark mark = {static_cast<Verdict>(verdict)};
  std::size_t at = 1;
  for (std::string* const text : {&mark.remark, &mark.student, &mark.answers, &mark.fingerprint}) {
    const std::string_view packed = fields[at++];
    const Result<std::string> unpacked =
        packed.empty() ? std::string() : unpack(packed, kLongestLink, "text");
    if (!unpacked) return std::nullopt;
    *text = printable(*unpacked);
  }
  for (; at < fields.size(); ++at) {
    const std::vector<std::string_view> parts = split(fields[at], ':');
    if (parts.size() != 3) return std::nullopt;
    mark.outcomes.push_back(
        {parts[0] == "1", parse_count(parts[1]).value_or(0), parse_real(parts[2]).value_or(0)});
  }
  return mark;
}

Coursework as_marked(const Coursework& assignment, Coursework hand_in, std::uint64_t seed) {
  RunSpec& spec = hand_in.spec;
  if (spec.problem != assignment.spec.problem) return hand_in;
  for (const Setting& setting : spec.table()) {
    if (is_changed(assignment, setting, spec.settings))
      setting.set(spec.settings, setting.get(assignment.spec.settings));
  }
  mend_settings(spec.settings, *spec.problem);
  std::erase_if(spec.edits, [&](const Edit& edit) {
    return edit.change.setting->key == "max-evaluations" ||
           assignment.classroom.locks(edit.change.setting->key);
  });
  drop_impossible_edits(spec);
  spec.settings.max_evaluations = assignment.classroom.brief()->budget;
  spec.seed = seed & kLargestSeed;
  return hand_in;
}

Marking::Marking(const Coursework& assignment, std::string_view link, std::uint64_t first_seed)
    : brief_(*assignment.classroom.brief()) {
  std::vector<std::string> warnings;
  const Result<Coursework> hand_in =
      link.empty() ? Error{"There is no link."} : parse_coursework(link, warnings);
  if (!hand_in || !warnings.empty()) {
    give(Verdict::unreadable, hand_in ? warnings[0] : hand_in.error().message);
    if (!hand_in) return;
  }
  mark_.student = hand_in->classroom.student;
  mark_.answers = hand_in->classroom.answers;
  const RunSpec& spec = hand_in->spec;
  mark_.fingerprint = fingerprint_of(spec.script, brief_);
  if (!warnings.empty()) return;
  if (spec.problem != assignment.spec.problem) {
    give(Verdict::other_assignment,
         "Its problem is not the assignment's: " + spec.problem->title() + ", " +
             spec.problem->details() + ".");
    return;
  }
  if (const std::optional<Brief>& own = hand_in->classroom.brief(); !own) {
    give(Verdict::other_assignment, "The problem is the same, but the link has no task.");
  } else if (own->task != brief_.task) {
    const bool is_reworded = hand_in->title == assignment.title &&
                             identity_of(*own, *spec.problem) == identity_of(brief_, *spec.problem);
    give(is_reworded ? Verdict::ran : Verdict::other_assignment,
         is_reworded ? "Its task is worded otherwise."
                     : "The problem is the same, but the task is not.");
  }
  if (const std::vector<std::string> changes = changes_to_locked(assignment, spec);
      !changes.empty())
    give(Verdict::changed_settings,
         "It has " + list_in_words(changes) + ", and was run as the assignment has it.");

  spec_ = as_marked(assignment, *hand_in, first_seed).spec;
  if (spec.script.failure()) {
    give(Verdict::error, spec.script.failure()->message);
  } else if (!brief_.parts.empty() && mark_.fingerprint.empty()) {
    give(Verdict::no_code, "It has no code of its own.");
  } else if (const std::string lack = lack_in(*spec_, brief_); !lack.empty()) {
    give(Verdict::no_code, lack);
  } else {
    give(Verdict::ran, left_as_given(spec.script, brief_));
    begin_run();
  }
}

/// The first fault is the verdict, and each adds its remark.
void Marking::give(Verdict verdict, const std::string& remark) {
  if (mark_.verdict == Verdict::ran) mark_.verdict = verdict;
  if (!remark.empty() && !contains(mark_.remark, remark))
    mark_.remark.append(mark_.remark.empty() ? "" : " ").append(remark);
}

void Marking::begin_run() {
  run_.emplace(*spec_);
  spec_->seed = (spec_->seed + 1) & kLargestSeed;
}

bool Marking::advance() {
  constexpr std::uint64_t kSliceTime = 800'000;
  constexpr std::uint64_t kFreeSteps = 100'000'000;
  constexpr std::uint64_t kStepsEach = 30'000;
  if (!run_) return false;
  Run& run = *run_;
  // Local search counts too, so the budget is of work.
  const std::uint64_t pause = std::min(brief_.budget, run.reach(run.problem().work_in(kSliceTime)));
  while (run.prepare(pause) && run.advance(pause)) {
  }

  if (run.births() > 0 && run.state().birth.steps > kFreeSteps) {
    if (!steps_of_problem_) {
      RunSpec plain(spec_->problem, "textbook");
      plain.settings.max_evaluations = 4;
      Run sample(plain);
      sample.run_to(kNoWorkLimit);
      steps_of_problem_ = sample.state().birth.steps / 4;
    }
    if (run.state().birth.steps > kFreeSteps + run.work() * (kStepsEach + 3 * *steps_of_problem_)) {
      give(Verdict::error,
           "It is too slow to mark: it takes over 30,000 steps for each evaluation.");
      run_.reset();
      return false;
    }
  }
  if (run.stopped() || run.work() >= brief_.budget) end_run();
  return !finished();
}

void Marking::end_run() {
  const Run run = *std::exchange(run_, std::nullopt);
  if (const Failure& failure = run.state().birth.failure)
    return give(Verdict::error,
                failure->message + " That was with seed " + std::to_string(run.spec().seed) + ".");
  mark_.outcomes.push_back({run.solved(), run.work(), run.objective()});
  if (!run.solved()) give(Verdict::ran, run.advice());
  if (std::ssize(mark_.outcomes) < brief_.seeds) return begin_run();
  if (std::ranges::all_of(mark_.outcomes,
                          [](const Mark::Outcome& each) { return each.reached && each.work <= 5; }))
    give(Verdict::ran, "It reaches the target at once with every seed, as if it knew the answer.");
  if (brief_.needed > 0 && run.problem().objective().target)
    give(mark_.reached() >= brief_.needed ? Verdict::passed : Verdict::failed, "");
}

}  // namespace evodoku
