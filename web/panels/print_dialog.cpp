#include "panels/print_dialog.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "app/library.hpp"
#include "app/navigation.hpp"
#include "app/pacer.hpp"
#include "base/text.hpp"
#include "exact/doubt.hpp"
#include "exact/solver.hpp"
#include "formats/booklet.hpp"
#include "formats/labels.hpp"
#include "panels/notice.hpp"
#include "platform/host.hpp"
#include "play/game_link.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

class PrintDialog {
 public:
  PrintDialog(std::optional<Puzzle> first, std::string title, std::optional<setter::Request> more)
      : title_(std::move(title)), more_(std::move(more)) {
    if (first) add(*first);
    const std::string kept = host::recall("print");
    letter_ = contains(kept, "letter");
    count_ = first ? 1 : 6;
    on_a_page_ = first ? 1 : 2;
  }

  bool operator()(App& app) {
    return dialog(app.ui, "Print", 480, [&](Column& column) {
      show_notice(app, column);
      working_ ? progress(app, column) : choices(app, column);
    });
  }

 private:
  struct Item {
    Puzzle puzzle;
    ExactSolver solver;
  };

  void add(const Puzzle& puzzle) { items_.push_back({puzzle, ExactSolver(puzzle)}); }

  static void number_row(Ui& ui, Column& column, const std::string& label,
                         const std::vector<int>& offered, int& value) {
    std::vector<std::string> names;
    names.reserve(offered.size());
    for (const int each : offered) names.push_back(std::to_string(each));
    heading(ui, column.row(26), label);
    if (const auto picked =
            segments(ui, column.row(ui.control() + 4, 12), label, names,
                     static_cast<int>(std::ranges::find(offered, value) - offered.begin())))
      value = offered[*picked];
  }

  void choices(App& app, Column& column) {
    Ui& ui = app.ui;
    if (std::string title = title_;
        text_field(ui, labelled_row(ui, column, "Title", true), "Title", title, FieldKind::line))
      title_ = title;
    column.gap(10);
    if (more_) number_row(ui, column, "Puzzles", {1, 2, 4, 6, 12, 24, 60}, count_);
    number_row(ui, column, "On a page", {1, 2, 3, 4, 5, kMostOnAPage}, on_a_page_);
    heading(ui, column.row(26), "Paper");
    if (const auto picked = segments(ui, column.row(ui.control() + 4, 12), "Paper",
                                     {"A4", "Letter"}, letter_ ? 1 : 0)) {
      letter_ = picked == 1;
      host::remember("print", letter_ ? "letter" : "");
    }
    Button solutions = tick("Solutions at the back", shows_solutions(app));
    solutions.disabled = app.classroom.withholds_answer();
    Button codes = tick("A QR code to play each", shows_codes());
    codes.disabled = host::page_address().empty();
    const std::optional<int> ticked = button_row(ui, column, {solutions, codes});
    solutions_ ^= ticked == 0;
    codes_ ^= ticked == 1;
    if (shows_codes() && host::page_address().starts_with("file:"))
      callout(ui, column,
              "This page was opened from a file, so the codes work only on this computer.",
              ui.theme.alert);
    column.gap(6);
    working_ = button_row(ui, column, {{.label = "Print", .look = Look::primary}}).has_value();
  }

  bool shows_solutions(const App& app) const {
    return solutions_ && !app.classroom.withholds_answer();
  }
  bool shows_codes() const { return codes_ && !host::page_address().empty(); }

  void progress(App& app, Column& column) {
    heading(app.ui, column.row(28), "Making the puzzles\u2026");
    progress_bar(app.ui, column.row(24, 10), "Making the puzzles",
                 static_cast<float>(items_.size()) / static_cast<float>(count_));
    working_ = !button_row(app.ui, column, {{.label = "Cancel", .id = "Print"}});
    app.ui.redraw();
    for (FrameBudget budget(20); working_ && budget.take_slice();) step(app);
  }

  void step(App& app) {
    if (!items_.empty() && !items_.back().solver.finished())
      return items_.back().solver.advance(20'000);
    if (std::ssize(items_) >= count_) return print(app);
    if (!maker_) maker_ = *setter::Maker::make(*more_, seed_ = another_seed(seed_));
    maker_->step();
    if (!maker_->finished()) return;
    const std::optional<Generated> made = std::exchange(maker_, std::nullopt)->result();
    if (made) return add(made->puzzle);
    working_ = false;
    app.tell("Puzzle " + with_commas(items_.size() + 1) +
                 " was not found in time. Print tries again, and keeps those before it.",
             true);
  }

  void print(App& app) {
    working_ = false;
    app.notice.reset();
    std::vector<BookletEntry> entries;
    for (const auto& [puzzle, solver] : std::span(items_).first(count_)) {
      play::Game game(puzzle);
      const std::string number = std::to_string(entries.size() + 1) + ". ";
      game.title = as_title((count_ == 1 ? "" : number) + title_);
      if (more_)
        game.title.append(title_.empty() ? " " : ", ").append(to_string(grade_of(puzzle).grade));
      const std::string link = host::page_address() + write_game_link(game);
      const bool is_known = solver.verdict() == Solutions::one &&
                            !doubt_about_answer(puzzle, *solver.solution(), Solutions::one);
      if (shows_solutions(app) && !is_known)
        app.tell("The solution is left out: this puzzle was not found to have just one.");
      entries.push_back({sheet_of(puzzle), game.title,
                         shows_solutions(app) && is_known ? *solver.solution() : Grid(),
                         shows_codes() && link.size() < 1400 ? host::qr_code(link) : ""});
    }
    std::string pages;
    for (const std::string& page :
         write_booklet(entries, on_a_page_, letter_ ? PaperSize::letter : PaperSize::a4))
      pages += page;
    host::print(pages);
  }

  std::string title_;
  std::optional<setter::Request> more_;
  int count_ = 1;
  int on_a_page_ = 1;
  bool letter_ = false;
  bool solutions_ = true;
  bool codes_ = true;

  bool working_ = false;
  std::vector<Item> items_;
  std::optional<setter::Maker> maker_;
  std::uint64_t seed_ = 0;
};

}  // namespace

Dialog print_dialog(std::optional<Puzzle> first, std::string title,
                    std::optional<setter::Request> more) {
  return PrintDialog(std::move(first), std::move(title), std::move(more));
}

std::string title_for(const Generated& made, std::uint64_t number) {
  const Rules& rules = made.puzzle.rules();
  return capitalised(to_string(made.grading.grade)) + " " + size_in_words(made.puzzle.size()) +
         (rules.empty() ? "" : " " + rule_names(rules)[0]) + ", no. " + std::to_string(number);
}

}  // namespace evodoku
