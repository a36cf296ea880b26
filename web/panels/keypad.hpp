#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sudoku/sheet.hpp"
#include "ui/buttons.hpp"

// Digits, from keys on the screen and from the keyboard.

namespace evodoku {

/// A key for each of the sheet's symbols, and then `others`. Returns the index of the one pressed.
std::optional<int> keypad(ui::Ui& ui, ui::Column& column, const Sheet& sheet,
                          const std::vector<ui::Button>& others);

/// Equal buttons in one row. Returns the index of the one pressed.
std::optional<int> action_row(ui::Ui& ui, ui::Column& column,
                              const std::vector<ui::Button>& buttons);
ui::Button undo_button(bool enabled);
ui::Button redo_button(bool enabled);

/// The arrows belong to the grid unless the keyboard is on some other control.
void offer_arrows(ui::Ui& ui, const std::string& grid);

/// Reads symbols from the keyboard, where a number such as 12 takes two keys.
class DigitKeys {
 public:
  struct Typed {
    Digit digit = kBlank;
    bool shifted = false;
    /// It takes the place of the last one, which was only the start of it.
    bool amends = false;
  };

  /// Call in every frame, before anything else takes a key.
  std::optional<Typed> read(ui::Ui& ui, const Symbols& symbols, int size);
  void end_number() { start_.clear(); }

 private:
  std::string start_;
  double started_ = 0;
};

}  // namespace evodoku
