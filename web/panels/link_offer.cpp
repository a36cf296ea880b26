#include "panels/link_offer.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/qr_view.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// Beyond the first, a phone cannot read a code across a room. No code holds more than the second.
constexpr std::size_t kLongestInQr = 1400;
constexpr std::size_t kLongestInDenseQr = 2950;
/// Beyond this, its modules would be single pixels beside the buttons.
constexpr std::size_t kLongestInSmallQr = 800;

Dialog large_qr_dialog(std::string modules) {
  return [modules = std::move(modules)](App& app) {
    Ui& ui = app.ui;
    bool open = true;
    ui.layer("QR code", [&] {
      Rect room = ui.screen();
      ui.paint.fill(room, Colour{0xFFFFFF});
      const Rect close = {room.right() - 96, 8, 88, 44};
      if (room.w < room.h + 200) room.cut_top(56);
      const float side = std::min(room.w, room.h);
      qr_view(ui, room.centred(side, side), "QR code of the link", modules);
      open = !button(ui, close, {.label = "Close"}) && !dismissed(ui, close);
    });
    return open;
  };
}

}  // namespace

void LinkOffer::draw(App& app, Column& column, const std::string& fragment,
                     const std::string& short_fragment) {
  Ui& ui = app.ui;
  if (std::exchange(fragment_, fragment) != fragment) {
    url_ = host::page_address() + fragment;
    qr_is_short_ = url_.size() > kLongestInQr && !short_fragment.empty();
    const std::string in_qr = qr_is_short_ ? host::page_address() + short_fragment : url_;
    qr_ = in_qr.size() <= kLongestInDenseQr && !url_.starts_with('#') ? host::qr_code(in_qr) : "";
    copying_ = false;
  }

  if (url_.starts_with('#')) {
    callout(ui, column,
            "This copy has no address of its own, since it was put into another page as text "
            "(srcdoc). Paste this into any Evodoku. For whole links, the frame needs src instead.",
            ui.theme.alert);
  } else if (url_.starts_with("file:")) {
    callout(ui, column,
            "This page was opened from a file, so the link works for others only once the page is "
            "hosted on a website.",
            ui.theme.alert);
  }
  if (fragment.size() > longest_for(fragment))
    callout(ui, column,
            "This link is over the limit of " + with_commas(longest_for(fragment) / 1024) +
                " KB and will not open. Remove some of its changes.",
            ui.theme.alert);
  std::string shown = url_;
  text_field(ui, column.row(44, 10), "Link", shown, FieldKind::read_only);

  const bool beside =
      column.w >= 440 && !qr_.empty() && (qr_is_short_ || url_.size() < kLongestInSmallQr);
  Column left = {column.x, column.y, beside ? column.w - 236 : column.w};
  const bool copied = copying_ && host::copied();
  std::vector<Button> buttons = {{.label = copied ? "Copied" : "Copy link",
                                  .icon = copied ? Icon::check : Icon::none,
                                  .look = Look::primary,
                                  .id = "Copy link"},
                                 {.label = "Large QR code", .disabled = qr_.empty()}};
  if (host::can_share() && !url_.starts_with('#'))
    buttons.push_back({.label = "Send\u2026", .icon = Icon::share});
  const std::optional<int> pressed = button_row(ui, left, buttons);
  if (pressed == 0) {
    host::copy(url_);
    copying_ = true;
  }
  if (pressed == 1) app.open(large_qr_dialog(qr_));
  if (pressed == 2) host::share(url_);
  if (url_.size() > kLongestInQr && !url_.starts_with('#'))
    hint(ui, left,
         qr_.empty()    ? "This link is too long for a QR code."
         : qr_is_short_ ? "This link is too long for a QR code, so the code holds the puzzle alone."
                        : "This code is dense: show it large, and scan it from close by.");

  if (beside) qr_view(ui, column.row(220).cut_right(220), "QR code of the link", qr_);
  column.y = std::max(column.y, left.y) + 8;
}

}  // namespace evodoku
