#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "sudoku/sheet.hpp"
#include "ui/rect.hpp"

namespace evodoku {

class App;
struct Desk;

/// One of the page's screens. It owns its state, its link keys and what it keeps in the browser.
/// views/routes.cpp lists them all.
class View {
 public:
  /// `name` is the value of a link's `view` key. A view with no label has no tab.
  View(std::string_view name, std::string_view label) : name_(name), label_(label) {}
  virtual ~View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  std::string_view name() const { return name_; }
  std::string_view label() const { return label_; }

  virtual void draw(App& app, const ui::Rect& area) = 0;
  /// The link to what it now shows.
  virtual std::string address(const App& app) const = 0;
  /// Goes to such a link. It is on screen by then. On an error it changes nothing.
  virtual Failure open(App& app, std::string_view link, std::vector<std::string>& warnings) = 0;

  /// Where in storage what it shows is saved, if it is.
  virtual std::string storage_key() const { return ""; }
  /// Takes up what is saved there. It is on screen by then. Returns whether there was anything.
  virtual bool reopen(App& /*app*/, const std::string& /*key*/) { return false; }
  /// On a visit with no link: takes up unfinished work, if there is any.
  virtual void resume(App& /*app*/) {}
  /// The user has chosen another view's tab. Returns whether they may go.
  virtual bool leave(App& /*app*/, const View& /*next*/) { return true; }
  /// Why it cannot take up the user's puzzle, if it cannot.
  virtual Failure refusal(const App& /*app*/) const { return std::nullopt; }
  /// The user has chosen its tab.
  virtual void enter(App& /*app*/) {}
  /// The grid to print, if it is about one.
  virtual std::optional<Sheet> sheet(const App& /*app*/) const { return std::nullopt; }
  /// Whether the end of the run is news here.
  virtual bool shows_run() const { return false; }
  /// Whether it has a place for notices, where they do not move its grid.
  virtual bool shows_notices() const { return false; }
  /// Whether it is in a mode that Back, like Escape, should end first.
  virtual bool is_in_mode() const { return false; }
  /// A run that it shows in place of the user's.
  virtual Desk* own_desk() { return nullptr; }

 private:
  std::string_view name_;
  std::string_view label_;
};

}  // namespace evodoku
