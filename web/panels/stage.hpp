#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "ui/buttons.hpp"

namespace evodoku {

/// The parts of a view in which one writes on a grid.
struct Stage {
  struct Extra {
    ui::Button button;
    std::function<void()> act;
  };

  const char* id;
  /// The grid's.
  int size;
  std::function<void(ui::Rect)> header;
  /// `roomy` says that `aside` is on show.
  std::function<void(const ui::Rect&, bool roomy)> grid;
  std::function<void(ui::Column&)> message;
  /// `crowded` says that the message is short of room.
  std::function<void(ui::Column&, bool crowded)> keys;
  /// Buttons where there is room, and otherwise a menu.
  std::vector<Extra> extras;
  /// Only where there is room.
  std::string_view help;
  std::function<void(const ui::Rect&)> aside;
  /// Under the message. The grid gives up no room for it.
  std::string footnote{};
};

/// Side by side where the screen is wide. Upright, all but a long message is in view at once, with
/// the keys at the bottom.
void lay_out(App& app, const ui::Rect& area, const Stage& stage);

struct Message {
  std::string headline;
  std::string detail;
  std::optional<Colour> mood;
  std::optional<ui::Button> offer;
  /// Under the first.
  std::optional<ui::Button> second_offer{};
};

/// Returns which of its offers was taken, from 0.
std::optional<int> message_box(ui::Ui& ui, ui::Column& column, const Message& message);

}  // namespace evodoku
