#include "settings/link.hpp"

#include "fixtures.hpp"
#include "run/run.hpp"

namespace evodoku::test {
namespace {

struct Opened {
  Link link;
  std::vector<std::string> warnings;
};

Opened open(const std::string& text) {
  std::vector<std::string> warnings;
  const Result<Link> link = parse_link(text, warnings);
  INFO(text << (link ? "" : ": " + link.error().message));
  REQUIRE(link);
  return {*link, warnings};
}

std::string easy_link(std::string_view rest = "") {
  return "#p=" + std::string(kEasy) + std::string(rest);
}

std::uint64_t digest_after(const RunSpec& spec, std::uint64_t work) {
  Run run(spec);
  run.run_to(work);
  return run.digest();
}

}  // namespace

TEST_CASE("only the puzzle is required") {
  const auto [link, warnings] = open("https://example.org/evodoku/" + easy_link());
  CHECK(link.spec == RunSpec(puzzle_from(kEasy)));
  CHECK(link.spec.seed == 1);
  CHECK(warnings.empty());
  std::vector<std::string> ignored;
  CHECK_THAT(error_of(parse_link("#v=1&seed=4", ignored)), ContainsSubstring("no puzzle"));
}

TEST_CASE("keys change the preset's values, in any order") {
  const Link link = open(easy_link("&population=500&seed=7&preset=geometric&run=1")).link;
  RunSpec expected = spec_for(puzzle_from(kEasy), "geometric", {{"population", "500"}});
  expected.seed = 7;
  CHECK(link.spec == expected);
  CHECK(link.run);
  CHECK_FALSE(link.speed);
}

TEST_CASE("any link round-trips, and gives the same run whatever the presets become") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  Rng rng(shape.rows * 100 + shape.columns);
  const Puzzle puzzle = random_puzzle(shape, rng, 35);
  for (int round = 0; round < 25; ++round) {
    Link link(RunSpec(
        puzzle,
        sudoku_table().presets[rng.below(static_cast<int>(sudoku_table().presets.size()))]));
    link.spec.settings = random_settings(rng, puzzle);
    link.spec.seed = rng.next64() & kLargestSeed;
    Settings in_force = link.spec.settings;
    for (std::uint64_t generation = 1; generation < 8; ++generation) {
      const Setting& setting =
          sudoku_table().rows[rng.below(static_cast<int>(sudoku_table().rows.size()))];
      const Assignment change = {&setting, setting.get(random_settings(rng, puzzle))};
      if (check_edit(in_force, change, *link.spec.problem)) continue;
      link.spec.edits.push_back({generation, change});
      change.apply_to(in_force);
    }
    link.run = rng.below(2) == 1;
    if (rng.below(2) == 1) link.until = rng.next64();
    if (rng.below(2) == 1) link.speed = rng.below(20) - 1;
    if (rng.below(2) == 1) link.watch = random_spec(puzzle, rng);
    if (rng.below(2) == 1) link.page = {{"title", "<b>Caf\u00e9</b> & #1 = 100%"}};

    const std::string text = write_link(link);
    CAPTURE(text);
    const auto [read, warnings] = open(text);
    REQUIRE(warnings.empty());
    REQUIRE(write_link(read) == text);
    REQUIRE(read.spec.edits == link.spec.edits);
    REQUIRE(read.page == link.page);
    REQUIRE(digest_after(read.spec, 200) == digest_after(link.spec, 200));
  }
}

TEST_CASE("a damaged link loads what it can and says what it could not") {
  const auto [damage, complaint] = GENERATE(table<std::string, std::string>({
      {"&colour=red", "\"colour\""},
      {"&population=0", "from 1 to 50,000"},
      {"&crossover=uniform", "does not fit"},
      {"&edits=3:population:10", "during a run"},
      {"&edits=3:mutation-rate", "must look like"},
      {"&answer=12", "hexadecimal"},
      {"&box=2x3", "does not fit"},
      {"&speed=0", "speed must be"},
      {"&until=soon", "until must be"},
      {"&run=yes", "run must be"},
      {"&v=4", "newer version"},
      {"&engine=99", "may differ"},
  }));
  const auto [link, warnings] = open(easy_link("&preset=geometric&seed=5" + damage));
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(warnings[0], ContainsSubstring(complaint));
  CHECK(link.spec.seed == 5);
  CHECK(puzzle_of(link.spec) == puzzle_from(kEasy));
  CHECK_FALSE(check_settings(link.spec));
}

