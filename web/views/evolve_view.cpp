#include "inspectors/inspectors.hpp"
#include "panels/board.hpp"
#include "panels/cell_panel.hpp"
#include "panels/settings_panel.hpp"
#include "panels/stage.hpp"
#include "panels/transport.hpp"
#include "views/views.hpp"

namespace evodoku {

using namespace ui;

void evolve_view(App& app, const Rect& area) {
  lay_out(app.ui, area,
          {.id = "evolve",
           .above = [&](Column& column) { board_caption(app, column); },
           .grid = [&](const Rect& square) { board(app, square); },
           .below =
               [&](Column& column) {
                 board_legend(app, column);
                 cell_actions(app, column);
                 transport(app, column);
                 status_line(app, column);
               },
           .reserve = 212,
           .beside =
               [&](Column& column) {
                 inspector_card(app, column);
                 settings_card(app, column);
               }});
}

}  // namespace evodoku
