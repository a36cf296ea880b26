#include "formats/outbox.hpp"

#include <utility>

namespace evodoku {
namespace {

void impose(const Variant& variant, Reading& reading) {
  if (!variant.certain) return reading.warnings.push_back(variant.warning());
  if (reading.puzzle) reading.text = to_line(reading.puzzle->givens());
  reading.puzzle.reset();
  reading.clashing.reset();
  reading.entries.clear();
  reading.warnings.clear();
  reading.error = variant.refusal();
}

}  // namespace

void Outbox::add_grid(Reading reading, std::optional<Variant> own) {
  keep_surer(own, heading_);
  if (own) impose(*own, reading);
  if (heading_ && !heading_->certain) heading_.reset();
  ready_.push_back(std::move(reading));
  holding_ = true;
  gap_since_grid_ = waiting_ = false;
}

void Outbox::add(Reading reading) {
  // Under a line such as "Cages:", this is what became of them.
  if (holding_) settle_footer();
  ready_.push_back(std::move(reading));
  holding_ = false;
}

void Outbox::note_text(const std::optional<Variant>& variant, std::uint64_t line) {
  // The file's title may still hold under a heading of the next puzzle's own.
  if (heading_ && !waiting_) heading_->certain = false;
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
  if (holding_) return impose(variant, ready_.back());
  note_text(variant, line);
}

void Outbox::settle_footer() {
  if (!std::exchange(waiting_, false)) return;
  const Variant footer = *std::exchange(heading_, std::nullopt);
  if (holding_) return impose(footer, ready_.back());
  if (footer.certain)
    ready_.push_back({.error = footer.refusal(), .text = footer.evidence, .line = heading_line_});
}

void Outbox::note_progress(const Grid& grid) {
  if (!holding_) return;
  Reading& reading = ready_.back();
  if (!reading.puzzle || !reading.entries.empty() || grid.size() != reading.puzzle->givens().size())
    return;
  const Sheet sheet = sheet_of(*reading.puzzle, grid);
  if (!is_solution(*reading.puzzle, sheet.filled())) reading.entries = sheet.entries;
}

void Outbox::release() { holding_ &= waiting_; }

void Outbox::finish() {
  settle_footer();
  holding_ = false;
}

std::optional<Reading> Outbox::take() {
  if (ready_.size() <= (holding_ ? 1U : 0U)) return std::nullopt;
  Reading reading = std::move(ready_.front());
  ready_.pop_front();
  return reading;
}

}  // namespace evodoku
