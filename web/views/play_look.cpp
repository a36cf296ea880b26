#include "views/play_view.hpp"

namespace evodoku {
namespace {

using namespace ui;

void shade_unit(GridLook& look, int unit, Colour colour) {
  for (const Cell cell : look.geometry->unit(unit)) look.cells[cell].tint = colour;
}

void show_cursor(GridLook& look, int cursor, const Theme& theme) {
  look.echoed = look.cells[cursor].digit;
  for (int index = 0; index < std::ssize(look.cells); ++index) {
    CellLook& cell = look.cells[index];
    if (cell.conflict) continue;
    if (look.geometry->sees(index, cursor)) cell.tint = theme.ink.faded(0.06F);
    if (cell.digit != kBlank && cell.digit == look.echoed)
      cell.tint = theme.accent.faded(Theme::kTint);
  }
}

void show_step(GridLook& look, const hints::Step& step, const Theme& theme) {
  for (const int unit : step.units) shade_unit(look, unit, theme.series[1].faded(0.14F));
  for (const int index : step.cells) {
    CellLook& cell = look.cells[index];
    // A ring would run through the candidates.
    if (cell.digit == kBlank)
      cell.tint = theme.series[1].faded(0.38F);
    else
      cell.ring = theme.series[1];
  }
  // The reasoning rests on all the candidates, whichever the player has noted.
  for (std::size_t cell = 0; cell < step.candidates.size(); ++cell)
    look.cells[cell].marks = step.candidates[cell];
  for (const auto [cell, digits] : step.pattern) look.cells[cell].lit |= digits;
  for (const auto [cell, digits] : step.struck) look.cells[cell].struck |= digits;
  for (const hints::Inference& link : step.chain) {
    look.cells[link.placed.cell].lit |= only(link.placed.digit);
    if (link.after < 0) continue;
    const hints::Placement from = step.chain[link.after].placed;
    look.arrows.push_back({{from.cell, from.digit}, {link.placed.cell, link.placed.digit}});
  }
  if (!step.pattern.empty())
    look.in_view = step.chain.empty() ? step.pattern[0].cell : step.chain[0].placed.cell;
}

}  // namespace

GridLook look_of(const Table& table, const Theme& theme) {
  using enum play::Coach::Stage;
  const play::Game& game = table.game;
  const play::Coach& coach = table.coach;
  GridLook look = look_of(game.sheet(), theme);
  if (game.finished()) return look;
  for (std::size_t cell = 0; cell < look.cells.size(); ++cell)
    look.cells[cell].marks = game.position.marks[cell];
  look.selected = game.cursor;
  look.numbered = coach.stage() >= mistakes;
  if (coach.stage() == where) {
    shade_unit(look, coach.advice().unit, theme.series[1].faded(Theme::kTint));
    look.in_view = look.geometry->unit(coach.advice().unit)[look.geometry->size() / 2];
  } else if (coach.stage() == step) {
    look.in_view = coach.advice().place.cell;
    show_step(look, coach.step(), theme);
  } else if (game.cursor) {
    show_cursor(look, *game.cursor, theme);
  }
  if (coach.stage() == mistakes) {
    for (const int cell : coach.verdict().mistakes) look.cells[cell].ring = theme.alert;
    look.in_view = coach.verdict().mistakes[0];
  }
  if (table.typing) look.in_view.reset();
  return look;
}

}  // namespace evodoku
