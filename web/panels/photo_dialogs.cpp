#include "panels/photo_dialogs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

constexpr float kHandle = 44;

Point place_in(const Rect& picture, Point share) {
  return {picture.x + share.x * picture.w, picture.y + share.y * picture.h};
}

void corner_handle(Ui& ui, const Rect& picture, int number, Point& share) {
  const auto percent = [](float part) { return std::to_string(std::lround(100 * part)) + "%"; };
  const Point at = place_in(picture, share);
  const Response response =
      ui.add_control({.role = "slider",
                      .label = "Corner " + std::to_string(number),
                      .value = percent(share.x) + " across, " + percent(share.y) + " down",
                      .help = "Drag it, or use the arrow keys.",
                      .rect = Rect{at.x, at.y}.centred(kHandle, kHandle),
                      .position = share.x});
  ui.hold_scrolls(Rect{at.x, at.y}.centred(kHandle, kHandle), {});
  // It keeps its distance from the finger, which would otherwise hide it.
  float& grip_x = ui.memory(response.id + "/x");
  float& grip_y = ui.memory(response.id + "/y");
  if (response.held && ui.claim_drag(response.id)) {
    if (ui.pointer_pressed()) {
      grip_x = at.x - ui.pointer().x;
      grip_y = at.y - ui.pointer().y;
    }
    share = {(ui.pointer().x + grip_x - picture.x) / picture.w,
             (ui.pointer().y + grip_y - picture.y) / picture.h};
  } else if (response.focused) {
    const auto step = [&](std::string_view less, std::string_view more) {
      return ui.take_key(less) ? -0.01F : ui.take_key(more) ? 0.01F : 0;
    };
    share = {share.x + step("ArrowLeft", "ArrowRight"), share.y + step("ArrowUp", "ArrowDown")};
  }
  share = {std::clamp(share.x, 0.0F, 1.0F), std::clamp(share.y, 0.0F, 1.0F)};
}

Rect whole_picture(Ui& ui, Column& column, const Photo& photo) {
  const float aspect = photo.whole->aspect();
  const float height = std::min(
      (column.w - kHandle) / aspect,
      std::max(ui.screen().h - (ui.screen().h < 700 || ui.narrow() ? 290.0F : 380.0F), 160.0F));
  const Rect picture = column.row(height + kHandle).centred(height * aspect, height);
  ui.paint.image(picture, *photo.whole);
  return picture;
}

void outline_grid(Ui& ui, const Rect& picture, const std::array<Point, 4>& corners, float ring) {
  std::vector<Point> outline;
  for (std::size_t i = 0; i <= 4; ++i) outline.push_back(place_in(picture, corners[i % 4]));
  // Light on dark, to show on any picture.
  for (const auto& [colour, width] :
       {std::pair{Colour{0, 0.6F}, 4.5F}, std::pair{kDark.accent, 2.0F}}) {
    ui.paint.line(outline, colour, width);
    for (const Point corner : outline) ui.paint.ring(corner, ring, colour, width + 1);
  }
}

bool is_convex(const std::array<Point, 4>& corners) {
  int turns = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    const Point a = corners[i];
    const Point b = corners[(i + 1) % 4];
    const Point c = corners[(i + 2) % 4];
    const float turn = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
    turns += turn > 0.002F ? 1 : turn < -0.002F ? -1 : 0;
  }
  return std::abs(turns) == 4;
}

}  // namespace

Dialog photo_progress_dialog() {
  return [](App& app) {
    Photo& photo = app.importer.photo;
    if (!photo.reading) return false;
    bool cancelled = false;
    const bool open = dialog(app.ui, "Reading the picture", 420, [&](Column& column) {
      hint(app.ui, column, "It stays on this device, and is not stored.");
      column.gap(10);
      cancelled = button_row(app.ui, column, {{.label = "Cancel"}}).has_value();
    });
    photo.reading = open && !cancelled;
    if (!photo.reading) host::cancel_picture();
    return photo.reading;
  };
}

Dialog choice_dialog() {
  return [](App& app) {
    Ui& ui = app.ui;
    const Photo& photo = app.importer.photo;
    std::optional<std::size_t> chosen;
    bool missed = false;
    const bool open = dialog(ui, "Which puzzle?", 720, [&](Column& column) {
      const Rect picture = whole_picture(ui, column, photo);
      for (std::size_t i = 0; i < photo.puzzles.size(); ++i) {
        const std::array<Point, 4>& corners = photo.puzzles[i].corners;
        outline_grid(ui, picture, corners, 1);
        const Point near = place_in(picture, corners[0]);
        const Point far = place_in(picture, corners[2]);
        const Rect middle = {(near.x + far.x) / 2, (near.y + far.y) / 2};
        const float side = 0.7F * std::hypot(far.x - near.x, far.y - near.y);
        const Button number = {.label = std::to_string(i + 1), .look = Look::primary};
        if (button(ui, middle.centred(kHandle, kHandle), number) ||
            ui.tapped(middle.centred(side, side)))
          chosen = i;
      }
      missed = button_row(ui, column, {{.label = "It is not marked"}}).has_value();
    });
    if (chosen)
      ui.defer([&app, review = photo.puzzles[*chosen].review] {
        app.close_dialogs();
        review();
      });
    if (missed) ui.defer([&app] { app.open(corners_dialog()); });
    return open && !chosen && !missed;
  };
}

Dialog corners_dialog() {
  return [](App& app) {
    Ui& ui = app.ui;
    Photo& photo = app.importer.photo;
    if (!photo.whole) return false;
    return dialog(ui, "Where is the grid?", 720, [&](Column& column) {
      paragraph(ui, column, photo.failure, Type::strong, ui.theme.alert);
      const bool convex = is_convex(photo.corners);
      const bool cut_off = photo.failure.starts_with("Part of the grid");
      paragraph(ui, column,
                cut_off  ? "Take one with all of it. If it is all here, drag each ring to a corner."
                : convex ? "Drag each ring to a corner of the grid."
                         : "The rings must go round the grid.");
      const Rect picture = whole_picture(ui, column, photo);
      for (int i = 0; i < 4; ++i) corner_handle(ui, picture, i + 1, photo.corners[i]);
      outline_grid(ui, picture, photo.corners, 14);
      const std::optional<int> pressed =
          button_row(ui, column,
                     {{.label = "Read it",
                       .look = cut_off ? Look::plain : Look::primary,
                       .disabled = !convex,
                       .key = "Enter"},
                      {.label = "Another picture", .look = cut_off ? Look::primary : Look::plain}});
      if (pressed == 1) host::choose_picture();
      if (pressed != 0) return;
      std::vector<float> shares;
      for (const auto [x, y] : photo.corners) shares.insert(shares.end(), {x, y});
      host::reread_picture(shares);
      photo.reading = true;
      app.open(photo_progress_dialog());
    });
  };
}

}  // namespace evodoku
