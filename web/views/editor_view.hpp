#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "app/shelf.hpp"
#include "edit/outlining.hpp"
#include "edit/sketch.hpp"
#include "panels/keypad.hpp"
#include "ui/grid_view.hpp"

namespace evodoku {

/// Typing a puzzle in. Its own desk follows the givens for the live verdict, and the user's gets
/// them only when they are handed over. editor_screen.cpp draws it.
class EditorView : public View {
 public:
  EditorView() : View("edit", "") {}

  void draw(App& app, const ui::Rect& area) override;
  std::string address(const App& app) const override;
  Failure open(App& app, std::string_view link, std::vector<std::string>& warnings) override;
  std::string storage_key() const override { return slot_.lasting_key(); }
  bool reopen(App& app, const std::string& key) override;
  void resume(App& app) override;
  bool leave(App& app, const View& next) override;
  std::optional<Sheet> sheet(const App& /*app*/) const override { return sketch_->sheet(); }
  bool shows_notices() const override { return true; }
  bool is_in_mode() const override { return outliner.has_value(); }
  Desk* own_desk() override { return &desk_; }

  /// To change what is there, from this cell on.
  void begin(App& app, const Sheet& sheet, int cursor);
  /// To correct a game's givens. The rest of it carries over.
  void begin(App& app, const play::Game& game);
  /// For a new puzzle. Undo brings back the one before.
  void begin_anew(App& app, const Sketch& first);
  /// For comparing what was read from a picture with it.
  void review(App& app, const Sketch& reading, std::shared_ptr<ui::Bitmap> straightened);
  /// That picture, while what was read from it is on screen.
  ui::Bitmap* picture() const;
  /// The cells that are blank, though a digit was read there.
  std::vector<int> erased_from_picture() const;
  bool shows_latest_picture() const {
    return picture() != nullptr && picture() == pictures_.back().bitmap.get();
  }
  /// Draws cages or regions if one is in doubt at the cursor, and otherwise types digits.
  void turn_to_doubt();
  /// Makes a change to the sketch, and saves it.
  void edit(App& app, const std::function<void(Sketch&)>& change);
  /// Makes it the user's puzzle. The givens must not clash.
  void hand_over(App& app);

  /// Only while it is on screen.
  const Sketch& sketch() const { return *sketch_; }

  /// Of the sketch, which has none while its givens clash.
  Solutions solutions() const {
    return sketch_->sheet().puzzle() ? desk_.solver().verdict() : Solutions::none;
  }

  /// Whether a clash has just kept the user from leaving.
  bool held_back = false;
  /// Whether digits go in as the player's, and not as givens.
  bool own_digits = false;
  bool picture_shown = true;
  /// Whether the user came from Play, and so would not thank us for the answer.
  bool is_for_play = false;
  DigitKeys keys;
  /// Set while cages or regions are being drawn.
  std::optional<Outliner> outliner;
  /// A stroke is drawn afresh as it grows, so that it is one step for Undo.
  struct Stroke {
    Outliner before;
    std::vector<Cell> path;
    bool has_changed = false;
  };
  std::optional<Stroke> stroke;
  /// What the last step of drawing did to other shapes.
  std::string side_effect;
  bool outlines_by_key = false;

 private:
  void arrive(App& app, Slot slot);
  void check_sketch(App& app) const;
  void save(App& app);
  /// Takes over what another tab has typed in the same draft.
  void follow_storage(App& app);

  std::optional<Sketch> sketch_;
  std::optional<play::Game> origin_;
  Slot slot_;
  struct Pictured {
    std::shared_ptr<ui::Bitmap> bitmap;
    /// The reading, with the corrections so far.
    Sketch sketch;
    Grid as_read;
  };
  const Pictured* pictured() const;
  /// The last few, in memory alone.
  std::vector<Pictured> pictures_;
  Desk desk_;
};

}  // namespace evodoku
