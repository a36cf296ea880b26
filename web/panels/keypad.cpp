#include "panels/keypad.hpp"

#include <algorithm>
#include <utility>

#include "platform/host.hpp"

namespace evodoku {

using namespace ui;

namespace {

constexpr float kKeyGap = 4;

float key_height(const Ui& ui, int size) { return ui.screen().h >= 780 && size <= 12 ? 52 : 44; }

}  // namespace

std::optional<int> keypad(Ui& ui, Column& column, const Sheet& sheet,
                          const std::vector<Button>& others) {
  const int size = sheet.shape.size();
  const Grid grid = sheet.filled();
  const int keys = size + static_cast<int>(others.size());
  const int fitting = std::max(1, static_cast<int>((column.w + kKeyGap) / (44 + kKeyGap)));
  const int rows = (keys + fitting - 1) / fitting;
  const int per_row = (keys + rows - 1) / rows;
  std::optional<int> pressed;
  Rect row;
  for (int i = 0; i < keys; ++i) {
    if (i % per_row == 0) row = column.row(key_height(ui, size), kKeyGap);
    Rect rect = row.part(i % per_row, per_row, kKeyGap);
    if (i == keys - 1) rect.w = row.right() - rect.x;
    const Button key = i < size ? Button{.label = sheet.symbols.of(i + 1),
                                         .large = true,
                                         .spent = std::ranges::count(grid, i + 1) == size}
                                : others[i - size];
    if (button(ui, rect, key)) pressed = i;
  }
  return pressed;
}

Button undo_button(bool enabled) {
  return {
      .label = "Undo", .icon = Icon::undo, .stacked = true, .disabled = !enabled, .key = "Ctrl+z"};
}

Button redo_button(bool enabled) {
  return {
      .label = "Redo", .icon = Icon::redo, .stacked = true, .disabled = !enabled, .key = "Ctrl+y"};
}

std::optional<int> action_row(Ui& ui, Column& column, const std::vector<Button>& buttons) {
  const Rect row = column.row(44, kKeyGap);
  const auto count = static_cast<int>(buttons.size());
  std::optional<int> pressed;
  for (int i = 0; i < count; ++i) {
    if (button(ui, row.part(i, count, kKeyGap), buttons[i])) pressed = i;
  }
  return pressed;
}

void offer_arrows(Ui& ui, const std::string& grid) {
  if (ui.focus().empty() && ui.input.key.starts_with("Arrow")) ui.set_focus(grid, false);
}

std::optional<DigitKeys::Typed> DigitKeys::read(Ui& ui, const Symbols& symbols, int size) {
  constexpr double kPatience = 1500;
  if (ui.pointer_pressed() || host::now() > started_ + kPatience) end_number();
  const std::string key = ui.input.key;
  if (key.empty()) return std::nullopt;
  const std::string start = std::exchange(start_, "");
  // A space parts one number from the next.
  if (!start.empty() && ui.take_key(" ")) return std::nullopt;

  const bool shifted = key.starts_with("Shift+");
  const std::string symbol = shifted ? key.substr(key.size() - 1) : key;
  const std::optional<Digit> whole =
      start.empty() ? std::nullopt : symbols.digit_for(start + symbol, size);
  const std::optional<Digit> digit = whole ? whole : symbols.digit_for(symbol, size);
  if (!digit || !ui.take_key(key)) return std::nullopt;
  if (!whole && symbols.digit_for(symbol + "0", size)) {
    start_ = symbol;
    started_ = host::now();
  }
  return Typed{*digit, shifted, whole.has_value()};
}

}  // namespace evodoku
