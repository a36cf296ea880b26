#include "lab/runs_file.hpp"

#include "base/csv.hpp"
#include "base/text.hpp"
#include "lab/builtins.hpp"
#include "lab/csv.hpp"
#include "lab/plans.hpp"
#include "lab/reopening.hpp"

namespace evodoku::test {
namespace {

Result<lab::RunsFile> runs_in(std::string_view text) {
  REQUIRE(lab::starts_runs_file(text));
  lab::RunsReader reader;
  for (std::size_t at = 0; at < text.size(); at += 777) reader.feed(text.substr(at, 777));
  return reader.finish();
}

Result<lab::Experiment> reopened(std::string_view text, std::vector<std::string>& warnings) {
  const Result<lab::RunsFile> file = runs_in(text);
  if (!file) return file.error();
  if (file->damaged > 0) warnings.push_back(file->damage_in_words());
  return lab::experiment_in(*file, "File");
}

std::string rows_after_reopening(std::string_view text) {
  std::vector<std::string> warnings;
  const Result<lab::Experiment> experiment = reopened(text, warnings);
  CHECK(warnings.empty());
  return experiment ? lab::tidy_csv(*experiment) : experiment.error().message;
}

std::string sample_file() {
  return lab::tidy_csv(finished(experiment_from(
      "preset=blocks&population=20&runs=2&budget=200&case==A;%22%C3%A9%22:&case=B:preset=memetic"
      "&vary=mutation-rate:0.5,1" +
      two_puzzles())));
}

}  // namespace

TEST_CASE("a runs file opens without its plan, and gives the same file again") {
  const char* const two_measures =
      "preset=textbook&vary=fitness:distinct,pairs"
      "&vary=selection:random,tournament&tournament-size=5";
  for (const char* const keys :
       {"preset=blocks", two_measures,
        "preset=blocks&vary=crossover:none,pmx&vary=crossover-rate:0.25,1",
        "preset=blocks&case=A:&case=R:vary=no,mutation=scramble&vary=mutation:swap,none",
        "case=A:repair=off&case=B:preset=cellular,population=16&case=C:crossover=none"}) {
    CAPTURE(keys);
    const std::string file = lab::tidy_csv(
        finished(experiment_from(keys + two_puzzles() + "&runs=2&seed=7&budget=300")));
    CHECK(rows_after_reopening(file) == file);
  }
}

TEST_CASE("so does one that a spreadsheet has sorted and saved again") {
  const std::string file = sample_file();
  std::vector<std::string_view> lines = split(trim(file), '\n');
  std::reverse(lines.begin() + 1, lines.end());
  for (const char separator : {',', ';', '\t'}) {
    std::string saved = "\xEF\xBB\xBF";
    for (const std::string_view line : lines) {
      for (const std::string& field : csv_fields(line, ',')) {
        saved += '"';
        for (const char c : field == "0.5" ? "0,5" : field) saved.append(c == '"' ? 2 : 1, c);
        saved.append("\"").append(1, separator);
      }
      saved += "\"my\r\nnote\"\r\n";
    }
    CHECK(rows_after_reopening(saved + "\r\n") == file);
  }
}

TEST_CASE("a few rows of a built-in experiment open as that experiment") {
  const lab::Builtin& builtin = **lab::find_builtin("ablation");
  lab::Experiment experiment = *lab::Experiment::make(lab::plan_of(builtin, true));
  for (const int index : {0, 1, 32}) experiment.add(run_trial(experiment, index));
  std::vector<std::string> warnings;
  std::string file = lab::csv_header(experiment, false);
  for (const int index : {0, 1, 32})
    file += "\n" + lab::csv_row(experiment, *experiment.trial(index));
  const Result<lab::Experiment> opened = reopened(file, warnings);
  CHECK(lab::builtin_behind(opened->plan()) == &builtin);
  CHECK(opened->finished_count() == 3);
}

TEST_CASE("an unfinished experiment comes back whole, with its title") {
  lab::Experiment experiment = experiment_from(
      "title=Week%205,%20%22b%22;&preset=blocks&vary=population:4,5,6&runs=9&seed=3&budget=50");
  experiment.add(run_trial(experiment, 16));
  std::vector<std::string> warnings;
  const Result<lab::Experiment> opened = reopened(lab::tidy_csv(experiment), warnings);
  CHECK(opened->plan() == experiment.plan());
  CHECK(opened->unchecked() == std::vector{16});
}

TEST_CASE("rows fit no plan but their own, and the refusal says why") {
  const Result<lab::RunsFile> file = runs_in(sample_file());
  const lab::Plan own = lab::experiment_in(*file, "")->plan();
  const auto [key, value, cause] = GENERATE(table<std::string, std::string, std::string>(
      {{"budget", "201", "budget 200, where the plan has 201"},
       {"seed", "2", "seed 1, which the plan lacks"},
       {"runs", "1", "seed 2, which"},
       {"population", "21", "population 20, where the plan has 21"},
       {"puzzle", std::string(kHard) + "::Easy", "another puzzle"}}));
  lab::Plan plan = own;
  REQUIRE(lab::amend_plan(plan, {{key, value}}).empty());
  lab::Experiment stranger = *lab::Experiment::make(plan);
  CHECK_THAT(error_of(lab::add_runs(stranger, *file)), ContainsSubstring(cause));
  CHECK(stranger.finished_count() == 0);
}

TEST_CASE("altered rows are left out, and a file that is not one experiment is refused") {
  const std::string file = sample_file();
  const auto changed = [&](const std::string& from, const std::string& to) {
    return std::string(file).replace(file.rfind(from), from.size(), to);
  };
  const std::string digest = csv_fields(split(file, '\n')[1], ',')[12];
  for (const std::string& text : {changed(digest, "1.2E+15"), changed(",0,budget,", ",1,budget,"),
                                  file.substr(0, file.size() - 30)}) {
    std::vector<std::string> warnings;
    CHECK(reopened(text, warnings)->missing().size() == 1);
    CHECK_THAT(warnings.at(0), ContainsSubstring("1 row is cut off or altered"));
  }
  CHECK_THAT(rows_after_reopening(changed("population=20", "population=21")),
             ContainsSubstring("mixes two experiments"));
  CHECK_THAT(rows_after_reopening(changed("digest", "x")),
             ContainsSubstring("\"digest\" is missing"));
  CHECK_THAT(rows_after_reopening(split(file, '\n')[0]), ContainsSubstring("no run"));
  CHECK_FALSE(lab::starts_runs_file("puzzle,solution\n"));
}

}  // namespace evodoku::test
