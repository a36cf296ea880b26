#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/desk.hpp"
#include "app/importer.hpp"
#include "app/seed_race.hpp"
#include "app/view.hpp"
#include "course/classroom.hpp"
#include "ui/ui.hpp"

namespace evodoku {

class App;

/// Draws one frame of a dialog, keeping its own state. Returns false once it has closed.
using Dialog = std::function<bool(App&)>;

/// A message. It stays until it is closed or the user's next command succeeds.
struct Notice {
  std::string text;
  bool is_error = false;
  /// Then it goes away with that dialog.
  bool shown_in_dialog = false;
  bool scrolled_to = false;
};

/// The dialogs that any view may ask for.
enum class Sought : std::uint8_t { own_puzzle, new_puzzle, run_export, hand_in, share };

enum class ThemeChoice : std::uint8_t { system, light, dark };

/// What all views share. Panels read the session and send commands, which take effect once the
/// frame is drawn, so that every panel of a frame sees the same run.
class App {
 public:
  /// The first view is home: it shows the user's run.
  explicit App(std::vector<std::unique_ptr<View>> views);

  std::span<const std::unique_ptr<View>> views() const { return views_; }
  View& view() const { return *view_; }
  bool at_home() const { return view_ == views_[0].get(); }
  void show(View& view) { view_ = &view; }
  void show_home() { show(*views_[0]); }
  /// As its tab does.
  void go_to(View& view);
  /// The one view of this type.
  template <typename Wanted>
  Wanted& find_view() const {
    const auto is_wanted = [](const auto& each) {
      return dynamic_cast<Wanted*>(each.get()) != nullptr;
    };
    return static_cast<Wanted&>(**std::ranges::find_if(views_, is_wanted));
  }

  /// The run on screen: the user's, unless the view has its own.
  Desk& desk() { return view_->own_desk() != nullptr ? *view_->own_desk() : desk_; }
  const Desk& desk() const { return view_->own_desk() != nullptr ? *view_->own_desk() : desk_; }
  Desk& home() { return desk_; }
  const Desk& home() const { return desk_; }
  const Session& session() const { return desk().session; }
  /// To the run that is on screen now.
  void send(Command command) { commands_.emplace_back(&desk(), std::move(command)); }
  /// Makes it the user's puzzle at once, unless it is that already.
  void load_at_home(const Puzzle& puzzle);

  /// Shows a message and has it read out.
  void tell(std::string text, bool is_error = false);
  /// Adds them to the message that is there.
  void tell_all(const std::vector<std::string>& warnings);
  void open(Dialog dialog);
  void close_dialogs() { dialogs_.clear(); }

  /// The frame's share of computing.
  void work(double milliseconds);
  void draw_dialogs();
  void run_commands();
  /// Whether there is more to compute.
  bool busy() const {
    return session().wants_work() || session().wants_checking() || session().wants_side_work() ||
           desk().aids.busy() || desk().lineage.busy() ||
           (desk().check && !desk().check->marking.finished());
  }

  ui::Ui ui;
  std::optional<Notice> notice;
  Importer importer;
  Classroom classroom;
  ThemeChoice theme = ThemeChoice::system;
  /// The next address is a step for Back to return from.
  bool wants_history_entry = false;
  /// It opens once the view is drawn.
  std::optional<Sought> sought;
  bool shows_timer = false;

 private:
  std::vector<std::unique_ptr<View>> views_;
  View* view_;
  Desk desk_;
  SeedRace race_;
  std::vector<std::pair<Desk*, Command>> commands_;
  std::vector<Dialog> dialogs_;
};

}  // namespace evodoku
