#include "inspectors/birth_dialog.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "inspectors/birth_stages.hpp"
#include "inspectors/pictures.hpp"
#include "progress/narration.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// The run keeps no births, so each is made again from the checkpoint before it.
class BirthDialog {
 public:
  BirthDialog(const Session& session, ga::Id id)
      : layout_(session.run().shared_layout()), trail_{id}, was_playing_(session.is_playing()) {}

  bool operator()(App& app) {
    if (layout_ != app.session().run().shared_layout()) return false;
    replay(app);
    const bool open = dialog(app.ui, "A grid and its birth", 680, [&](Column& column) {
      if (!story_) return paragraph(app.ui, column, "Replaying the run up to this birth\u2026");
      family(app, column);
      const std::optional<ga::Id> next = relatives(app, column);
      column.gap(6);
      const float top = column.y;
      const int chapter = chapter_;
      birth_stages(app, column, column.row(app.ui.control(), 8), *story_, chapter_);
      if (chapter_ != chapter) app.ui.newly_focused = Rect{column.x, top, column.w, column.y - top};
      if (next) visit(*next);
    });
    if (!open && was_playing_) app.send(command::Play{});
    return open;
  }

 private:
  void replay(App& app) {
    if (story_) return;
    const Session& session = app.session();
    if (!replay_) replay_ = session.timeline().before_birth(session.run().spec(), trail_.back());
    for (FrameBudget budget(6, *replay_); !story_ && budget.take_slice();) {
      if (approach_birth(*replay_, trail_.back(), work_per_slice(session.puzzle())))
        story_ = next_birth(*replay_);
    }
    app.ui.redraw();
  }

  void visit(ga::Id id) {
    // Parents are older, so a younger one is the way back.
    if (id > trail_.back()) {
      trail_.pop_back();
    } else {
      trail_.push_back(id);
    }
    replay_.reset();
    story_.reset();
  }

  void family(App& app, Column& column) const {
    const Run& run = app.session().run();
    const BirthRecord& record = story_->record;
    const auto caption = [&](const std::string& name, GenomeView genome) {
      return name + " \u00B7 " + clashes_in_words(run, genome);
    };
    std::vector<Captioned> grids = {
        {caption("This grid", record.finished), genome_look(run, record.finished)}};
    for (int side = 0; const Specimen& parent : story_->parents)
      grids.push_back({caption(parent.name, parent.genome), genome_look(run, parent.genome),
                       side_colour(app.ui.theme, side++)});
    for (std::size_t gene = 0; gene < record.finished.size() && !story_->parents.empty(); ++gene) {
      const auto has_it = [&](const Specimen& parent) {
        return parent.genome[gene] == record.finished[gene];
      };
      const auto holders = std::ranges::count_if(story_->parents, has_it);
      CellLook& cell = grids[0].look.cells[run.layout().cell_of(static_cast<int>(gene))];
      if (holders == 0) cell.ring = app.ui.theme.ink;
      if (holders == 1 && story_->parents.size() == 2)
        cell.tint = side_colour(app.ui.theme, has_it(story_->parents[0]) ? 0 : 1).faded(0.3F);
    }
    const std::vector<CellLook>& cells = grids[0].look.cells;
    std::string text = "This grid was born in generation " + with_commas(record.generation) +
                       ", with fitness " + format_number(record.fitness) + ".";
    if (story_->parents.size() == 2) {
      text += story_->parents[0].genome == story_->parents[1].genome
                  ? " Its parents were twins."
                  : " Where its parents differ, it has blue cells from A or orange ones from B.";
    }
    if (std::ranges::any_of(cells, [](const CellLook& cell) { return cell.ring.has_value(); }))
      text += " The ringed digits are new.";
    paragraph(app.ui, column, text);
    column.gap(8);
    grid_row(app.ui, column, grids);
  }

  std::optional<ga::Id> relatives(App& app, Column& column) const {
    std::vector<Button> buttons;
    std::vector<ga::Id> ids;
    if (trail_.size() > 1) {
      buttons.push_back({.label = "Back to its child", .icon = Icon::left});
      ids.push_back(trail_[trail_.size() - 2]);
    }
    for (const Specimen& parent : story_->parents) {
      if (parent.id == 0) continue;
      buttons.push_back({.label = parent.name + "'s birth"});
      ids.push_back(parent.id);
    }
    const std::optional<int> pressed = button_row(app.ui, column, buttons);
    return pressed ? std::optional(ids[*pressed]) : std::nullopt;
  }

  SharedLayout layout_;
  /// From the first that was shown, through ancestors, to the one on show.
  std::vector<ga::Id> trail_;
  bool was_playing_;
  std::optional<Run> replay_;
  std::optional<BirthStory> story_;
  int chapter_ = 0;
};

}  // namespace

void open_birth(App& app, ga::Id id) {
  if (app.session().wants_work()) app.send(command::Pause{});
  app.open(BirthDialog(app.session(), id));
}

}  // namespace evodoku
