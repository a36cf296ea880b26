#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspectors/birth_stages.hpp"
#include "inspectors/inspectors.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void no_birth(App& app, Column& column) {
  const std::uint64_t middle = app.session().run().counters().generations / 2;
  paragraph(app.ui, column, "This run has ended, so no child is on its way.");
  column.gap(10);
  if (middle > 0 &&
      button_row(app.ui, column,
                 {{.label = "Go back to generation " + with_commas(middle), .icon = Icon::undo}}))
    app.send(command::Rewind{middle});
  if (middle == 0 && button_row(app.ui, column, {{.label = "Start it again"}}))
    app.send(command::Reset{});
}

void which_birth(App& app, Column& column, const BirthRecord& record) {
  Ui& ui = app.ui;
  Rect top = column.row(ui.control(), 4);
  const Button next_birth = {.label = "Next birth", .icon = Icon::step};
  const Rect next_rect = top.cut_right(width_of(ui, next_birth), 6);
  const std::string which =
      "Generation " + with_commas(record.generation) + ", child " + with_commas(record.index + 1) +
      " of " + with_commas(record.children) +
      (app.session().status() == Status::running ? ". The run has moved on" : "");
  Column words = Column::in(top.centred(top.w, paragraph_height(ui, which, Type::small, top.w)));
  hint(ui, words, which);
  if (button(ui, next_rect, next_birth)) app.send(command::StepBirth{});
}

}  // namespace

void birth_inspector(App& app, Column& column) {
  Ui& ui = app.ui;
  Inspection& inspection = app.desk().inspection;
  // While the run goes on, the birth on show stays put so that it can be read.
  if (inspection.story_freshness.is_stale(app, 1e18))
    inspection.story = next_birth(app.session().run());
  if (!inspection.story) {
    no_birth(app, column);
    return;
  }

  const BirthStory& story = *inspection.story;
  const Run& run = app.session().run();
  // A lesson's own buttons go through the stages.
  if (app.at_home()) which_birth(app, column, story.record);
  if (story.record.generation < run.next_generation() &&
      run.upcoming_settings() != run.settings()) {
    callout(ui, column,
            "Your change waits for generation " + with_commas(run.next_generation()) +
                ". This child is bred with the settings from before.",
            ui.theme.series[1]);
  }
  birth_stages(app, column, story, inspection.chapter, app.at_home());
}

}  // namespace evodoku
