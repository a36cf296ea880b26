#include "course/mark_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "base/text.hpp"

namespace evodoku {
namespace {

std::optional<double> median_of(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::string twins_in_words(const SheetRow& row) {
  constexpr std::size_t kMostNamed = 5;
  std::vector<std::string> names = row.twins;
  if (names.size() > kMostNamed + 1) {
    names[kMostNamed] = count_of(names.size() - kMostNamed, "other");
    names.resize(kMostNamed + 1);
  }
  return names.empty() ? "" : list_in_words(names);
}

}  // namespace

std::vector<SheetRow> rows_in(const Result<std::string>& bytes, std::string_view file,
                              const Coursework& assignment) {
  const Result<std::vector<HandIn>> found =
      bytes ? read_hand_ins(*bytes, file, assignment) : bytes.error();
  if (!found) return {{{as_name(file)}, Mark{.remark = found.error().message}}};
  std::vector<SheetRow> rows;
  rows.reserve(found->size());
  for (const HandIn& each : *found) rows.push_back({each});
  return rows;
}

int add_rows(std::vector<SheetRow>& rows, const std::vector<SheetRow>& more) {
  std::set<std::pair<std::string, std::string>> seen;
  const auto is_new = [&](const HandIn& each) {
    const Result<std::vector<Parameter>> keys = parse_fragment(each.link);
    return seen.emplace(each.name.empty() && keys ? value_of(*keys, "name") : each.name, each.link)
        .second;
  };
  for (const SheetRow& row : rows) is_new(row.hand_in);
  const std::size_t before = rows.size();
  for (const SheetRow& row : more) {
    if (is_new(row.hand_in)) rows.push_back(row);
  }
  return static_cast<int>(rows.size() - before);
}

void complete_sheet(std::vector<SheetRow>& rows) {
  std::map<std::string, std::vector<std::size_t>> by_code;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    SheetRow& row = rows[i];
    const Mark mark = row.mark.value_or(Mark());
    row.name = !row.hand_in.name.empty() ? row.hand_in.name
               : !mark.student.empty()   ? mark.student
                                         : "Hand-in " + std::to_string(i + 1);
    std::vector<double> works;
    std::vector<double> objectives;
    for (const Mark::Outcome& each : mark.outcomes) {
      if (each.reached) works.push_back(static_cast<double>(each.work));
      objectives.push_back(each.objective);
    }
    row.work = median_of(works);
    row.objective = median_of(objectives);
    row.twins.clear();
    if (!mark.fingerprint.empty()) by_code[mark.fingerprint].push_back(i);
  }
  std::map<std::string_view, int> by_name;
  for (const SheetRow& row : rows) ++by_name[row.name];
  for (SheetRow& row : rows) row.namesakes = by_name[row.name] - 1;
  for (const auto& [code, group] : by_code) {
    for (const std::size_t own : group) {
      for (const std::size_t other : group) {
        const std::string& name = rows[other].name;
        std::vector<std::string>& twins = rows[own].twins;
        if (name != rows[own].name &&
            (rows[other].namesakes == 0 || std::ranges::count(twins, name) == 0))
          twins.push_back(name);
      }
    }
  }
}

std::string result_in_words(const SheetRow& row, const Problem& problem) {
  if (!row.objective) return "";
  std::string best =
      "median " + std::string(problem.objective().name) + " " + format_number(*row.objective);
  if (!problem.objective().target) return best;
  return with_commas(row.mark->reached()) + " of " + count_of(row.mark->outcomes.size(), "seed") +
         ", " + (row.work ? "median " + count_of(std::llround(*row.work), "evaluation") : best);
}

std::string remark_of(const SheetRow& row) {
  return std::string(trim(
      row.mark.value_or(Mark()).remark +
      (row.namesakes == 0 ? ""
                          : " This name has " + count_of(row.namesakes + 1, "hand-in") + ".")));
}

std::string remarks_in_words(const SheetRow& row) {
  if (!row.mark) return "";
  const std::string& student = row.mark->student;
  return std::string(trim(
      remark_of(row) + (row.twins.empty() ? "" : " The same code as " + twins_in_words(row) + ".") +
      (student.empty() || student == row.name ? ""
                                              : " The link is signed " + quote(student) + ".")));
}

std::string tally_in_words(const std::vector<SheetRow>& rows) {
  std::map<Mark::Verdict, int> counts;
  for (const SheetRow& row : rows) {
    if (row.mark) ++counts[row.mark->verdict];
  }
  std::string text = count_of(rows.size(), "hand-in") + ".";
  for (const auto& [verdict, count] : counts)
    text.append(" ")
        .append(capitalised(to_string(verdict)))
        .append(": ")
        .append(with_commas(count))
        .append(".");
  return text;
}

std::string sheet_csv(const std::vector<SheetRow>& rows, std::uint64_t first_seed) {
  const auto number = [](std::optional<double> value) { return value ? format_exact(*value) : ""; };
  // The mark tells a spreadsheet that the names are UTF-8.
  std::string csv =
      "\uFEFFname,verdict,reached,seeds,median-evaluations,median-objective,remark,same-code-as,"
      "signed,answers,first-seed,link\n";
  for (const SheetRow& row : rows) {
    const Mark mark = row.mark.value_or(Mark());
    for (const std::string& field :
         {csv_text(row.name), std::string(row.mark ? to_string(mark.verdict) : ""),
          std::to_string(mark.reached()), std::to_string(mark.outcomes.size()), number(row.work),
          number(row.objective), csv_text(remark_of(row)), csv_text(twins_in_words(row)),
          csv_text(mark.student), csv_text(mark.answers), std::to_string(first_seed)})
      csv.append(field).append(",");
    csv.append(csv_text(row.hand_in.link)).append("\n");
  }
  return csv;
}

}  // namespace evodoku
