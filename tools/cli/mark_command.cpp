#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <format>
#include <optional>
#include <random>
#include <string>
#include <system_error>
#include <vector>

#include "base/decode.hpp"
#include "base/text.hpp"
#include "batch.hpp"
#include "commands.hpp"
#include "course/mark_sheet.hpp"
#include "files.hpp"

namespace evodoku::cli {
namespace {

Result<Coursework> read_assignment(const std::string& given) {
  if (is_link(given)) return parse_assignment_link(given);
  const Result<std::string> bytes = read_file(given, kLongestRoster, "assignment");
  const Result<std::string> text = bytes ? decoded_text(*bytes) : bytes;
  return text ? parse_assignment_link(link_in(*text)) : text.error();
}

/// With each folder's files in its place.
std::vector<std::string> inputs_in(const std::vector<std::string>& given) {
  namespace fs = std::filesystem;
  std::vector<std::string> all;
  for (const std::string& each : given) {
    std::error_code ignored;
    const auto first = std::ssize(all);
    if (!fs::is_directory(each, ignored)) all.push_back(each);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(each, ignored)) {
      if (entry.is_regular_file(ignored) && !entry.path().filename().string().starts_with('.'))
        all.push_back(entry.path().string());
    }
    std::sort(all.begin() + first, all.end());
  }
  return all;
}

/// A file that cannot be understood spoils only its own row.
Result<std::vector<SheetRow>> rows_of(const std::vector<std::string>& inputs,
                                      const Coursework& assignment) {
  std::vector<SheetRow> given;
  for (const std::string& input : inputs) {
    const std::filesystem::path path(is_link(input) || input == "-" ? "" : input);
    const Result<std::string> bytes =
        is_link(input) ? input : read_file(input, kLongestRoster, "file");
    std::error_code ignored;
    if (!bytes && !std::filesystem::exists(input, ignored)) return bytes.error();
    std::string name = path.filename().string();
    // A course system puts each student's file in a folder of their name.
    if (std::ranges::count(
            inputs, path.filename(),
            [](const std::string& each) { return std::filesystem::path(each).filename(); }) > 1 &&
        !name.empty())
      name = path.parent_path().filename().string() + path.extension().string();
    const std::vector<SheetRow> found = rows_in(bytes, name, assignment);
    given.insert(given.end(), found.begin(), found.end());
  }
  std::vector<SheetRow> rows;
  add_rows(rows, given);
  if (rows.empty()) return Error{"There is no hand-in to mark."};
  if (rows.size() > kMostHandIns)
    return Error{"There are more than " + count_of(kMostHandIns, "hand-in") + "."};
  return rows;
}

void mark_all(std::vector<SheetRow>& rows, const Coursework& assignment, std::uint64_t seed,
              int jobs) {
  Console console;
  std::size_t next = 0;
  std::size_t done = 0;
  run_in_order(
      jobs,
      [&]() -> std::optional<Task> {
        if (next == rows.size()) return std::nullopt;
        return [&, row = &rows[next++]] {
          if (row->mark) return Printout();
          Marking marking(assignment, row->hand_in.link, seed);
          while (marking.advance()) {
          }
          row->mark = marking.mark();
          return Printout();
        };
      },
      [&](const Printout& /*printout*/) {
        ++done;
        if (console.progress_due())
          console.show_progress(std::format("Marked {} of {}", done, rows.size()));
      });
  complete_sheet(rows);
}

std::string as_json(const SheetRow& row, std::uint64_t seed) {
  const Mark& mark = *row.mark;
  const auto number = [](std::optional<double> value) {
    return value ? decltype(Field::value)(*value) : std::monostate();
  };
  return one_line(object_of({{"name", row.name},
                             {"verdict", std::string(to_string(mark.verdict))},
                             {"reached", static_cast<std::uint64_t>(mark.reached())},
                             {"seeds", static_cast<std::uint64_t>(mark.outcomes.size())},
                             {"median-evaluations", number(row.work)},
                             {"median-objective", number(row.objective)},
                             {"remark", remark_of(row)},
                             {"same-code-as", row.twins},
                             {"signed", mark.student},
                             {"answers", mark.answers},
                             {"first-seed", seed},
                             {"link", row.hand_in.link}}));
}

std::string as_table(const std::vector<SheetRow>& rows, const Coursework& assignment,
                     std::uint64_t seed) {
  const Problem& problem = *assignment.spec.problem;
  std::size_t width = 0;
  for (const SheetRow& row : rows) width = std::clamp<std::size_t>(row.name.size(), width, 40);
  std::string text = std::format("{} The seeds start at {}.\n\n",
                                 criterion_in_words(*assignment.classroom.brief(), problem), seed);
  for (const SheetRow& row : rows) {
    const std::string result = result_in_words(row, problem);
    text.append(
        trim(std::format("{:{}}  {:16}  {}{}{}", row.name, width, to_string(row.mark->verdict),
                         result, result.empty() ? "" : ". ", remarks_in_words(row))));
    text += '\n';
  }
  return text + "\n" + tally_in_words(rows) + "\n";
}

}  // namespace

Exit mark_command(const MarkArguments& arguments) {
  const Result<Coursework> assignment = read_assignment(arguments.assignment);
  if (!assignment) return refuse(assignment.error());
  // Nobody can have tuned their work to these.
  const Result<std::uint64_t> seed =
      arguments.seed.empty() ? std::uint64_t{1000 + std::random_device()() % 999'000'000}
                             : parse_seed(arguments.seed);
  if (!seed) return refuse(seed.error());

  const std::vector<std::string> inputs = inputs_in(arguments.hand_ins);
  std::vector<NamedFile> files;
  if (!is_link(arguments.assignment)) files.push_back({"ASSIGNMENT", arguments.assignment});
  for (const std::string& input : inputs) {
    if (!is_link(input) && input != "-") files.push_back({"HAND-IN", input});
  }
  if (const Failure failure = check_overwrites(files, {{"--out", arguments.out}}))
    return refuse(*failure);
  if (const Failure failure = arguments.out.empty() ? std::nullopt : check_writable(arguments.out))
    return refuse(*failure);
  Result<std::vector<SheetRow>> rows = rows_of(inputs, *assignment);
  if (!rows) return refuse(rows.error());

  mark_all(*rows, *assignment, *seed, arguments.jobs);
  if (arguments.json) {
    for (const SheetRow& row : *rows) print(as_json(row, *seed) + "\n");
  } else {
    print(arguments.csv ? sheet_csv(*rows, *seed) : as_table(*rows, *assignment, *seed));
  }
  const Failure failure =
      arguments.out.empty() ? std::nullopt : write_file(arguments.out, sheet_csv(*rows, *seed));
  return failure ? refuse(*failure) : Exit::ok;
}

}  // namespace evodoku::cli
