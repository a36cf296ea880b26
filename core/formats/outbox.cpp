#include "formats/outbox.hpp"

#include <algorithm>
#include <utility>

#include "formats/imported.hpp"

namespace evodoku {
namespace {

std::optional<Sheet> sheet_in(const Reading& reading) {
  return reading.puzzle ? reading.sheet() : reading.clashing;
}

/// Puts a changed sheet in the place of the reading's own.
void replace_sheet(Sheet sheet, Reading& reading) {
  const Result<Puzzle> puzzle = sheet.puzzle();
  reading = {.line = reading.line, .title = reading.title, .warnings = reading.warnings};
  if (puzzle) {
    reading.puzzle = *puzzle;
    reading.entries = std::move(sheet.entries);
    reading.marks = std::move(sheet.marks);
  } else {
    reading.error = puzzle.error().message;
    reading.text = to_line(sheet.givens);
    reading.clashing = std::move(sheet);
  }
}

/// Returns whether the map fits the grid. The givens may clash in boxes, and yet fit its regions.
bool draw_regions(std::string_view symbols, Reading& reading) {
  std::optional<Sheet> sheet = sheet_in(reading);
  const std::vector<int> map(symbols.begin(), symbols.end());
  if (!sheet || has_rule(sheet->rules, Rule::jigsaw) || set_regions(*sheet, map)) return false;
  sheet->rules = normalised(std::move(sheet->rules));
  const int size = sheet->shape.size();
  if (check_clues(sheet->rules, size) || check_regions(sheet->rules, size)) return false;
  replace_sheet(std::move(*sheet), reading);
  return true;
}

void note_doubt(const Variant& variant, Reading& reading) {
  // A large grid mostly has several solutions, so their count would show nothing.
  if (reading.puzzle && is_large(reading.puzzle->size()))
    return reading.warnings.push_back(std::string(kRuleMayBeMissing) + variant.doubt());
  if (reading.clashing) note_unread(*reading.clashing, variant.doubt());
  if (!reading.puzzle) return;
  Sheet sheet = reading.sheet();
  note_unread(sheet, variant.doubt());
  replace_sheet(std::move(sheet), reading);
}

void impose(const Variant& signs, bool stated, Reading& reading) {
  Rules rules = sheet_in(reading).value_or(Sheet()).rules;
  if (signs.certain && !signs.map.empty() && draw_regions(signs.map, reading))
    rules.push_back({Rule::jigsaw});
  const std::optional<Variant> variant = signs.beyond(rules);
  if (!variant) return;
  if (!variant->certain || stated) return note_doubt(*variant, reading);
  if (reading.puzzle) reading.text = to_line(reading.puzzle->givens());
  reading.puzzle.reset();
  reading.clashing.reset();
  reading.entries.clear();
  reading.marks.clear();
  reading.warnings.clear();
  reading.error = variant->refusal();
}

}  // namespace

void Outbox::add_grid(Reading reading, std::optional<Variant> own, bool stated) {
  let_go();
  signs_ = std::move(own);
  keep_surer(signs_, heading_);
  stated_ = stated;
  if (heading_ && !heading_->certain) heading_.reset();
  ready_.push_back(std::move(reading));
  holding_ = true;
  gap_since_grid_ = waiting_ = false;
}

void Outbox::add(Reading reading) {
  // Under a line such as "Cages:", this is what became of them.
  if (holding_) settle_footer();
  let_go();
  ready_.push_back(std::move(reading));
}

void Outbox::note_text(const std::optional<Variant>& variant, std::uint64_t line) {
  // The file's title may still hold under a heading of the next puzzle's own.
  if (heading_ && !waiting_) {
    heading_->certain = false;
    heading_->map.clear();
  }
  if (!variant) return;
  if (!std::exchange(waiting_, true)) {
    heading_.reset();
    heading_line_ = line;
    may_be_footer_ = holding_ && !gap_since_grid_;
  }
  keep_surer(heading_, variant);
}

void Outbox::note_gap() {
  if (may_be_footer_) settle_footer();
  gap_since_grid_ = true;
}

void Outbox::note_afterword(const Variant& variant, std::uint64_t line) {
  // Where each map comes before its puzzle, a second one is for the next.
  const bool second_map = signs_ && !signs_->map.empty() && !variant.map.empty();
  if (holding_ && !second_map) return keep_surer(signs_, variant);
  let_go();
  note_text(variant, line);
}

void Outbox::settle_footer() {
  if (!std::exchange(waiting_, false)) return;
  const Variant footer = *std::exchange(heading_, std::nullopt);
  if (holding_) return keep_surer(signs_, footer);
  if (footer.certain)
    ready_.push_back({.error = footer.refusal(), .text = footer.evidence, .line = heading_line_});
}

bool Outbox::add_rules(const Sheet& rules) {
  std::optional<Sheet> sheet = holding_ ? sheet_in(ready_.back()) : std::nullopt;
  if (!sheet || !sheet->rules.empty() || sheet->givens.size() != rules.givens.size()) return false;
  sheet->rules = rules.rules;
  replace_sheet(std::move(*sheet), ready_.back());
  return true;
}

void Outbox::note_progress(const Grid& grid, const PencilMarks& marks) {
  if (!holding_ || !ready_.back().puzzle) return;
  Reading& reading = ready_.back();
  const Puzzle& puzzle = *reading.puzzle;
  if (reading.entries.empty() && grid.size() == puzzle.givens().size()) {
    const Sheet sheet = sheet_of(puzzle, grid);
    if (!is_solution(puzzle, sheet.filled())) reading.entries = sheet.entries;
  }
  if (reading.marks.empty() && marks.size() == puzzle.givens().size())
    reading.marks = marks_in(marks, overlay(puzzle.givens(), reading.entries), puzzle.size());
}

void Outbox::drop_full_grid() {
  if (!holding_ || !ready_.back().puzzle ||
      std::ranges::count(ready_.back().puzzle->givens(), kBlank) > 0)
    return;
  ready_.pop_back();
  holding_ = false;
}

void Outbox::let_go() {
  if (std::exchange(holding_, false) && signs_) impose(*signs_, stated_, ready_.back());
  signs_.reset();
}

void Outbox::release() {
  if (!waiting_) let_go();
}

void Outbox::finish() {
  settle_footer();
  let_go();
}

std::optional<Reading> Outbox::take() {
  if (ready_.size() <= (holding_ ? 1U : 0U)) return std::nullopt;
  Reading reading = std::move(ready_.front());
  ready_.pop_front();
  return reading;
}

}  // namespace evodoku
