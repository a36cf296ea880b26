#include "coursework/task_card.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "course/mark_sheet.hpp"
#include "panels/link_offer.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// With the editor's text, whether or not that has been run.
Coursework work_on_screen(const App& app) {
  const Desk& desk = app.home();
  Coursework work = {desk.session.plan(), desk.title, app.classroom};
  const std::string text = printable(desk.code.text());
  return trim(text) == trim(desk.code_of_run()) ? work : with_code(std::move(work), text);
}

bool is_current(const Desk::Check& check, const Desk& desk) {
  return check.code == desk.code.text() && check.settings == desk.session.plan().settings;
}

void begin_check(App& app) {
  Desk& desk = app.home();
  const Coursework work = work_on_screen(app);
  desk.check = Desk::Check{Marking(work, write_coursework(work), work.spec.seed), desk.code.text(),
                           desk.session.plan().settings, false};
  if (app.session().is_playing()) app.send(command::Pause{});
  app.ui.redraw();
}

/// What is typed belongs to this task and to the hand-in that the link brought, if it brought one.
std::string answers_key(const App& app) {
  const Classroom& classroom = app.classroom;
  Digest digest;
  for (const char c :
       app.home().title + app.home().assignment + classroom.student + classroom.answers)
    digest.add(static_cast<unsigned char>(c));
  return "answers." + to_hex(digest.value(), 16);
}

std::string file_name_for(std::string name) {
  std::erase_if(name, [](char c) { return contains("/\\:*?\"<>|", std::string(1, c)); });
  return std::string(name.empty() ? "hand-in" : name).append(kHandInEnding);
}

class HandInDialog {
 public:
  bool operator()(App& app) {
    if (!app.classroom.brief()) return false;
    if (!work_) {
      work_ = work_on_screen(app);
      const Marking marking(*work_, write_coursework(*work_), 1);
      if (marking.finished()) fault_ = "As it stands, it will not pass. " + marking.mark().remark;
    }
    return dialog(app.ui, "Hand in", 620, [&](Column& column) {
      fields(app, column);
      offer(app, column);
    });
  }

 private:
  void fields(App& app, Column& column) {
    Ui& ui = app.ui;
    const std::string key = answers_key(app);
    // Another tab may be typing too.
    const std::string stored = host::recall(key);
    const std::size_t end = stored.find('\n');
    std::string name = end == kNowhere ? app.classroom.student : stored.substr(0, end);
    std::string answers = end == kNowhere ? app.classroom.answers : stored.substr(end + 1);
    bool typed = text_field(ui, labelled_row(ui, column, "Your name", true), "Your name", name,
                            FieldKind::line);
    column.gap(8);
    if (fold(ui, column, "The task", task_shown_))
      paragraph(ui, column, app.classroom.brief()->task);
    column.gap(8);
    heading(ui, column.row(22, 4), "Your answers", Type::small_strong);
    typed |= text_field(ui, column.row(170, 10), "Your answers", answers, FieldKind::lines,
                        "To any questions in the task");
    if (typed) host::remember(key, name + "\n" + answers);
    if (host::is_refused(key))
      callout(ui, column,
              "The browser will not save this. Keep the link below: it holds all that you typed.",
              ui.theme.alert);
    work_->classroom.student = trim(printable(name));
    work_->classroom.answers = trim(printable(answers));
  }

  void offer(App& app, Column& column) {
    Ui& ui = app.ui;
    const Classroom& signed_as = work_->classroom;
    if (signed_as.answers.size() > Brief::kLongestText)
      return callout(ui, column,
                     "Your answers are too long for a link: the limit is " +
                         count_of(Brief::kLongestText, "byte") + ".",
                     ui.theme.alert);
    callout(ui, column, fault_, ui.theme.alert);
    hint(ui, column,
         std::string(signed_as.student.empty() ? "It has no name yet. " : "") +
             "Send your teacher the link or the file. Each holds your code as it is in the editor, "
             "your settings, name and answers.");
    column.gap(8);
    if (button_row(ui, column, {{.label = "Download as a file"}}))
      host::download(file_name_for(signed_as.student), "text/plain",
                     hand_in_text(*work_, host::page_address()));
    offer_.draw(app, column, write_coursework(*work_), "");
  }

  std::optional<Coursework> work_;
  std::string fault_;
  bool task_shown_ = false;
  LinkOffer offer_;
};

}  // namespace

std::string show_marking(App& app, Column& column, const Marking& marking, const Coursework& work) {
  Ui& ui = app.ui;
  const int seeds = work.classroom.brief()->seeds;
  const Mark& mark = marking.mark();
  if (!marking.finished()) {
    progress_bar(ui, column.row(16, 2), "Checking",
                 static_cast<float>(mark.outcomes.size()) / static_cast<float>(seeds));
    hint(ui, column,
         "Seed " + with_commas(mark.outcomes.size() + 1) + " of " + with_commas(seeds) +
             ". So far, " + with_commas(mark.reached()) + " reached the target.");
    return "";
  }
  std::vector<SheetRow> rows = {{{}, mark}};
  complete_sheet(rows);
  const std::string result = result_in_words(rows[0], *work.spec.problem);
  const bool good = mark.verdict == Mark::Verdict::passed || mark.verdict == Mark::Verdict::ran;
  const std::string text = std::string(mark.verdict == Mark::Verdict::passed ? "It passes"
                                       : good                                ? "It runs"
                                                                             : "It does not pass") +
                           (result.empty() ? "" : ": " + result) + ". " +
                           (good && app.at_home() ? "Marking will use other seeds. " : "") +
                           mark.remark;
  callout(ui, column, trim(text), good ? ui.theme.accent : ui.theme.alert);
  return text;
}

void task_card(App& app, Column& column, bool& unfolded) {
  Ui& ui = app.ui;
  Desk& desk = app.home();
  const Brief& brief = *app.classroom.brief();
  if (desk.check && !is_current(*desk.check, desk)) desk.check.reset();
  card(ui, column, "task", [&](Column& inside) {
    inside.gap(-8);
    if (fold(ui, inside, "The task", unfolded)) {
      paragraph(ui, inside, brief.task);
      inside.gap(8);
    }
    paragraph(ui, inside, criterion_in_words(brief, app.session().problem()), Type::strong,
              ui.theme.ink);
    inside.gap(8);
    if (!app.classroom.student.empty() || !app.classroom.answers.empty())
      callout(
          ui, inside,
          trim("Handed in" + (app.classroom.student.empty() ? "" : " by " + app.classroom.student) +
               ".\n" + app.classroom.answers),
          ui.theme.muted);
    const bool checking = desk.check && !desk.check->marking.finished();
    const std::optional<int> pressed =
        button_row(ui, inside,
                   {{.label = checking ? "Stop checking" : "Check my work",
                     .icon = Icon::check,
                     .id = "Check my work"},
                    {.label = "Hand in", .icon = Icon::share}});
    if (pressed == 0) checking ? desk.check.reset() : begin_check(app);
    if (pressed == 1) app.sought = Sought::hand_in;
    if (desk.check) {
      const std::string result =
          show_marking(app, inside, desk.check->marking, {desk.session.plan(), "", app.classroom});
      if (!result.empty() && !std::exchange(desk.check->told, true)) host::announce(result);
    }
    inside.gap(-8);
  });
}

Dialog hand_in_dialog() { return HandInDialog(); }

}  // namespace evodoku
