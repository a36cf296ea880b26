#include "inspectors/birth_dialog.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "inspectors/birth_stages.hpp"
#include "inspectors/pictures.hpp"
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
      : space_(session.run().shared_space()), trail_{id}, was_playing_(session.is_playing()) {}

  bool operator()(App& app) {
    if (space_ != app.session().run().shared_space()) return false;
    replay(app);
    const bool open =
        dialog(app.ui, "A " + individual_noun(app.session().run()) + " and its birth", 680,
               [&](Column& column) {
                 if (!story_)
                   return paragraph(app.ui, column, "Replaying the run up to this birth\u2026");
                 family(app, column);
                 const std::optional<ga::Id> next = relatives(app, column);
                 column.gap(6);
                 const float top = column.y;
                 const int chapter = chapter_;
                 birth_stages(app, column, *story_, chapter_);
                 if (chapter_ != chapter)
                   app.ui.newly_focused = Rect{column.x, top, column.w, column.y - top};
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
      if (approach_birth(*replay_, trail_.back(), work_per_slice(session.problem())))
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
    const auto caption = [&](const std::string& name, GenesView genome) {
      return name + " \u00B7 " + run.space().standing(genome);
    };
    const std::string self = "This " + individual_noun(run);
    const std::string parts = std::string(run.space().facts().part) + "s";
    std::vector<Captioned> shown = {{caption(self, record.finished), {record.finished}}};
    for (int side = 0; const Specimen& parent : story_->parents)
      shown.push_back({caption(parent.name, parent.genome),
                       {parent.genome},
                       side_colour(app.ui.theme, side++)});
    std::string text = self + " was born in generation " + with_commas(record.generation) +
                       ", with " + run.fitness_in_words(record.fitness) + ".";
    if (!story_->parents.empty()) {
      const std::vector<Source> sources =
          sources_of(run.space(), story_->parents.front().genome, story_->parents.back().genome,
                     record.finished);
      for (int gene = 0; const Source source : sources) {
        Portrait::Mark& mark = shown[0].portrait.mark(gene++);
        mark.ringed = source == Source::neither;
        if (source == Source::first || source == Source::second)
          mark.tint = side_colour(app.ui.theme, source == Source::first ? 0 : 1);
      }
      if (story_->parents.size() == 2) {
        text +=
            run.space().distance_between(story_->parents[0].genome, story_->parents[1].genome) == 0
                ? " Its parents were twins."
                : " Where its parents differ, it has blue " + parts +
                      " from A or orange ones from B.";
      }
      if (std::ranges::count(sources, Source::neither) > 0)
        text += (app.desk().has_puzzle() ? " The ringed " : " The pink ") + parts + " are new.";
    }
    paragraph(app.ui, column, text);
    column.gap(8);
    portrait_row(app.ui, column, run, shown);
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

  std::shared_ptr<const Space> space_;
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
