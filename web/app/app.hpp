#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/aids.hpp"
#include "app/classroom.hpp"
#include "app/importer.hpp"
#include "app/pacer.hpp"
#include "edit/sketch.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"

namespace evodoku {

class App;
struct Inspection;
struct Learning;
struct LabState;

/// Draws one frame of a dialog, keeping its own state. Returns false once it has closed.
using Dialog = std::function<bool(App&)>;

/// A message under the bar. It stays until it is closed or the user's next command succeeds.
struct Notice {
  std::string text;
  bool is_error = false;
  /// Then it goes away with that dialog.
  bool shown_in_dialog = false;
};

enum class ThemeChoice : std::uint8_t { system, light, dark };

/// All that the page knows. Panels read the session and send commands, which take effect once the
/// frame is drawn, so that every panel of a frame sees the same run.
class App {
 public:
  App();
  ~App();

  /// Lessons have a run of their own, which leaves the user's alone.
  const Session& session() const { return view == "learn" ? lesson_session_ : session_; }
  /// Goes up whenever the run may have been replaced.
  std::uint64_t commands_run() const { return 2 * commands_run_ + (view == "learn" ? 1 : 0); }
  void send(Command command) { commands_.push_back(std::move(command)); }

  /// Shows a message and has it read out.
  void tell(std::string text, bool is_error = false);
  void open(Dialog dialog);
  void close_dialogs() { dialogs_.clear(); }

  /// The frame's share of computing.
  void work(double milliseconds);
  void draw_dialogs();
  void run_commands();
  /// Whether there is more to compute.
  bool busy() const { return session().wants_work() || session().wants_checking() || aids.busy(); }

  ui::Ui ui;
  /// The name of one of views/routes.hpp.
  std::string_view view = "evolve";
  std::optional<Notice> notice;
  /// The puzzle's name, if it has one.
  std::string title;
  Aids aids;
  Importer importer;
  /// Set once the editor has been opened.
  std::optional<Sketch> sketch;
  Classroom classroom;
  const std::unique_ptr<Inspection> inspection;
  const std::unique_ptr<Learning> learning;
  /// Set once the Lab has been opened.
  std::shared_ptr<LabState> lab;
  ThemeChoice theme = ThemeChoice::system;
  bool all_settings_shown = false;
  /// The next address is a step for Back to return from.
  bool wants_history_entry = false;

 private:
  Session& active_session() { return view == "learn" ? lesson_session_ : session_; }

  Session session_;
  Session lesson_session_;
  std::uint64_t commands_run_ = 0;
  Pacer pacer_;
  std::vector<Command> commands_;
  std::vector<Dialog> dialogs_;
};

}  // namespace evodoku
