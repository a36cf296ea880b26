// A sketch as a link. docs/formats.md specifies it.

#include <array>
#include <ranges>

#include "base/base64.hpp"
#include "base/text.hpp"
#include "edit/sketch.hpp"
#include "formats/code.hpp"
#include "formats/line.hpp"
#include "grids/sheet_link.hpp"
#include "settings/migration.hpp"

namespace evodoku {
namespace {

/// In the order of kMisgivingKinds.
constexpr std::array kDoubtKeys = {"doubt-region", "doubt-cage", "doubt", "doubt-owner"};

void add_list(std::vector<Parameter>& parameters, const char* key, const std::vector<int>& list) {
  std::string text;
  for (const int number : list) text += (text.empty() ? "" : ",") + std::to_string(number);
  if (!text.empty()) parameters.push_back({key, text});
}

/// Leaves out all but the numbers under the bound.
std::vector<std::size_t> read_list(std::string_view text, std::size_t bound) {
  std::vector<std::size_t> list;
  for (const std::string_view each : split(text, ',')) {
    if (const auto number = parse_count(each); number && *number < bound)
      list.push_back(static_cast<std::size_t>(*number));
  }
  return list;
}

}  // namespace

std::string Sketch::link() const {
  std::vector<int> own;
  std::vector<int> beyond;
  for (int cell = 0; cell < std::ssize(now_.squares); ++cell) {
    const Square& square = now_.squares[cell];

    if (square.is_entry && (square.digit == kBlank || cell >= cell_count())) own.push_back(cell);
    if (cell >= cell_count()) beyond.push_back(square.digit);
  }
  std::vector<Parameter> parameters = sheet_parameters(sheet(), "edit");
  parameters.push_back({"cell", std::to_string(cursor_)});
  std::array<std::vector<int>, kDoubtKeys.size()> doubted;
  for (const auto& [about, cell] : now_.doubts) doubted[static_cast<int>(about)].push_back(cell);
  for (std::size_t i = 0; i < doubted.size(); ++i) add_list(parameters, kDoubtKeys[i], doubted[i]);
  add_list(parameters, "own", own);
  add_list(parameters, "surplus", beyond);
  return write_fragment(parameters);
}

std::string Sketch::saved_link() const {
  const auto written = [](const Moments& steps) {
    constexpr std::size_t kLongest = 12'000;
    std::string text;
    for (const auto& [state, cursor] : steps | std::views::reverse) {
      const std::string step = Sketch(state, cursor).link();
      if (text.size() + step.size() > kLongest) break;
      text += step;
    }
    return to_base64(text);
  };
  return link() + "&undo=" + written(past_) + "&redo=" + written(future_);
}

void Sketch::read_steps(std::string_view saved_link) {
  const Result<std::vector<Parameter>> parameters = parse_fragment(saved_link);
  if (!parameters) return;
  const auto read = [&](std::string_view key) {
    const std::string text = from_base64(value_of(*parameters, key));
    Moments steps;
    std::vector<std::string> ignored;
    for (const std::string_view step : split(text, '#') | std::views::drop(1)) {
      Result<Sketch> sketch = from_link("#" + std::string(step), ignored);
      if (!sketch) break;
      steps.push_front({std::move(sketch->now_), sketch->cursor_});
    }
    return steps;
  };
  past_ = read("undo");
  future_ = read("redo");
}

Result<Sketch> Sketch::from_link(std::string_view link, std::vector<std::string>& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  read_versions(*parameters, warnings);
  const std::string cells = value_of(*parameters, "p");
  const Result<BoxShape> box = parse_shape(value_of(*parameters, "box"));
  const Result<Grid> givens = cells.empty() ? Puzzle::empty(box ? *box : BoxShape{}).givens()
                                            : parse_cells(cells_of_code(cells));
  if (!givens) return givens.error();
  const BoxShape usual = *shape_for_cells(givens->size());
  const int size = usual.size();
  if (is_large(size)) return Error{"Grids above 25x25 cannot be typed. Open one from a file."};
  const Result<Rules> rules = parse_rules(cells, size);
  if (!rules) return rules.error();
  const Result<Symbols> symbols = Symbols::parse(value_of(*parameters, "symbols"), size);
  if (!symbols) note_ignored(symbols.error(), warnings);
  Sketch sketch({box && box->size() == size ? *box : usual, *givens, symbols ? *symbols : Symbols{},
                 read_entries(value_of(*parameters, "entries"), *givens, warnings), *rules,
                 read_evidence(*parameters, warnings)});
  if (const auto cell = parse_count(value_of(*parameters, "cell")); cell && *cell <= givens->size())
    sketch.cursor_ = static_cast<int>(*cell);
  std::vector<Square>& squares = sketch.now_.squares;
  for (const std::size_t digit : read_list(value_of(*parameters, "surplus"), size + 1))
    squares.push_back({static_cast<Digit>(digit)});
  for (std::size_t i = 0; i < kDoubtKeys.size(); ++i) {
    for (const std::size_t cell : read_list(value_of(*parameters, kDoubtKeys[i]), givens->size()))
      sketch.now_.doubts.insert({kMisgivingKinds[i], static_cast<int>(cell)});
  }
  for (const std::size_t cell : read_list(value_of(*parameters, "own"), squares.size()))
    squares[cell].is_entry = true;
  return sketch;
}

}  // namespace evodoku