TEST_CASE("a link's edits are checked against the settings then in force, in any order") {
  // With the Baldwin effect, repair or local search must go on throughout.
  const auto kept = [](const std::string& repair, const std::string& edits) {
    const auto [link, warnings] =
        open(easy_link("&preset=memetic&learning=not-inherited&local-search=9&repair=" + repair +
                       "&edits=" + edits));
    CHECK(link.spec.edits.size() + warnings.size() == 2);
    std::vector<std::string> ignored;
    CHECK(with_overrides(link.spec, {}, ignored));
    return value_of(*parse_fragment(write_link(link)), "edits");
  };
  CHECK(kept("on", "5:local-search:0,2:repair:off") == "2:repair:off");
  CHECK(kept("off", "5:local-search:0,2:repair:on") == "2:repair:on,5:local-search:0");
  CHECK(kept("off", "2:local-search:0,2:repair:on") == "2:local-search:0,2:repair:on");
  CHECK(kept("off", "2:local-search:0,5:repair:on") == "5:repair:on");
}

TEST_CASE("a puzzle's evidence goes with its link, and changes no run") {
  Sheet sheet = sheet_of(puzzle_from(kHard));
  sheet.evidence = {"It says: \"Killer & caf\u00e9.\"",
                    answer_digest(sheet.givens, digits(kHardSolution))};
  const RunSpec spec(*sheet.puzzle());
  const auto [link, warnings] = open(write_link(Link(spec)));
  CHECK(warnings.empty());
  CHECK(puzzle_of(link.spec).evidence() == sheet.evidence);
  CHECK(digest_after(link.spec, 200) == digest_after(RunSpec(puzzle_from(kHard)), 200));
}

TEST_CASE("a link that has lost any setting says that it was cut short") {
  const std::string whole =
      write_link(Link(spec_for(puzzle_from(kEasy), GENERATE("memetic", "blocks"))));
  const auto warns = [](const std::string& text) {
    const std::vector<std::string> warnings = open(text).warnings;
    return !warnings.empty() && warnings[0].starts_with("The link seems to be cut short");
  };
  const std::size_t first = whole.find("&preset=");
  for (std::size_t end = first; end <= whole.rfind('&'); ++end) {
    CAPTURE(whole.substr(0, end));
    CHECK(warns(whole.substr(0, end)));
  }
  std::string holed = whole;
  holed.erase(holed.find("&survivors"), holed.find("&selection") - holed.find("&survivors"));
  CHECK_THAT(open(holed).warnings.at(0), ContainsSubstring("it lacks survivors."));

  // Adding a key is no cut, though it makes a setting apply that the link never had.
  CHECK(open(whole + "&selection=tournament").warnings.empty());
}

TEST_CASE("links survive chat programs") {
  const std::string clean = easy_link("&preset=blocks&mutation-rate=0.5&seed=12");
  const auto replaced = [](std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
      text.replace(at, from.size(), to);
    return text;
  };
  const std::string escaped = replaced(replaced(clean, "=", "%3D"), "&", "%26");
  for (const std::string& text :
       {clean + ".", clean + "),", clean + ").", clean + "!?", clean + "\u201d", clean + "%22",
        "<https://a.example/" + clean + ">", "Look: https://a.example/" + clean + " (fun!)",
        escaped, "https://a.example/" + replaced(escaped, "#", "%23"),
        replaced(clean, "&", "&amp;"), replaced(clean, "...", "\u2026"),
        replaced(clean, "...", "%E2%80%A6"), clean.substr(0, 60) + "\r\n" + clean.substr(60)}) {
    CAPTURE(text);
    CHECK(is_link(text));
    const auto [link, warnings] = open(text);
    CHECK(link == open(clean).link);
    CHECK(warnings.empty());
  }
  CHECK(open(easy_link(".")).link == open(easy_link()).link);
  CHECK(puzzle_of(open("#p=" + padded("1") + ")").link.spec) == puzzle_from(padded("1")));
}

TEST_CASE("a title keeps the punctuation at its end") {
  const std::string title = GENERATE("No. 5.", "Try this:", "\"Dawn\"", "<b>", "(hard)", "Dawn");
  const std::string link = write_fragment({{"p", std::string(kEasy)}, {"title", title}});
  CHECK(value_of(open(link).link.page, "title") == title);
  CHECK(value_of(open(link + ").").link.page, "title") == title);
}

TEST_CASE("puzzles and comments are not links") {
  CHECK_FALSE(is_link(kEasy));
  CHECK_FALSE(is_link(std::string(kEasy) + " # rating=4, 90% of people fail"));
  CHECK_FALSE(is_link("# p=0.5 was used"));
}

TEST_CASE("an oversized link is refused with the limit") {
  std::vector<std::string> warnings;
  CHECK_THAT(error_of(parse_link(easy_link("&title=" + std::string(70'000, 'x')), warnings)),
             ContainsSubstring("64 KB"));
}

}  // namespace evodoku::test
